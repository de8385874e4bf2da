import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { findNote, keepNote } from "../../client/fairness/notes.js";

test("eight matches are remembered beside the notes on coming ones", () => {
  const keys = [..."abcdefghi"];
  for (const key of keys) {
    keepNote({ key, latest: 4, rounds: {} });
    keepNote({ key: `${key} next`, latest: 0, rounds: {} });
  }
  assert.equal(keys.filter(findNote).join(""), "bcdefghi");
});
