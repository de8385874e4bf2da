/** @import { Moves } from "../moves/moves.js" */
/** @import { Joined } from "../net/session.js" */

import { button } from "../base/controls.js";
import { guide } from "../base/i18n.js";
import { reviewButton } from "../coach/entry.js";
import { startMatch } from "../lobby/lobby.js";
import { matchKey, outcomeFor, progress } from "../progress/record.js";
import { labelOf, stepAfter } from "../progress/step.js";
import { changeSoloSettings } from "../settings/match.js";

/** For someone who has played the CPUs alone: something harder, or else what to learn from.
 * @param {{ session: Joined, moves: Moves }} room */
export function nextStep({ session, moves }) {
  const { view, you } = session;
  const outcome = outcomeFor(view, you.person);
  if (!you.host || !outcome || outcome.opponents === "friends") return null;
  const { won, seat, opponents: level } = outcome;
  const { reviews } = progress();
  const own = reviews.filter(({ match }) => match === matchKey(view));
  // After a loss the offer waits for the review, so that it does not change under a finger.
  if (!won && !own.length) return null;
  const record = { against: won ? { [level]: { matches: 1, wins: 1 } } : {}, reviews: own };
  const step = stepAfter(record, level, view.settings.rules);
  if (!step || step.why === "unbeaten")
    return !won && reviewButton(session, seat, guide.progress.learn);
  const go = () => {
    changeSoloSettings(step.change);
    session.send({ type: "configure", settings: step.change });
    startMatch(session);
  };
  return button(labelOf(step), () => moves.guarded(go), {
    class: "next-step",
    key: "next-step",
    "aria-disabled": moves.resting,
  });
}
