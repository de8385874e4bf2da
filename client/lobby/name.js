/** @import { Refusal } from "../net/refusals.js" */
/** @import { OnRefused } from "../net/session.js" */

import { field, form } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { prefer, preferences } from "../base/preferences.js";
import { MAX_NAME } from "../generated/facts.js";
import { explain as explainInRoom } from "../net/refusals.js";
import { largeTextSwitch } from "../settings/display.js";

/** @typedef {{ typed?: string, problem?: Refusal }} NameDraft What a form holds between drawings. */
/**
 * @typedef {object} NameQuestion
 * @property {string} action
 * @property {(name: string, onrefused: OnRefused) => unknown} submit
 * @property {boolean} [other] Whether the name is not that of this browser's owner.
 * @property {string} [note] Who sees the name, if not a room.
 * @property {(refusal: Refusal) => string} [explain] In place of a room's words for a refusal.
 */

// These characters add nothing to a name's length. `Intl.Segmenter` would need Firefox 125.
const UNCOUNTED = /\u200d.|\p{RI}(?=\p{RI})|[\p{Grapheme_Extend}\p{M}\p{C}\p{EMod}]/gu;

/** Finds what the server is sure to refuse, so that no room is opened in vain.
 * @param {string} name */
function faultIn(name) {
  const { length } = [...name.normalize().replace(UNCOUNTED, "").trim()];
  if (length > MAX_NAME) return { code: "name_too_long" };
  return name ? undefined : { code: "name_empty" };
}

/** Asks for a name, and shows a refusal at the field. @param {NameDraft} draft @param {NameQuestion} question */
export function nameForm(draft, { action, submit, other, note, explain = explainInRoom }) {
  /** @param {HTMLFormElement} element */
  function send(element) {
    const [name, earlier] = [field(element, "name").value.trim(), preferences.name];
    draft.problem = faultIn(name);
    redraw();
    if (draft.problem) return;
    if (!other) prefer("name", name);
    submit(name, (problem) => {
      Object.assign(draft, { typed: name, problem });
      prefer("name", earlier);
    });
  }
  return form(
    { class: "name-form" },
    send,
    h(
      "label",
      null,
      h("span", { class: "label" }, other ? t.lobby.theirName : t.lobby.yourName),
      h("input", {
        class: "input",
        name: "name",
        value: draft.typed ?? (other ? "" : preferences.name),
        autocomplete: other ? "off" : "nickname",
        enterkeyhint: "go",
        // Far above any real name, and keeps a stray paste under the size limit of a frame.
        maxlength: 400,
        "aria-invalid": Boolean(draft.problem),
        "data-autofocus": true,
        oninput({ target }) {
          draft.typed = /** @type {HTMLInputElement} */ (target).value;
          draft.problem = undefined;
          redraw();
        },
      }),
    ),
    h("p", { class: "problem", role: "alert" }, draft.problem && explain(draft.problem)),
    h("p", { class: "note" }, note ?? t.lobby.nameNote),
    h("button", { class: "button primary" }, action),
    // Most people first come by a link, and never see the start page's offer.
    !other && !preferences.name && largeTextSwitch(),
  );
}

/** Asks for a name on a sheet, which comes back if the name is refused.
 * @param {NameQuestion & { title: string, lead?: string }} question @param {NameDraft} [draft] */
export function askName(question, draft = {}) {
  /** @param {string} name @param {OnRefused} onrefused */
  function submit(name, onrefused) {
    close();
    question.submit(name, (refusal) => [onrefused(refusal), askName(question, draft)]);
  }
  const close = openDialog({
    title: () => question.title,
    content: () => [
      question.lead && h("p", null, question.lead),
      nameForm(draft, { ...question, submit }),
    ],
  });
}

/** The name to use at a table that does not ask for one. */
export const ownName = () => preferences.name || t.start.guest;
