import { h } from "./dom.js";
import { preferences } from "./preferences.js";

const TOAST_MS = 4000;
const LARGE_TEXT_TOAST_MS = 9000;
const SPOKEN_KEPT = 8;

/** Shows a short message for a few seconds, and has it read out.
 * @param {string} text
 * @param {object} [options]
 * @param {boolean} [options.brief] Cuts it to two lines, as it can be read whole elsewhere.
 * @param {boolean} [options.besideHelp] Keeps it clear of the top bar's help button. */
export function toast(text, { brief, besideHelp } = {}) {
  const kinds = ["toast", brief && "brief", besideHelp && "beside-help"];
  const message = h("p", { class: kinds }, h("span", null, text));
  document.getElementById("toasts")?.replaceChildren(message);
  setTimeout(() => message.remove(), preferences.largeText ? LARGE_TEXT_TOAST_MS : TOAST_MS);
}

/** Tells a screen reader what others can see happen. @param {string} text */
export function announce(text) {
  const log = document.getElementById("spoken");
  if (!log || log.lastChild?.textContent === text) return;
  log.append(h("p", null, text));
  if (log.childElementCount > SPOKEN_KEPT) log.firstChild?.remove();
}
