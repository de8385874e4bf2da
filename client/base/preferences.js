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
};

/**
 * @template {keyof typeof preferences} Key
 * @param {Key} key
 * @param {(typeof preferences)[Key]} value
 */
export function prefer(key, value) {
  preferences[key] = value;
  save(key, value);
  redraw();
}
