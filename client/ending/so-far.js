/** @import { Joined } from "../net/session.js" */
/** @import { Table } from "../table/table.js" */

import { dealCheck } from "../fairness/entry.js";
import { tenureIn } from "../history/cast.js";
import { scoreChart } from "../history/chart.js";
import { roundHistory } from "../history/rounds.js";

/** The rounds that the table has finished showing, latest first.
 * @param {{ session: Joined, table: Table }} room */
export function historyOf({ session, table: { stage, seat } }) {
  const { seats, results } = stage.view;
  const players = seats.flatMap((taken) => taken ?? []);
  return [
    results.length > 1 && scoreChart(results, players, seat, tenureIn(session)),
    roundHistory([...results].reverse(), players, seat, tenureIn(session)),
    results.length > 0 && dealCheck(results),
  ];
}
