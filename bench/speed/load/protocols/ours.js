// Our wire protocol: docs/protocol.md.

import { SEATS } from "../../peers/rules.js";
import { checkSecret } from "../audit.js";
import { Socket } from "../socket.js";
import { now, post, startsWith } from "../tools.js";

/** @typedef {import("../table.js").Table} Table */

/** As a browser's. */
export const HELLO = { type: "hello", protocol: 1, keepalive: true, held: true };
const HANDS = ["A", "B", "C", "D", "dealer"];
const UPDATE = Buffer.from('{"type":"update","seq":');

/** @type {import("../table.js").Protocol} */
export async function ours(table) {
  const { ports, players, laps, cpu_level, crowd } = table.setup;
  const settings = { seats: SEATS, laps, cpu_level, crowd, pace: "instant", turn_seconds: 600 };
  const room = await post(ports[0], "/api/rooms", settings);
  table.watchCode = room.watch_code;
  for (let viewer = 0; viewer < table.seen.length; viewer++) {
    await join(table, viewer, viewer < players ? room.code : room.watch_code, room.token);
  }
  return (seat, type, choice) => {
    const fields = { start: {}, bet: { stakes: choice }, decide: { draw: choice } }[type];
    table.sockets[seat].send(JSON.stringify({ type, turn: table.turn?.id, ...fields }));
  };
}

/** An update's `seq` without parsing it; 0 for other frames. @param {Buffer} bytes @param {number} start */
export function seqOf(bytes, start) {
  if (!startsWith(bytes, start, UPDATE)) return 0;
  let seq = 0;
  for (let at = start + UPDATE.length; bytes[at] >= 48 && bytes[at] <= 57; at++) {
    seq = seq * 10 + bytes[at] - 48;
  }
  return seq;
}

/** @param {Table} table @param {number} viewer @param {string} code @param {string} hostToken */
function join(table, viewer, code, hostToken) {
  const { ports, players } = table.setup;
  const { promise, resolve, reject } = Promise.withResolvers();
  const check = table.audited ? secrecyCheck(viewer < players ? viewer : null) : null;
  const lost = (why) => {
    reject(new Error(why));
    table.fail(why);
  };
  const updated = (seq) => {
    if (seq !== table.seen[viewer] + 1) lost("an update was skipped or repeated");
    table.saw(viewer, seq);
  };
  const received = (frame) => {
    if (frame.type === "update") {
      check?.(frame.events);
      if (viewer === 0) for (const event of frame.events) follow(table, event, frame.seq);
      updated(frame.seq);
    } else if (frame.type === "snapshot") {
      if (table.playing && frame.seq !== table.seen[viewer]) lost("a snapshot replaced updates");
      table.seen[viewer] = frame.seq;
      if (viewer >= players || frame.you.seat !== null) resolve();
      else socket.send(JSON.stringify({ type: "sit", name: `Player ${viewer + 1}` }));
    } else if (frame.type === "error") lost(`error ${frame.code}`);
  };
  const hello = { ...HELLO, token: viewer === 0 ? hostToken : undefined };
  const socket = new Socket(ports[viewer % ports.length], `/ws/${code}`, {
    open: () => socket.send(JSON.stringify(hello)),
    message(bytes, start, end) {
      const seq = viewer === 0 || check ? 0 : seqOf(bytes, start);
      if (seq) updated(seq);
      else received(JSON.parse(bytes.utf8Slice(start, end)));
    },
    lost,
  });
  table.sockets.push(socket);
  return promise;
}

/** @param {Table} table @param {any} event @param {number} seq */
function follow(table, event, seq) {
  if (event.by === "person") table.acknowledge(seq);
  if (event.type === "turn_started") {
    table.turn = { seat: event.seat, ask: event.ask, id: event.turn };
  } else if (event.type === "round_started") {
    Object.assign(table, { dealer: event.dealer, dealtAt: now() });
  } else if (event.type === "round_settled") {
    table.settled({ ...event, hands: HANDS.map((hand) => event.hands[hand]?.cards ?? []) });
  } else if (event.type === "match_ended") {
    table.turn = null;
    table.ended(event.scores);
  }
}

/** @param {number | null} seat @returns {(events: any[]) => void} */
function secrecyCheck(seat) {
  let backed = [];
  return (events) => {
    for (const event of events) {
      if (event.type === "round_started") backed = [];
      if (event.type === "bet_placed" && event.seat === seat) backed = event.stakes;
      if (event.type === "card_dealt" && event.position === 2 && event.hand !== "dealer") {
        checkSecret(event.card, backed[HANDS.indexOf(event.hand)] > 0);
      }
    }
  };
}
