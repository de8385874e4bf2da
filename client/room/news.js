/** @import { RoomEvent, View } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { isolated, t } from "../base/i18n.js";
import { namesIn } from "../company/people.js";
import { newsOfReturns } from "../returning/entry.js";
import { newsOfSeason } from "../season/entry.js";
import { limitLabel, rulesNameForGuests } from "../settings/match.js";
import { differences } from "../settings/rules.js";

/**
 * What to tell the viewer about a change in the room. It compares views, so that what happened
 * during a lost connection is told too.
 * @param {View} before @param {Joined} session @param {RoomEvent[]} events
 * @param {boolean} unmanned Whether the page has no buttons to point to.
 */
export function news(before, session, events, unmanned) {
  const { view, you } = session;
  const lines = [
    ...comingsAndGoings(before, session, events),
    ...newsOfReturns(session, events),
    ...newsOfSeason(events),
  ];
  if (view.host !== before.host) {
    const name = namesIn(view).get(view.host);
    lines.push(
      session.isLocal(view.host) ? t.room.nowHost : name && t.room.newHost(isolated(name)),
    );
  }
  if (you.host) return lines.filter(Boolean);

  /** @param {(view: View) => unknown} part */
  const changed = (part) => JSON.stringify(part(view)) !== JSON.stringify(part(before));
  const { turn_seconds } = view.settings;
  const dealing = view.match !== before.match && differences(view.rules).length > 0;
  const ruleSet = rulesNameForGuests(view.settings);
  /** @param {View} view */
  const hints = ({ seats }) => seats.some((seat) => seat?.person === you.person && seat.hints);
  lines.push(
    changed((v) => v.locked) && (view.locked ? t.room.locked : t.room.unlocked),
    changed((v) => v.settings.turn_seconds) &&
      t.settings.setTo(t.settings.timeLimit, limitLabel(turn_seconds)),
    dealing && !unmanned
      ? t.room.playingBy(ruleSet)
      : (dealing || changed((v) => v.rules)) && t.settings.setTo(t.settings.rules, ruleSet),
    changed((v) => v.unattended) && view.unattended && session.hasSeat && t.room.unattended,
    changed(hints) && hints(view) && t.room.givenHints,
  );
  return lines.filter(Boolean);
}

/** @param {View} before @param {Joined} session @param {RoomEvent[]} events
 * @returns {Generator<string | false | undefined>} */
function* comingsAndGoings(before, session, events) {
  const [was, now] = [seated(before), seated(session.view)];
  const removed = events.flatMap((event) => (event.type === "person_removed" ? event.person : []));
  for (const [person, name] of namesIn(before)) {
    if (session.isLocal(person)) continue;
    // A seat that comes back to its player in another browser keeps its name.
    const gone = was.has(person) && !now.has(person) && ![...now.values()].includes(name);
    if (removed.includes(person)) yield t.room.removed(isolated(name));
    // A snapshot does not say whether they left or were removed.
    else if (gone) yield (events.length ? t.room.left : t.room.gone)(isolated(name));
  }
  const back = events.flatMap((event) => (event.type === "seat_claimed" ? event.person : []));
  for (const [person, name] of now) {
    const earlier = was.get(person);
    if (session.isLocal(person) || earlier === name || back.includes(person)) continue;
    yield earlier ? t.room.renamed(isolated(earlier), isolated(name)) : t.room.sat(isolated(name));
  }
  for (const { person, name } of session.view.waiting)
    if (!session.isLocal(person) && !before.waiting.some((guest) => guest.person === person))
      yield t.lobby.waiting(isolated(name));
}

/** @param {View} view */
const seated = ({ seats }) =>
  new Map(seats.flatMap((seat) => (seat?.person ? [[seat.person, seat.name]] : [])));
