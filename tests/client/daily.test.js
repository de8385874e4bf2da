import "./page.js";
import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import {
  countDay,
  days,
  keepDay,
  longestRun,
  pastDays,
  streak,
  today,
} from "../../client/daily/days.js";
import { linesOf } from "../../client/daily/lines.js";
import en from "../../client/words/guide/en.js";
import ja from "../../client/words/guide/ja.js";

const RESULT = { score: 34, par: 31, rounds: [1, 0, -1] };
const finish = (...dates) => dates.map((date) => keepDay(date, { room: date, result: RESULT }));

const ended = (code, score, host = true) => ({
  code,
  you: { host },
  view: {
    set_table: { daily: "2027-01-01" },
    ending: { scores: [score, 20], par: 31 },
    results: [5, 0, -1].map((delta) => ({ deltas: [delta, -delta] })),
  },
});

beforeEach(() => localStorage.clear());

test("today is the device's own date", () => {
  const dates = ["Pacific/Kiritimati", "Asia/Tokyo", "Pacific/Pago_Pago"].map((zone) => {
    process.env.TZ = zone;
    return today(new Date("2027-01-01T10:30Z"));
  });
  assert.deepEqual(dates, ["2027-01-02", "2027-01-01", "2026-12-31"]);
});

test("only the table that was opened first counts, even if another ends sooner", () => {
  keepDay("2027-01-01", { room: "FIRST" });
  assert.equal(countDay(ended("SECOND", 50)), false);
  assert.equal(countDay(ended("FIRST", 34, false)), false);
  assert.deepEqual(pastDays(), []);
  assert.equal(countDay(ended("FIRST", 34)), true);
  assert.equal(countDay(ended("THIRD", 60)), false);
  assert.deepEqual(days(), { "2027-01-01": { room: "FIRST", result: RESULT } });
});

test("a streak runs over a leap day and a change of clocks, and ends with a missed day", () => {
  process.env.TZ = "America/New_York";
  finish("2028-02-28", "2028-02-29", "2028-03-01", "2028-03-12", "2028-03-13");
  const on = ["2028-03-12", "2028-03-13", "2028-03-14", "2028-03-15"].map(streak);
  assert.deepEqual([on, longestRun()], [[2, 2, 2, 0], 3]);
});

test("a match that is open at midnight keeps the streak, and adds to it when it ends", () => {
  finish("2026-12-31");
  keepDay("2027-01-01", { room: "FIRST" });
  assert.deepEqual(["2027-01-02", "2027-01-03"].map(streak), [1, 0]);
  finish("2027-01-02");
  countDay(ended("FIRST", 34));
  assert.equal(streak("2027-01-02"), 3);
});

test("the days last as long as the page where storage is refused", (t) => {
  const refusal = t.mock.method(localStorage, "setItem", () => assert.fail("refused"));
  finish("2027-01-01");
  assert.equal(streak("2027-01-01"), 1);
  refusal.mock.restore();
  finish("2027-01-01");
});

test("the lines to send have the date, the score and a mark for each round, and no more", () => {
  const day = { ...RESULT, date: "2027-01-01", link: "https://game.test/" };
  assert.equal(
    linesOf(en.daily.lines, { ...day, run: 1 }),
    "🎴 Oicho-Kabu daily deal 2027-01-01\n34 points (Strong CPU: 31)\n🟢➖❌\nhttps://game.test/",
  );
  assert.equal(
    linesOf(ja.daily.lines, { ...day, run: 3 }),
    "🎴 おいちょかぶ 日替わり勝負 2027-01-01\n34点（つよいCPUは31点）\n🟢➖❌\n3日連続\nhttps://game.test/",
  );
});
