// What the peers have in common: each action brings every viewer one message with the new state.

import { DEALER } from "../../peers/showdown.js";
import { checkSecret } from "../audit.js";

/**
 * @typedef {object} Sight a viewer's state
 * @property {import("../table.js").Turn & {hand: number} | null} turn
 * @property {(number[] | null)[]} stakes
 * @property {(number | null | undefined)[][]} hands
 * @property {number[]} scores
 * @property {import("../../peers/rules.js").Result | null} result
 */

/**
 * @param {import("../table.js").Table} table @param {number} viewer
 * @param {() => Sight} decode not called for a viewer that only counts
 */
export function stateArrived(table, viewer, decode) {
  const version = table.seen[viewer] + 1;
  if (viewer === 0 || table.audited) {
    const sight = decode();
    if (table.audited) checkSecrets(sight, viewer);
    if (viewer === 0) follow(table, sight, version);
  }
  table.saw(viewer, version);
}

/** @param {import("../table.js").Table} table @param {Sight} sight @param {number} version */
function follow(table, { turn, stakes, scores, result }, version) {
  table.acknowledge(version);
  table.turn = turn;
  if (result && (!turn || !stakes.some(Boolean))) {
    table.settled({ ...result, hands: Array.from(result.hands, (hand) => [...hand.cards]) });
  }
  if (!turn) table.ended(scores);
}

/** @param {Sight} sight @param {number} viewer */
function checkSecrets({ turn, stakes, hands }, viewer) {
  if (!turn) return;
  if (turn.hand !== DEALER) checkSecret(hands[DEALER][0], false);
  if (turn.ask === "bet") return;
  for (let hand = 0; hand < DEALER; hand++) checkSecret(hands[hand][1], stakes[viewer]?.[hand] > 0);
}
