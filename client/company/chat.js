/** @import { Reaction, Said, ServerFrame } from "../net/types.js" */
/** @import { Refusal } from "../net/refusals.js" */
/** @import { Joined } from "../net/session.js" */

import { button, form, iconButton, toggle } from "../base/controls.js";
import { dialogIsOpen, openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { redraw } from "../base/mount.js";
import { announce, toast } from "../base/notify.js";
import { prefer, preferences } from "../base/preferences.js";
import { sameText } from "../net/effects.js";
import { explain } from "../net/refusals.js";
import { isSetTable } from "../net/set-table.js";
import { chip, nameTag } from "../table/chips.js";
import { linesAdded } from "./lines.js";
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
  /** The room's chat as it was last looked at. @type {Said[]} */
  #heard;
  /** The lines that came back to the box, and why the last did.
   * @type {{ texts: string[], refusal: Refusal } | undefined} */
  #failed;

  /** @param {Joined} session */
  constructor(session) {
    this.session = session;
    this.#heard = session.view.chat;
  }

  /** Whether there is anyone to talk to. */
  get offered() {
    const { view, you, spectators } = this.session;
    if (isSetTable(this.session)) return false;
    const others = view.seats.some((seat) => seat?.person && !this.session.isLocal(seat.person));
    return you.access === "invited" && (others || spectators > 0 || view.chat.length > 0);
  }

  /** @param {ServerFrame} frame */
  hear(frame) {
    if (frame.type === "snapshot" && frame.switched) this.#heard = frame.view.chat;
    for (const said of this.#newLines()) this.#note(said);
    if (frame.type !== "update") return;
    for (const event of frame.events) {
      // The panel beside the table is about to go, so someone who is typing goes on in a sheet.
      if (event.type === "match_ended" && this.#draft && typing() && !dialogIsOpen())
        this.#open(true);
      if (event.type === "person_removed")
        this.#lines = this.#lines.filter((said) => said.person !== event.person);
      if (event.type === "reaction" && !preferences.muteChat) showReaction(event, nameOf(event));
    }
  }

  /** It compares views, so that what was said during a lost connection counts too. */
  #newLines() {
    const [before, now] = [this.#heard, this.session.view.chat];
    this.#heard = now;
    return before === now ? [] : linesAdded(before, now);
  }

  /** @param {Said} said */
  #note(said) {
    if (this.session.isLocal(said.person)) return this.#takeOut(said);
    if (preferences.muteChat) return;
    this.#unread = !boxes().length;
    const line = t.company.said(isolated(nameOf(said)), said.text);
    if (this.#unread) toast(line, { brief: true });
    else announce(line);
  }

  /** Nothing that has been typed since is overwritten. @param {string} text @param {Refusal} refusal */
  #giveBack(text, refusal) {
    this.#write(this.#draft ? `${this.#draft} ${text}` : text);
    this.#failed = { texts: [...(this.#failed?.texts ?? []), text], refusal };
    if (!boxes().length) toast(t.company.notSent(explain(refusal)));
  }

  /** A line that was given back has arrived after all, and must not be sent twice. @param {Said} said */
  #takeOut(said) {
    const texts = this.#failed?.texts ?? [];
    const index = texts.findIndex((text) => sameText(text, said.text));
    if (index < 0) return;
    this.#write(this.#draft.replace(texts.splice(index, 1)[0], "").trim());
    if (!texts.length) this.#failed = undefined;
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
    const lines = muted ? [] : [...this.#lines.map((said) => this.#line(said)), ...this.#sending()];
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
      !muted && [this.#reactions(onreact), this.#form(), this.#problem()],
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

  #sending() {
    return this.session.pending.flatMap((command) =>
      command.type === "chat"
        ? h(
            "li",
            { class: "sending" },
            h("b", null, t.company.sending),
            h("bdi", null, command.text),
          )
        : [],
    );
  }

  #problem() {
    const refusal = this.#failed?.refusal;
    return refusal && h("p", { class: "problem", role: "alert" }, explain(refusal));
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
      this.#failed = undefined;
      toLatest();
      this.session.send({ type: "chat", text, name: preferences.name || undefined }, (refusal) =>
        this.#giveBack(text, refusal),
      );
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
