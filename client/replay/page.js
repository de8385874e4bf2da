/** @import { Page } from "../base/router.js" */
/** @import { Flaw } from "../net/types.js" */
/** @import { Match, Problem } from "./record.js" */

import { button, iconButton } from "../base/controls.js";
import { closeDialogs, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate, readdress } from "../base/router.js";
import { config } from "../base/site.js";
import { copyLink } from "../lobby/share.js";
import { isWatchCode, readCode } from "../net/codes.js";
import { privacyFoot } from "../privacy/entry.js";
import { displaySettings, languageButton } from "../settings/display.js";
import { cardFace } from "../table/hand.js";
import { recordPath, replayPath, saveLink } from "./links.js";
import { Player } from "./player.js";
import { fetchRecord, openRecord } from "./record.js";
import { replayScreen } from "./screen.js";
import { pressKey } from "./transport.js";
import { explainFlaw, flawText } from "./verdict.js";

/** @typedef {Player | Problem | Flaw | "loading" | null} State */

/** Safari allows a page 100 changes of its address in 30 s. */
const READDRESS_MS = 400;

/** @param {Problem | Flaw} problem */
const problemText = (problem) =>
  typeof problem === "string" ? guide.replay.problems[problem] : flawText(problem);

/** @param {Player} player */
const placeOf = ({ seat, at }) => `seat=${seat ?? "none"}&step=${at}`;

/** The replay that the address names, or else a way to open a saved one. @implements {Page} */
export class ReplayPage {
  /** @type {State} */
  #state = null;
  /** Null for a saved file. @type {{ room: string, match: number } | null} */
  #source = null;
  /** Does again what failed for want of a connection. @type {() => unknown} */
  #retry = () => this.#resume();
  /** The seat and step that the address names. */
  #place = "";
  #readdressing = 0;
  #listening = new AbortController();

  constructor() {
    const { signal } = this.#listening;
    addEventListener("keydown", this.#onkeydown, { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", this.#ondrop, { signal });
    this.#resume();
  }

  title = () => guide.replay.replay;

  draw() {
    const state = this.#state;
    if (state instanceof Player && placeOf(state) !== this.#place)
      this.#readdressing ||= setTimeout(() => this.#readdress(), READDRESS_MS);
    return state instanceof Player
      ? replayScreen(state, () => this.#menu(state))
      : this.#opener(state);
  }

  close() {
    this.#listening.abort();
    this.#become(null);
  }

  /** Keeps the place for a reload. A saved file has no address, so the history's entry holds it. */
  #readdress() {
    const [player, source] = [this.#state, this.#source];
    this.#readdressing = 0;
    if (!(player instanceof Player)) return;
    this.#place = placeOf(player);
    if (source) readdress(`${replayPath(source.room, source.match)}&${this.#place}`, null);
    else readdress(`replay?${this.#place}`, { saved: player.match });
  }

  /** Opens what the address names. */
  async #resume() {
    const asked = new URLSearchParams(location.search);
    /** @param {string} name */
    const number = (name) => Number.parseInt(asked.get(name)?.normalize("NFKC") ?? "", 10);
    const [seat, step] = [
      asked.get("seat") === "none" ? null : number("seat"),
      number("step") || 0,
    ];
    if (history.state?.saved) return this.#begin(history.state.saved, seat, step);
    if (!asked.has("room")) return;
    const room = readCode(asked.get("room") ?? "");
    // An invitation's code would work too, and then be passed on with the link.
    if (!room || !isWatchCode(room)) return this.#become("missing");
    const source = { room, match: number("match") || 1 };
    this.#become("loading");
    const match = await fetchRecord(recordPath(room, source.match));
    if (this.#state !== "loading") return;
    this.#source = source;
    this.#begin(match, seat, step);
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    if (!(this.#state instanceof Player)) this.#become("loading");
    this.#retry = () => this.#open(file);
    const match = await openRecord(file);
    if (this.#listening.signal.aborted) return;
    closeDialogs();
    if (this.#state instanceof Player && (typeof match === "string" || "subject" in match)) {
      const content = () => h("p", { class: "problem", role: "alert" }, problemText(match));
      openDialog({ title: () => guide.replay.notOpened, content });
      return;
    }
    this.#source = null;
    this.#place = "";
    readdress("replay", null);
    this.#begin(match, -1, 0);
  }

  /** @param {Match | Problem | Flaw} match @param {number | null} wanted The seat to follow, if
   * there is such. @param {number} step */
  #begin(match, wanted, step) {
    if (typeof match === "string" || "subject" in match) return this.#become(match);
    const { players } = match.start;
    const firstPerson = players.findIndex(({ kind }) => kind === "human");
    const seat = wanted === null || players[wanted] ? wanted : firstPerson;
    const player = new Player(match, seat === -1 ? null : seat);
    this.#become(player);
    if (step) player.seek(step);
    if (match.flaw) explainFlaw(match.flaw);
  }

  /** @param {State} state */
  #become(state) {
    if (this.#state instanceof Player) this.#state.pause();
    this.#state = state;
    redraw();
  }

  /** @param {Exclude<State, Player>} state */
  #opener(state) {
    const problem = state && state !== "loading" && problemText(state);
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
        h("h1", null, guide.replay.replay),
        h("p", { class: "problem", role: "alert" }, problem),
        state === "offline" && button(guide.replay.retry, this.#retry),
        h("p", null, state === "loading" ? guide.replay.loading : guide.replay.intro),
        state !== "loading" && this.#fileButton("primary"),
      ),
      privacyFoot(),
    );
  }

  /** @param {Player} player */
  #menu(player) {
    const source = this.#source;
    const link =
      source && `${config.share_root}${replayPath(source.room, source.match)}&${placeOf(player)}`;
    return [
      link && [
        button(guide.replay.link, () => copyLink(link), { icon: "copy", class: "dark" }),
        h("p", { class: "note" }, guide.replay.linkNote),
      ],
      h("div", { class: "row" }, source && saveLink(source.room, source.match), this.#fileButton()),
      displaySettings(),
      privacyFoot(),
    ];
  }

  /** @param {"primary"} [kind] */
  #fileButton(kind) {
    // The input is made anew for each use, so that choosing the same file again is a change too.
    const choose = () => {
      const input = h("input", { type: "file", hidden: true });
      input.onchange = () => this.#open(input.files?.[0]).finally(() => input.remove());
      // iOS forgets the choice unless the input is on the page.
      document.body.append(input);
      input.click();
    };
    return button(guide.replay.choose, choose, { kind });
  }

  /** @param {KeyboardEvent} event */
  #onkeydown = (event) => this.#state instanceof Player && pressKey(this.#state, event);

  /** @param {DragEvent} event */
  #ondrop = (event) => {
    event.preventDefault();
    this.#open(event.dataTransfer?.files[0]);
  };
}
