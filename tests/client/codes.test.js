import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { masked } from "../../client/base/dom.js";
import { prefer } from "../../client/base/preferences.js";
import { hideOnStream, readCode, roomPath } from "../../client/net/codes.js";

const CODE = "AB0D1345";

test("a code is read however it is typed", () => {
  for (const typed of [
    "ａｂ０ｄ－１３４５",
    " ab0d 1345 ",
    "ABOD-I345",
    "abodl345",
    `来てね https://game.test/r/${CODE}。`,
    `https://game.test/kabu/r/${CODE}?utm_source=x`,
  ])
    assert.equal(readCode(typed), CODE, typed);
});

test("what is too short, too long or outside the alphabet is no code", () => {
  for (const typed of ["", "ABC", `${CODE}6`, "ABUD1345", "https://game.test/"])
    assert.equal(readCode(typed), null, typed);
});

test("a watch code leads to the watch link", () => {
  assert.equal(roomPath(readCode("ab0d-1345-wxyz")), `w/${CODE}WXYZ`);
  assert.equal(roomPath(CODE), `r/${CODE}`);
});

test("only in streamer mode is every spelling that opens the room blanked out", () => {
  const said = "join ａｂＯｄ－ｌ３４５ now";
  hideOnStream([CODE]);
  assert.equal(masked(said), said);
  prefer("streamer", true);
  assert.equal(masked(said), "join •••••••• now");
  assert.equal(masked("ＡＢ０Ｄ"), "ＡＢ０Ｄ");
});
