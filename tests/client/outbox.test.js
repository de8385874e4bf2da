import assert from "node:assert/strict";
import test from "node:test";
import { linesAdded } from "../../client/company/lines.js";
import { Outbox } from "../../client/net/outbox.js";

const view = { match: 1, seats: [{}], chat: [], paused: null, turn: { turn: 7 } };
const known = (change) => ({ view: { ...view, ...change }, you: { person: "me" }, crowd: {} });
const said = (text, person = "me") => ({ person, text });
const types = (commands) => commands.map(({ type }) => type);

test("a move goes alone, and any other command is followed by a ping with an id of its own", () => {
  const outbox = new Outbox();
  assert.deepEqual(outbox.add({ type: "bet", turn: 7 }, view), [{ type: "bet", turn: 7, id: 1 }]);
  assert.deepEqual(outbox.add({ type: "lock" }, view), [
    { type: "lock", id: 2 },
    { type: "ping", id: 3 },
  ]);
});

test("an answer settles the commands before it, and none after it", () => {
  const outbox = new Outbox();
  for (const type of ["lock", "remove", "make_room"]) outbox.add({ type }, view);
  assert.equal(outbox.answer(3).command.type, "remove");
  assert.equal(outbox.answer(4), undefined);
  assert.deepEqual(types(outbox.pending), ["make_room"]);
});

test("after a lost socket, only the commands that show no effect have failed", () => {
  const outbox = new Outbox();
  const before = { ...view, chat: [said("again")] };
  outbox.add({ type: "decide", turn: 7 }, before);
  for (const text of [" hello ", "again", "theirs"]) outbox.add({ type: "chat", text }, before);
  outbox.add({ type: "pause" }, before);
  outbox.doubt();
  outbox.answer(99);
  const chat = [said("again"), said("hello"), said("theirs", "you")];
  outbox.observe(known({ chat, turn: { turn: 8 } }));
  const failed = outbox.giveUp().map(({ command }) => command.text ?? command.type);
  assert.deepEqual(failed, ["again", "theirs", "pause"]);
  assert.deepEqual(outbox.giveUp(), []);
});

test("a move whose turn has passed can still be refused", () => {
  const outbox = new Outbox();
  outbox.add({ type: "bet", turn: 7 }, view);
  outbox.observe(known({ turn: null }));
  assert.deepEqual(outbox.pending, []);
  assert.equal(outbox.answer(1).command.type, "bet");
});

test("new chat lines are found though old ones have gone, and though they repeat", () => {
  const added = (before, now) =>
    linesAdded(
      [...before].map((text) => said(text)),
      [...now].map((text) => said(text)),
    ).map(({ text }) => text);
  assert.deepEqual(added("abc", "abc"), []);
  assert.deepEqual(added("abc", "ac"), []);
  assert.deepEqual(added("abc", "bca"), ["a"]);
  assert.deepEqual(added("ab", "abbd"), ["b", "d"]);
});
