/** @import { Rules } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { counting, months, paragraph, payment, round, table, third, yaku } from "./basics.js";
import { cards, felt } from "./figures.js";
import { comparison, explanation } from "./rules.js";

/** @type {Record<keyof typeof guide.titles, () => HTMLElement[]>} */
const CHAPTERS = {
  table,
  counting,
  months,
  round,
  third,
  payment,
  yaku,
  sets: () => [paragraph(guide.sets.text), comparison()],
  tips: () =>
    guide.tips.map(([tip, reason]) => h("div", null, h("h4", null, tip), paragraph(reason))),
  questions: () => [h("div", null, guide.questions.map(question))],
  origin: () => [felt(cards([8, 9], "kabufuda")), ...guide.origin.map(paragraph)],
  streams: () => guide.streams.map(paragraph),
};

/** The whole guide, in the current language. Its headings start at level 3. */
export function renderHelp() {
  const names = /** @type {(keyof typeof CHAPTERS)[]} */ (Object.keys(CHAPTERS));
  const contents = h(
    "nav",
    { id: "help-contents", class: "help-contents", "aria-label": guide.contents, tabindex: -1 },
    names.map((name) => jump(name, guide.titles[name])),
  );
  const chapters = names.map((name) =>
    h(
      "section",
      { class: "stack" },
      h(
        "div",
        { class: "help-heading" },
        h("h3", { id: `help-${name}`, tabindex: -1 }, guide.titles[name]),
        jump("contents", "↑", guide.toContents),
      ),
      CHAPTERS[name](),
    ),
  );
  return h(
    "div",
    { class: "help" },
    h("p", { class: "help-lead" }, guide.lead),
    contents,
    chapters,
  );
}

/** One room's six switches in plain words. @param {Rules} rules */
export function renderRoomRules(rules) {
  return explanation(rules);
}

/** @param {string[]} entry */
function question([asked, answer]) {
  return h("details", { class: "fold" }, h("summary", null, asked), paragraph(answer));
}

/**
 * A button rather than a link, which would change the room's address and fill the history.
 * @param {string} target
 * @param {string} text
 * @param {string} [label]
 */
function jump(target, text, label) {
  const onclick = () => {
    const place = document.getElementById(`help-${target}`);
    place?.focus({ preventScroll: true });
    place?.scrollIntoView();
  };
  return h("button", { type: "button", "aria-label": label, onclick }, text);
}
