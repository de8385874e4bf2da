// Checks that every server plays the same game and keeps the same secrets.

import { deltasOf } from "../peers/showdown.js";

/** Running totals since the generator started. */
export const audit = {
  rounds: 0,
  matches: 0,
  cards_hidden: 0,
  cards_shown: 0,
  /** @type {Record<string, number>} */
  faults: {},
};

/** @param {string} what */
export function fault(what) {
  audit.faults[what] = (audit.faults[what] ?? 0) + 1;
}

/** @param {number | null | undefined} card a face-down card as a viewer got it @param {boolean} entitled */
export function checkSecret(card, entitled) {
  const shown = typeof card === "number";
  if (shown !== entitled) fault(shown ? "a hidden card was sent" : "a backer's card was withheld");
  else if (shown) audit.cards_shown++;
  else audit.cards_hidden++;
}

/**
 * Pays the round again by the peers' rules, so a run against our server checks those too.
 * @param {{hands: number[][], stakes: (number[] | null)[], dealer: number, deltas: number[]}} round
 */
export function checkRound({ hands, stakes, dealer, deltas }) {
  audit.rounds++;
  if (String(deltasOf(hands, stakes, dealer)) !== String(deltas)) fault("a round was paid wrongly");
}

/** @param {number[]} scores @param {number[]} expected @param {boolean} allRoundsPlayed */
export function checkMatch(scores, expected, allRoundsPlayed) {
  audit.matches++;
  const total = scores.reduce((sum, score) => sum + score);
  if (total !== 30 * scores.length || String(scores) !== String(expected)) {
    fault("a match's points do not add up");
  }
  if (!allRoundsPlayed) fault("a match had the wrong number of rounds");
}
