// A crowd of spectators at one of our tables.

import { fault } from "./audit.js";
import { seqOf } from "./protocols/ours.js";
import { Socket } from "./socket.js";
import { now, repeat } from "./tools.js";

export class Audience {
  size = 0;
  /** @type {Record<number, number>} when the last spectator got each update */
  completeAt = {};
  /** @type {Map<number, number>} */
  #arrivals = new Map();

  /** @param {number} port @param {string} watchCode @param {number} size */
  async open(port, watchCode, size) {
    this.size = size;
    await repeat(size, () => this.#join(port, watchCode));
  }

  /** Waits up to ten seconds for everyone to have an update. @param {number} seq */
  async reach(seq) {
    const deadline = now() + 10_000;
    while (!this.completeAt[seq] && now() < deadline) {
      await new Promise((wake) => setTimeout(wake, 50));
    }
  }

  /** @param {number} port @param {string} watchCode */
  #join(port, watchCode) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const socket = new Socket(port, `/ws/${watchCode}`, {
      open: () => socket.send(JSON.stringify({ type: "hello", protocol: 1 })),
      message: (bytes, start) => {
        const seq = seqOf(bytes, start);
        if (seq) this.#arrived(seq);
        else resolve();
      },
      lost(why) {
        reject(new Error(why));
        fault(why);
      },
    });
    return promise;
  }

  /** @param {number} seq */
  #arrived(seq) {
    const count = (this.#arrivals.get(seq) ?? 0) + 1;
    this.#arrivals.set(seq, count);
    if (count === this.size) this.completeAt[seq] = now();
  }
}
