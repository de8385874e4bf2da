/** @import { Hand, ServerFrame, Update, View } from "../net/types.js" */
/** @import { Handles } from "./felt.js" */
/** @import { Stage, Step } from "./stage.js" */
import { h } from "../base/dom.js";
import { redraw, redrawNow } from "../base/mount.js";
import { announce } from "../base/notify.js";
import { cue } from "./cues.js";
import { felt } from "./felt.js";
import { hasTwoRows, seatRow } from "./seats.js";
import { concealed, stageOf, stepsOf } from "./stage.js";
import { storyOf } from "./story.js";

/** Acts out a match from a view and the events after it. It knows nothing of where they come from. */
export class Table {
  /** Whether the viewer's own face-down cards stay hidden, as on a stream. */
  concealing = false;
  /** Whether it is on show to everyone in the room: then nobody is "you", and no secret shows. */
  forAll = false;
  #seat;
  /** @type {{ after: Step["after"], ms: number }[]} */
  #steps = [];
  #timer = 0;
  #seq = -1;

  /** @param {View} view @param {number | null} [seat] The viewer's. */
  constructor(view, seat = null) {
    this.stage = stageOf(view);
    this.#seat = seat;
  }

  /** The viewer's seat. */
  get seat() {
    return this.forAll ? null : this.#seat;
  }

  /** The stage, without what must stay hidden. @returns {Stage} */
  get visible() {
    return this.concealing || this.forAll ? concealed(this.stage) : this.stage;
  }

  /** Whether events are still being acted out. */
  get busy() {
    return this.#timer !== 0;
  }

  /** @param {ServerFrame} frame @param {number | null} seat The viewer's. */
  hear(frame, seat) {
    if (frame.type !== "snapshot" && frame.type !== "update") return;
    if (frame.type === "update") this.#play(frame);
    else if (this.busy && frame.seq === this.#seq && seat === this.#seat) {
      // This snapshot only confirms the state that the animation is heading for, so it waits its turn.
      this.#steps.push({ after: (stage) => ({ ...stage, view: frame.view }), ms: 0 });
    } else this.show(frame.view, seat);
    this.#seq = frame.seq;
  }

  /** Jumps to a view. @param {View} view @param {number | null} [seat] */
  show(view, seat = null) {
    this.#steps = [];
    this.skip();
    this.stage = stageOf(view);
    this.#seat = seat;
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
    return storyOf(this.visible, this.seat);
  }

  /** The felt and the seats, for a patched view. @param {Handles} [handles] */
  draw(handles) {
    const stage = this.visible;
    const seats = stage.view.seats.length;
    const retell = stage.result && !this.busy ? this.#retell : null;
    return h(
      "div",
      {
        class: ["table", hasTwoRows(seats) && "large"],
        vars: { seats, columns: Math.ceil(seats / 2) },
      },
      felt({ stage, seat: this.seat, retell, ...handles }),
      seatRow(stage, this.seat),
    );
  }

  /** @param {Update} update */
  #play({ events, timing }) {
    const steps = events.flatMap((event, index) =>
      stepsOf(event).map(({ after, beat, hand }) => ({
        after,
        ms: (hand ? timing?.hands[hand] : beat && timing?.events[index]) ?? 0,
      })),
    );
    // Play has moved on, so what is left of the last move must not eat the next player's time.
    if (timing) this.skip();
    this.#steps.push(...steps);
    if (!this.busy) this.#run();
  }

  #run() {
    this.#timer = 0;
    const before = this.stage;
    let pause = 0;
    while (!pause && this.#steps.length) {
      const [{ after, ms }] = this.#steps.splice(0, 1);
      this.stage = after(this.stage);
      pause = document.hidden ? 0 : ms;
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
}
