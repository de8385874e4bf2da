/** @import { Hand, RoomEvent, View } from "../net/types.js" */
/** @import { Betting } from "./field.js" */
/** @import { Stage, Step } from "./stage.js" */
import { h } from "../base/dom.js";
import { redraw, redrawNow } from "../base/mount.js";
import { announce } from "../base/notify.js";
import { cue } from "./cues.js";
import { felt } from "./felt.js";
import { seatRow } from "./seats.js";
import { concealed, stageOf, stepsOf } from "./stage.js";
import { storyOf } from "./story.js";

/**
 * Milliseconds per step, each just inside the time that the server allows before a clock runs.
 * No clock follows a `manual` showdown, so it can take longer.
 */
const BEATS = {
  manual: { deal: 1350, move: 570, hand: 2200 },
  normal: { deal: 1350, move: 570, hand: 1400 },
  fast: { deal: 670, move: 280, hand: 700 },
  instant: { deal: 0, move: 0, hand: 0 },
};

/** Acts out a match from a view and the events after it. It knows nothing of where they come from. */
export class Table {
  /** Whether the viewer's own face-down cards stay hidden, as on a stream. */
  concealing = false;
  /** @type {Step[]} */
  #steps = [];
  #timer = 0;

  /** @param {View} view @param {number | null} [seat] The viewer's. */
  constructor(view, seat = null) {
    this.stage = stageOf(view);
    this.seat = seat;
  }

  /** Whether events are still being acted out. */
  get busy() {
    return this.#timer !== 0;
  }

  /** Jumps to a view. @param {View} view @param {number | null} [seat] */
  show(view, seat = null) {
    this.#steps = [];
    this.skip();
    this.stage = stageOf(view);
    this.seat = seat;
  }

  /** @param {RoomEvent[]} events */
  play(events) {
    const steps = events.flatMap(stepsOf);
    // Play has moved on, so what is left of the last move must not eat the next player's time.
    if (steps.some((step) => step.beat)) this.skip();
    this.#steps.push(...steps);
    if (!this.busy) this.#run();
  }

  /** Catches up at once. */
  skip() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const step of this.#steps.splice(0)) this.stage = step.after(this.stage);
    redraw();
  }

  /** What is happening, in words. */
  story() {
    return storyOf(this.#visible(), this.seat);
  }

  /** The felt and the seats, for a patched view. @param {Betting | null} [betting] */
  draw(betting = null) {
    const stage = this.#visible();
    const retell = stage.result && !this.busy ? this.#retell : null;
    return h(
      "div",
      { class: "table", "data-seats": stage.view.seats.length },
      felt({ stage, seat: this.seat, betting, retell }),
      seatRow(stage, this.seat),
    );
  }

  #run() {
    this.#timer = 0;
    const beats = document.hidden ? BEATS.instant : BEATS[this.stage.view.settings.pace];
    const before = this.stage;
    let pause = 0;
    while (!pause && this.#steps.length) {
      const [{ after, beat }] = this.#steps.splice(0, 1);
      this.stage = after(this.stage);
      pause = beat ? (beats ?? BEATS.normal)[beat] : 0;
    }
    if (pause) {
      this.#timer = setTimeout(() => this.#run(), pause);
      redrawNow();
      cue(this.stage, pause);
    } else {
      redraw();
    }
    if (before.event !== this.stage.event || before.result) this.#speak();
    else if (before.view.turn?.turn !== this.stage.view.turn?.turn) this.#speak();
  }

  /** @param {Hand} hand */
  #retell = (hand) => {
    this.stage = { ...this.stage, focus: this.stage.focus === hand ? null : hand };
    this.#speak();
    redraw();
  };

  #speak() {
    const { line, detail } = this.story();
    if (line) announce(`${line} ${detail}`);
  }

  /** @returns {Stage} */
  #visible() {
    return this.concealing ? concealed(this.stage) : this.stage;
  }
}
