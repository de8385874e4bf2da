/** @import { CrowdResult, FieldHand } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { Table } from "../table/table.js" */

import { t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { explain } from "../net/refusals.js";
import { FIELD_HANDS, yetToBet } from "../table/hands.js";
import { sound } from "../table/sound.js";

/** The spectators' own game, as far as the table has shown the round. */
export class Crowd {
  /** @type {CrowdResult | undefined} */
  #told;

  /** @param {Joined} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
  }

  get on() {
    return this.session.view.settings.crowd;
  }

  /** Whether a pick would still count. */
  get open() {
    const { round } = this.session.view;
    return Boolean(round && round.round === this.#round && yetToBet(round).length);
  }

  /** How many have picked A to D. */
  get picks() {
    const { crowd } = this.session.crowd;
    return crowd && crowd.round === this.#round ? crowd.picks : FIELD_HANDS.map(() => 0);
  }

  /** The viewer's pick in this round. */
  get picked() {
    const { picked } = this.session.crowd;
    return picked && picked.round === this.#round ? /** @type {FieldHand} */ (picked.hand) : null;
  }

  /** The latest result that gives nothing away: it arrives before the showdown has been shown. */
  get standings() {
    const latest = this.session.crowd.crowd_result;
    const { results, phase } = this.table.stage.view;
    if (!latest || latest.round <= results.length || phase !== "playing") this.#told = latest;
    return this.#told;
  }

  /** The crowd's result for the round on the table. */
  get result() {
    const { standings } = this;
    return standings?.round === this.#round ? standings : undefined;
  }

  /** @param {FieldHand} hand */
  pick(hand) {
    sound("chip");
    const { match } = this.session.view;
    this.session.send({ type: "pick", match, round: this.#round ?? 0, hand }, (refusal) =>
      toast(refusal.code === "wrong_phase" ? t.crowd.tooLate : explain(refusal)),
    );
  }

  get #round() {
    return this.table.stage.view.round?.round;
  }
}
