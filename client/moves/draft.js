/** @import { Limits, Stakes } from "../net/types.js" */
import { FIELD_HANDS, totalOf } from "../table/hands.js";

const NOTHING = FIELD_HANDS.map(() => 0);

/** The limit that a bet is past, if any. @param {Stakes} stakes @param {Limits} limits */
export function pastLimit(stakes, limits) {
  if (Math.max(...stakes) > limits.card) return "card";
  if (stakes.filter(Boolean).length > limits.cards) return "cards";
  return totalOf(stakes) > limits.total ? "total" : null;
}

/** A bet being put together, step by step, so that each can be undone. */
export class Draft {
  /** `index` is the card that the step touched. @type {{ stakes: Stakes, index: number }[]} */
  #steps = [];

  /** @param {Stakes | null} [stakes] To start from. */
  constructor(stakes) {
    if (stakes) this.#steps.push({ stakes, index: stakes.findIndex(Boolean) });
  }

  get stakes() {
    return this.#steps[this.#steps.length - 1]?.stakes ?? NOTHING;
  }

  /** The card that was tapped last, or -1. */
  get index() {
    return this.#steps[this.#steps.length - 1]?.index ?? -1;
  }

  /** One more point on a card. Where only one may be backed, another card takes the whole bet.
   * @param {number} index @param {Limits} limits */
  add(index, limits) {
    const moving = limits.cards === 1 && !this.stakes[index] && totalOf(this.stakes);
    return this.set(index, moving || this.stakes[index] + 1, limits);
  }

  /** @param {number} index @param {number} stake @param {Limits} limits
   * @returns The limit that stands in the way, if any. */
  set(index, stake, limits) {
    const others = limits.cards === 1 ? NOTHING : this.stakes;
    const stakes = others.map((old, at) => (at === index ? stake : old));
    const obstacle = pastLimit(stakes, limits);
    if (!obstacle && stake !== this.stakes[index]) this.#steps.push({ stakes, index });
    return obstacle;
  }

  undo() {
    this.#steps.pop();
  }
}
