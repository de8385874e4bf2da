/** @import { RoomEvent, ServerFrame, You } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { closeDialogs, confirmFirst } from "../base/dialog.js";
import { isolated, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { announce, toast } from "../base/notify.js";
import { Chat } from "../company/chat.js";
import { Crowd } from "../crowd/crowd.js";
import { keepName } from "../lobby/name.js";
import { Moves } from "../moves/moves.js";
import { Passing } from "../moves/passing.js";
import { explain } from "../net/refusals.js";
import { handOnHosting } from "../screen/entry.js";
import { sound } from "../table/sound.js";
import { Table } from "../table/table.js";

/** Refusals that a race makes harmless. */
const NO_TOAST = ["next", "take_back", "entropy"];

/** All that the page knows of a room that it has joined. */
export class Room {
  /** Whether the lobby shows in place of a finished match's results. */
  inLobby = false;
  /** Whether this page is the big screen, which has no seat. */
  screen = false;
  /** @type {You} */
  #was;
  #claiming = false;

  /** @param {Joined} session @param {boolean} clean Whether only the table shows, for OBS. */
  constructor(session, clean) {
    this.session = session;
    this.clean = clean;
    this.table = new Table(session.view, session.you.seat);
    this.moves = new Moves(session, this.table);
    this.passing = new Passing(this.moves);
    this.crowd = new Crowd(session, this.table);
    this.chat = new Chat(session);
    this.#was = session.you;
    handOnHosting(session, () => this.screen);
  }

  get yourTurn() {
    const { view, you } = this.session;
    const asked = view.turn?.seat === you.seat || this.moves.asked || this.passing.awaited;
    return Boolean(asked) && !view.paused;
  }

  becomeScreen() {
    const { players, view } = this.session;
    const become = () => {
      for (const { person } of players) this.session.sendAs(person, { type: "leave" });
      closeDialogs();
      this.screen = true;
      redraw();
    };
    if (view.phase !== "playing" || players.every(({ seat }) => seat === null)) return become();
    const { standUp: title, standUpText: text, become: action } = t.screen;
    confirmFirst({ title, text, action }, become);
  }

  leaveScreen() {
    this.screen = this.table.forAll = false;
    redraw();
  }

  /** @param {boolean} shown */
  showLobby(shown) {
    this.inLobby = shown;
    scrollTo(0, 0);
    redraw();
  }

  /** @param {ServerFrame} frame */
  hear(frame) {
    const { view, you } = this.session;
    this.table.hear(frame, you.seat);
    if (frame.type === "snapshot") {
      if (frame.switched) this.#was = you;
      this.#noteChanges(you);
    }
    if (frame.type === "update") {
      for (const event of frame.events) this.#note(event);
    }
    if (frame.type === "error" && !frame.handled && !NO_TOAST.includes(frame.of?.type ?? ""))
      toast(explain(frame));
    const own = view.seats
      .flatMap((seat) => [seat, seat?.reserved])
      .find((who) => who?.person === you.person);
    if (own) keepName(own.name);
    this.moves.hear(frame);
    this.chat.hear(frame);
  }

  /** @param {You} you */
  #noteChanges(you) {
    if (you.host && !this.#was.host) toast(t.room.nowHost);
    if (you.access !== this.#was.access && you.access === "removed")
      toast(explain({ code: "removed" }));
    if (you.access !== this.#was.access || you.seat !== this.#was.seat) closeDialogs();
    this.#was = you;
  }

  #noteClaim() {
    const { view, you } = this.session;
    const claiming = view.claims.some((claim) => claim.person === you.person);
    const granted = view.seats.some((seat) => seat?.person === you.person);
    if (this.#claiming && !claiming && !granted) toast(t.room.declined);
    this.#claiming = claiming;
  }

  /** @param {RoomEvent} event */
  #note(event) {
    if (event.type === "match_started" || event.type === "match_ended") this.showLobby(false);
    if (event.type === "match_started") closeDialogs();
    if (event.type === "match_ended") {
      // A tap meant for "Next" must not land on "Play again", which takes its place.
      this.moves.guarded(() => {});
      sound("finish");
      announce(t.ending.winners(event.winners.map((seat) => event.players[seat].name)));
    }
    if (event.type === "claims_changed") this.#noteClaim();
    if (event.type === "seat_taken" && event.person && event.person !== this.session.you.person)
      toast(t.room.sat(isolated(event.name)));
    if (event.type === "pause_changed" && event.paused) announce(t.room.paused[event.paused]);
  }
}
