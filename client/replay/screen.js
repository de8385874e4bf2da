/** @import { Child } from "../base/dom.js" */
/** @import { Player } from "./player.js" */

import { iconButton } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate } from "../base/router.js";
import { roundHistory } from "../history/rounds.js";
import { reviewPanel } from "./review.js";
import { transport } from "./transport.js";
import { verdictLine } from "./verdict.js";

const wide = matchMedia("(min-width: 1100px) and (min-height: 600px)");
wide.addEventListener("change", redraw);

/** @param {Player} player @param {() => Child} menu */
export function replayScreen(player, menu) {
  const beside = wide.matches;
  /** @param {() => string} title @param {() => Child} content */
  const opens = (title, content) => () => {
    player.pause();
    openDialog({ title, content });
  };
  const history = () => [
    verdictLine(player.match.flaw),
    roundHistory(player.results, player.match.start.players, null, player.tenure),
  ];
  const review = () => [seatPicker(player), reviewPanel(player)];
  const progress = t.room.round(player.round, player.match.start.rounds);
  return h(
    "div",
    { class: ["match replay", beside && "with-side"], key: "replay" },
    h(
      "header",
      { class: "bar" },
      iconButton("home", t.room.home, () => navigate("")),
      h("h1", null, h("span", { class: "brand" }, guide.replay.replay), progress),
      h("span", { class: "bar-gap" }),
      !beside && [
        iconButton(
          "hint",
          guide.replay.review,
          opens(() => guide.replay.review, review),
        ),
        iconButton(
          "history",
          t.ending.history,
          opens(() => t.ending.history, history),
        ),
      ],
      iconButton(
        "menu",
        t.room.menu,
        opens(() => t.room.menu, menu),
      ),
    ),
    h(
      "main",
      { class: "play" },
      player.table.draw(),
      h("div", { class: "play-foot" }, transport(player)),
    ),
    beside &&
      h(
        "aside",
        { class: "side" },
        h(
          "section",
          { class: "replay-review paper" },
          h("h2", null, guide.replay.review),
          review(),
        ),
        h(
          "section",
          { class: "side-history", tabindex: 0 },
          h("h2", null, t.ending.history),
          history(),
        ),
      ),
  );
}

/** @param {Player} player */
function seatPicker(player) {
  /** @param {Event} event */
  function onchange({ target }) {
    const { value } = /** @type {HTMLSelectElement} */ (target);
    player.follow(value ? Number(value) : null);
  }
  /** @param {number | null} seat @param {string} name */
  const option = (seat, name) =>
    h("option", { value: seat ?? "", selected: seat === player.seat }, name);
  return h(
    "label",
    { class: "replay-seat" },
    h("span", { class: "label" }, guide.replay.follow),
    h(
      "select",
      { class: "input", onchange },
      player.cast.map(({ name }, seat) => option(seat, name)),
      option(null, guide.replay.nobody),
    ),
  );
}
