/** @import { Page } from "../base/router.js" */
/** @import { Match, Problem } from "./record.js" */

import { button, iconButton } from "../base/controls.js";
import { closeDialogs } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate, readdress } from "../base/router.js";
import { config } from "../base/site.js";
import { checkRecorded } from "../fairness/report.js";
import { copyLink } from "../lobby/share.js";
import { isWatchCode, readCode } from "../net/codes.js";
import { displaySettings, languageButton } from "../settings/display.js";
import { cardFace } from "../table/hand.js";
import { recordUrl, replayPath, saveLink } from "./links.js";
import { Player } from "./player.js";
import { fetchRecord, openRecord } from "./record.js";
import { noteOf } from "./scenes.js";
import { replayScreen } from "./screen.js";
import { pressKey } from "./transport.js";

/** The replay that the address names, or else a way to open a saved one. @implements {Page} */
export class ReplayPage {
  /** @type {Player | Problem | "loading" | null} */
  #state = null;
  /** Null for a saved file. @type {{ room: string, match: number } | null} */
  #source = null;
  #listening = new AbortController();

  constructor() {
    const { signal } = this.#listening;
    addEventListener("keydown", this.#onkeydown, { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", this.#ondrop, { signal });
    this.#fetch();
  }

  title = () => t.replay.replay;

  draw() {
    const state = this.#state;
    return state instanceof Player ? replayScreen(state, () => this.#menu()) : this.#opener(state);
  }

  close() {
    this.#listening.abort();
    this.#become(null);
  }

  async #fetch() {
    const asked = new URLSearchParams(location.search);
    if (!asked.has("room")) return;
    const room = readCode(asked.get("room") ?? "");
    /** @param {string} name */
    const number = (name) => Number.parseInt(asked.get(name)?.normalize("NFKC") ?? "", 10);
    // An invitation's code would work too, and then be passed on with the link.
    if (!room || !isWatchCode(room)) return this.#become("missing");
    const source = { room, match: number("match") || 1 };
    this.#become("loading");
    const match = await fetchRecord(recordUrl(room, source.match));
    if (this.#state !== "loading") return;
    this.#source = source;
    this.#begin(match, number("seat"));
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    const match = await openRecord(file);
    closeDialogs();
    this.#source = null;
    readdress("replay", null);
    this.#begin(match, -1);
  }

  /** @param {Match | Problem} match @param {number} wanted The seat to follow, if there is such. */
  #begin(match, wanted) {
    if (typeof match === "string") return this.#become(match);
    const { players } = match.start;
    const seat = players[wanted] ? wanted : players.findIndex(({ kind }) => kind === "human");
    const player = new Player(match, seat < 0 ? null : seat);
    this.#become(player);
    checkRecorded(player.results, noteOf(match));
  }

  /** @param {Player | Problem | "loading" | null} state */
  #become(state) {
    if (this.#state instanceof Player) this.#state.pause();
    this.#state = state;
    redraw();
  }

  /** @param {Problem | "loading" | null} state */
  #opener(state) {
    const problem = state && state !== "loading" && t.replay.problems[state];
    return h(
      "div",
      { class: "page", key: "opener" },
      h(
        "header",
        { class: "bar" },
        iconButton("home", t.room.home, () => navigate("")),
        h("span", { class: "bar-gap" }),
        languageButton(),
      ),
      h(
        "main",
        { class: "interlude replay-opener" },
        cardFace(null),
        h("h1", null, t.replay.replay),
        h("p", { class: "problem", role: "alert" }, problem),
        state === "offline" && button(t.replay.retry, () => this.#fetch()),
        h("p", null, state === "loading" ? t.replay.loading : t.replay.intro),
        state !== "loading" && this.#fileButton("primary"),
      ),
    );
  }

  #menu() {
    const source = this.#source;
    const link = source && config.share_root + replayPath(source.room, source.match);
    return [
      link && [
        button(t.replay.link, () => copyLink(link), { icon: "copy", class: "dark" }),
        h("p", { class: "note" }, t.replay.linkNote),
      ],
      h("div", { class: "row" }, source && saveLink(source.room, source.match), this.#fileButton()),
      displaySettings(),
    ];
  }

  /** @param {"primary"} [kind] */
  #fileButton(kind) {
    // Made for each use, so that choosing the same file again is a change too.
    const choose = () => {
      const input = h("input", { type: "file", hidden: true });
      input.onchange = () => this.#open(input.files?.[0]).finally(() => input.remove());
      // iOS forgets the choice unless the input is on the page.
      document.body.append(input);
      input.click();
    };
    return button(t.replay.choose, choose, { kind });
  }

  /** @param {KeyboardEvent} event */
  #onkeydown = (event) => this.#state instanceof Player && pressKey(this.#state, event);

  /** @param {DragEvent} event */
  #ondrop = (event) => {
    event.preventDefault();
    this.#open(event.dataTransfer?.files[0]);
  };
}
