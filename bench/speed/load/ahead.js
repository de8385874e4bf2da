// One match of ten people who all bet ahead, on our server.

import { checkMatch, fault } from "./audit.js";
import { HELLO } from "./protocols/ours.js";
import { Socket } from "./socket.js";
import { post, seeded } from "./tools.js";

const SEATS = 10;
const LAPS = 3;

/** Seat 0 counts what it is sent, and runs the table. @param {number} port */
export async function playBettingAhead(port) {
  const room = await post(port, "/api/rooms", { seats: SEATS, laps: LAPS, pace: "instant" });
  const match = new Match();
  for (let seat = 0; seat < SEATS; seat++) await match.join(port, room, seat);
  match.send(0, { type: "start" });
  await match.over.promise;
  for (const socket of match.sockets) socket.close();
  return [match.bytes, match.bytesByRound];
}

class Match {
  /** @type {Socket[]} */
  sockets = [];
  over = Promise.withResolvers();
  bytes = 0;
  /** @type {number[]} */
  bytesByRound = [];
  #round = 0;
  /** @type {number[]} in betting order */
  #yetToBet = [];
  #scores = Array(SEATS).fill(30);
  #random = seeded(0);

  /** @param {number} port @param {{code: string, token: string}} room @param {number} seat */
  join(port, { code, token }, seat) {
    const seated = Promise.withResolvers();
    let sitting = false;
    this.sockets[seat] = new Socket(port, `/ws/${code}`, {
      open: () => this.send(seat, { ...HELLO, token: seat ? undefined : token }),
      message: (bytes, start, end) => {
        const frame = JSON.parse(bytes.utf8Slice(start, end));
        if (frame.type === "error") this.#fail(`error ${frame.code}`);
        if (frame.type === "snapshot" && frame.you.seat !== null) seated.resolve();
        if (!sitting) this.send(seat, { type: "sit", name: `Player ${seat + 1}` });
        sitting = true;
        if (seat === 0) this.#received(frame, end - start);
      },
      lost: (why) => this.#fail(why),
    });
    return seated.promise;
  }

  /** @param {number} seat @param {object} frame */
  send(seat, frame) {
    this.sockets[seat].send(JSON.stringify(frame));
  }

  /** @param {any} frame @param {number} size */
  #received(frame, size) {
    this.bytes += size;
    if (this.#round) this.bytesByRound[this.#round - 1] += size;
    for (const event of frame.events ?? []) this.#follow(event);
  }

  /** @param {any} event */
  #follow(event) {
    if (event.type === "round_started") {
      this.#round = this.bytesByRound.push(0);
      this.#yetToBet = Array.from({ length: SEATS - 1 }, (_, n) => (event.dealer + 1 + n) % SEATS);
      this.#betNext();
    } else if (event.type === "seat_changed" && event.bet_ready) {
      this.#betNext();
    } else if (event.type === "turn_started" && event.ask === "decide") {
      this.send(event.seat, { type: "decide", turn: event.turn, draw: this.#random() < 0.5 });
    } else if (event.type === "round_settled") {
      this.#scores = this.#scores.map((score, seat) => score + event.deltas[seat]);
    } else if (event.type === "match_ended") {
      checkMatch(event.scores, this.#scores, this.#round === SEATS * LAPS);
      this.over.resolve();
    }
  }

  #betNext() {
    const seat = this.#yetToBet.pop();
    if (seat === undefined) return;
    const stakes = [0, 0, 0, 0];
    stakes[Math.floor(4 * this.#random())] = 1 + Math.floor(3 * this.#random());
    this.send(seat, { type: "bet_ahead", round: this.#round, stakes });
  }

  /** @param {string} why */
  #fail(why) {
    fault(why);
    this.over.resolve();
  }
}
