/** @param {number} count @param {string} noun */
export const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
