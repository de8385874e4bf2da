// The chapter on rule sets. It follows SWITCHES, so a new switch needs nothing here.

import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { withReadings } from "../base/ruby.js";
import { NAMED_RULES, SWITCHES } from "../generated/facts.js";
import { valueIn, valueName, wordsFor } from "../settings/rules.js";
import { paragraph } from "./figures.js";

export const sets = () => [paragraph(guide.sets.text), comparison(), switches()];

/** The named sets side by side, in the switches where they differ. */
function comparison() {
  const columns = Object.values(NAMED_RULES);
  const rows = SWITCHES.filter((each) =>
    columns.some((rules) => valueIn(rules, each) !== each.default),
  ).map((each) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, wordsFor(each).label),
      columns.map((rules) => {
        const value = valueIn(rules, each);
        return h(
          "td",
          null,
          h(value === each.default ? "span" : "strong", null, valueName(each, value)),
        );
      }),
    ),
  );
  const names = Object.keys(NAMED_RULES).map((name) => Reflect.get(t.base.ruleSets, name));
  const head = [guide.sets.rule, ...names].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table",
    { class: "help-sets" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}

function switches() {
  const entries = SWITCHES.map(wordsFor).map(({ label, note }) => [
    h("dt", null, withReadings(label)),
    h("dd", null, note),
  ]);
  return h(
    "details",
    { class: "fold" },
    h("summary", null, guide.sets.all),
    h("dl", { class: "help-switches" }, entries),
  );
}
