/** @import { RoomEvent } from "../net/types.js" */
/** @import { Joined, Session } from "../net/session.js" */
/** @import { Note } from "./notes.js" */

import { follow } from "../net/follow.js";
import { sharesCards } from "../net/set-table.js";
import { firstCode } from "../net/visits.js";
import { audit } from "./entry.js";
import { findNote, keepNote, learnFrom, newNote, witness } from "./notes.js";
import { freshValue } from "./values.js";

/**
 * Adds this browser's randomness to each match, and has every round checked against what it saw.
 * Call it before adding a listener that may send `start`.
 * @param {Session} session
 */
export function contribute(session) {
  /** @type {Witness | undefined} */
  let seen;
  session.listen((frame) => {
    if (!session.joined()) return;
    seen ??= new Witness(session);
    if (frame.type === "snapshot") seen.restart();
    if (frame.type === "update") seen.hear(frame.events);
  });
}

class Witness {
  /** This tab's own notes. The stored ones may come from a tab that is ahead or behind.
   * @type {Note | undefined} */
  #own;
  #session;
  #view;

  /** @param {Joined} session */
  constructor(session) {
    this.#session = session;
    this.#view = session.view;
  }

  restart() {
    this.#view = this.#session.view;
    const note = this.#note(this.#place() >= 0);
    this.#observe(note, null);
    this.#offer(note, true);
    const { results, match, phase } = this.#view;
    const played = phase === "playing" ? note : findNote(this.#key(match));
    if (played) witness(played, this.#view, false);
    if (results.length) audit(played, results, results, sharesCards(this.#session));
  }

  /** @param {RoomEvent[]} events */
  hear(events) {
    let note = this.#note(false);
    for (const event of events) {
      this.#view = follow(this.#view, event);
      if (event.type === "deal_committed") {
        keepNote(note);
        note = this.#note(false);
      }
      if (event.type !== "match_ended") this.#observe(note, event);
      if (event.type === "round_settled")
        audit(note, [event], this.#view.results, sharesCards(this.#session));
    }
    this.#offer(note, false);
  }

  /** @param {Note} note @param {RoomEvent | null} event */
  #observe(note, event) {
    const view = this.#view;
    if (view.phase === "playing") witness(note, view, event?.type === "round_started");
    const standing = this.#standing(note);
    for (const sent of standing) if (this.#place() !== sent.seat) sent.until = note.latest;
    note.latest = view.round?.round ?? note.latest;
    const taken = event?.type === "entropy_added" ? [event] : view.round?.seal?.entropy;
    for (const sent of standing)
      if (taken?.some(({ value }) => value === sent.value)) sent.from ??= note.latest + 1;
  }

  /** Sends a fresh value, or once more the one that may have been lost with the line.
   * @param {Note} note @param {boolean} again */
  #offer(note, again) {
    const { you } = this.#session;
    const seat = this.#place();
    // Someone who has just sat down waits for their snapshot, or they would send it twice.
    const settled = seat >= 0 && (you.seat !== null || this.#view.seats[seat]?.reserved);
    let [sent] = this.#standing(note);
    const due = settled && !sharesCards(this.#session) && (sent ? again && !sent.from : true);
    if (due && !sent) {
      sent = { value: freshValue(note.commitment), person: you.person, seat, after: note.latest };
      note.sent.push(sent);
    }
    keepNote(note);
    if (due && sent)
      this.#session.send({ type: "entropy", commitment: note.commitment, value: sent.value });
  }

  /** The note on the match in play, or else on the next. @param {boolean} inherited */
  #note(inherited) {
    const { phase, match } = this.#view;
    const key = this.#key(phase === "playing" ? match : match + 1);
    const stored = findNote(key);
    if (this.#own?.key !== key) this.#own = stored ?? newNote(key, this.#view, inherited);
    else if (stored) learnFrom(stored, this.#own);
    return this.#own;
  }

  /** The key of a note, which stays the same after a new invitation. @param {number} match */
  #key = (match) => `${firstCode(this.#session.code)}/${match}`;

  /** @param {Note} note */
  #standing = ({ sent }) =>
    sent.filter(({ person, until }) => person === this.#session.you.person && until === undefined);

  /** The seat that this person holds or has reserved, or -1. */
  #place() {
    const { person } = this.#session.you;
    return this.#view.seats.findIndex(
      (s) => s?.person === person || s?.reserved?.person === person,
    );
  }
}
