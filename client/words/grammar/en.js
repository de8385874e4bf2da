/** @param {number} count @param {string} noun */
export const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) => place + ENDINGS[ORDINALS.select(place)];
