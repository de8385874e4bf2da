/** @import { Command, FieldHand, Limits, ServerFrame, Stakes } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Betting, Splitting } from "../table/field.js" */
/** @import { Table } from "../table/table.js" */

import { confirmFirst } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { announce, toast } from "../base/notify.js";
import { domaeLeft, FIELD_HANDS, yetToBet } from "../table/hands.js";
import { shake } from "../table/motion.js";
import { sound } from "../table/sound.js";
import { Draft, pastLimit } from "./draft.js";
import { notedBet, noteHeldBet } from "./held.js";

/** Taps closer together than this are one impatient gesture, meant for one choice. */
const BURST_MS = 450;

/** The viewer's side of a round: the bet or the split being put together, and each move sent once. */
export class Moves {
  draft = new Draft();
  /** Whether others' bets have left too little of the dō-mae for the one that the viewer had chosen. */
  squeezed = false;
  /** @type {FieldHand[]} */
  #settle = [];
  /** The round and seat that these are for. */
  #about = "";
  /** @type {number | null} */
  #answered = null;
  /** Whether a `bet_ahead` awaits its receipt. */
  #sending = false;
  #burst = 0;

  /** @param {Joined} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    this.#keepUp();
  }

  /** The viewer's turn, once the table has shown all that led to it. */
  get turn() {
    const { view, you } = this.session;
    const shown = this.table.stage.view.turn;
    return shown?.seat === you.seat && shown.turn === view.turn?.turn && !view.paused
      ? shown
      : null;
  }

  /** Names what the table needs from the viewer just now. Empty if nothing. */
  get asked() {
    if (this.turn?.hand) return `turn ${this.turn.turn}`;
    const open = this.betting?.held === false && !this.session.view.paused;
    return open ? `bet ${this.#about} ${this.squeezed}` : "";
  }

  /** Whether a tap would be ignored because the last one is still being dealt with. */
  get resting() {
    return this.#burst !== 0 || this.#sending || this.#answered === this.session.view.turn?.turn;
  }

  /** The yaku that drawing would break. */
  get yaku() {
    const hand = this.turn?.hand;
    return hand && this.session.view.round?.values[hand]?.yaku;
  }

  /** @returns {Betting | null} */
  get betting() {
    const { view, you } = this.session;
    const { round } = this.table.stage.view;
    const limits = this.#limits;
    if (!round || !limits || round.round !== view.round?.round) return null;
    if (you.seat === null || !yetToBet(round).includes(you.seat)) return null;
    // A placed bet is still drawn as the viewer's draft until the table has shown it.
    const held = view.round.stakes[you.seat] ?? this.#held;
    /** @param {number} index */
    const add = (index) => this.#change(index, () => this.draft.add(index, limits));
    return { stakes: held ?? this.draft.stakes, limits, held: Boolean(held), add };
  }

