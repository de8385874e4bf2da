/** @import { Command } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Member } from "./rows.js" */

import { button } from "../base/controls.js";
import { closeDialogs, confirmFirst, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, isolated, signed } from "../base/i18n.js";
import { looseRows, members } from "./rows.js";

/** The three ways in which a host can put the totals right. @param {Joined} session */
export function openCorrections(session) {
  function content() {
    const words = guide.season;
    const { view } = session;
    const match = view.counted_match;
    const mayMerge = looseRows(view).length > 0 && members(view).length > 1;
    /** @param {string} label @param {string} note @param {false | (() => unknown)} action */
    const way = (label, note, action) =>
      h(
        "div",
        { class: "stack tight" },
        button(label, action || (() => {}), { disabled: !action }),
        h("p", { class: "note" }, note),
      );
    /** @param {string} title @param {string} text @param {Command} command */
    const asking = (title, text, command) => () =>
      confirmThenSend(session, { title, text, action: title }, command);
    return [
      way(
        words.merge,
        mayMerge ? words.mergeNote : words.nothingToMerge,
        mayMerge && (() => chooseRows(session)),
      ),
      way(
        words.discard,
        match ? words.discardNote : words.nothingToDiscard,
        !!match && asking(words.discard, words.discardText, { type: "discard_match", match }),
      ),
      way(
        words.reset,
        words.resetNote,
        asking(words.reset, words.resetText, { type: "reset_standings" }),
      ),
    ];
  }
  openDialog({ title: () => guide.season.correctTitle, content });
}

/** @param {Joined} session @param {Member} from @param {Member} into */
export function askToMerge(session, from, into) {
  const { merge: title, mergeText, mergeAction: action } = guide.season;
  confirmThenSend(
    session,
    { title, text: mergeText(described(from), described(into)), action },
    { type: "merge_standings", person: from.person, into: into.person },
  );
}

/** @param {Joined} session */
function chooseRows(session) {
  const { mergeFrom, mergeInto } = guide.season;
  chooseOne(mergeFrom, looseRows(session.view), (from) => {
    const others = members(session.view).filter(({ person }) => person !== from.person);
    chooseOne(mergeInto, others, (into) => askToMerge(session, from, into));
  });
}

/** @param {string} title @param {Member[]} choices @param {(chosen: Member) => unknown} proceed */
function chooseOne(title, choices, proceed) {
  openDialog({
    title: () => title,
    content: (close) =>
      h(
        "div",
        { class: "stack tight" },
        choices.map((member) => button(described(member), () => [close(), proceed(member)])),
      ),
  });
}

/** A row is named with its figures, as two rows may have the same name. @param {Member} member */
const described = ({ name, row }) =>
  guide.season.row(isolated(name), row?.matches ?? 0, signed(row?.points ?? 0));

/** @param {Joined} session @param {Parameters<typeof confirmFirst>[0]} question @param {Command} command */
const confirmThenSend = (session, question, command) =>
  confirmFirst(question, () => [closeDialogs(), session.send(command)]);
