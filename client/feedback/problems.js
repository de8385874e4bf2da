/** @import { Problem } from "./api.js" */

import { guide } from "../base/i18n.js";

/** @param {Problem} problem */
export function explain({ reason, field, found }) {
  const sentence = Reflect.get(guide.feedback.problems, reason) ?? guide.feedback.problems.down;
  return (
    (field === "name" ? guide.feedback.inNickname : "") +
    sentence +
    (found ? guide.feedback.found(found) : "")
  );
}