  /** @returns {Splitting | null} */
  get splitting() {
    const { round, rules } = this.session.view;
    const backed = FIELD_HANDS.filter((hand) => round && hand in round.deciders);
    if (this.turn?.hand !== "dealer" || !rules.split_showdown || backed.length < 2) return null;
    /** @param {FieldHand} hand */
    const toggle = (hand) => {
      if (this.resting) return;
      const chosen = backed.filter((each) => this.#settle.includes(each) !== (each === hand));
      if (chosen.length === backed.length) return refuse(hand, t.moves.settleAll);
      this.#settle = chosen;
      redraw();
    };
    return { chosen: this.#settle, toggle };
  }

  /** @param {ServerFrame} frame */
  hear(frame) {
    if (frame.type === "error" || frame.type === "snapshot") {
      this.#answered = null;
      this.#sending = false;
    }
    if (frame.type === "held") this.#sending = false;
    this.#keepUp();
  }

  undo() {
    if (!this.resting) this.draft.undo();
    redraw();
  }

  /** Sets the stake on the card that was tapped last. @param {number} stake */
  stake(stake) {
    const [{ index }, limits] = [this.draft, this.#limits];
    if (limits && index >= 0) this.#change(index, () => this.draft.set(index, stake, limits));
  }

  bet() {
    const { stakes } = this.draft;
    const { turn } = this;
    if (!this.betting || !stakes.some(Boolean)) return;
    this.guarded(() =>
      turn ? this.#answer({ type: "bet", turn: turn.turn, stakes }) : this.#betAhead(stakes),
    );
  }

  /** Withdraws a held bet, so that the viewer can change it. */
  reconsider() {
    this.guarded(() => {
      if (this.session.view.round?.stakes[this.session.you.seat ?? -1]) return;
      if (`${this.#held}` !== `${this.draft.stakes}`) this.draft = new Draft(this.#held);
      this.#betAhead(null);
    });
  }

  /** @param {boolean} draw */
  decide(draw) {
    const { turn, yaku } = this;
    if (!turn?.hand) return this.guarded(() => {});
    const settle = draw && this.splitting?.chosen.length ? { settle: this.#settle } : {};
    const send = () => this.#answer({ type: "decide", turn: turn.turn, draw, ...settle });
    // A retreat wins nothing, so giving it up is an ordinary choice.
    if (!draw || !yaku || yaku === "retreat") return this.guarded(send);
    const text = t.moves.breakYakuText(t.base.yaku[yaku]);
    this.guarded(() =>
      confirmFirst({ title: t.moves.breakYaku, text, action: t.moves.drawAnyway }, send),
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

  /** The open turn's limits hold for all who bet after it. @returns {Limits | null} */
  get #limits() {
    const { view } = this.session;
    const limits = view.turn?.limits ?? view.round?.limits;
    if (!limits) return null;
    // While the last bettor's turn waits for the crowd, only the first bettor's limits are known.
    const total = Math.min(limits.total, domaeLeft(view) ?? Infinity);
    return { ...limits, card: Math.min(limits.card, total), total };
  }

  /** The bet that the server holds, unless it is bound to drop it. */
  get #held() {
    const { view, you } = this.session;
    const [stakes, limits] = [view.seats[you.seat ?? -1]?.bet_ready && you.bet_ahead, this.#limits];
    return stakes && limits && !pastLimit(stakes, limits) ? stakes : null;
  }

  #keepUp() {
    const { view, you } = this.session;
    const about = [view.match, view.round?.round, you.seat].join();
    if (about !== this.#about) {
      this.#about = about;
      const held = view.seats[you.seat ?? -1]?.bet_ready && you.bet_ahead;
      this.draft = new Draft(held || notedBet(this.session));
      this.#settle = [];
      this.squeezed = false;
    }
    const limits = view.round?.stakes[you.seat ?? -1] === null && this.#limits;
    if (!limits || !pastLimit(this.draft.stakes, limits)) return;
    this.draft = new Draft();
    this.squeezed = true;
    announce(t.moves.squeezed);
  }

  /** @param {Command & { turn: number }} move */
  #answer(move) {
    if (this.session.send(move)) this.#answered = move.turn;
  }

  /** @param {Stakes | null} stakes */
  #betAhead(stakes) {
    const { view } = this.session;
    const [match, round] = [view.match, view.round?.round ?? 0];
    noteHeldBet(this.session, stakes);
    this.#sending = this.session.send({ type: "bet_ahead", match, round, stakes });
  }

  /** @param {number} index @param {() => keyof Limits | null} change */
  #change(index, change) {
    const limits = this.#limits;
    if (this.#sending || this.#answered === this.session.view.turn?.turn || !limits) return;
    const obstacle = change();
    if (obstacle) {
      const onCard = obstacle === "card" && (limits.card < limits.total || limits.cards === 1);
      const why = onCard ? t.moves.fullCard(limits.card) : t.moves.fullTotal(limits.total);
      return refuse(FIELD_HANDS[index], why);
    }
    sound("chip");
    redraw();
  }
}

/** @param {FieldHand} hand @param {string} why */
function refuse(hand, why) {
  shake(document.querySelector(`.table [data-hand="${hand}"]`));
  toast(why);
}
