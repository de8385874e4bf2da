/** @import { Answer } from "../base/http.js" */
/** @import { ContestView, Row } from "../net/types.js" */
/** @import { Watch } from "./watch.js" */

import { button } from "../base/controls.js";
import { confirmFirst, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, isolated, language, numeral, t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { navigate } from "../base/router.js";
import { contestPath, linksAreHeld, linkToSend } from "../net/codes.js";
import { shareButton } from "../sharing/share.js";
import { nameTag } from "../table/chips.js";
import { closeContest, dropEntry, explainInContest, refusalOf } from "./api.js";
import { csvOf } from "./csv.js";
import { heldOf } from "./held.js";

const ROWS_SHARED = 10;

/** What only the organiser can do. @param {Watch} watch @param {ContestView} contest */
export function organiserButtons(watch, contest) {
  const { code } = watch;
  const words = guide.contest;
  const entered = Boolean(heldOf(code)?.entry);
  const play = () => navigate(`${contestPath(code)}/play`);
  return [
    (entered || !contest.closed) &&
      button(entered ? words.yourTable : words.playToo, play, { key: "play" }),
    button(words.manage, () => openEntries(watch), { key: "entries", disabled: !contest.entries }),
    contest.closed
      ? button(words.saveCsv, () => saveCsv(code, contest.ranking), { key: "csv" })
      : button(words.close, () => askToClose(watch, contest), { key: "close", kind: "primary" }),
    shareResult(code, contest),
  ];
}

/** @param {string} code @param {ContestView} contest */
export function shareResult(code, { closed, ranking, entries }) {
  const words = guide.contest;
  const rows = ranking
    .slice(0, ROWS_SHARED)
    .flatMap(({ rank, name, score }) =>
      rank ? { place: rank, name, figure: numeral(score) } : [],
    );
  if (!closed || !rows.length) return null;
  const url = linkToSend(code, contestPath);
  return shareButton({
    title: t.base.game,
    subtitle: words.sharedAs(entries),
    rows,
    link: linksAreHeld() ? undefined : { label: words.wholeRanking, url },
  });
}

/** @param {Watch} watch @param {ContestView} contest */
function askToClose(watch, { ranking }) {
  const { closeTitle: title, closeText, close: action } = guide.contest;
  const text = closeText(ranking.filter((row) => !row.finished).length);
  confirmFirst({ title, text, action }, async () => settle(watch, await closeContest(watch.code)));
}

/** The rows are sorted by name and not by score, so that no row moves under the finger as people play. @param {Watch} watch */
function openEntries(watch) {
  function content() {
    const rows = [...(watch.contest?.ranking ?? [])];
    const names = rows.map((row) => row.name);
    rows.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
    const items = rows.map((row) =>
      h(
        "li",
        { key: row.entry },
        nameTag(row.name, names),
        h("b", { class: "entry-score" }, numeral(row.score)),
        button(guide.contest.drop, () => askToDrop(watch, row), {
          kind: "danger",
          "aria-label": guide.contest.dropName(row.name),
        }),
      ),
    );
    return h("ul", { class: "contest-entries plain-list" }, items);
  }
  openDialog({ title: () => guide.contest.manage, content });
}

/** @param {Watch} watch @param {Row} row */
function askToDrop(watch, { entry, name }) {
  const { dropTitle, dropText: text, drop: action } = guide.contest;
  confirmFirst({ title: dropTitle(isolated(name)), text, action }, async () => {
    const answer = await dropEntry(watch.code, entry);
    // Another tab may have dropped it first.
    settle(watch, { ...answer, ok: answer.ok || answer.status === 404 });
  });
}

/** @param {Watch} watch @param {Answer} answer */
function settle(watch, answer) {
  if (!answer.ok) toast(explainInContest(refusalOf(answer)));
  watch.read();
}

/** @param {string} code @param {Row[]} rows */
function saveCsv(code, rows) {
  const href = URL.createObjectURL(
    new Blob([csvOf(rows, guide.contest.csv)], { type: "text/csv" }),
  );
  h("a", { href, download: `oichokabu-contest-${code}.csv` }).click();
}
