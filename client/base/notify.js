import { h } from "./dom.js";

const TOAST_MS = 4000;
const SPOKEN_KEPT = 8;

/** Shows a short message for a few seconds, and has it read out. @param {string} text */
export function toast(text) {
  const message = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/** Tells a screen reader what others can see happen. @param {string} text */
export function announce(text) {
  const log = document.getElementById("spoken");
  if (!log || log.lastChild?.textContent === text) return;
  log.append(h("p", null, text));
  if (log.childElementCount > SPOKEN_KEPT) log.firstChild?.remove();
}
