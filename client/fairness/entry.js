/** @import { RoundSettled } from "../net/types.js" */
/** @import { Note } from "./notes.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { redraw } from "../base/mount.js";

// The checks and their words load with the first result, not with the page.

/** @type {typeof import("./report.js") | undefined} */
let report;
/** @type {Promise<void> | undefined} */
let loading;
let unavailable = false;
/** Until the player asks, only a failed check shows. */
let asked = false;

/** All callers share one promise, so that rounds are judged in their order. */
function loadChecks() {
  loading ??= load().catch((failure) => {
    loading = undefined;
    throw failure;
  });
  return loading;
}

async function load() {
  report = await withGuide(lazy("fairness/report", () => import("./report.js")));
}

/** Checks the `fresh` rounds, which are the latest of a match's `results`.
 * @param {Note | undefined} note @param {RoundSettled[]} fresh @param {RoundSettled[]} results
 * @param {boolean} shared Whether everyone gets the same cards. */
export async function audit(note, fresh, results, shared) {
  await loadChecks().catch(() => {});
  report?.checkLive(note, unavailable ? results : fresh, results, shared);
  unavailable = !report;
  redraw();
}

/** For a round's line in the history. @param {RoundSettled} result */
export const dealMark = (result) => report?.mark(result, asked);

/** For a round that is unfolded. @param {RoundSettled} result */
export const dealNote = (result) => report?.remark(result, asked);

/** The way to ask how the rounds' checks went, and then the answer. @param {RoundSettled[]} results */
export function dealCheck(results) {
  function ask() {
    asked = true;
    redraw();
  }
  if (!asked) return button(t.fairness.check, ask, { kind: "quiet", class: "deal-check" });
  const answer = unavailable ? t.fairness.unavailable : report?.summary(results);
  return h("p", { class: "deal-check note", role: "status" }, answer);
}
