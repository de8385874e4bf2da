// A crowd of spectators at one of our tables.

import { fault } from "./audit.js";
import { HELLO, seqOf } from "./protocols/ours.js";
import { Socket } from "./socket.js";
import { now, repeat, seeded, startsWith } from "./tools.js";

const RESULT = Buffer.from('{"type":"crowd_result"');
const ERROR = Buffer.from('{"type":"error"');

/** When the last of a crowd got each numbered thing. */
class Arrivals {
  /** @type {Record<number, number>} */
  completeAt = {};
  /** @type {Map<number, number>} */
  #counts = new Map();

  /** @param {number} size */
  constructor(size) {
    this.size = size;
  }

  /** @param {number} number */
  add(number) {
    const count = (this.#counts.get(number) ?? 0) + 1;
    this.#counts.set(number, count);
    if (count === this.size) this.completeAt[number] = now();
  }

  /** Waits up to ten seconds for everyone to have the last. @param {number} last */
  async through(last) {
    const deadline = now() + 10_000;
    while (!this.completeAt[last] && now() < deadline) {
      await new Promise((wake) => setTimeout(wake, 50));
    }
    return this.completeAt;
  }
}

export class Audience {
  /** @type {Map<number, number | undefined>} the round that each update deals, if any */
  #deals = new Map();
  #random = seeded(0);

  /** @param {number} size @param {number} pickWithinMs of a deal; 0 for a crowd that only looks */
  constructor(size, pickWithinMs) {
    Object.assign(this, { size, pickWithinMs });
    this.updates = new Arrivals(size);
    this.results = new Arrivals(size);
  }

  /** @param {number} port @param {string} watchCode */
  open(port, watchCode) {
    return repeat(this.size, () => this.#join(port, watchCode));
  }

  /** @param {number} port @param {string} watchCode */
  #join(port, watchCode) {
    const { promise, resolve, reject } = Promise.withResolvers();
    let results = 0;
    const socket = new Socket(port, `/ws/${watchCode}`, {
      open: () => socket.send(JSON.stringify(HELLO)),
      message: (bytes, start, end) => {
        const seq = seqOf(bytes, start);
        if (seq) {
          this.updates.add(seq);
          if (this.pickWithinMs) this.#pickIn(this.#dealtBy(seq, bytes, start, end), socket);
        } else if (startsWith(bytes, start, RESULT)) {
          this.results.add(++results);
          if (bytes.subarray(start, end).includes('"you":null')) fault("a pick was not scored");
        } else if (startsWith(bytes, start, ERROR)) fault("a pick was refused");
        else resolve();
      },
      lost(why) {
        reject(new Error(why));
        fault(why);
      },
    });
    return promise;
  }

  /** @param {number} seq @param {Buffer} bytes @param {number} start @param {number} end */
  #dealtBy(seq, bytes, start, end) {
    if (!this.#deals.has(seq)) {
      const { events } = JSON.parse(bytes.utf8Slice(start, end));
      this.#deals.set(seq, events.find((event) => event.type === "round_started")?.round);
    }
    return this.#deals.get(seq);
  }

  /** @param {number | undefined} round @param {Socket} socket */
  #pickIn(round, socket) {
    if (!round) return;
    const pick = { type: "pick", round, hand: "ABCD"[Math.floor(4 * this.#random())] };
    setTimeout(() => socket.send(JSON.stringify(pick)), this.pickWithinMs * this.#random());
  }
}
