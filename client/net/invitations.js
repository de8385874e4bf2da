/** @import { Visit } from "./visits.js" */
import { describeRoom } from "./api.js";
import { Connection } from "./connection.js";
import { forgetRoom, moveRoom, visits } from "./visits.js";

// A room may get a new invitation while this browser is off. Its seat is still there.

const UNMARKED_ASKED = 5;

/** Where a visited room is now, and how it stands. One that has gone is forgotten.
 * @param {Visit} visit */
export async function findAgain({ code, token, companions = [] }) {
  const answer = await describeRoom(code);
  if ("phase" in answer || answer.code !== "not_found") return { code, answer };
  // HTTP answers 404 for an earlier code, but a socket can present the seat's token.
  for (const each of [token, ...companions]) {
    const found = await askBySocket(code, each);
    if (found.lost) return { code, answer: { code: "offline" } };
    if (!found.code) continue;
    moveRoom(code, found.code);
    return { code: found.code, answer: await describeRoom(found.code) };
  }
  forgetRoom(code);
  return { code, answer };
}

/**
 * For a browser that came by a link that it did not know: whether it holds a seat in the same room
 * under an earlier code. That visit is then moved to this code.
 * @param {string} code @param {string} watchCode @param {boolean} anyoneAway
 */
export async function findEarlierVisit(code, watchCode, anyoneAway) {
  const held = visits().filter((v) => v.code !== code && (v.playing || v.companions?.length));
  const same = held.find((visit) => visit.watch === watchCode);
  if (same) moveRoom(same.code, code);
  if (same || !anyoneAway) return Boolean(same);
  // Releases 1.0 and 1.1 did not note the watch code, so only the server can tell.
  const unmarked = held.filter((visit) => !visit.watch).slice(0, UNMARKED_ASKED);
  return (await Promise.all(unmarked.map(findAgain))).some((found) => found.code === code);
}

/** @param {string} code @param {string} token
 * @returns {Promise<{ code?: string | null, lost?: boolean }>} Neither, if there is no such room. */
function askBySocket(code, token) {
  return new Promise((resolve) => {
    const connection = new Connection(code, {
      hello: () => ({ type: "hello", protocol: 1, token }),
      onframe(frame) {
        if (frame.type !== "snapshot") return;
        resolve({ code: frame.you.code });
        connection.close();
      },
      onchange() {
        if (connection.state === "open") return;
        resolve({ lost: connection.state !== "missing" });
        // It is closed a moment later, so that closing also clears its timer to dial again.
        if (connection.state === "lost") queueMicrotask(() => connection.close());
      },
    });
  });
}
