import assert from "node:assert/strict";
import test from "node:test";
import { catalogues } from "./catalogues.js";

const filled = (catalogue) => new Set(Object.keys(catalogue).filter((path) => catalogue[path]));

test("every language has every string", () => {
  assert.ok(filled(catalogues.ja).has(".room.menu"));
  for (const catalogue of Object.values(catalogues))
    assert.deepEqual(filled(catalogue), filled(catalogues.en));
});
