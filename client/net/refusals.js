import { t } from "../base/i18n.js";

/** @typedef {{ code: string, reason?: string | null }} Refusal The server's, or the page's own. */

/** Whether the connection was at fault, and not the command. @param {Refusal} refusal */
export const wasLost = ({ code }) => code === "offline" || code === "unconfirmed";

/** Why something was refused, in the reader's language. @param {Refusal} refusal */
export function explain({ code, reason }) {
  /** @type {Record<string, string>} */
  const known = t.net.refusals;
  return known[reason ?? code] ?? known[code] ?? t.net.unknown;
}
