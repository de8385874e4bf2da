import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { Part } from "../base/part.js";
import { progress, skillLately, sum } from "./record.js";

const part = new Part(() => withGuide(lazy("progress/sheet", () => import("./sheet.js"))));

/** The record in one line, which opens all of it. Nothing, before the first match. */
export function progressLine() {
  const { against, streak, reviews } = progress();
  const rows = Object.values(against);
  const [matches, wins] = [sum(rows.map((row) => row.matches)), sum(rows.map((row) => row.wins))];
  const open = () =>
    openDialog({
      title: () => t.progress.title,
      content: (close) => part.draw(({ sheet }) => sheet(close)),
    });
  return (
    matches > 0 &&
    button(t.progress.line(matches, wins, streak, skillLately(reviews)), open, {
      kind: "quiet",
      icon: "history",
      class: "record-line",
      key: "record",
    })
  );
}
