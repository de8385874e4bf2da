/** @import { RoomEvent, ServerFrame, View, You } from "../net/types.js" */
/** @import { Joined } from "../net/session.js" */

import { closeDialogs, confirmFirst } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { announce, toast } from "../base/notify.js";
import { preferences } from "../base/preferences.js";
import { assessPlay } from "../coach/entry.js";
import { Chat } from "../company/chat.js";
import { Crowd } from "../crowd/crowd.js";
import { countDay } from "../daily/days.js";
import { headline, tenureIn } from "../history/cast.js";
import { heirsOf, passHost } from "../lobby/own.js";
import { followRequest } from "../lobby/requests.js";
import { Moves } from "../moves/moves.js";
import { Passing } from "../moves/passing.js";
import { explain, wasLost } from "../net/refusals.js";
import { isSetTable } from "../net/set-table.js";
import { countMatch, countReview, matchKey } from "../progress/record.js";
import { followReturns } from "../returning/entry.js";
import { sound } from "../table/sound.js";
import { Table } from "../table/table.js";
import { news } from "./news.js";

/** These refusals only mean that something else happened first, so the viewer is not told. */
const NO_TOAST = ["next", "take_back", "entropy"];
const NEWS_AT_ONCE = 3;

/** All that the page knows of a room that it has joined. */
export class Room {
  /** Whether the lobby shows in place of a finished match's results. */
  inLobby = false;
  /** Whether this page is the big screen, which has no seat. */
  screen = false;
  /** @type {You} */
  #was;
  /** @type {View} */
  #before;
  #streaming = false;
  #followReturns;
  /** The end of the latest match, if this page saw it. @type {{ match: number, at: Date } | undefined} */
  sawEnd;
  /** @type {View | undefined} */
  #openedAt;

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
    this.#followReturns = followReturns(session);
    this.#before = session.view;
  }

  /** Whether nobody is there to tap. */
  get unmanned() {
    return this.clean || this.screen;
  }

  get yourTurn() {
    const { view, you } = this.session;
    const asked = view.turn?.seat === you.seat || this.moves.asked || this.passing.awaited;
    return Boolean(asked) && !view.paused;
  }

  becomeScreen() {
    const { session } = this;
    const { players, view } = session;
    const become = () => {
      // Outside a match the table is opened instead, which passes the role on by itself.
      const heirs = heirsOf(session, (person) => session.isLocal(person));
      if (session.you.host && session.view.phase === "playing") passHost(session, heirs);
      for (const { person } of players) session.sendAs(person, { type: "leave" });
      closeDialogs();
      this.screen = true;
      redraw();
    };
    if (view.phase !== "playing" || players.every(({ seat }) => seat === null)) return become();
    const { standUp: title, standUpText: text, become: action } = t.screen;
    confirmFirst({ title, text, action }, become);
  }

  /** A big screen cannot run a room, so while it is host it has the room run itself. */
  openTable() {
    const { view, you, connection } = this.session;
    const wanted = you.host && view.phase !== "playing" && !view.settings.open_table;
    if (!wanted || connection.state !== "open" || this.#openedAt === view) return;
    this.#openedAt = view;
    this.session.send({ type: "configure", settings: { open_table: true } }, () => {});
  }

  leaveScreen() {
    const { view, you } = this.session;
    if (you.host && view.phase !== "playing")
      this.session.send({ type: "configure", settings: { open_table: false } });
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
    if (frame.type === "error" && !frame.handled) {
      const harmless = NO_TOAST.includes(frame.of?.type ?? "") && !wasLost(frame);
      if (!harmless) toast(explain(frame));
    }
    this.moves.hear(frame);
    this.chat.hear(frame);
    followRequest(this.session, frame);
    this.#followReturns(frame);
    if (view !== this.#before) this.#tellNews(frame.type === "update" ? frame.events : []);
    if (view.phase === "ended" && (frame.type === "update" || frame.type === "snapshot"))
      this.#closeMatch();
  }

  /** Turns the filter on as a host starts to stream. They may turn it off again. */
  filterForStream() {
    const { view, you, connection } = this.session;
    const streaming = preferences.streamer && you.host && !isSetTable(this.session);
    if (streaming === this.#streaming || connection.state !== "open") return;
    this.#streaming = streaming;
    if (streaming && !view.filtered) this.session.send({ type: "set_filter", filtered: true });
  }

  /** @param {RoomEvent[]} events */
  #tellNews(events) {
    const lines = news(this.#before, this.session, events, this.unmanned);
    // The news of a new match may point to the help button.
    const besideHelp = !this.unmanned && this.session.view.match !== this.#before.match;
    this.#before = this.session.view;
    if (lines.length) toast(lines.slice(-NEWS_AT_ONCE).join("\n"), { besideHelp });
  }

  /** Gives a shared device back to its owner, and adds the match to their own record. */
  #closeMatch() {
    const { session } = this;
    session.actAs();
    // A second try at a day's deal does not count, since the player knows its cards.
    if (session.view.set_table?.daily && !countDay(session)) return;
    const outcome = countMatch(session.view, (session.players[0] ?? session.you).person);
    // Among friends or in a contest, everyone's requests for a review would reach the server at the same instant.
    if (!outcome || outcome.opponents === "friends" || session.view.set_table?.contest) return;
    const about = { match: matchKey(session.view), level: outcome.opponents };
    assessPlay(session, outcome.seat).then(
      (play) => countReview({ ...play, ...about }),
      () => {},
    );
  }

  /** @param {You} you */
  #noteChanges(you) {
    if (you.access !== this.#was.access && you.access === "removed")
      toast(explain({ code: "removed" }));
    if (you.access !== this.#was.access || you.seat !== this.#was.seat) closeDialogs();
    this.#was = you;
  }

  /** @param {RoomEvent} event */
  #note(event) {
    if (event.type === "match_started" || event.type === "match_ended") this.showLobby(false);
    if (event.type === "match_started") closeDialogs();
    if (event.type === "match_ended") {
      // A tap meant for "Next" must not land on "Play again", which takes its place.
      this.moves.guarded(() => {});
      this.sawEnd = { match: this.session.view.match, at: new Date() };
      sound("finish");
      announce(headline(event, this.session.view.results, null, tenureIn(this.session)));
    }
    if (event.type === "pause_changed" && event.paused) announce(t.room.paused[event.paused]);
  }
}
