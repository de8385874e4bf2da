/** @import { RoundSettled } from "../net/protocol.js" */
/** @import { Note } from "./notes.js" */
import { h } from "../base/dom.js";
import { strings } from "../base/i18n.js";
import { fetchModule } from "../base/lazy.js";
import { redraw } from "../base/mount.js";

// The checks and their words load with the first result, not with the page.

const t = strings(
  { unavailable: "Deal not checked. Reload the page to check it." },
  { unavailable: "配札は未確認です。ページを再読み込みすると確認できます。" },
);

/** @type {typeof import("./report.js") | undefined} */
let report;
/** @type {Promise<void> | undefined} */
let loading;
let unavailable = false;

/** One promise for all, so that rounds are judged in their order. */
export function loadChecks() {
  loading ??= load().catch((failure) => {
    loading = undefined;
    throw failure;
  });
  return loading;
}

async function load() {
  await fetchModule("./report.js", import.meta.url);
  const loaded = await import("./report.js");
  await loaded.styled;
  report = loaded;
}

/** Checks `fresh`, out of a match's `results`.
 * @param {Note | undefined} note @param {RoundSettled[]} fresh @param {RoundSettled[]} results */
export async function audit(note, fresh, results) {
  await loadChecks().catch(() => {});
  report?.checkLive(note, unavailable ? results : fresh, results);
  unavailable = !report;
  redraw();
}

/** For a round's line in the history. @param {RoundSettled} result */
export const dealMark = (result) => report?.mark(result);

/** For a round that is unfolded. @param {RoundSettled} result */
export const dealNote = (result) =>
  unavailable ? h("p", { class: "note" }, t.unavailable) : report?.remark(result);
