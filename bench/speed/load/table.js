// One table's players and spectators, whatever the server.
//
// Viewer 0 decodes every message and tells the table what happened. The others only report how far
// they have got, except at an audited table, where all decode and check what they were sent.

import { SEATS } from "../peers/rules.js";
import { checkMatch, checkRound, fault } from "./audit.js";
import { now, seeded } from "./tools.js";

/**
 * @typedef {{ports: number[], players: number, spectators: number, laps: number,
 *   cpu_level: string, crowd?: boolean}} Setup
 * @typedef {{seat: number, ask: string, id?: number}} Turn
 * @typedef {(seat: number, type: "start" | "bet" | "decide", choice?: number[] | boolean) => void} Send
 * @typedef {(table: Table) => Promise<Send>} Protocol opens a room and all its sockets
 */

const AUDIT_EVERY = 10;

export class Table {
  /** @type {import("./socket.js").Socket[]} */
  sockets = [];
  /** @type {Turn | null} */
  turn = null;
  watchCode = "";
  playing = false;
  broken = false;
  rounds = 0;
  dealer = 0;
  dealtAt = 0;
  /** Called once the table can take its next action, or has broken. */
  onReady = () => {};
  /** @type {(version: number, sentAt: number) => void} called when the last viewer has a move */
  onDelivered = () => {};
  #busy = false;
  /** @type {number | null} */
  #sentAt = null;
  #receipt = Infinity;
  #scores = [];

  /** @param {number} index @param {Setup} setup */
  constructor(index, setup) {
    this.index = index;
    this.setup = setup;
    this.audited = index % AUDIT_EVERY === 0;
    this.random = seeded(index);
    /** The latest version of the room that each viewer has. */
    this.seen = Array(setup.players + setup.spectators).fill(0);
  }

  /** @param {Protocol} protocol */
  async open(protocol) {
    this.send = await protocol(this);
    return this;
  }

  close() {
    for (const socket of this.sockets) socket.close();
  }

  get atLastBet() {
    return this.turn?.ask === "bet" && (this.turn.seat + 1) % SEATS === this.dealer;
  }

  start() {
    this.#busy = this.playing = true;
    this.#scores = Array(SEATS).fill(30);
    this.send(0, "start");
  }

  /** The policy needs no cards: 1 to 3 points on one or two hands, and a coin for a third card. */
  move() {
    const { seat, ask } = this.turn;
    const below = (limit) => Math.floor(this.random() * limit);
    const stakes = [0, 0, 0, 0];
    for (let left = 1 + below(2); left > 0; left--) stakes[below(4)] = 1 + below(3);
    this.#busy = true;
    this.#receipt = Infinity;
    this.#sentAt = now();
    this.send(seat, ask, ask === "bet" ? stakes : below(2) === 1);
    this.turn = null;
  }

  /** @param {number} version the one that holds the move in flight */
  acknowledge(version) {
    this.#receipt = version;
  }

  /** @param {number} viewer @param {number} version */
  saw(viewer, version) {
    this.seen[viewer] = version;
    if (!this.#busy) return;
    const everyone = Math.min(...this.seen);
    if (this.#sentAt !== null) {
      if (everyone < this.#receipt) return;
      this.onDelivered(this.#receipt, this.#sentAt);
      this.#sentAt = null;
    }
    const ourTurn = this.turn !== null && this.turn.seat < this.setup.players;
    if (everyone < this.seen[0] || (this.playing && !ourTurn)) return;
    this.#busy = false;
    this.onReady();
  }

  /** @param {Parameters<typeof checkRound>[0]} round */
  settled(round) {
    this.rounds++;
    this.#scores = this.#scores.map((score, seat) => score + round.deltas[seat]);
    checkRound(round);
  }

  /** @param {number[]} scores */
  ended(scores) {
    this.playing = false;
    checkMatch(scores, this.#scores, this.rounds % (SEATS * this.setup.laps) === 0);
  }

  /** @param {string} why */
  fail(why) {
    fault(why);
    const wasBusy = this.#busy;
    this.broken = true;
    this.#busy = false;
    if (wasBusy) this.onReady();
  }
}
