/** @import { OnRefused } from "./outbox.js" */
/** @import { Command, CrowdPicks, CrowdResult, Picked, Ranking, RoomEvent, ServerFrame, View, You } from "./types.js" */
import { redraw } from "../base/mount.js";
import { config } from "../base/site.js";
import { Connection } from "./connection.js";
import { follow } from "./follow.js";
import { Outbox } from "./outbox.js";

/** How long a lost socket's commands wait for the snapshot that tells what became of them. */
const DOUBT_MS = 2000;

/** One person's socket, and the room as the server shows it to them. */
export class Line {
  /** @type {View | undefined} */
  view;
  /** @type {You | undefined} */
  you;
  seq = 0;
  spectators = 0;
  /** Whether the server can store moves. */
  available = true;
  /** When the open turn or the held result runs out, by `performance.now()`, which no wrong
   * setting of the device's clock can touch.
   * @type {number | null} */
  deadline = null;
  /** When the oldest claim is granted by itself. @type {number | null} */
  claimDeadline = null;
  /** The latest frame of each kind, and the end of the crowd's time to pick.
   * @type {{ picked?: Picked, crowd?: CrowdPicks, crowd_result?: CrowdResult, deadline: number | null }} */
  crowd = { deadline: null };
  /** The contest's ranking, if this table belongs to one. @type {Ranking | undefined} */
  ranking;
  outbox = new Outbox();
  #doubting = 0;
  #onframe;

  /**
   * @param {string} code
   * @param {{ token?: string, crowd_token?: string }} secrets From an earlier visit.
   * @param {(line: Line, frame: ServerFrame) => void} onframe Called once a frame is applied.
   */
  constructor(code, secrets, onframe) {
    this.secrets = secrets;
    this.#onframe = onframe;
    this.connection = new Connection(code, {
      hello: () => ({
        type: "hello",
        protocol: 1,
        address: true,
        held: true,
        ranking: true,
        ...this.secrets,
      }),
      onframe: (frame) => this.#receive(frame),
      onchange: () => this.#changed(),
    });
  }

  /** This person's seat, reservation or place in the queue. */
  get place() {
    const { view, you } = this;
    const guests = view?.seats.flatMap((seat) => [seat, seat?.reserved]).concat(view.waiting);
    return guests?.find((guest) => guest?.person === you?.person);
  }

  /** Sends a command once. It ends as done, or as an `error` frame.
   * @param {Command} command @param {OnRefused} [onrefused] @returns Whether it went out. */
  send(command, onrefused) {
    const { view, connection } = this;
    if (!view || connection.state !== "open") {
      this.#fail({ type: "error", code: "offline" }, { command, onrefused });
      return false;
    }
    for (const frame of this.outbox.add(command, view, onrefused)) connection.send(frame);
    redraw();
    return true;
  }

  #changed() {
    const { state } = this.connection;
    if (state !== "open") clearTimeout(this.#doubting);
    if (state === "lost") {
      this.outbox.doubt();
      this.#doubting = setTimeout(() => this.#giveUp(), DOUBT_MS);
    }
    redraw();
  }

  #giveUp() {
    for (const sent of this.outbox.giveUp())
      this.#fail({ type: "error", code: "unconfirmed" }, sent);
  }

  /** @param {ServerFrame & { type: "error" }} error
   * @param {{ command: Command, onrefused?: OnRefused }} [sent] */
  #fail(error, sent) {
    sent?.onrefused?.(error);
    this.#onframe(this, { ...error, of: sent?.command, handled: Boolean(sent?.onrefused) });
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    const id = "id" in frame ? frame.id : null;
    const sent = id ? this.outbox.answer(id) : undefined;
    if (frame.type === "pong") return void (id && redraw());
    if (frame.type === "error") {
      if (frame.code === "unavailable" && frame.reason !== "server_full") this.available = false;
      // A refused ping is a receipt like any other.
      return id && !sent ? redraw() : this.#fail(frame, sent);
    }
    if (frame.type === "update") {
      if (frame.seq !== this.seq + 1) return this.connection.redial();
      this.seq = frame.seq;
      for (const event of frame.events) this.#apply(event);
    }
    if (frame.type === "snapshot") this.#replace(frame);
    if (frame.type === "held") this.you &&= { ...this.you, bet_ahead: frame.stakes };
    if (frame.type === "spectators") this.spectators = frame.count;
    if (frame.type === "address")
      Object.assign(config, {
        share_root: frame.root,
        reach: frame.reach,
        obstacle: frame.obstacle,
      });
    if (frame.type === "ranking") this.ranking = frame;
    if (frame.type === "status") this.available = frame.available;
    if (frame.type === "picked" || frame.type === "crowd" || frame.type === "crowd_result")
      Object.assign(this.crowd, { [frame.type]: frame });
    const { view, you, place, crowd } = this;
    if (view && you) this.outbox.observe({ view, you, place, crowd });
    this.#onframe(this, frame);
    if (frame.type === "snapshot") this.#giveUp();
  }

  /** @param {ServerFrame & { type: "snapshot" }} snapshot */
  #replace({ seq, you, view, spectators }) {
    if (view.match !== this.view?.match) this.crowd = { deadline: null };
    Object.assign(this, { seq, you, view, spectators, available: true });
    this.secrets = { token: you.token, crowd_token: you.crowd_token ?? this.secrets.crowd_token };
    this.deadline = after(view.turn ? view.turn.seconds_left : view.result_seconds_left);
    this.crowd.deadline = after(view.crowd_seconds_left);
    this.claimDeadline = after(view.claim_seconds_left);
  }

  /** @param {RoomEvent} event */
  #apply(event) {
    this.view &&= follow(this.view, event);
    if (event.type === "match_started") this.crowd = { deadline: null };
    if (event.type === "bet_placed" && event.seat === this.you?.seat)
      this.you = { ...this.you, bet_ahead: null };
    if (event.type === "crowd_clock_changed") this.crowd.deadline = after(event.seconds_left);
    else if (event.type === "claim_clock_changed") this.claimDeadline = after(event.seconds_left);
    else if ("seconds_left" in event) this.deadline = after(event.seconds_left);
  }
}

/** @param {number | null} seconds */
const after = (seconds) => (seconds === null ? null : performance.now() + seconds * 1000);
