/** @import { Child } from "../base/dom.js" */
/** @import { Rules, RulesName, Settings } from "../net/types.js" */

import { choice, fold, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { withReadings } from "../base/ruby.js";
import { load, save } from "../base/storage.js";
import { NAMED_RULES, SWITCHES } from "../generated/facts.js";

// The form is built from SWITCHES, so a new switch needs only its words in `t.switches`.

/** @typedef {(typeof SWITCHES)[number]} Switch */
/** @typedef {Settings["rules"]} RuleSet A name, or the switches. */
/** @typedef {{ label: string, note: string, values?: Record<string, string> }} SwitchWords */

const NAMES = /** @type {RulesName[]} */ (Object.keys(NAMED_RULES));
/** What is on offer for a switch that takes any number in a range. */
const ROUND_NUMBERS = [10, 20, 30, 50, 100];

/** @param {RuleSet} rules @returns {RulesName | "custom"} */
export const ruleSetOf = (rules) => (typeof rules === "string" ? rules : "custom");

/** @param {RuleSet} rules @returns {Rules} */
export const switchesOf = (rules) => (typeof rules === "string" ? NAMED_RULES[rules] : rules);

/** @param {Rules} rules @param {Switch} each */
export const valueIn = (rules, each) => rules[each.name] ?? each.default;

/** @param {Switch} each @returns {SwitchWords} */
export const wordsFor = (each) => t.switches[each.name];

/** @param {Switch} each @param {unknown} value */
export function valueName(each, value) {
  if (typeof value === "boolean") return value ? t.settings.on : t.settings.off;
  return wordsFor(each).values?.[String(value)] ?? String(value);
}

/** The switches that are not as in the standard set. @param {Rules} rules */
export const differences = (rules) =>
  SWITCHES.filter((each) => valueIn(rules, each) !== each.default);

/** A switch as these rules set it, in a few words. @param {Rules} rules @param {Switch} each */
export function headingOf(rules, each) {
  const [{ label }, value] = [wordsFor(each), valueIn(rules, each)];
  return value === true ? label : t.settings.setTo(label, valueName(each, value));
}

/** Tells a guest what differs from the standard set, if anything does. @param {Rules} rules */
export function differenceList(rules) {
  const rows = differences(rules).map((each) => {
    const [{ note }, value] = [wordsFor(each), valueIn(rules, each)];
    return h(
      "li",
      { key: each.name },
      h("b", null, withReadings(headingOf(rules, each))),
      value !== false && h("p", { class: "note" }, withReadings(note)),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "div",
      { class: "differences" },
      h("p", { class: "label" }, t.settings.differs),
      h("ul", { class: "plain-list" }, rows),
    )
  );
}

/** The named sets, the host's own, and the switches of whichever is chosen.
 * @param {RuleSet} rules @param {(rules: RuleSet) => void} change */
export function rulesPicker(rules, change) {
  const saved = load("ownRules", /** @type {Rules | null} */ (null));
  const own = typeof rules === "string" ? saved : rules;
  /** @param {RulesName | "custom"} name @param {string} note @returns {[typeof name, Child]} */
  const option = (name, note) => [
    name,
    [h("b", null, t.base.ruleSets[name]), h("small", null, withReadings(note))],
  ];
  const named = NAMES.map((name) => option(name, t.settings.rulesNotes[name]));
  /** @param {Rules} edited */
  function edit(edited) {
    save("ownRules", edited);
    change(edited);
  }
  return h(
    "div",
    { class: "rule-sets" },
    choice({
      name: "rules",
      label: t.settings.rules,
      value: ruleSetOf(rules),
      options: own ? [...named, option("custom", changesIn(own))] : named,
      onchange(name) {
        // Rules that were made in another browser are saved too, so the host can return to them.
        if (own && !saved && !isNamed(own)) save("ownRules", own);
        change(name === "custom" ? (own ?? rules) : name);
      },
    }),
    fold("switches", t.settings.changeRules, editor(switchesOf(rules), edit)),
  );
}

/** @param {Rules} rules */
const changesIn = (rules) =>
  differences(rules)
    .map((each) => headingOf(rules, each))
    .join(" · ") || t.settings.noChanges;

/** @param {Rules} rules */
const isNamed = (rules) =>
  NAMES.some((name) =>
    SWITCHES.every((each) => valueIn(rules, each) === valueIn(NAMED_RULES[name], each)),
  );

/** @param {Rules} rules @param {(rules: Rules) => void} edit */
function editor(rules, edit) {
  const groups = [...new Set(SWITCHES.map((each) => each.group))].map((group) => {
    const changed = differences(rules).filter((each) => each.group === group).length;
    const title = [
      withReadings(t.settings.groups[group]),
      changed > 0 && h("span", { class: "note" }, t.settings.changed(changed)),
    ];
    const controls = SWITCHES.filter((each) => each.group === group).map((each) =>
      control(each, valueIn(rules, each), (value) => edit({ ...rules, [each.name]: value })),
    );
    return fold(group, title, controls);
  });
  return h("div", { class: "switches" }, groups);
}

/** @param {Switch} each @param {unknown} value @param {(value: unknown) => void} onchange */
function control(each, value, onchange) {
  const { label, note } = wordsFor(each);
  if (typeof value === "boolean") return toggle({ label, note, on: value, onchange });
  const [least, most] = each.numbers ?? [1, 0];
  const numbers = ROUND_NUMBERS.filter((number) => number >= least && number <= most);
  const values = new Set([...each.values, ...numbers, value]);
  return choice({
    name: each.name,
    label,
    note,
    value,
    options: [...values].map((option) => [option, valueName(each, option)]),
    onchange,
  });
}
