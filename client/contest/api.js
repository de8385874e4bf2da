/** @import { Answer } from "../base/http.js" */
/** @import { Refusal } from "../net/refusals.js" */

import { request } from "../base/http.js";
import { guide } from "../base/i18n.js";
import { refusalIn } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { heldOf } from "./held.js";

/** Fetches a contest. Its organiser gets every row, and an entrant gets `you`.
 * @param {string} code @param {string | null} [entry] */
export function readContest(code, entry = heldOf(code)?.entry?.entry) {
  const token = heldOf(code)?.token;
  const query = new URLSearchParams({ ...(token && { all: "1" }), ...(entry && { entry }) });
  return request(`api/contests/${code}?${query}`, undefined, { token });
}

/** @param {string} code @param {string} name */
export const enterContest = (code, name) => request(`api/contests/${code}/entries`, { name });

/** @param {string} code */
export const closeContest = (code) => asOrganiser(code, "POST", "close");

/** @param {string} code @param {string} entry */
export const dropEntry = (code, entry) => asOrganiser(code, "DELETE", `entries/${entry}`);

/** @param {string} code @param {string} method @param {string} path */
const asOrganiser = (code, method, path) =>
  request(`api/contests/${code}/${path}`, undefined, { method, token: heldOf(code)?.token });

/** For a refused name, the reason is the type of the validation error. @param {Answer} answer @returns {Refusal} */
export function refusalOf(answer) {
  const { code, reason } = refusalIn(answer);
  return { code, reason: reason ?? answer.body?.detail?.[0]?.type };
}

/** @param {Refusal} refusal */
export function explainInContest(refusal) {
  /** @type {Record<string, string>} */
  const own = guide.contest.refusals;
  return own[refusal.reason ?? refusal.code] ?? explain(refusal);
}
