// Just enough of a WebSocket client. Every socket reads into one buffer, and a message is handed
// over as a range of it, so a viewer that only counts messages allocates nothing.

import { connect } from "node:net";

/** @typedef {(bytes: Buffer, start: number, end: number) => void} OnMessage */

const [TEXT, BINARY, CLOSE, PING, PONG, FINAL] = [1, 2, 8, 9, 10, 0x80];
const MASK = [0x37, 0xfa, 0x21, 0x3d];
const shared = Buffer.allocUnsafe(256 * 1024);

export class Socket {
  /** @type {Buffer | null} */
  #unread = null;
  #upgraded = false;
  #closed = false;

  /**
   * @param {number} port @param {string} path
   * @param {{open?: () => void, message: OnMessage, lost: (why: string) => void}} on
   */
  constructor(port, path, on) {
    this.on = on;
    const onread = { buffer: shared, callback: (size) => this.#read(size) };
    this.tcp = connect({ host: "127.0.0.1", port, noDelay: true, onread });
    this.tcp.on("error", (error) => this.#lose(error.code));
    this.tcp.on("close", () => this.#lose("closed"));
    this.tcp.write(
      `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nUpgrade: websocket\r\n` +
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n" +
        "Sec-WebSocket-Key: b2ljaG8ta2FidS1iZW5jaA==\r\n\r\n",
    );
  }

  /** @param {string | Buffer} message */
  send(message) {
    if (typeof message === "string") this.#write(TEXT, Buffer.from(message));
    else this.#write(BINARY, message);
  }

  close() {
    this.#closed = true;
    this.#write(CLOSE, Buffer.from([0x03, 0xe8]));
    this.tcp.end();
  }

  /** @param {string} why */
  #lose(why) {
    if (!this.#closed) this.on.lost(`socket lost (${why})`);
    this.#closed = true;
  }

  /** @param {number} opcode @param {Buffer} payload under 64 KiB */
  #write(opcode, payload) {
    const size = payload.length;
    const head = size < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(head + size);
    frame[0] = FINAL | opcode;
    frame[1] = 0x80 | Math.min(size, 126);
    if (size >= 126) frame.writeUInt16BE(size, 2);
    frame.set(MASK, head - 4);
    for (let at = 0; at < size; at++) frame[head + at] = payload[at] ^ MASK[at & 3];
    this.tcp.write(frame);
  }

  /** @param {number} size */
  #read(size) {
    const bytes = this.#unread ? Buffer.concat([this.#unread, shared.subarray(0, size)]) : shared;
    const end = this.#unread ? bytes.length : size;
    let at = this.#upgraded ? 0 : this.#upgrade(bytes.subarray(0, end));
    while (this.#upgraded && !this.#closed && at < end) {
      const next = this.#frame(bytes, at, end);
      if (next === at) break;
      at = next;
    }
    this.#unread = at < end ? Buffer.from(bytes.subarray(at, end)) : null;
  }

  /** @param {Buffer} bytes @returns {number} how many were used */
  #upgrade(bytes) {
    const blankLine = bytes.indexOf("\r\n\r\n");
    if (blankLine < 0) return 0;
    const status = bytes.latin1Slice(9, 12);
    this.#upgraded = status === "101";
    if (this.#upgraded) this.on.open?.();
    else this.#lose(`HTTP ${status}`);
    return blankLine + 4;
  }

  /** @param {Buffer} bytes @param {number} at @param {number} end @returns {number} the next frame's place */
  #frame(bytes, at, end) {
    if (end - at < 2) return at;
    let size = bytes[at + 1];
    const start = at + (size < 126 ? 2 : size === 126 ? 4 : 10);
    if (start > end) return at;
    if (size >= 126) size = size === 126 ? bytes.readUInt16BE(at + 2) : bytes.readUInt32BE(at + 6);
    if (start + size > end) return at;
    const opcode = bytes[at] ^ FINAL;
    if (opcode === TEXT || opcode === BINARY) this.on.message(bytes, start, start + size);
    else if (opcode === PING) this.#write(PONG, bytes.subarray(start, start + size));
    else if (opcode === CLOSE) this.#lose(`code ${size ? bytes.readUInt16BE(start) : "none"}`);
    else this.#lose(`frame type ${bytes[at]}`);
    return start + size;
  }
}
