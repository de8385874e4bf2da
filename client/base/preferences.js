import { redraw } from "./mount.js";
import { load, save } from "./storage.js";

/** What this viewer has chosen for themselves. Change it with `prefer`. */
export const preferences = {
  name: load("name", ""),
  deck: load("deck", "hanafuda"),
  sound: load("sound", false),
  streamer: load("streamer", false),
  tips: load("tips", true),
  muteChat: load("muteChat", false),
  largeText: load("largeText", false),
};

/** Gives the page the size of text that the viewer has chosen. */
export function applyTextSize() {
  document.documentElement.classList.toggle("large-text", preferences.largeText);
}

/**
 * @template {keyof typeof preferences} Key
 * @param {Key} key
 * @param {(typeof preferences)[Key]} value
 */
export function prefer(key, value) {
  preferences[key] = value;
  save(key, value);
  if (key === "largeText") applyTextSize();
  redraw();
}
