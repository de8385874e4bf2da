/** @import { Command, ServerFrame, Settings, View, You } from "./types.js" */
import { redraw } from "../base/mount.js";
import { HOST_COMMANDS } from "../generated/facts.js";
import { hideOnStream } from "./codes.js";
import { findEarlierVisit } from "./invitations.js";
import { Line } from "./line.js";
import {
  companionsIn,
  deviceId,
  latestCode,
  moveRoom,
  rememberCompanions,
  rememberVisit,
  secretsFor,
} from "./visits.js";

/** @typedef {Session & { view: View, you: You }} Joined A session that has had its snapshot. */
/** @typedef {import("./outbox.js").OnRefused} OnRefused */

/**
 * This device's presence in one room. It has a line for each player who uses the device, and
 * speaks and listens as one of them at a time.
 */
export class Session {
  /** The device's owner, and then the companions that they added. @type {Line[]} */
  #lines;
  #acting;
  #wanted;
  /** Companions who have yet to get a place. @type {Map<Line, () => void>} */
  #arriving = new Map();
  /** The people who the server has been told are sharing this device. @type {WeakSet<Line>} */
  #declared = new WeakSet();
  #crowdTokenTried = "";
  #searched = false;
  #ownerLetGo = false;
  /** @type {((frame: ServerFrame) => void)[]} */
  #listeners = [];

  /** @param {string} linked The code of an invitation, or of the watch link. */
  constructor(linked) {
    const code = latestCode(linked);
    /** The room's code, which changes with each new invitation. */
    this.code = code;
    hideOnStream([code]);
    const companions = companionsIn(code).map((token) => ({ token }));
    const people = [secretsFor(code), ...companions];
    this.#lines = people.map((secrets) => new Line(code, secrets, this.#hear));
    this.#acting = this.#wanted = this.#lines[0];
  }

  get view() {
    return this.#acting.view;
  }

