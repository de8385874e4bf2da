/** @import { RoundSettled } from "../net/types.js" */
/** @import { Verdict } from "./check.js" */
/** @import { Note } from "./notes.js" */

import { openDialog } from "../base/dialog.js";
import { h, svg } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { checkRound } from "./check.js";
import { keepNote } from "./notes.js";
import { isOwn } from "./values.js";

const SHIELD = "M12 3l7 3v5c0 5-3 8-7 10-4-2-7-5-7-10V6Z";
const SIGNS = {
  shared: "M9.5 10.5h5M9.5 13.5h5",
  passed: "M9 12l2.2 2.2L15 10",
  partial: "M9.5 12h5",
  failed: "M12 8v4.5M12 16v.1",
};

/** @type {WeakMap<RoundSettled, { verdict: Verdict, note: Note | undefined }>} */
const checks = new WeakMap();

/** @param {Verdict} verdict @returns {keyof typeof SIGNS} */
function gradeOf(verdict) {
  if (verdict === "verified") return "passed";
  if (verdict === "shared") return "shared";
  return verdict in guide.fairness.failures ? "failed" : "partial";
}

/** @param {Verdict} verdict */
const reasonFor = (verdict) => ({ ...guide.fairness.reasons, ...guide.fairness.failures })[verdict];

/** @param {RoundSettled} result @param {RoundSettled[]} results @param {Note | undefined} note
 * @param {boolean} shared @returns {Verdict} */
function check(result, results, note, shared) {
  try {
    return checkRound(result, results[results.indexOf(result) - 1], note, shared);
  } catch {
    return "unsealed";
  }
}

/** Interrupts the player, once in a match, if a round fails.
 * @param {Note | undefined} note @param {RoundSettled[]} fresh @param {RoundSettled[]} results
 * @param {boolean} shared */
export function checkLive(note, fresh, results, shared) {
  for (const result of fresh)
    checks.set(result, { verdict: check(result, results, note, shared), note });
  const failed = fresh.find(hasFailed);
  // Nobody could close a dialog on the bare page that a stream shows.
  if (!failed || note?.warned || document.documentElement.classList.contains("clean")) return;
  if (note) keepNote(Object.assign(note, { warned: true }));
  explain(failed);
}

/** @param {RoundSettled} result */
const hasFailed = (result) => gradeOf(checks.get(result)?.verdict ?? "unsealed") === "failed";

/** @param {RoundSettled} result @param {boolean} asked */
const shownVerdict = (result, asked) => (asked || hasFailed(result)) && checks.get(result)?.verdict;

/** How many rounds got each grade. @param {RoundSettled[]} results */
export function summary(results) {
  const grades = results.map((result) => gradeOf(checks.get(result)?.verdict ?? "unsealed"));
  return [...new Set(grades)].map((grade) =>
    guide.fairness.count(
      guide.fairness.grades[grade],
      grades.filter((each) => each === grade).length,
    ),
  );
}

/** @param {RoundSettled} result @param {boolean} asked */
export function mark(result, asked) {
  const verdict = shownVerdict(result, asked);
  if (!verdict) return null;
  const grade = gradeOf(verdict);
  const naming = {
    role: "img",
    "aria-label": guide.fairness.grades[grade],
    title: guide.fairness.grades[grade],
  };
  return h(
    "span",
    { class: ["deal-mark", grade], "data-verdict": verdict, ...naming },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: SHIELD + SIGNS[grade] }),
    ),
  );
}

/** @param {RoundSettled} result @param {boolean} asked */
export function remark(result, asked) {
  const verdict = shownVerdict(result, asked);
  if (!verdict) return null;
  const grade = gradeOf(verdict);
  return h(
    "button",
    { type: "button", class: ["deal-remark", grade], onclick: () => explain(result) },
    h(
      "span",
      null,
      h("b", null, guide.fairness.grades[grade]),
      (grade === "partial" || grade === "failed") && reasonFor(verdict),
    ),
    h("u", null, guide.fairness.details),
  );
}

/** @param {RoundSettled} result */
function explain(result) {
  const { verdict = "unsealed", note } = checks.get(result) ?? {};
  const grade = gradeOf(verdict);
  const used = result.seal?.entropy.map(({ value }) => value) ?? [];
  const others = used.filter((value) => !(note && isOwn(value, note)));
  const sent = note?.sent.map(({ value }) => value) ?? [];
  const yours = [...new Set([...sent, ...used.filter((value) => note && isOwn(value, note))])];
  /** @param {string} label @param {(string | null | undefined)[]} values */
  const row = (label, values) =>
    values.some(Boolean) && [h("dt", null, label), ...values.map((hex) => h("dd", null, hex))];
  openDialog({
    title: () => guide.fairness.title(result.round, guide.fairness.grades[grade]),
    content: () => [
      h("p", { class: grade === "failed" ? "problem" : null }, reasonFor(verdict)),
      grade === "failed" && h("p", null, guide.fairness.advice),
      (grade === "shared"
        ? [guide.fairness.sharedLimits]
        : [guide.fairness.method, guide.fairness.limits]
      ).map((text) => h("p", { class: "note" }, text)),
      h(
        "dl",
        { class: "deal-figures" },
        row(guide.fairness.commitment, [note?.commitment]),
        row(guide.fairness.secret, [result.secret]),
        row(guide.fairness.yours, yours),
        row(guide.fairness.others, others),
      ),
    ],
  });
}
