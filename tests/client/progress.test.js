import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { NAMED_RULES } from "../../client/generated/facts.js";
import { skillLately } from "../../client/progress/record.js";
import { stepAfter } from "../../client/progress/step.js";
import { hasYaku } from "../../client/progress/yaku.js";
import words from "../../client/words/en.js";

const FROM_1_1 = { decisions: 10, cost: 2 };

test("skill is the average of the last five matches that have one", () => {
  assert.equal(skillLately([FROM_1_1]), null);
  const reviews = [9, -1, -1, 0, 0, 0.5].map((skill) => ({ skill }));
  assert.equal(skillLately([...reviews, FROM_1_1]), "−0.3");
});

test("a win or good play earns something harder, until nothing is left", () => {
  const step = (level, wins, skill, rules = "standard") =>
    stepAfter(
      { against: { [level]: { wins } }, reviews: [{ level, skill }, FROM_1_1] },
      level,
      rules,
    );
  assert.deepEqual(step("easy", 1, -2), {
    why: "beaten",
    level: "easy",
    change: { cpu_level: "normal" },
  });
  assert.deepEqual(step("normal", 0, 0), {
    why: "skilled",
    level: "normal",
    change: { cpu_level: "strong" },
  });
  assert.deepEqual(step("easy", 0, -0.1), { why: "unbeaten", level: "easy", change: {} });
  assert.deepEqual(step("strong", 1, 0).change, { rules: "video_game" });
  assert.equal(step("strong", 1, 0, "video_game"), null);
});

test("a yaku is on offer only under rules that have it", () => {
  const under = (rules) => Object.keys(words.base.yaku).filter((yaku) => hasYaku(rules, yaku));
  assert.deepEqual(under(NAMED_RULES.standard), ["arashi", "kuppin", "shippin"]);
  assert.deepEqual(under({ ...NAMED_RULES.standard, shippin: "off", arashi: false }), ["kuppin"]);
  assert.equal(under(NAMED_RULES.video_game).length, 5);
});
