import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { lossOf } from "../../client/coach/figures.js";

test("a decision loses what its row shows, unless it was right for the score", () => {
  const row = (verdict, best, made) => ({
    verdict,
    best: { points: best },
    made: { points: made },
  });
  const rows = [row("fine", 0.5, 0.25), row("fine", 0.25, 0.5), row("for_score", 1, 0)];
  assert.deepEqual(rows.map(lossOf), [0.25, 0, 0]);
});
