/** @import { Reacted, Reaction, Said, ServerFrame } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { field, form, iconButton, toggle } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/mount.js";
import { announce, toast } from "../base/notify.js";
import { prefer, preferences } from "../base/preferences.js";
import { withoutCode } from "../net/codes.js";
import { chip, nameTag } from "../table/chips.js";
import { EMOJI, showReaction } from "./reactions.js";

/** The chat of one room: a panel beside a wide table, and otherwise a sheet. */
export class Chat {
  #unread = false;
  /** The last message sent, which goes back in the box if it is refused. */
  #sent = "";

  /** @param {Joined} session */
  constructor(session) {
    this.session = session;
  }

  /** Whether there is anyone to talk to. */
  get offered() {
    const { view, you, spectators } = this.session;
    const others = view.seats.some((seat) => seat?.person && seat.person !== you.person);
    return you.access === "invited" && (others || spectators > 0 || view.chat.length > 0);
  }

  /** @param {ServerFrame} frame */
  hear(frame) {
    const box = /** @type {HTMLInputElement | null} */ (document.querySelector(".say input"));
    if (frame.type === "error" && frame.of?.type === "chat" && box) box.value ||= this.#sent;
    if (frame.type !== "update" || preferences.muteChat) return;
    for (const event of frame.events) {
      if (event.type === "reaction") showReaction(event, this.#speaker(event));
      if (event.type !== "chat" || event.person === this.session.you.person) continue;
      const line = t.company.said(isolated(this.#speaker(event)), this.#shown(event.text));
      this.#unread = !box;
      (box ? announce : toast)(line);
    }
  }

  button() {
    const open = () => {
      openDialog({ title: () => t.company.chat, content: (close) => this.panel(close) });
      redraw();
    };
    const classes = ["icon-button", this.#unread && "unread"];
    return iconButton("chat", this.#unread ? t.company.unread : t.company.chat, open, {
      class: classes,
    });
  }

  /** @param {() => void} [onreact] */
  panel(onreact) {
    this.#unread = false;
    const muted = preferences.muteChat;
    const lines = muted ? [] : this.session.view.chat.map((said) => this.#line(said));
    return h(
      "div",
      { class: "chat" },
      h(
        "div",
        { class: "chat-log", tabindex: 0, role: "group", "aria-label": t.company.chat },
        lines.length
          ? h("ul", { class: "plain-list" }, lines)
          : h("p", { class: "note" }, muted ? t.company.muted : t.company.quiet),
      ),
      !muted && [this.#reactions(onreact), this.#form()],
      toggle({ label: t.company.mute, on: muted, onchange: (on) => prefer("muteChat", on) }),
    );
  }

  /** @param {Said} said */
  #line(said) {
    return h(
      "li",
      null,
      h("b", null, said.seat !== null && chip(said.seat, ""), nameTag(this.#speaker(said))),
      h("bdi", null, this.#shown(said.text)),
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
    /** @param {HTMLFormElement} element */
    const send = (element) => {
      const box = field(element, "text");
      if (!box.value.trim()) return;
      this.#sent = box.value;
      box.value = "";
      this.session.send({ type: "chat", text: this.#sent, name: preferences.name || undefined });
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
        ...naming,
      }),
      h("button", { class: "button dark", "aria-label": t.company.send }, icon("send")),
    );
  }

  /** @param {Said | Reacted} event */
  #speaker({ name }) {
    return this.#shown(name ?? t.company.spectator);
  }

  /** @param {string} text */
  #shown(text) {
    return preferences.streamer ? withoutCode(text, this.session.code) : text;
  }
}