  /** `host` is true if anyone on this device is. @returns {You | undefined} */
  get you() {
    const { you } = this.#acting;
    return you && { ...you, host: Boolean(this.#host) };
  }

  get connection() {
    return this.#acting.connection;
  }
  get spectators() {
    return this.#acting.spectators;
  }
  get available() {
    return this.#acting.available;
  }
  get deadline() {
    return this.#acting.deadline;
  }
  get claimDeadline() {
    return this.#acting.claimDeadline;
  }
  get ranking() {
    return this.#acting.ranking;
  }
  get crowd() {
    return this.#acting.crowd;
  }

  /** Those on this device with a seat, a reservation or a place in the queue. */
  get players() {
    return this.#lines.flatMap(({ you, place }) =>
      you && place ? [{ ...you, name: place.name }] : [],
    );
  }

  /** Whether the room has let nobody on this device in. */
  get missing() {
    return this.#lines.every((line) => line.connection.state === "missing");
  }

  /** The seats that people on this device can take straight back. */
  get lostSeats() {
    return this.#lines
      .slice(Number(this.#ownerLetGo))
      .flatMap(({ you, place }) =>
        you?.lost_seat == null || place ? [] : [{ person: you.person, seat: you.lost_seat }],
      );
  }

  /** The commands that are not yet known to be done. */
  get pending() {
    return this.#lines.flatMap((line) => line.outbox.pending);
  }

  /** The settings as they will be once the pending changes are done. A change that is built on the
   * view's own would undo those. @this {Joined} @returns {Settings} */
  intendedSettings() {
    const changes = this.pending.flatMap((command) =>
      command.type === "configure"
        ? [command.settings.cpu_level && { cpu_levels: [] }, command.settings]
        : [],
    );
    return Object.assign({}, this.view.settings, ...changes);
  }

  /** Whether the device is passed round. It is known before the companions have connected. */
  get shared() {
    return this.#lines.length > 1;
  }

  /** Whether anyone on this device has a seat. */
  get hasSeat() {
    return Boolean(this.#seated);
  }

  get #seated() {
    return this.#lines.find((line) => line.you?.seat != null);
  }

  get #host() {
    return this.#lines.find((line) => line.you?.host);
  }

  /** @returns {this is Joined} */
  joined() {
    return this.view !== undefined;
  }

  /** @param {string | null | undefined} person */
  isLocal(person) {
    return this.#lines.some((line) => line.you && line.you.person === person);
  }

  /** Calls `listener` with each frame, once it is applied. @param {(frame: ServerFrame) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Sends a command, never twice. Unless it is done, the page says so: whether it was refused,
   * could not go out (`offline`), or was lost with the connection (`unconfirmed`).
   * @param {Command} command
   * @param {OnRefused} [onrefused] Takes the place of the page's own message.
   * @returns {boolean} Whether it went out.
   */
  send(command, onrefused) {
    // Someone seated may stand in for the host, even if the device's owner has left the table.
    const leader =
      HOST_COMMANDS.some((type) => type === command.type) && (this.#host ?? this.#seated);
    return (leader || this.#acting).send(command, onrefused);
  }

  /** @param {string} person One of `players`. @param {Command} command @param {OnRefused} [onrefused] */
  sendAs(person, command, onrefused) {
    return this.#lineOf(person).send(command, onrefused);
  }

  /** Becomes one of `players`, or by default the device's owner. Listeners get a snapshot of what
   * that person sees: at once, or as soon as their line has caught up.
   * @param {string} [person] */
  actAs(person) {
    this.#wanted = this.#lineOf(person);
    this.#switch();
  }

  /** Brings in a companion. @param {Command} request For a place. @param {OnRefused} onrefused */
  addPlayer(request, onrefused) {
    if (this.connection.state !== "open") return void onrefused({ code: "offline" });
    if (this.#arriving.size) return;
    const line = new Line(this.code, {}, this.#hear);
    this.#lines.push(line);
    this.#arriving.set(line, () => {
      // A later snapshot must not ask again.
      this.#arriving.set(line, () => {});
      line.send(request, (refusal) => [this.#drop(line), onrefused(refusal)]);
    });
  }

  /** Stops offering a lost seat back. @param {string} person One of `lostSeats`. */
  letGo(person) {
    const line = this.#lineOf(person);
    if (line === this.#lines[0]) this.#ownerLetGo = true;
    else this.#drop(line);
    redraw();
  }

  close() {
    for (const line of this.#lines) line.connection.close();
  }

  /** @param {string} [person] */
  #lineOf(person) {
    return this.#lines.find((line) => person && line.you?.person === person) ?? this.#lines[0];
  }

  /** @type {(line: Line, frame: ServerFrame) => void} */
  #hear = (line, frame) => {
    // The socket closes next, and another player on this device may yet learn the new code.
    if (frame.type === "error" && frame.code === "not_found" && !frame.of) return;
    if (frame.type === "error") return this.#tell(frame);
    if (frame.type === "snapshot") this.#followInvitation(frame.you.code);
    if (line === this.#acting) this.#tell(frame);
    if (frame.type === "snapshot" || frame.type === "update") this.#attend(line, frame.type);
    this.#switch();
    redraw();
  };

  /** Keeps the list of companions, the browser's storage and the server in step.
   * @param {Line} line @param {"snapshot" | "update"} heard */
  #attend(line, heard) {
    const own = line === this.#lines[0];
    if (heard === "snapshot" && own) this.#noteVisit(line);
    if (heard === "snapshot" && own) this.#searchForSeat(line);
    if (line.place && this.#arriving.delete(line)) this.#remember();
    if (!line.place) {
      this.#declared.delete(line);
      // Only a snapshot says whether the seat can be taken back.
      const unsure = heard === "update" && line.you?.seat != null;
      const belongs = unsure || line.you?.host || line.you?.lost_seat != null;
      if (!own && !this.#arriving.has(line) && !belongs) this.#drop(line);
      else if (heard === "snapshot") this.#arriving.get(line)?.();
    }
    for (const each of this.shared ? this.#lines : []) {
      if (!each.place || this.#declared.has(each)) continue;
      this.#declared.add(each);
      each.send({ type: "share_device", device: deviceId() }, () => this.#declared.delete(each));
    }
  }

  /** A browser is one member of a room's crowd, whichever link it came by. Only a snapshot tells
   * which room an invitation leads to. @param {Line} line */
  #noteVisit(line) {
    const { you, view } = line;
    if (!you || !view) return;
    const known = secretsFor(view.watch_code).crowd_token;
    const differs = you.crowd_token && known && known !== you.crowd_token;
    if (differs && known !== this.#crowdTokenTried) {
      this.#crowdTokenTried = line.secrets.crowd_token = known;
      rememberVisit(this.code, view.watch_code, { ...you, crowd_token: known });
      line.connection.redial();
    } else rememberVisit(this.code, view.watch_code, you);
  }

  /** @param {string | null} [code] */
  #followInvitation(code) {
    if (!code || code === this.code) return;
    moveRoom(this.code, code);
    hideOnStream([code]);
    this.code = code;
    for (const line of this.#lines) line.connection.moveTo(code);
  }

  /** Someone who seems a stranger may hold a seat under an earlier invitation. @param {Line} line */
  async #searchForSeat(line) {
    const { you, view } = line;
    if (this.#searched || !you || !view) return;
    this.#searched = true;
    if (line.place || you.host || you.access === "watch" || this.shared) return;
    const away = view.seats.some((seat) => seat?.away);
    if (!(await findEarlierVisit(this.code, view.watch_code, away))) return;
    if (line.connection.state === "closed") return;
    line.secrets = secretsFor(this.code);
    line.connection.redial();
    for (const token of companionsIn(this.code))
      this.#lines.push(new Line(this.code, { token }, this.#hear));
  }

  /** @param {Line} line */
  #drop(line) {
    line.connection.close();
    this.#arriving.delete(line);
    this.#lines = this.#lines.filter((other) => other !== line);
    this.#remember();
    if (this.#wanted === line) this.#wanted = this.#lines[0];
    this.#switch();
  }

  #remember() {
    const companions = this.#lines.slice(1).flatMap((line) => line.secrets.token ?? []);
    rememberCompanions(this.code, companions);
  }

  #switch() {
    const { view, you, seq, spectators } = this.#wanted;
    const behind = seq < this.#acting.seq && this.#lines.includes(this.#acting);
    if (this.#wanted === this.#acting || !view || !you || behind) return;
    this.#acting = this.#wanted;
    this.#tell({ type: "snapshot", seq, you, view, spectators, switched: true });
  }

  /** @param {ServerFrame} frame */
  #tell(frame) {
    for (const listener of this.#listeners) listener(frame);
    redraw();
  }
}
