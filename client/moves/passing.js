/** @import { Joined } from "../net/session.js" */
/** @import { Offer } from "./controls.js" */
/** @import { Moves } from "./moves.js" */

import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { crest, nameTag } from "../table/chips.js";
import { stillChoosing, yetToBet } from "../table/hands.js";

/** @typedef {Joined["players"][number]} Local One of the players on this device. */

/** Several players on one device: who must have it next, and who has said that they do. */
export class Passing {
  /** Who took the device, and for which part of which round. */
  #taken = "";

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
    const needed = this.#needed;
    const there = needed?.person === this.session.you.person;
    return needed && !(there && this.#taken === this.#errand(needed.person)) ? needed : null;
  }

  /** Call before drawing. The device is everyone's again once its holder's move has been shown. */
  release() {
    if (!this.#betting && !this.#needed && !this.table.busy) this.#taken = "";
  }

  /** Over the felt. */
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
    const seats = [...stillChoosing(view), ...deciding];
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
