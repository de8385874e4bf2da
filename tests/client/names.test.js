import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { nameParts } from "../../client/table/chips.js";

const kept = (...names) => names.map((name) => nameParts(name, names)[1]);

test("what tells a name from the others is never cut, and nor is a number in it", () => {
  assert.deepEqual(kept("Kid1", "Kid2", "Kid10"), ["Kid1", "Kid2", "Kid10"]);
  assert.deepEqual(kept("Student 11", "Student 12", "Aiko"), ["11", "12", ""]);
  assert.deepEqual(kept("Alexandra", "Alexander", "Alexander (2)"), ["r", "e", " (2)"]);
});
