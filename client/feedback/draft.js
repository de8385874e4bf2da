/** @import { Child } from "../base/dom.js" */
/** @import { Answer, Problem } from "./api.js" */

import { field, form } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { once } from "../base/patch.js";
import { load, save } from "../base/storage.js";
import { explain } from "./problems.js";

/** @typedef {(fields: { text: string, name: string }) => Promise<Answer>} Send */

/** A form whose text outlives a refusal, a redraw and a reload, until it has been sent. */
export class Draft {
  /** @param {"comment" | "reply" | "report"} kind @param {number} most
   * @param {number} [thread] The comment that a reply is to. */
  constructor(kind, most, thread) {
    this.key = thread ? `feedback.${kind}.${thread}` : `feedback.${kind}`;
    this.kind = kind;
    this.most = most;
    this.sending = false;
    /** @type {Problem | undefined} */
    this.problem = undefined;
    this.text = load(this.key, /** @type {string} */ (""));
  }

  get length() {
    return [...this.text].length;
  }

  /** @param {{ send: Send, fields?: Child, actions?: Child }} parts */
  view({ send, fields, actions }) {
    const { kind, most, length } = this;
    const submit = { type: "submit", class: "button primary", "aria-disabled": this.sending };
    return form(
      { class: "composer", key: kind },
      (owner) => this.submit(owner, send),
      h(
        "div",
        { class: "composer-head" },
        h("label", { class: "label", for: `${kind}-text` }, guide.feedback.labels[kind]),
        h("span", { class: ["note", length > most && "loss"] }, `${length} / ${most}`),
      ),
      once(`${kind}-text`, () => this.textarea()),
      fields,
      h(
        "p",
        { class: "note", id: `${kind}-warning` },
        kind !== "report" && guide.feedback.isPublic,
        guide.feedback.warning,
      ),
      h("p", { class: "problem", role: "alert" }, this.problem && explain(this.problem)),
      h(
        "div",
        { class: "composer-actions" },
        actions,
        h("button", submit, guide.feedback.submit[kind]),
      ),
    );
  }

  /** Made once and left alone: touching it in a redraw would break off a kanji conversion. */
  textarea() {
    const box = h("textarea", {
      class: "input",
      id: `${this.kind}-text`,
      name: "text",
      rows: this.kind === "report" ? 5 : 3,
      dir: "auto",
      "aria-describedby": `${this.kind}-warning`,
    });
    box.oninput = () => this.keep(box.value);
    box.value = this.text;
    return box;
  }

  /** @param {string} text */
  keep(text) {
    this.text = text;
    save(this.key, text);
    redraw();
  }

  /** @param {HTMLFormElement} owner @param {Send} send */
  async submit(owner, send) {
    if (this.sending) return;
    const { text } = this;
    this.sending = true;
    this.problem = undefined;
    redraw();
    const name = field(owner, "name")?.value ?? "";
    this.problem = text.trim() ? (await send({ text, name })).problem : { reason: "empty" };
    this.sending = false;
    if (this.problem) {
      field(owner, this.problem.field === "name" ? "name" : "text").focus();
    } else if (this.text === text) {
      field(owner, "text").value = "";
      this.keep("");
    }
    redraw();
  }
}
