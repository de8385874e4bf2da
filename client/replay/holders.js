/** @import { EventOf, Holder, RoomEvent } from "../net/types.js" */

/**
 * Who was dealt each seat's rounds, as a room's view has it. A record has no ids for those who
 * began, so a person is known by their name, which nobody else in the match has.
 * @param {EventOf<"match_started">} start @param {RoomEvent[]} events
 * @returns {Holder[]}
 */
export function holdersOf(start, events) {
  /** Each is kept as one object, so that a new name holds for earlier rounds too. */
  const seated = start.players.map((player) => ({ ...player }));
  /** @type {{ who: (typeof seated)[number], seat: number, from_round: number, from_score: number }[]} */
  const terms = [];
  let { scores } = start;
  for (const event of events) {
    if (event.type === "seat_renamed") seated[event.seat].name = event.name;
    if (event.type === "round_settled") scores = event.scores;
    if (event.type === "seat_taken") {
      const { name, kind, level } = event;
      const known = terms.find(({ who }) => who.name === name && who.kind === kind);
      seated[event.seat] = known?.who ?? { name, kind, level };
    }
    if (event.type !== "round_started") continue;
    seated.forEach((who, seat) => {
      if (terms.filter((term) => term.seat === seat).pop()?.who !== who)
        terms.push({ who, seat, from_round: event.round, from_score: scores[seat] });
    });
  }
  return terms.map(({ who, ...term }) => ({
    ...who,
    ...term,
    person: who.kind === "human" ? who.name : null,
  }));
}
