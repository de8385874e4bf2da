/** @import { Problem } from "./api.js" */

import { h, svg } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { load, save } from "../base/storage.js";
import { post, showSummary } from "./api.js";
import { explain } from "./problems.js";

const STAR = "M12 2.8l2.8 6 6.5.8-4.8 4.5 1.3 6.4-5.8-3.2-5.8 3.2 1.3-6.4-4.8-4.5 6.5-.8Z";

/** The stars last tapped, until the server has answered. */
let tapped = 0;
/** @type {Problem | undefined} */
let problem;
/** Quick taps are sent one after another, so that the last one counts. */
let sending = Promise.resolve();

export function rating() {
  const kept = load("feedback.stars", /** @type {number} */ (0));
  const stars = [1, 2, 3, 4, 5].map((value) => star(value, tapped || kept));
  return h(
    "div",
    { class: "rating" },
    h("p", { class: "label", id: "rating-question" }, guide.feedback.question),
    h("div", { class: "stars", role: "group", "aria-labelledby": "rating-question" }, stars),
    h(
      "p",
      { class: problem ? "note loss" : "note", role: "status" },
      problem ? explain(problem) : kept ? guide.feedback.rated : guide.feedback.tapAStar,
    ),
  );
}

/** @param {number} value @param {number} chosen */
function star(value, chosen) {
  const state = { "aria-label": guide.feedback.stars(value), "aria-pressed": value === chosen };
  const look = ["icon-button", value <= chosen && "lit"];
  return h(
    "button",
    { type: "button", class: look, onclick: () => rate(value), ...state },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: STAR }),
    ),
  );
}

/** @param {number} stars */
function rate(stars) {
  tapped = stars;
  redraw();
  sending = sending.then(async () => {
    if (tapped !== stars) return;
    const answer = await post("/ratings", { stars });
    problem = answer.problem;
    if (!problem) save("feedback.stars", stars);
    if (tapped === stars) tapped = 0;
    showSummary(answer);
  });
}
