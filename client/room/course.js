/** @import { Stage } from "../table/stage.js" */
import { h } from "../base/dom.js";
import { t } from "./strings.js";

/** Where the round has got to, for a player who has nothing to do just now. @param {Stage} stage */
export function course(stage) {
  const now = stepOf(stage);
  const steps = t.course.map((name, step) =>
    h("li", { class: [step < now && "done"], "aria-current": step === now ? "step" : null }, name),
  );
  return h("ol", { class: "course plain-list" }, steps);
}

/** @param {Stage} stage */
function stepOf({ view: { round, turn } }) {
  if (!round) return 0;
  if (round.hands.dealer[0] !== null) return 3;
  if (turn?.hand || round.moves.some((move) => move.hand)) return 2;
  return Object.keys(round.deciders).length ? 1 : 0;
}
