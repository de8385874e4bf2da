/** @import { Summary } from "./api.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, language, t } from "../base/i18n.js";
import { summary } from "./api.js";
import { comments, loadComments } from "./comments.js";
import { rating } from "./rating.js";
import { openReportForm } from "./report.js";

export { loadComments, openReportForm, rating };

/** @param {boolean} hasPlayed Nobody else is asked for a rating. */
export const panel = (hasPlayed) =>
  h(
    "div",
    { class: "voices stack" },
    counters(summary),
    hasPlayed && rating(),
    button(t.feedback.report, openReportForm),
    comments(),
  );

/** @param {Summary | undefined} counts */
function counters(counts) {
  const counter = (/** @type {"views" | "ratings" | "comments"} */ name, extra = "") =>
    h(
      "div",
      null,
      h("dt", { class: "note" }, guide.feedback.counters[name], extra),
      h("dd", { "data-counter": name }, counts?.[name].toLocaleString(language()) ?? "–"),
    );
  const total = counts?.stars.reduce((sum, count, index) => sum + count * (index + 1), 0);
  const average =
    counts && total ? guide.feedback.average((total / counts.ratings).toFixed(1)) : "";
  return h(
    "dl",
    { class: "counters" },
    counter("views"),
    counter("ratings", average),
    counter("comments"),
  );
}
