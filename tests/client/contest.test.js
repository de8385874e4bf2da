import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { csvOf } from "../../client/contest/csv.js";
import { forgetContest, heldContests, heldOf, hold } from "../../client/contest/held.js";
import { onScreen, podiumSteps, ROWS_IN_COLUMN } from "../../client/contest/rows.js";
import { lapseOf, rankingIn } from "../../client/contest/standing.js";
import { readCode } from "../../client/net/codes.js";
import { ordinal } from "../../client/words/grammar/en.js";

const WORDS = { heads: ["順位", "Name"], yes: "Yes", no: "No" };
const row = (name, rank = 1) => ({ name, rank, score: -3, round: 2, finished: rank !== null });
const nameCell = (name) => csvOf([row(name)], WORDS).match(/\r\n1,(.*),-3,2,"Yes"\r\n$/)[1];

test("the CSV has a byte order mark and CRLF, and its figures stay numbers", () => {
  assert.equal(
    csvOf([row("山田　太郎"), row('A, "B"', null)], WORDS),
    '\ufeff"順位","Name"\r\n1,"山田　太郎",-3,2,"Yes"\r\n,"A, ""B""",-3,2,"No"\r\n',
  );
});

test("a name that a spreadsheet would work out or convert stays text", () => {
  const formulas = ["=1+1", "+A1", "-x", "@SUM(A1)", "＝A1"];
  for (const name of [...formulas, "007", "００７", "1-2", "1e5", "Mar 1", "令和5年1月1日", "true"])
    assert.equal(nameCell(name), `"\t${name}"`);
});

test("every name gets its time on the screen, and the leaders stay on it", () => {
  for (const count of [0, 1, 10, 11, 20, 21, 40, 203]) {
    const rows = Array.from({ length: count }, (_, index) => index);
    for (const columns of [1, 2]) {
      const { pages } = onScreen(rows, 0, columns);
      const turns = Array.from({ length: pages }, (_, turn) => onScreen(rows, 7 + turn, columns));
      assert.deepEqual(new Set(turns.flatMap(({ lists }) => lists.flat())), new Set(rows));
      for (const { lists } of turns) {
        assert.ok(lists.length <= columns && lists.every((list) => list.length <= ROWS_IN_COLUMN));
        if (columns === 2) assert.deepEqual(lists[0], rows.slice(0, ROWS_IN_COLUMN));
      }
    }
  }
});

test("equals share a step of the podium, and the unfinished get none", () => {
  const steps = (...ranks) =>
    podiumSteps(ranks.map((rank) => row("", rank))).map((step) => [step.rank, step.rows.length]);
  assert.deepEqual(steps(1, 2, 2, 4, null).flat(), [1, 1, 2, 2]);
  assert.deepEqual(steps(1, 1, 3).flat(), [1, 2, 3, 1]);
  assert.deepEqual(steps(null), []);
});

test("an entrant's new score waits until the table has shown its round", () => {
  const [before, after] = [{ you: { round: 0 } }, { you: { round: 1 } }];
  const [session, results] = [{ ranking: before, view: { phase: "playing" } }, []];
  const room = { session, table: { stage: { view: { results } } } };
  assert.equal(rankingIn(room), before);
  session.ranking = after;
  assert.equal(rankingIn(room), before);
  results.push({});
  assert.equal(rankingIn(room), after);
});

test("closing takes nothing from an entrant who has finished", () => {
  const lapses = [null, row("", null), row("")].map((you) => lapseOf({ closed: true, you }));
  assert.deepEqual(lapses, ["dropped", "closed", false]);
});

test("places past the tenth are spelled rightly", () => {
  const spelled = [1, 11, 12, 21, 22, 23, 40, 101, 113].map(ordinal).join(" ");
  assert.equal(spelled, "1st 11th 12th 21st 22nd 23rd 40th 101st 113th");
});

test("a contest's link gives its code", () => {
  for (const rest of ["。", "/play", "?openExternalBrowser=1"])
    assert.equal(readCode(`https://game.test/kabu/c/AB0D1345${rest}`), "AB0D1345");
});

test("an organiser who enters too keeps both keys", () => {
  hold("A", { token: "organiser" });
  hold("B", { token: "other" });
  hold("A", { entry: { token: "table" } });
  assert.deepEqual([heldOf("A").token, heldOf("A").entry.token], ["organiser", "table"]);
  forgetContest("A");
  assert.equal(heldContests().length, 1);
});
