/** @import { Child } from "../base/dom.js" */
/** @import { Player } from "./player.js" */
import { iconButton } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { redraw } from "../base/mount.js";
import { roundHistory } from "../ending/history.js";
import { t as endingWords } from "../ending/strings.js";
import { t as roomWords } from "../room/strings.js";
import { navigate } from "../router.js";
import { reviewPanel } from "./review.js";
import { t } from "./strings.js";
import { transport } from "./transport.js";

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
  const history = () => roundHistory(player.results, player.match.end.players, null);
  const review = () => [seatPicker(player), reviewPanel(player)];
  const progress = roomWords.round(player.round, player.match.start.rounds);
  return h(
    "div",
    { class: ["match replay", beside && "with-side"], key: "replay" },
    h(
      "header",
      { class: "bar" },
      iconButton("home", roomWords.home, () => navigate("")),
      h("h1", null, h("span", { class: "brand" }, t.replay), progress),
      h("span", { class: "bar-gap" }),
      !beside && [
        iconButton(
          "hint",
          t.review,
          opens(() => t.review, review),
        ),
        iconButton(
          "history",
          endingWords.history,
          opens(() => endingWords.history, history),
        ),
      ],
      iconButton(
        "menu",
        roomWords.menu,
        opens(() => roomWords.menu, menu),
      ),
    ),
    h("main", { class: "play" }, player.table.draw(), transport(player)),
    beside &&
      h(
        "aside",
        { class: "side" },
        h("section", { class: "replay-review paper" }, h("h2", null, t.review), review()),
        h(
          "section",
          { class: "side-history", tabindex: 0 },
          h("h2", null, endingWords.history),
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
    h("span", { class: "label" }, t.follow),
    h(
      "select",
      { class: "input", onchange },
      player.players.map(({ name }, seat) => option(seat, name)),
      option(null, t.nobody),
    ),
  );
}
