import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import * as stored from "../../client/net/visits.js";
import * as seats from "../../client/returning/seats.js";
import { likelyTwins, placeOf } from "../../client/season/rows.js";

const sits = (name, more) => ({ name, person: name, away: false, covered: null, ...more });
const away = (name) => sits(name, { away: true });
const row = (name, more) => ({ name, person: name, matches: 1, wins: 0, points: 0, ...more });
const room = (more) => ({
  ...{ host: "Aiko", match: 1, phase: "ended", locked: false },
  ...{ seats: [away("Aiko"), null], standings: [], waiting: [], claims: [], ...more },
});
const seenBy = (view, you) => ({ view, you: { person: "new", access: "invited", ...you } });

test("a newcomer is asked who they are only where they may be returning", () => {
  const asked = (more, you) => seats.mayBeReturning(seenBy(room(more), you));
  assert.ok(asked({}));
  assert.ok(asked({ seats: [sits("Aiko", { covered: "slow" })] }));
  assert.ok(asked({ seats: [sits("Aiko")], standings: [row("Ben")] }));
  assert.ok(asked({ match: 0, seats: [away("Aiko"), sits("Ben")] }));
  assert.ok(asked({ match: 0, locked: true }, { access: "locked_out" }));
  assert.ok(!asked({ match: 0 }));
  assert.ok(!asked({ seats: [sits("Aiko")], standings: [row("CPU 1", { person: null })] }));
  assert.ok(!asked({ standings: [row("new")] }));
  for (const access of ["watch", "removed"]) assert.ok(!asked({}, { access }));
});

test("a claim is hopeless only with nobody to answer and no wait that would grant it", () => {
  const hopeless = (more) => seats.isHopeless(room(more), 0);
  assert.ok(!hopeless({}));
  assert.ok(hopeless({ locked: true }));
  assert.ok(hopeless({ phase: "playing" }));
  assert.ok(!hopeless({ locked: true, seats: [away("Aiko"), sits("Ben")] }));
});

test("a guest answers while the host is away, and approves the host last", () => {
  const claims = [0, 2].map((seat) => ({ person: `asker ${seat}`, seat }));
  const view = room({ seats: [away("Aiko"), sits("Ben"), away("Chie")], claims });
  const answers = (view, hasSeat) => seats.claimsToAnswer({ view, you: {}, hasSeat }).length;
  assert.equal(answers(view, true), 2);
  assert.equal(answers(view, false), 0);
  assert.equal(answers({ ...view, host: "Ben" }, true), 0);
  assert.deepEqual(seats.inOrderOfApproval(view, claims), [claims[1], claims[0]]);
});

test("two rows are suggested when their names differ only in how they were typed", () => {
  const twins = (now, before) =>
    likelyTwins(room({ seats: [sits(now)], standings: [row(before, { person: "old" })] }));
  const alike = { Hana: "ｈａｎａ", "Hana (2)": "Hana", はな: "ハナ", 山田花: "山田　花" };
  for (const [now, before] of Object.entries(alike)) {
    const { from, into } = twins(now, before);
    assert.deepEqual([from.person, into.person], ["old", now]);
  }
  assert.equal(twins("Hana", "Hanako"), undefined);
  assert.equal(likelyTwins(room({ seats: [sits("Hana"), sits("Hana (2)")] })), undefined);
});

test("equal totals share a place", () => {
  const rows = [row("a", { wins: 1, points: -5 }), row("b"), row("c"), row("d", { points: -1 })];
  assert.deepEqual(
    rows.map((each) => placeOf(each, rows)),
    [1, 2, 2, 4],
  );
});

test("a visit stored by 1.1 follows its room through any number of invitations", () => {
  const visit = { code: "C0", token: "own", playing: true, companions: ["ken"] };
  localStorage.setItem("oichokabu.rooms", JSON.stringify([visit]));
  stored.rememberRoom("C1", "stranger", false);
  for (let n = 0; n < 60; n++) stored.moveRoom(`C${n}`, `C${n + 1}`);
  stored.rememberVisit("C60", "WATCH", { token: "own", access: "invited", host: false, seat: 1 });
  assert.equal(stored.visits().length, 1);
  assert.deepEqual(["C0", "C59", "other"].map(stored.latestCode), ["C60", "C60", "other"]);
  assert.equal(stored.firstCode("C60"), "C0");
  assert.equal(stored.secretsFor("C60").token, "own");
  assert.deepEqual(stored.companionsIn("C60"), ["ken"]);
});
