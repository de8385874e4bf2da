import { setMask } from "../base/dom.js";
import { preferences } from "../base/preferences.js";
import { config, siteUrl } from "../base/site.js";

const CODE = /^[0-9A-HJKMNP-TV-Z]{8}([0-9A-HJKMNP-TV-Z]{4})?$/;
const CODE_IN_LINK = /(?:^|\/)[RWC]\/([0-9A-Z-]{8,})/g;

/**
 * The code of a room, a watch link or a contest in whatever was typed or pasted, or null.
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

/** @param {string} code */
export const contestPath = (code) => `c/${code}`;

/** A link that others can open, even if this browser is on localhost. @param {string} code */
export const linkTo = (code, pathOf = roomPath) => config.share_root + pathOf(code);

const OUTSIDE_LINE = "?openExternalBrowser=1";

/** A link that LINE opens in the phone's own browser, where a seat can be found again.
 * @param {string} code */
export const linkToSend = (code, pathOf = roomPath) => linkTo(code, pathOf) + OUTSIDE_LINE;

/** Such a link to the start page, since the daily streak is kept in that browser too. */
export const startLinkToSend = () => config.share_root + OUTSIDE_LINE;

/** No link is shown while a tunnel opens, because a name that is looked up too early breaks. */
export const linksAreHeld = () => config.obstacle === "tunnel_opening";

/** The picture of the link. The query makes a browser fetch it again when the link changes.
 * @param {string} code */
export const qrOf = (code, pathOf = roomPath) =>
  siteUrl(`${pathOf(code)}/qr.svg?${encodeURIComponent(config.share_root)}`);

/** A code in two halves, for reading aloud. @param {string} code */
export const spelled = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/** @type {Set<string>} */
const hidden = new Set();
/** @type {RegExp | undefined} */
let pattern;

/** Blanks out the invitations that this browser knows. @param {string} text */
export function withoutCodes(text) {
  const plain = text.normalize("NFKC");
  return pattern && plain.search(pattern) >= 0 ? plain.replace(pattern, "••••••••") : text;
}

/** While streaming, blanks out these codes wherever a name or a message holds one, in any spelling
 * that would open the room. @param {string[]} codes */
export function hideOnStream(codes) {
  for (const code of codes) if (readCode(code) === code && !isWatchCode(code)) hidden.add(code);
  if (!hidden.size) return;
  const spellings = [...hidden].map((code) =>
    [...code].map((c) => ({ 0: "[0O]", 1: "[1IL]" })[c] ?? c).join("[^0-9A-Z]*"),
  );
  pattern = new RegExp(spellings.join("|"), "gi");
  setMask((text) => (preferences.streamer ? withoutCodes(text) : text));
}
