/** @import { Match } from "./record.js" */
import { guide, t } from "../base/i18n.js";
import { redraw, redrawNow } from "../base/mount.js";
import { announce } from "../base/notify.js";
import { castOf, headline } from "../history/cast.js";
import { cue } from "../table/cues.js";
import { Table } from "../table/table.js";
import { holdersOf } from "./holders.js";
import { resultsIn, scenesOf } from "./scenes.js";
import { flawText } from "./verdict.js";

const SPEEDS = [1, 2, 4];

/** Moves the table through a recorded match. */
export class Player {
  at = 0;
  speed = 1;
  #timer = 0;

  /** @param {Match} match @param {number | null} seat The one to follow. */
  constructor(match, seat) {
    this.match = match;
    this.results = resultsIn(match.events);
    this.tenure = { holders: holdersOf(match.start, match.events) };
    this.seat = seat;
    this.scenes = scenesOf(match, seat);
    // The table gets no seat, or it would call the followed player "You".
    this.table = new Table(this.scenes[0].stage.view);
    this.table.stage = this.scenes[0].stage;
  }

  get playing() {
    return this.#timer !== 0;
  }

  get atEnd() {
    return this.at === this.scenes.length - 1;
  }

  get round() {
    return this.scenes[this.at].round;
  }

  /** Those who were dealt the round on the table. */
  get cast() {
    return castOf(this.match.start.players, null, this.tenure, this.round);
  }

  story() {
    if (!this.atEnd || this.table.stage.focus) return this.table.story();
    const { end, flaw } = this.match;
    if (flaw || !end) return { line: guide.replay.flawed, detail: flaw ? flawText(flaw) : "" };
    const { results, tenure } = this;
    const line = results.length
      ? headline(end, results, null, tenure)
      : guide.replay.nothingSettled;
    return { line, detail: end.early ? t.ending.early : "" };
  }

  /** @param {number | null} seat */
  follow(seat) {
    this.seat = seat;
    this.scenes = scenesOf(this.match, seat);
    this.table.stage = this.scenes[this.at].stage;
    redraw();
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    this.#show(Math.max(0, Math.min(this.scenes.length - 1, index)));
  }

  nextRound() {
    const index = this.scenes.findIndex(({ round }) => round > this.round);
    this.seek(index < 0 ? Infinity : index);
  }

  /** To the start of this round, or from there to that of the one before. */
  previousRound() {
    const before = this.scenes[Math.max(0, this.at - 1)].round;
    this.seek(this.scenes.findIndex(({ round }) => round === before));
  }

  toggle() {
    if (this.playing) this.pause();
    else this.#play(this.atEnd ? 0 : this.at + 1);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    redraw();
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    redraw();
  }

  /** @param {number} index */
  #play(index) {
    const { ms } = this.scenes[index];
    this.#timer = ms && setTimeout(() => this.#play(index + 1), ms / this.speed);
    this.#show(index);
  }

  /** @param {number} index */
  #show(index) {
    const { stage, ms } = this.scenes[index];
    const onwards = index === this.at + 1;
    this.at = index;
    this.table.stage = stage;
    redrawNow();
    if (onwards && ms) cue(stage, (0.6 * ms) / this.speed);
    const { line, detail } = this.story();
    announce(`${line} ${detail}`);
  }
}
