/** @import { Joined } from "../net/session.js" */
/** @import { Offer } from "./controls.js" */
/** @import { Moves } from "./moves.js" */

import { button } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { crest, nameTag } from "../table/chips.js";
import { stillChoosing, yetToBet } from "../table/hands.js";

/** @typedef {Joined["players"][number]} Local One of the players on this device. */

/** Several players on one device: who must have it next, and who has said that they do. */
export class Passing {
  /** Who took the device, and for which part of which round. */
  #taken = "";
  /** The turn during which its holder took it only to look at their cards. */
  #lookingAt = "";

  /** @param {Moves} moves */
  constructor(moves) {
    this.moves = moves;
    this.session = moves.session;
    this.table = moves.table;
  }

  /** The player who has taken the device, while nobody else needs it. */
  get holder() {
    const { person } = this.session.you;
    const holding = this.#taken === this.#errand(person) && !this.awaited;
    return (holding && this.session.players.find((each) => each.person === person)) || null;
  }

  /** The player that the curtain is down for. */
  get awaited() {
    if (this.looking) return null;
    const needed = this.#needed;
    const there = needed?.person === this.session.you.person;
    return needed && !(there && this.#taken === this.#errand(needed.person)) ? needed : null;
  }

  /** Whether someone has the device only to look at their face-down cards. */
  get looking() {
    return this.#lookingAt !== "";
  }

  /** Call before drawing. The device is everyone's again once its holder has nothing more to see. */
  release() {
    const { view, you } = this.session;
    if (this.looking) {
      // A player may go on looking while others move, until a turn begins on this device.
      const wanted = this.#needed && this.#lookingAt !== this.#moment;
      if (wanted || view.paused || !this.#hasSecrets) this.#taken = this.#lookingAt = "";
      return;
    }
    const { event } = this.table.stage;
    const drawing = event?.type === "card_dealt" && event.seat === you.seat;
    const staying = this.table.busy && (drawing || view.turn?.seat === you.seat);
    if (!this.#betting && !this.#needed && !staying) this.#taken = "";
  }

  /** The curtain that hides the felt while the device is passed on. */
  curtain() {
    const { awaited } = this;
    if (!awaited) return null;
    return h(
      "div",
      { class: "curtain", key: `curtain-${awaited.person}`, "aria-hidden": true },
      crest(awaited.seat ?? 0, { name: awaited.name, kind: "human" }),
      nameTag(awaited.name),
    );
  }

  /** @returns {Offer | null} */
  offer() {
    const { awaited, moves } = this;
    if (!awaited) return null;
    const name = isolated(awaited.name);
    const secret = !this.#betting && this.session.view.turn?.hand !== "dealer";
    return {
      line: t.moves.passTo(name),
      detail: secret ? t.moves.lookAway : "",
      controls: button(t.moves.iAm(name), () => moves.guarded(() => this.#take(awaited)), {
        kind: "primary",
        class: "take",
        key: "take",
        "aria-disabled": moves.resting,
      }),
    };
  }

  /** Lets players see their face-down card when no choice of theirs is about to show it. */
  lookButton() {
    if (!this.#mayLook.length) return null;
    /** @param {() => void} close */
    const content = (close) => {
      if (!this.#mayLook.length) queueMicrotask(close);
      return [
        h("p", null, t.moves.lookAway),
        ...this.#mayLook.map(({ person, name }) =>
          button(t.moves.iAm(isolated(name)), () => [close(), this.#look(person)], { key: person }),
        ),
      ];
    };
    const open = () => openDialog({ title: () => t.moves.whoLooks, content });
    return button(t.moves.look, open, { class: "minor", key: "look" });
  }

  /** @returns {Offer} */
  lookOffer() {
    const hide = () =>
      this.moves.guarded(() => {
        this.#taken = this.#lookingAt = "";
      });
    return {
      line: t.moves.looking,
      detail: "",
      controls: button(t.moves.hide, hide, { kind: "primary", key: "hide" }),
    };
  }

  get #hasSecrets() {
    const { view, result } = this.table.stage;
    return !result && Object.keys(view.round?.deciders ?? {}).length > 0;
  }

  get #mayLook() {
    const { round } = this.table.stage.view;
    if (!round || !this.#hasSecrets || this.session.view.paused) return [];
    const awaited = this.awaited?.person;
    return this.session.players.filter(
      ({ person, seat }) => person !== awaited && round.stakes[seat ?? -1],
    );
  }

  get #moment() {
    return `turn ${this.session.view.turn?.turn}`;
  }

  /** @param {string} person */
  #look(person) {
    this.#taken = this.#errand(person);
    this.#lookingAt = this.#moment;
    this.session.actAs(person);
    redraw();
  }

  get #betting() {
    const { round } = this.table.stage.view;
    return Boolean(round && yetToBet(round).length);
  }

  /** The local player whose bet or choice is open, once the table has shown all that led to it. */
  get #needed() {
    const { view, players, shared } = this.session;
    const shown = this.table.stage.view;
    if (!shared || view.paused || shown.round?.round !== view.round?.round) return null;
    const deciding = view.turn?.hand && view.turn.turn === shown.turn?.turn ? [view.turn.seat] : [];
    const seats = [...stillChoosing(view), ...deciding].filter((at) => !view.seats[at]?.covered);
    return seats.flatMap((seat) => players.filter((each) => each.seat === seat))[0] ?? null;
  }

  /** @param {string} person */
  #errand(person) {
    const { match, round } = this.table.stage.view;
    return [person, match, round?.round, this.#betting].join();
  }

  /** @param {Local} player */
  #take({ person, seat }) {
    const { turn } = this.session.view;
    this.#taken = this.#errand(person);
    if (turn?.seat === seat)
      this.session.sendAs(person, { type: "take_device", turn: turn.turn }, () => {});
    this.session.actAs(person);
  }
}
