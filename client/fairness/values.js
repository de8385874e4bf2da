/** @import { Note } from "./notes.js" */
import { randomHex } from "../base/random.js";
import { load, save } from "../base/storage.js";
import { sha256 } from "./sha256.js";

// A value is signed with a key that never leaves the browser. So each tab knows another's values
// at sight, without waiting for notes that tabs overwrite for each other.

const RANDOM_DIGITS = 32;

/** Fresh randomness for the match of this commitment. @param {string} commitment */
export function freshValue(commitment) {
  if (!load("dealKey", "")) save("dealKey", randomHex());
  return signed(randomHex(), commitment);
}

/** Whether this browser made the value for the note's match.
 * @param {string} value @param {Note} note */
export function isOwn(value, { sent, commitment }) {
  if (sent.some((own) => own.value === value)) return true;
  return load("dealKey", "") !== "" && value === signed(value.slice(0, RANDOM_DIGITS), commitment);
}

/** @param {string} random @param {string} commitment */
const signed = (random, commitment) =>
  random + sha256(`${load("dealKey", "")}:${commitment}:${random}`).slice(0, 32);
