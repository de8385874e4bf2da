/** @import { Known } from "./effects.js" */
/** @import { Refusal } from "./refusals.js" */
/** @import { Command, View } from "./types.js" */
import { tookEffect } from "./effects.js";

/** @typedef {(refusal: Refusal) => unknown} OnRefused */
/** @typedef {{ id: number, command: Command, onrefused?: OnRefused, before: View, shown?: boolean }} Sent */

/** These are frequent, so they get no ping: the frame that shows their effect confirms them. */
const SELF_EVIDENT = ["bet", "bet_ahead", "decide", "next", "pick", "hint", "entropy"];
const SHOWN_KEPT = 64;

/**
 * The commands of one line that the server has yet to answer for. A socket's frames are answered in
 * order, so an answer to one frame says that all earlier ones were done, unless they were refused.
 */
export class Outbox {
  /** @type {Sent[]} */
  #open = [];
  /** The commands that a lost socket left unanswered. @type {Sent[]} */
  #doubted = [];
  #lastId = 0;

  /** The commands that are not yet known to be done, oldest first. */
  get pending() {
    return [...this.#doubted, ...this.#open].flatMap((sent) => (sent.shown ? [] : sent.command));
  }

  /** @param {Command} command @param {View} before @param {OnRefused} [onrefused]
   * @returns {Command[]} The frames to send. */
  add(command, before, onrefused) {
    const id = ++this.#lastId;
    // One that has shown its effect is kept for a while, as it may still be refused for being late.
    this.#open = this.#open.filter((sent) => !sent.shown || sent.id > id - SHOWN_KEPT);
    this.#open.push({ id, command, onrefused, before });
    if (SELF_EVIDENT.includes(command.type)) return [{ ...command, id }];
    return [
      { ...command, id },
      { type: "ping", id: ++this.#lastId },
    ];
  }

  /** The server has answered frame `id`. @param {number} id @returns Its command, unless it was a ping. */
  answer(id) {
    const answered = this.#open.find((sent) => sent.id === id);
    this.#open = this.#open.filter((sent) => sent.id > id);
    return answered;
  }

  /** Notes the effects that the room now shows. @param {Known} known */
  observe(known) {
    for (const sent of [...this.#doubted, ...this.#open])
      sent.shown ||= tookEffect(sent.command, known, sent.before);
  }

  /** The socket is lost, so no answer will come. */
  doubt() {
    this.#doubted.push(...this.#open.splice(0));
  }

  /** Stops waiting for the doubted commands. @returns Those that have shown no effect. */
  giveUp() {
    return this.#doubted.splice(0).filter((sent) => !sent.shown);
  }
}
