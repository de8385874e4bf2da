/** @import { Refusal } from "../net/refusals.js" */

import { field, form } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { prefer, preferences } from "../base/preferences.js";
import { explain } from "../net/refusals.js";
import { withoutTwinMark } from "../table/chips.js";

/** @type {Refusal | null} */
let problem = null;
/** The name last sent, until the server has accepted it. */
let typed = "";

/** Remembers a typed name for next time, now that the server has accepted it. @param {string} name */
export function keepName(name) {
  if (typed) prefer("name", withoutTwinMark(name));
  typed = "";
}

/**
 * Asks for a name. Whether it is a good one is for the server to say.
 * @param {{ action: string, submit: (name: string, onrefused: (refusal: Refusal) => void) => unknown }} options
 */
export function nameForm({ action, submit }) {
  /** @param {HTMLFormElement} element */
  function send(element) {
    const name = field(element, "name").value.trim();
    problem = name ? null : { code: "name_empty" };
    typed = name;
    if (name) submit(name, (refusal) => (problem = refusal));
    redraw();
  }
  return form(
    { class: "name-form" },
    send,
    h(
      "label",
      null,
      h("span", { class: "label" }, t.lobby.yourName),
      h("input", {
        class: "input",
        name: "name",
        value: typed || preferences.name,
        autocomplete: "nickname",
        enterkeyhint: "go",
        // Far above any real name, and keeps a stray paste under the size limit of a frame.
        maxlength: 400,
        "aria-invalid": Boolean(problem),
        "data-autofocus": true,
        oninput() {
          problem = null;
        },
      }),
    ),
    h("p", { class: "problem", role: "alert" }, problem && explain(problem)),
    h("p", { class: "note" }, t.lobby.nameNote),
    h("button", { class: "button primary" }, action),
  );
}
