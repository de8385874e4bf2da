// A contest on our server. Each entrant plays at a person's pace and is sent the ranking, and the
// organiser's screen reads it once a second.

import { fault } from "./audit.js";
import { HELLO } from "./protocols/ours.js";
import { Socket } from "./socket.js";
import { now, percentiles, post, repeat, seeded } from "./tools.js";

const START_WITHIN_MS = 10_000;
const THINK_MS = [500, 2500];

/** @typedef {{latencies: number[], lags: number[], over: boolean}} Notes */

/** @param {number} port @param {number} count @param {number} seconds */
export async function playContest(port, count, seconds) {
  const path = `/api/contests/${(await post(port, "/api/contests", {})).code}`;
  /** @type {Notes} */
  const notes = { latencies: [], lags: [], over: false };
  /** @type {Entrant[]} */
  const entrants = [];
  let number = 0;
  await repeat(count, async () => {
    const entrant = new Entrant(number++, notes);
    entrants.push(entrant);
    await entrant.join(port, await post(port, `${path}/entries`, { name: `Entrant ${number}` }));
  });
  const read = () => fetch(`http://127.0.0.1:${port}${path}`).then((answer) => answer.json());
  const screen = setInterval(read, 1000);
  for (const entrant of entrants) entrant.start();
  await new Promise((wake) => setTimeout(wake, 1000 * seconds));
  notes.over = true;
  clearInterval(screen);
  for (const entrant of entrants) entrant.leave();
  const [p50_ms, p99_ms] = percentiles(notes.latencies, [0.5, 0.99]);
  return { moves: notes.latencies.length, p50_ms, p99_ms, behind_ms: Math.max(...notes.lags) };
}

class Entrant {
  /** @type {number | null} */
  #sentAt = null;
  /** @type {{round: number, at: number}[]} results that the ranking has yet to show */
  #unranked = [];

  /** @param {number} number @param {Notes} notes */
  constructor(number, notes) {
    this.random = seeded(number);
    this.notes = notes;
  }

  /** @param {number} port @param {{code: string, token: string}} table */
  join(port, { code, token }) {
    const { promise, resolve } = Promise.withResolvers();
    this.socket = new Socket(port, `/ws/${code}`, {
      open: () => this.#send({ ...HELLO, token, ranking: true }),
      message: (bytes, start, end) =>
        resolve(this.#received(JSON.parse(bytes.utf8Slice(start, end)))),
      lost: fault,
    });
    return promise;
  }

  start() {
    setTimeout(() => this.#send({ type: "start" }), this.random() * START_WITHIN_MS);
  }

  leave() {
    for (const { at } of this.#unranked) this.notes.lags.push(now() - at);
    this.socket.close();
  }

  /** @param {object} frame */
  #send(frame) {
    if (!this.notes.over) this.socket.send(JSON.stringify(frame));
  }

  /** @param {any} frame */
  #received(frame) {
    if (frame.type === "error") fault(`error ${frame.code}`);
    while (frame.type === "ranking" && this.#unranked[0]?.round <= frame.you.round) {
      this.notes.lags.push(now() - this.#unranked.shift().at);
    }
    if (frame.type !== "update") return;
    if (this.#sentAt !== null) this.notes.latencies.push(now() - this.#sentAt);
    this.#sentAt = null;
    for (const event of frame.events) {
      if (event.type === "round_settled") this.#unranked.push({ round: event.round, at: now() });
      if (event.type === "turn_started" && event.seat === 0) this.#think(event, frame.timing);
    }
  }

  /** @param {{ask: string, turn: number}} turn @param {{events: number[]} | undefined} timing */
  #think({ ask, turn }, timing) {
    const watching = (timing?.events ?? []).reduce((sum, ms) => sum + ms, 0);
    const [least, most] = THINK_MS;
    const stakes = [0, 0, 0, 0];
    stakes[Math.floor(4 * this.random())] = 1 + Math.floor(3 * this.random());
    const move = () => {
      this.#sentAt = now();
      this.#send({
        type: ask,
        turn,
        ...(ask === "bet" ? { stakes } : { draw: this.random() < 0.5 }),
      });
    };
    setTimeout(move, watching + least + this.random() * (most - least));
  }
}
