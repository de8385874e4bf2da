/** @import { Level, Settings } from "../net/types.js" */
/** @import { Progress } from "./record.js" */

import { t } from "../base/i18n.js";
import { LEVELS } from "../settings/match.js";

/** @typedef {{ why: "beaten" | "skilled" | "unbeaten", level: Level, change: Partial<Settings> }} Step */

/**
 * What to try after playing `level`. Most of a win is luck, so playing as well as a Normal CPU also
 * earns something harder. Null when nothing harder is left.
 * @param {Pick<Progress, "against" | "reviews">} record @param {Level} level @param {Settings["rules"]} rules
 * @returns {Step | null}
 */
export function stepAfter({ against, reviews }, level, rules) {
  const skill = reviews.filter((review) => review.level === level).pop()?.skill ?? -1;
  const why = against[level]?.wins ? "beaten" : skill >= 0 ? "skilled" : "unbeaten";
  if (why === "unbeaten") return { why, level, change: {} };
  const harder = LEVELS[LEVELS.indexOf(level) + 1];
  if (harder) return { why, level, change: { cpu_level: harder } };
  return rules === "standard" ? { why, level, change: { rules: "video_game" } } : null;
}

/** @param {Step} step */
export function labelOf({ why, level, change }) {
  const { levels, ruleSets } = t.base;
  const next = change.cpu_level
    ? levels[change.cpu_level]
    : t.progress.otherRules(ruleSets.video_game);
  return t.progress.steps[why](levels[level], next);
}
