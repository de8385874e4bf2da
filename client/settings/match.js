/** @import { Level, Pace, Settings } from "../net/types.js" */

import { choice, fold, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { load, save } from "../base/storage.js";
import { MAX_LAPS, SEATS } from "../generated/facts.js";
import { ruleSetOf, rulesPicker } from "./rules.js";

/** @typedef {Pick<Settings, "seats" | "laps" | "cpu_level" | "rules"> & Partial<Settings>} Basics */
/** @typedef {(change: Partial<Settings>) => void} Change */

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "strong"];
/** @type {Pace[]} */
const PACES = ["manual", "normal", "fast", "instant"];
const TIME_LIMITS = [15, 30, 60, 120];
/** @type {Basics} */
const FIRST_MATCH = { cpu_level: "easy", seats: 4, laps: 2, rules: "standard" };

/** The settings of "Play now". @returns {Basics} */
export const soloSettings = () => ({ ...FIRST_MATCH, ...load("solo", {}) });

/** @type {Change} */
export function changeSoloSettings(change) {
  save("solo", { ...soloSettings(), ...change });
  redraw();
}

/** @template T @param {T[]} values @param {(value: T) => string} label @returns {[T, string][]} */
const labelled = (values, label) => values.map((value) => [value, label(value)]);

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @param {number} seats @returns {number} */
const mostLaps = (seats) => Reflect.get(MAX_LAPS, seats);

const levelOptions = () => labelled(LEVELS, (level) => t.base.levels[level]);

/**
 * The settings that every match has.
 * @param {Basics} settings
 * @param {Change} change
 * @param {number[]} [cpuSeats] In a room, the seats that no person holds.
 */
export function basicSettings(settings, change, cpuSeats) {
  const { seats, laps, rules } = settings;
  const people = cpuSeats ? seats - cpuSeats.length : 1;
  return [
    people < seats && cpuLevels(settings, change, cpuSeats ?? []),
    choice({
      name: "seats",
      label: t.settings.seats,
      note: t.settings.seatsNote,
      value: seats,
      options: labelled(range(Math.max(SEATS[0], people), SEATS[1]), String),
      onchange: (seats) =>
        change(laps > mostLaps(seats) ? { seats, laps: mostLaps(seats) } : { seats }),
    }),
    choice({
      name: "laps",
      label: t.settings.rounds,
      note: t.settings.dealsEach(laps),
      value: laps,
      options: labelled(range(1, mostLaps(seats)), (laps) => String(laps * seats)),
      onchange: (laps) => change({ laps }),
    }),
    rulesPicker(rules, (rules) => change({ rules })),
  ];
}

/** @param {Basics} settings @param {Change} change @param {number[]} cpuSeats */
function cpuLevels({ seats, cpu_level: level, cpu_levels: own = [] }, change, cpuSeats) {
  const levels = Array.from({ length: seats }, (_, seat) => own[seat] ?? null);
  const mixed = cpuSeats.some((seat) => (levels[seat] ?? level) !== level);
  const bySeat = cpuSeats.map((seat) =>
    choice({
      name: `level-${seat}`,
      label: t.settings.levelAt(seat + 1),
      value: levels[seat] ?? level,
      options: levelOptions(),
      onchange: (chosen) =>
        change({ cpu_levels: levels.map((old, at) => (at === seat ? chosen : old)) }),
    }),
  );
  return h(
    "div",
    { class: "levels" },
    choice({
      name: "cpu_level",
      label: t.settings.level,
      note: t.settings.levelNotes[mixed ? "mixed" : level],
      value: mixed ? undefined : level,
      options: levelOptions(),
      onchange: (cpu_level) => change({ cpu_level }),
    }),
    bySeat.length > 1 && fold("by-seat", t.settings.bySeat, bySeat),
  );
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
export const limitLabel = (seconds) =>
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

/** The title of a fold of settings, with the main ones in a line.
 * @param {string} title @param {string[]} chosen */
export const settingsLine = (title, chosen) =>
  h("span", { class: "settings-line" }, title, h("span", { class: "note" }, chosen.join(" · ")));

/** @param {Pick<Settings, "rules">} settings */
export const rulesName = ({ rules }) => t.base.ruleSets[ruleSetOf(rules)];

/** The same, as those who did not choose the rules would call them. @param {Settings} settings */
export const rulesNameForGuests = (settings) =>
  typeof settings.rules === "string" ? rulesName(settings) : t.settings.hostsOwn;

/** The settings, for those who cannot change them. @param {Settings} settings */
export function settingsSummary(settings) {
  const { laps, seats, turn_seconds, pace, hints } = settings;
  const rows = [
    [t.settings.rounds, laps * seats],
    [t.settings.rules, rulesNameForGuests(settings)],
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
