/** @import { Refusal } from "./refusals.js" */
/** @import { Command, RoomEvent, ServerFrame, View, You } from "./types.js" */
import { redraw } from "../base/mount.js";
import { Connection } from "./connection.js";
import { follow } from "./follow.js";
import { rememberRoom, tokenFor } from "./visits.js";

/** @typedef {Session & { view: View, you: You }} Joined A session that has had its snapshot. */

/** One person's presence in one room: the server's latest word, and the way to answer. */
export class Session {
  /** @type {View | undefined} */
  view;
  /** @type {You | undefined} */
  you;
  spectators = 0;
  /** Whether the server can store moves. */
  available = true;
  /** The refusal of the latest command, if any.
   * @type {(Refusal & { of: Command["type"] }) | null} */
  refusal = null;
  /** When the open turn or the held result runs out, by `performance.now()`, which no wrong
   * setting of the device's clock can touch.
   * @type {number | null} */
  deadline = null;
  #seq = 0;
  /** @type {Command["type"]} */
  lastSent = "hello";
  /** @type {((frame: ServerFrame) => void)[]} */
  #listeners = [];

  /** @param {string} code The invitation's or the watch link's. */
  constructor(code) {
    this.code = code;
    this.connection = new Connection(code, {
      hello: () => ({ type: "hello", protocol: 1, token: this.you?.token ?? tokenFor(code) }),
      onframe: (frame) => this.#receive(frame),
      onchange: redraw,
    });
  }

  /** Calls `listener` with each frame, once it is applied. @param {(frame: ServerFrame) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Command} command @returns {boolean} Whether it went out. */
  send(command) {
    this.lastSent = command.type;
    this.refusal = null;
    const sent = this.connection.send(command);
    if (!sent) this.#receive({ type: "error", code: "offline" });
    redraw();
    return sent;
  }

  /** @returns {this is Joined} */
  joined() {
    return this.view !== undefined;
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    if (frame.type === "pong") return;
    if (frame.type === "update") {
      if (frame.seq !== this.#seq + 1) return this.connection.redial();
      this.#seq = frame.seq;
      for (const event of frame.events) this.#apply(event);
    }
    if (frame.type === "snapshot") this.#replace(frame);
    if (frame.type === "spectators") this.spectators = frame.count;
    if (frame.type === "status") this.available = frame.available;
    if (frame.type === "error") this.refusal = { ...frame, of: this.lastSent };
    if (frame.type === "error" && frame.code === "unavailable") this.available = false;
    for (const listener of this.#listeners) listener(frame);
    redraw();
  }

  /** @param {ServerFrame & { type: "snapshot" }} snapshot */
  #replace({ seq, you, view, spectators }) {
    this.#seq = seq;
    Object.assign(this, { you, view, spectators, available: true });
    this.#setDeadline(view.turn ? view.turn.seconds_left : view.result_seconds_left);
    if (you.access !== "watch") rememberRoom(this.code, you.token, you.host || you.seat !== null);
  }

  /** @param {RoomEvent} event */
  #apply(event) {
    this.view &&= follow(this.view, event);
    if ("seconds_left" in event) this.#setDeadline(event.seconds_left);
  }

  /** @param {number | null} seconds */
  #setDeadline(seconds) {
    this.deadline = seconds === null ? null : performance.now() + seconds * 1000;
  }
}
