/** @import { Level, Pace, Rules, RulesName, Settings } from "../net/types.js" */

import { choice, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { NAMED_RULES } from "../generated/facts.js";

/** @typedef {Pick<Settings, "seats" | "laps" | "cpu_level" | "rules"> & Partial<Settings>} Basics */
/** @typedef {(change: Partial<Settings>) => void} Change */

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "strong"];
/** @type {(RulesName | "custom")[]} */
const RULE_SETS = ["standard", "kansai", "strong_dealer", "custom"];
/** @type {Pace[]} */
const PACES = ["manual", "normal", "fast", "instant"];
const TIME_LIMITS = [15, 30, 60, 120];

/** Where a custom set starts from when no room says otherwise. @type {Rules} */
const STANDARD = NAMED_RULES.standard;

/** @template T @param {T[]} values @param {(value: T) => string} label @returns {[T, string][]} */
export const labelled = (values, label) => values.map((value) => [value, label(value)]);

/** @param {Settings["rules"]} rules @returns {RulesName | "custom"} */
export const ruleSetOf = (rules) => (typeof rules === "string" ? rules : "custom");

/** The settings that every match has. @param {Basics} settings @param {Change} change @param {Rules} [switches] */
export function basicSettings(settings, change, switches = STANDARD) {
  const { seats, laps, rules, cpu_level: level } = settings;
  const mixed = settings.cpu_levels?.some((own) => own && own !== level);
  return [
    choice({
      name: "cpu_level",
      label: t.settings.level,
      note: t.settings.levelNotes[mixed ? "mixed" : level],
      value: mixed ? undefined : level,
      options: labelled(LEVELS, (each) => t.base.levels[each]),
      onchange: (cpu_level) => change({ cpu_level }),
    }),
    choice({
      name: "seats",
      label: t.settings.seats,
      note: t.settings.seatsNote,
      value: seats,
      options: labelled([2, 3, 4, 5, 6], String),
      onchange: (seats) => change({ seats }),
    }),
    choice({
      name: "laps",
      label: t.settings.laps,
      note: t.settings.lapsNote(laps, laps * seats),
      value: laps,
      options: labelled([1, 2, 3, 4, 5], String),
      onchange: (laps) => change({ laps }),
    }),
    choice({
      name: "rules",
      label: t.settings.rules,
      note: t.settings.rulesNotes[ruleSetOf(rules)],
      value: ruleSetOf(rules),
      options: labelled(RULE_SETS, (each) => t.base.ruleSets[each]),
      onchange: (name) => change({ rules: name === "custom" ? switches : name }),
    }),
    typeof rules !== "string" && customRules(rules, (rules) => change({ rules })),
  ];
}

/** The settings that matter among friends. @param {Settings} settings @param {Change} change */
export function groupSettings({ turn_seconds, pace, hints }, change) {
  return [
    timeLimit(turn_seconds, (turn_seconds) => change({ turn_seconds })),
    choice({
      name: "pace",
      label: t.settings.pace,
      note: t.settings.paceNotes[pace],
      value: pace,
      options: labelled(PACES, (each) => t.settings.paces[each]),
      onchange: (pace) => change({ pace }),
    }),
    toggle({
      label: t.settings.hints,
      note: t.settings.hintsNote,
      on: hints,
      onchange: (hints) => change({ hints }),
    }),
  ];
}

/** @param {number | null} seconds */
const limitLabel = (seconds) =>
  seconds === null ? t.settings.noLimit : t.settings.seconds(seconds);

/** @param {number | null} value @param {(seconds: number | null) => void} onchange */
export function timeLimit(value, onchange) {
  // A room made through the API may have a limit that is not on offer here.
  const offered =
    value === null || TIME_LIMITS.includes(value) ? TIME_LIMITS : [value, ...TIME_LIMITS.slice(1)];
  const options = labelled([...offered, null], limitLabel);
  return choice({
    name: "turn_seconds",
    label: t.settings.timeLimit,
    note: t.settings.timeLimitNote,
    value,
    options,
    onchange,
  });
}

/** The settings, for those who cannot change them. @param {Settings} settings */
export function settingsSummary({ laps, seats, rules, turn_seconds, pace, hints }) {
  const rows = [
    [t.settings.laps, t.settings.lapsNote(laps, laps * seats)],
    [t.settings.rules, t.base.ruleSets[ruleSetOf(rules)]],
    [t.settings.timeLimit, limitLabel(turn_seconds)],
    [t.settings.pace, t.settings.paces[pace]],
    [t.settings.hints, hints ? t.settings.on : t.settings.off],
  ];
  return h(
    "dl",
    { class: "summary" },
    rows.map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
  );
}

/** @param {Rules} rules @param {(rules: Rules) => void} change */
function customRules(rules, change) {
  /** @param {"must_draw_low" | "may_draw_high" | "kuppin" | "arashi"} name */
  const flag = (name) =>
    toggle({
      label: t.settings.switches[name],
      on: rules[name],
      onchange: (on) => change({ ...rules, [name]: on }),
    });
  /** @type {Rules["shippin"][]} */
  const sides = ["player", "dealer", "off"];
  return h(
    "div",
    { class: "switches" },
    flag("must_draw_low"),
    flag("may_draw_high"),
    toggle({
      label: t.settings.switches.ties,
      on: rules.ties === "dealer",
      onchange: (on) => change({ ...rules, ties: on ? "dealer" : "push" }),
    }),
    flag("kuppin"),
    flag("arashi"),
    choice({
      name: "shippin",
      label: t.settings.switches.shippin,
      value: rules.shippin,
      options: labelled(sides, (side) => t.settings.shippinSides[side]),
      onchange: (shippin) => change({ ...rules, shippin }),
    }),
  );
}
