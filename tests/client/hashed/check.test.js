import "../page.js";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import test from "node:test";
import { checkRound } from "../../../client/fairness/check.js";
import { sha256 } from "../../../client/fairness/sha256.js";
import { freshValue, isOwn } from "../../../client/fairness/values.js";

const { events } = JSON.parse(
  readFileSync(new URL("../../records/version-1.json", import.meta.url)),
);
const RESULTS = events.filter(({ type }) => type === "round_settled");

/** The verdict on round 1 for the person in seat 0, after `tamper(result, note)`. */
function verdictAfter(tamper) {
  const result = structuredClone(RESULTS[0]);
  const [{ seat, value }] = result.seal.entropy;
  const note = {
    commitment: events[0].commitment,
    after: 0,
    sent: [{ seat, value, person: "a", after: 0, from: 1 }],
    rounds: { 1: { claims: [], people: [0, 1], fromStart: true } },
  };
  tamper(result, note);
  return checkRound(result, undefined, note);
}

test("a text is hashed as UTF-8, and written in lower-case hex", () => {
  for (const text of ["", "abc", "おいちょかぶ".repeat(99)])
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
});

test("every round that the server dealt holds up, though a latecomer cannot vouch for it", () => {
  const verdicts = RESULTS.map((result, index) => checkRound(result, RESULTS[index - 1]));
  assert.deepEqual(verdicts, Array(6).fill("late"));
});

const CASES = [
  ["verified", "nothing is changed", () => {}],
  ["cards", "a hand has another card", (result) => result.hands.dealer.cards.reverse()],
  ["cards", "the field is in another order", (result) => result.field.reverse()],
  ["cards", "another card was shown", (_, note) => note.rounds[1].claims.push("card 4 0")],
  ["dealer", "another seat deals", (result) => result.dealer++],
  ["seal", "another seal was shown", (_, note) => note.rounds[1].claims.push("seal 0")],
  ["unsealed", "there is no seal", (result) => Object.assign(result, { seal: null })],
  ["commitment", "the secret is another", (result) => Object.assign(result, { secret: "0" })],
  ["commitment", "the promise was another", (_, note) => Object.assign(note, { commitment: "0" })],
  ["dropped", "a value that was taken is not used", (_, note) => (note.sent[0].value = "0")],
  ["forged", "a value is in a CPU's seat", (_, note) => note.rounds[1].people.pop()],
  ["unmixed", "this browser added nothing", (_, note) => note.sent.pop()],
];
for (const [verdict, when, tamper] of CASES)
  test(`the verdict is ${verdict} when ${when}`, () => assert.equal(verdictAfter(tamper), verdict));

test("a browser knows its own value at sight, but only for the match that it was made for", () => {
  const value = freshValue("one");
  assert.equal(isOwn(value, { sent: [], commitment: "one" }), true);
  assert.equal(isOwn(value, { sent: [], commitment: "another" }), false);
});

test("cards that everyone shares are still checked, and must have nobody's randomness", () => {
  const [result] = structuredClone(RESULTS);
  assert.equal(checkRound(result, undefined, undefined, true), "forged");
  result.field.reverse();
  assert.equal(checkRound(result, undefined, undefined, true), "cards");
});
