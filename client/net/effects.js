/** @import { Command, Said, View, You } from "./types.js" */

/** What one person knows of the room.
 * @typedef {{ view: View, you: You, place?: { name: string } | null,
 *   crowd: { picked?: { round: number, hand: string } } }} Known */

/**
 * Whether the room shows that a command was carried out, or that its moment has passed. A command
 * that is not listed here is known to be done only by its receipt.
 * @param {Command} command @param {Known} now @param {View} before As it was sent.
 */
export function tookEffect(command, { view, you, place, crowd }, before) {
  const seat = view.seats[you.seat ?? -1];
  const roundOver = view.match !== before.match || view.round?.round !== before.round?.round;
  switch (command.type) {
    case "bet":
    case "decide":
      return view.turn?.turn !== command.turn;
    case "bet_ahead":
      return (
        roundOver ||
        Boolean(view.round?.stakes[you.seat ?? -1]) ||
        `${you.bet_ahead}` === `${command.stakes}`
      );
    case "next":
      return roundOver || Boolean(seat?.ready);
    case "pick":
      return (
        roundOver || (crowd.picked?.round === command.round && crowd.picked.hand === command.hand)
      );
    case "chat":
      return timesSaid(view, you, command.text) > timesSaid(before, you, command.text);
    case "sit":
    case "take_over":
    case "wait":
      return Boolean(place);
    case "rename":
      return place?.name === command.name;
    case "take_back":
      return !seat?.covered;
    case "start":
      return view.match !== before.match;
    case "pause":
      return view.paused === "host";
    case "resume":
      return !view.paused;
    case "end":
      return view.phase !== "playing";
    // These change nothing that a player could miss, and their senders ask again after a snapshot.
    case "entropy":
    case "hint":
      return true;
    default:
      return false;
  }
}

/** @param {string} text */
const plain = (text) => text.normalize().replace(/[\s\p{C}]/gu, "");

/** The server drops stray spaces and control characters. @param {string} typed @param {string} said */
export const sameText = (typed, said) => plain(typed) === plain(said);

/** @param {{ chat: Said[] }} view @param {You} you @param {string} text */
const timesSaid = ({ chat }, you, text) =>
  chat.filter((said) => said.person === you.person && sameText(text, said.text)).length;
