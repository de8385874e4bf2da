import { config } from "../base/site.js";

const CODE = /^[0-9A-HJKMNP-TV-Z]{8}([0-9A-HJKMNP-TV-Z]{4})?$/;
const CODE_IN_LINK = /(?:^|\/)[RW]\/([0-9A-Z-]{8,})/g;

/**
 * The room's code or watch code in whatever was typed or pasted, or null.
 * @param {string} typed
 */
export function readCode(typed) {
  const text = typed.normalize("NFKC").toUpperCase();
  const linked = [...text.matchAll(CODE_IN_LINK)].pop()?.[1];
  const code = (linked ?? text)
    .replace(/[^0-9A-Z]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return CODE.test(code) ? code : null;
}

/** @param {string} code */
export const isWatchCode = (code) => code.length > 8;

/** @param {string} code */
export const roomPath = (code) => `${isWatchCode(code) ? "w" : "r"}/${code}`;

/** A link that others can open, even if this browser is on localhost. @param {string} code */
export const linkTo = (code) => config.share_root + roomPath(code);

/** Blanks out `code` in text, in any spelling that would open the room.
 * @param {string} text @param {string} code */
export function withoutCode(text, code) {
  const spellings = [...code].map((c) => ({ 0: "[0O]", 1: "[1IL]" })[c] ?? c);
  const pattern = new RegExp(spellings.join("[^0-9A-Z]*"), "gi");
  const plain = text.normalize("NFKC");
  return plain.search(pattern) < 0 ? text : plain.replace(pattern, "••••••••");
}
