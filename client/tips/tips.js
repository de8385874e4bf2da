/** @import { Stage } from "../table/stage.js" */
/** @import { Table } from "../table/table.js" */

import { button, iconButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { prefer, preferences } from "../base/preferences.js";
import { load, save } from "../base/storage.js";
import { withReadings } from "../table/readings.js";
import { hasTwoRows } from "../table/seats.js";
import { MOMENTS } from "./moments.js";

const READING_MS = 8000;

/** `say` is called at each drawing, so that it follows the language.
 * @type {{ say: () => string, round: number } | null} */
let showing = null;

/** A line for a beginner, once, at the moment that it matters. @param {Table} table */
export function tip({ visible, seat }) {
  if (!preferences.tips || !hasRoom(visible.view.seats.length)) return null;
  // A tip speaks of the cards on the table, so it goes when they do.
  if (showing?.round !== visible.view.round?.round) showing = null;
  if (!showing && seat !== null && !document.hidden) begin(visible, seat);
  if (!showing) return null;
  return h(
    "aside",
    { class: "tip", "aria-label": t.tips.tips },
    h("p", { role: "status" }, withReadings(showing.say(), showing.round)),
    preferences.largeText
      ? iconButton("close", t.base.close, dismiss)
      : button(t.tips.off, () => prefer("tips", false), { kind: "quiet" }),
  );
}

/** On a low screen a tip in Large text would hide the scores, so it waits until there is room.
 * @param {number} seats */
const hasRoom = (seats) => !preferences.largeText || innerHeight >= (hasTwoRows(seats) ? 800 : 600);

function dismiss() {
  showing = null;
  redraw();
}

/** @param {Stage} stage @param {number} seat */
function begin(stage, seat) {
  const { round } = stage.view;
  const seen = load("tipsSeen", /** @type {string[]} */ ([]));
  for (const [name, moment] of Object.entries(MOMENTS)) {
    const say = round && !seen.includes(name) && moment(stage, round, seat);
    if (!say) continue;
    const begun = { say, round: round.round };
    showing = begun;
    save("tipsSeen", [...seen, name]);
    // With Large text, the tip stays until the round ends or the reader closes it.
    if (preferences.largeText) return;
    setTimeout(() => showing === begun && dismiss(), READING_MS);
    return;
  }
}
