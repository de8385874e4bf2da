/** @import { Joined } from "../net/session.js" */
/** @import { Ranking } from "../net/types.js" */
/** @import { Table } from "../table/table.js" */

/** @typedef {{ session: Joined, table: Table }} Room What this needs of one. */

/** @type {WeakMap<Joined, Ranking>} */
const shown = new WeakMap();

/** The ranking waits for the table, so that it gives away no round that is still being shown.
 * @param {Room} room */
export function rankingIn({ session, table }) {
  const { ranking, view } = session;
  const early = (ranking?.you?.round ?? 0) > table.stage.view.results.length;
  if (ranking && !(early && view.phase === "playing")) shown.set(session, ranking);
  return shown.get(session);
}

/** Why a match no longer counts. @param {Ranking} ranking @returns {"dropped" | "closed" | false} */
export const lapseOf = ({ closed, you }) =>
  !you ? "dropped" : closed && !you.finished && "closed";
