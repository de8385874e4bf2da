/** @import { Command, ServerFrame } from "./types.js" */
import { siteUrl } from "../base/site.js";

// The server sends something at least every 4 s, so a sound line is never this quiet.
const QUIET_MS = 4500;
const DEAD_MS = 6500;
const ANSWER_WITHIN_MS = 4000;
const CONNECT_WITHIN_MS = 8000;
const LONGEST_RETRY_MS = 4000;
const NOT_FOUND = 4404;
const FOR_GOOD = [1008, 1009];
const COME_BACK_LATER = [1011, 1013];

/** A room's socket that notices when it has died, and dials again. */
export class Connection {
  /** @type {"connecting" | "open" | "lost" | "closed" | "missing"} */
  state = "connecting";
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #code;
  #dialled = "";
  #owner;

  /**
   * @param {string} code
   * @param {{ hello: () => Command, onframe: (frame: ServerFrame) => void,
   *   onchange: () => void }} owner
   */
  constructor(code, owner) {
    this.#code = code;
    this.#owner = owner;
    this.#start();
  }

  /** The room has a new invitation, which may let in someone whom the old one turned away.
   * @param {string} code */
  moveTo(code) {
    this.#code = code;
    if (this.state !== "missing") return;
    this.#become("connecting");
    this.#start();
  }

  #start() {
    addEventListener("online", this.#wake);
    document.addEventListener("visibilitychange", this.#wake);
    this.#dial();
  }

  /** @param {Command} command @returns {boolean} Whether it could be sent. */
  send(command) {
    if (this.state !== "open") return false;
    this.#socket?.send(JSON.stringify(command));
    return true;
  }

  /** Gives up this socket for a new one, which brings a snapshot. @param {number} [closeCode] */
  redial(closeCode = 0) {
    if (closeCode === NOT_FOUND && this.#dialled === this.#code) return this.close("missing");
    if (FOR_GOOD.includes(closeCode)) return this.close();
    this.#hangUp();
    this.#become("lost");
    const backoff = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++);
    const wait = COME_BACK_LATER.includes(closeCode) ? 3 * LONGEST_RETRY_MS : backoff;
    // Jitter keeps a restarted server from meeting all its clients at one instant.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
  }

  /** @param {"closed" | "missing"} [state] */
  close(state = "closed") {
    removeEventListener("online", this.#wake);
    document.removeEventListener("visibilitychange", this.#wake);
    this.#hangUp();
    this.#become(state);
  }

  #dial() {
    this.#dialled = this.#code;
    const socket = new WebSocket(siteUrl(`ws/${this.#code}`).replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ ...this.#owner.hello(), keepalive: true }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.redial(code);
    this.#after(CONNECT_WITHIN_MS, () => this.redial());
  }

  /** @param {ServerFrame} frame */
  #hear(frame) {
    if (frame.type === "snapshot") this.#failures = 0;
    this.#after(QUIET_MS, () => this.#probe(DEAD_MS - QUIET_MS));
    this.#become("open");
    this.#owner.onframe(frame);
  }

  #probe(within = ANSWER_WITHIN_MS) {
    this.send({ type: "ping" });
    this.#after(within, () => this.redial());
  }

  /** A phone drops sockets in the background without saying so. */
  #wake = () => {
    if (document.hidden) return;
    if (this.state === "open") this.#probe();
    else if (!this.#socket) this.#dial();
  };

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {Connection["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.#owner.onchange();
  }
}
