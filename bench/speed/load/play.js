// One stretch of play. It begins and ends with nothing in flight, so the CPU time spent across it
// belongs to exactly its moves.

import { audit } from "./audit.js";
import { now, percentiles, seeded } from "./tools.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {object} Plan
 * @property {number} [seconds] stop sending after this long
 * @property {number} [rate] moves a second over all tables; without it, as fast as they are answered
 * @property {number} [until_round] stop each table once it has settled so many rounds in all
 * @property {number} [stagger] stop each table after a different number of moves, up to this
 * @property {boolean} [churn] replace each room after its match
 * @property {number} [crowd_ms] hold a round's last bet until this long after its deal (ours only)
 * @property {boolean} [trace] report when each move was sent
 */

const STALL_MS = 30_000;

export class Stretch {
  latencies = [];
  /** How late the generator's own timers were. */
  slips = [];
  /** @type {Record<number, number>} */
  sentAt = {};
  /** @type {number[]} when each move that ended a round was sent */
  settledAt = [];
  unsent = 0;
  random = seeded(audit.rounds);

  /** @param {Table[]} tables @param {Plan} plan @param {() => Promise<Table>} openTable */
  constructor(tables, plan, openTable) {
    Object.assign(this, { tables, plan, openTable });
    this.interval = plan.rate ? (1000 * tables.length) / plan.rate : 0;
    this.began = now();
    this.deadline = this.began + 1000 * (plan.seconds ?? Infinity);
  }

  async run() {
    const roundsBefore = audit.rounds;
    await Promise.all(this.tables.map((_, place) => this.#playAt(place)));
    const [p50, p99] = percentiles(this.latencies, [0.5, 0.99]);
    return {
      moves: this.latencies.length,
      rounds: audit.rounds - roundsBefore,
      unsent: this.unsent,
      p50_ms: p50,
      p99_ms: p99,
      slip_p99_ms: percentiles(this.slips, [0.99])[0],
      sent_at: this.sentAt,
      settled_at: this.settledAt,
    };
  }

  /** @param {number} place */
  async #playAt(place) {
    const { stagger, until_round = Infinity, churn, crowd_ms } = this.plan;
    let movesLeft = stagger ? 1 + (place % stagger) : Infinity;
    // Moves fall due on a schedule of their own, however late the answers are.
    let due = this.began + this.interval * this.random();
    let table = this.tables[place];
    while (!table.broken && movesLeft > 0 && table.rounds < until_round) {
      if (Math.max(due, now()) >= this.deadline) break;
      if (table.playing) {
        if (crowd_ms && table.atLastBet) due = Math.max(due, table.dealtAt + crowd_ms);
        await this.#move(table, due);
        movesLeft--;
        due += this.interval * (0.5 + this.random());
      } else if (churn && table.rounds) {
        table.close();
        table = this.tables[place] = await this.openTable();
        due = Math.max(due, now());
      } else {
        await act(table, () => table.start());
      }
    }
    if (this.interval) this.unsent += Math.max(0, Math.ceil((this.deadline - due) / this.interval));
  }

  /** @param {Table} table @param {number} due */
  async #move(table, due) {
    const heldUp = this.interval ? now() - due : 0;
    if (heldUp < 0) {
      await new Promise((wake) => setTimeout(wake, Math.ceil(-heldUp)));
      this.slips.push(now() - due);
      if (table.broken) return;
    }
    const { rounds } = table;
    table.onDelivered = (version, sentAt) => {
      this.latencies.push(now() - sentAt + Math.max(0, heldUp));
      if (!this.plan.trace) return;
      this.sentAt[version] = sentAt;
      if (table.rounds > rounds) this.settledAt.push(sentAt);
    };
    await act(table, () => table.move());
  }
}

/** @param {Table} table @param {() => void} action @returns {Promise<void>} */
export function act(table, action) {
  return new Promise((resolve) => {
    const stall = setTimeout(() => table.fail("no answer"), STALL_MS);
    table.onReady = () => {
      clearTimeout(stall);
      resolve();
    };
    action();
  });
}
