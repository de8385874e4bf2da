/** @import { Reaction, Said, ServerFrame } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { button, form, iconButton, toggle } from "../base/controls.js";
import { dialogIsOpen, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/mount.js";
import { announce, toast } from "../base/notify.js";
import { prefer, preferences } from "../base/preferences.js";
import { explain } from "../net/refusals.js";
import { chip, nameTag } from "../table/chips.js";
import { nameOf } from "./people.js";
import { EMOJI, showReaction } from "./reactions.js";

const boxes = () =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".say input")]);
const logs = () => [...document.querySelectorAll(".chat-log")];
const typing = () => boxes().some((box) => box === document.activeElement);

/** The chat of one room: a panel beside a wide table, and otherwise a sheet. */
export class Chat {
  #unread = false;
  /** Kept here, because the box comes and goes with the screens. */
  #draft = "";
  /** What the log shows. It stands still while the reader is scrolled back. @type {Said[]} */
  #lines = [];

  /** @param {Joined} session */
  constructor(session) {
    this.session = session;
  }

  /** Whether there is anyone to talk to. */
  get offered() {
    const { view, you, spectators } = this.session;
    const others = view.seats.some((seat) => seat?.person && !this.session.isLocal(seat.person));
    return you.access === "invited" && (others || spectators > 0 || view.chat.length > 0);
  }

  /** @param {ServerFrame} frame */
  hear(frame) {
    if (frame.type !== "update") return;
    for (const event of frame.events) {
      // The panel beside the table is about to go.
      if (event.type === "match_ended" && this.#draft && typing() && !dialogIsOpen())
        this.#open(true);
      if (event.type === "person_removed")
        this.#lines = this.#lines.filter((said) => said.person !== event.person);
      if (preferences.muteChat) continue;
      if (event.type === "reaction") showReaction(event, nameOf(event));
      if (event.type !== "chat" || this.session.isLocal(event.person)) continue;
      this.#unread = !boxes().length;
      (this.#unread ? toast : announce)(t.company.said(isolated(nameOf(event)), event.text));
    }
  }

  button() {
    const label = this.#unread ? t.company.unread : t.company.chat;
    return iconButton("chat", label, () => this.#open(false), {
      class: ["icon-button", this.#unread && "unread"],
    });
  }

  /** @param {boolean} focused */
  #open(focused) {
    openDialog({
      title: () => t.company.chat,
      content: (close) => this.panel(close),
      inUse: () => Boolean(this.#draft) || typing(),
    });
    const box = boxes().pop();
    if (focused) box?.focus();
    box?.setSelectionRange(this.#draft.length, this.#draft.length);
    redraw();
  }

  /** @param {string} text */
  #write(text) {
    this.#draft = text;
    for (const box of boxes()) if (box.value !== text) box.value = text;
  }

  /** @param {() => void} [onreact] */
  panel(onreact) {
    this.#unread = false;
    const muted = preferences.muteChat;
    const { chat } = this.session.view;
    // The log is laid out from the bottom, so scrolling back makes `scrollTop` negative.
    if (!logs().some((log) => log.scrollTop < -4)) this.#lines = chat;
    const behind = chat[chat.length - 1] !== this.#lines[this.#lines.length - 1];
    const lines = muted ? [] : this.#lines.map((said) => this.#line(said));
    return h(
      "div",
      { class: "chat" },
      h(
        "div",
        {
          class: "chat-log",
          tabindex: 0,
          role: "group",
          "aria-label": t.company.chat,
          onscroll: redraw,
        },
        lines.length
          ? h("ul", { class: "plain-list" }, lines)
          : h("p", { class: "note" }, muted ? t.company.muted : t.company.quiet),
      ),
      behind && button(t.company.newer, toLatest, { class: "newer dark" }),
      !muted && [this.#reactions(onreact), this.#form()],
      toggle({ label: t.company.mute, on: muted, onchange: (on) => prefer("muteChat", on) }),
    );
  }

  /** @param {Said} said */
  #line(said) {
    return h(
      "li",
      null,
      h("b", null, said.seat !== null && chip(said.seat, ""), nameTag(nameOf(said))),
      h("bdi", null, said.text),
    );
  }

  /** @param {() => void} [onreact] */
  #reactions(onreact) {
    const buttons = /** @type {Reaction[]} */ (Object.keys(EMOJI)).map((reaction) => {
      const label = t.company.reactions[reaction];
      const onclick = () => {
        this.session.send({ type: "react", reaction, name: preferences.name || undefined });
        onreact?.();
      };
      return h(
        "button",
        { type: "button", class: "icon-button", "aria-label": label, title: label, onclick },
        EMOJI[reaction],
      );
    });
    return h("div", { class: "reactions" }, buttons);
  }

  #form() {
    const send = () => {
      const text = this.#draft;
      if (!text.trim()) return;
      this.#write("");
      toLatest();
      this.session.send({ type: "chat", text, name: preferences.name || undefined }, (refusal) => {
        this.#write(this.#draft || text);
        toast(explain(refusal));
      });
    };
    const naming = { "aria-label": t.company.message, placeholder: t.company.message };
    return form(
      { class: "say input-row" },
      send,
      // The length only keeps a stray paste under the size limit of a frame.
      h("input", {
        class: "input",
        name: "text",
        autocomplete: "off",
        enterkeyhint: "send",
        maxlength: 600,
        value: this.#draft,
        oninput: ({ target }) => this.#write(/** @type {HTMLInputElement} */ (target).value),
        ...naming,
      }),
      h("button", { class: "button dark", "aria-label": t.company.send }, icon("send")),
    );
  }
}

function toLatest() {
  for (const log of logs()) log.scrollTop = 0;
}
