/** @import { Command, ServerFrame } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Betting } from "../table/field.js" */
/** @import { Table } from "../table/table.js" */

import { confirmFirst } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { MAX_STAKE } from "../table/field.js";
import { FIELD_HANDS } from "../table/hands.js";
import { shake } from "../table/motion.js";
import { sound } from "../table/sound.js";

/** Taps closer together than this are one impatient gesture, meant for one choice. */
const BURST_MS = 450;

/** The viewer's side of a round: the bet being prepared, and each move sent once. */
export class Moves {
  /** The field cards tapped, in order, so that they can be undone. @type {number[]} */
  #taps = [];
  #tappedIn = "";
  /** @type {number | null} */
  #answered = null;
  #burst = 0;

  /** @param {Joined} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
  }

  /** The viewer's turn, once the table has shown all that led to it. */
  get turn() {
    const { view, you } = this.session;
    const shown = this.table.stage.view.turn;
    return shown?.seat === you.seat && shown.turn === view.turn?.turn && !view.paused
      ? shown
      : null;
  }

  /** Whether a tap would be ignored because the last one is still being dealt with. */
  get resting() {
    return this.#burst !== 0 || this.#answered === this.session.view.turn?.turn;
  }

  /** The yaku that drawing would break. */
  get yaku() {
    const hand = this.turn?.hand;
    return hand && this.session.view.round?.values[hand]?.yaku;
  }

  /** @returns {Betting | null} */
  get betting() {
    const { round, match } = this.table.stage.view;
    const { seat } = this.session.you;
    if (!round || seat === null || seat === round.dealer || round.stakes[seat]) return null;
    if (this.#tappedIn !== `${match}/${round.round}`) this.#taps = [];
    this.#tappedIn = `${match}/${round.round}`;
    const stakes = FIELD_HANDS.map((_, index) => this.#taps.filter((tap) => tap === index).length);
    return { stakes, add: (index) => this.#add(index, stakes[index]) };
  }

  /** @param {ServerFrame} frame */
  hear(frame) {
    if (frame.type === "error" || frame.type === "snapshot") this.#answered = null;
  }

  undo() {
    if (!this.resting) this.#taps.pop();
    redraw();
  }

  bet() {
    const { turn, betting } = this;
    if (turn && betting?.stakes.some(Boolean)) {
      this.guarded(() => this.#answer({ type: "bet", turn: turn.turn, stakes: betting.stakes }));
    }
  }

  /** @param {boolean} draw */
  decide(draw) {
    const { turn } = this;
    if (!turn?.hand) return this.guarded(() => {});
    const yaku = draw && this.yaku;
    const send = () => this.#answer({ type: "decide", turn: turn.turn, draw });
    if (!yaku) return this.guarded(send);
    const text = t.room.breakYakuText(t.base.yaku[yaku]);
    this.guarded(() =>
      confirmFirst({ title: t.room.breakYaku, text, action: t.room.drawAnyway }, send),
    );
  }

  /** Acts on the first tap of a burst only. @param {() => void} action */
  guarded(action) {
    if (!this.resting) action();
    clearTimeout(this.#burst);
    this.#burst = setTimeout(() => {
      this.#burst = 0;
      redraw();
    }, BURST_MS);
    redraw();
  }

  /** @param {Command & { turn: number }} move */
  #answer(move) {
    if (this.session.send(move)) this.#answered = move.turn;
  }

  /** @param {number} index @param {number} stake */
  #add(index, stake) {
    if (this.#answered === this.session.view.turn?.turn) return;
    if (stake === MAX_STAKE) {
      shake(document.querySelector(`[data-hand="${FIELD_HANDS[index]}"] .draft`));
      return toast(t.room.fullStake);
    }
    this.#taps.push(index);
    sound("chip");
    redraw();
  }
}
