/** @import { Rules } from "../net/types.js" */

import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { withReadings } from "../base/ruby.js";
import { differenceList } from "../settings/rules.js";
import { counting, months, payment, round, table, third, yaku } from "./basics.js";
import { cards, felt, paragraph } from "./figures.js";
import { sets } from "./rules.js";

/** @type {Record<keyof typeof guide.titles, (rules: Rules) => HTMLElement[]>} */
const CHAPTERS = {
  table,
  counting,
  months,
  round,
  third,
  payment,
  yaku,
  sets,
  tips,
  questions: () => [h("div", null, guide.questions.map(question))],
  origin: () => [felt(cards([8, 9], "kabufuda")), ...guide.origin.map(paragraph)],
  streams: () => guide.streams.map(paragraph),
};

/** The tips that are true under these rules. @param {Rules} rules */
function tips(rules) {
  /** @type {Record<keyof typeof guide.tips, boolean | undefined>} */
  const holds = {
    draw: true,
    threes: rules.arashi && rules.ties === "push",
    shippin: rules.shippin === "player",
    tens: rules.doshippin,
    kuppin: rules.kuppin,
    heavily: !rules.one_card,
    score: true,
    read: rules.must_draw_low && !rules.retreat,
    split: rules.split_showdown,
  };
  return Object.entries(guide.tips)
    .filter(([name]) => Reflect.get(holds, name))
    .map(([, [tip, reason]]) => h("div", null, h("h4", null, tip), paragraph(reason)));
}

/** The whole guide to one rule set. Its headings start at level 3. @param {Rules} rules */
export function renderHelp(rules) {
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
      CHAPTERS[name](rules),
    ),
  );
  return h(
    "div",
    { class: "help" },
    h("p", { class: "help-lead" }, withReadings(guide.lead)),
    differenceList(rules),
    contents,
    chapters,
  );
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
