/** @import { View } from "./types.js" */

// A set table is one match for one person against CPUs: a daily deal, or an entry in a contest.
// It refuses every command but that person's play, so the page must offer and send no other.

/** @param {{ view?: View }} session */
export const isSetTable = ({ view }) => Boolean(view?.set_table);

/** Whether others are dealt these very cards, so that nobody may add randomness.
 * @param {{ view?: View }} session */
export const sharesCards = ({ view }) => view?.set_table?.cards === "same";
