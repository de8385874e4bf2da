/** @import { Player } from "./player.js" */

import { dialogIsOpen } from "../base/dialog.js";
import { h, svg } from "../base/dom.js";
import { guide } from "../base/i18n.js";

const GLYPHS = {
  previousRound: "M6 5v14M18 5l-8 7 8 7Z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7Z",
  pause: "M9 5v14M15 5v14",
  forward: "M9 5l7 7-7 7",
  nextRound: "M18 5v14M6 5l8 7-8 7Z",
};

/** @type {Record<string, (player: Player) => void>} */
const KEYS = {
  " ": (player) => player.toggle(),
  ArrowLeft: (player) => player.seek(player.at - 1),
  ArrowRight: (player) => player.seek(player.at + 1),
  PageUp: (player) => player.previousRound(),
  PageDown: (player) => player.nextRound(),
  Home: (player) => player.seek(0),
  End: (player) => player.seek(Infinity),
};

/** The strip under the table: what is happening, and the buttons that move the replay. @param {Player} player */
export function transport(player) {
  const { line, detail } = player.story();
  /** @param {keyof typeof GLYPHS} name @param {string} key @param {boolean} spent */
  const control = (name, key, spent) =>
    h(
      "button",
      {
        type: "button",
        class: ["button", key === " " && "primary"],
        key,
        title: guide.replay.controls[name],
        "aria-label": guide.replay.controls[name],
        "aria-keyshortcuts": key.trim() || "Space",
        "aria-disabled": spent,
        onclick: () => KEYS[key](player),
      },
      svg(
        "svg",
        { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: GLYPHS[name] }),
      ),
    );
  const speed = {
    title: guide.replay.speed,
    "aria-label": `${guide.replay.speed} ${player.speed}×`,
  };
  return h(
    "section",
    {
      class: "dock paper replay-dock",
      "aria-label": guide.replay.replay,
      vars: { played: player.at / (player.scenes.length - 1) },
    },
    h(
      "div",
      { class: "story" },
      h("div", null, h("p", { class: "line" }, line), h("p", { class: "detail" }, detail)),
    ),
    h(
      "div",
      { class: "controls" },
      control("previousRound", "PageUp", player.at === 0),
      control("back", "ArrowLeft", player.at === 0),
      control(player.playing ? "pause" : "play", " ", false),
      control("forward", "ArrowRight", player.atEnd),
      control("nextRound", "PageDown", player.atEnd),
      h(
        "button",
        { type: "button", class: "button quiet", onclick: () => player.changeSpeed(), ...speed },
        `${player.speed}×`,
      ),
    ),
  );
}

/** Leaves each key to whatever has the focus and a use for it. @param {Player} player @param {KeyboardEvent} event */
export function pressKey(player, event) {
  const { key, target } = event;
  if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey || dialogIsOpen()) return;
  const keeper = key.startsWith("Arrow")
    ? "select"
    : `select, .side${key === " " ? ", button" : ""}`;
  if (target instanceof Element && target.closest(keeper)) return;
  event.preventDefault();
  KEYS[key](player);
}
