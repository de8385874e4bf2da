import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { decimal, estimate, percentages } from "../../client/coach/figures.js";

test("percentages add up to 100, and the largest remainders are rounded up", () => {
  assert.deepEqual(percentages([1 / 3, 1 / 3, 1 / 3]), [34, 33, 33]);
  assert.deepEqual(percentages([0.104, 0.448, 0.448]), [10, 45, 45]);
  assert.deepEqual(percentages([0.29, 0.71, 0]), [29, 71, 0]);
});

test("an amount that rounds to nothing is neither a gain nor a loss", () => {
  const written = [1.26, -1.26, -0.04].map((points) => decimal(points, 1));
  assert.deepEqual(written, ["+1.3", "−1.3", "±0.0"]);
});

test("an estimate never claims certainty", () => {
  assert.deepEqual([0, 0.5, 1].map(estimate), [1, 50, 99]);
});
