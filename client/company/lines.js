/** @import { Said } from "../net/types.js" */

/**
 * The lines that a chat has gained. Lines have no ids, and a chat loses its oldest lines and those
 * of a removed person, so the new ones are all after the longest start that is in the old chat.
 * @param {Said[]} before @param {Said[]} now
 */
export function linesAdded(before, now) {
  let known = 0;
  for (const { person, text } of before)
    if (now[known]?.person === person && now[known].text === text) known++;
  return now.slice(known);
}
