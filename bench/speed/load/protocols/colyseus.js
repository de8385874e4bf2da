// Colyseus's matchmaking and room protocol, with its own decoder for the state.

import { Protocol } from "@colyseus/core";
import { Decoder, Reflection, decode as read } from "@colyseus/schema";
import { pack } from "msgpackr";
import { SEATS } from "../../peers/rules.js";
import { Socket } from "../socket.js";
import { post } from "../tools.js";
import { stateArrived } from "./peer.js";

/** @type {import("../table.js").Protocol} */
export async function colyseus(table) {
  const { ports, laps } = table.setup;
  let path = "create/kabu";
  for (let viewer = 0; viewer < table.seen.length; viewer++) {
    const name = viewer < SEATS ? `Player ${viewer + 1}` : undefined;
    const seat = await post(ports[0], `/matchmake/${path}`, { laps, name });
    path = `joinById/${seat.roomId}`;
    await join(table, viewer, `/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
  }
  return (seat, type, choice) => {
    const parts = [Buffer.of(Protocol.ROOM_DATA), pack(type), pack(choice ?? null)];
    table.sockets[seat].send(Buffer.concat(parts));
  };
}

/** @param {import("../table.js").Table} table @param {number} viewer @param {string} path */
function join(table, viewer, path) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const lost = (why) => {
    reject(new Error(why));
    table.fail(why);
  };
  let decoder;
  const socket = new Socket(table.setup.ports[0], path, {
    message(bytes, start, end) {
      const applied = () => {
        decoder.decode(bytes.subarray(start + 1, end));
        return decoder.state;
      };
      if (bytes[start] === Protocol.ROOM_STATE_PATCH) {
        stateArrived(table, viewer, () => sightOf(applied()));
      } else if (bytes[start] === Protocol.JOIN_ROOM) {
        decoder = decoderFrom(bytes.subarray(start, end));
        socket.send(Buffer.of(Protocol.JOIN_ROOM));
      } else if (bytes[start] === Protocol.ROOM_STATE) resolve(applied());
      else lost(`message ${bytes[start]}`);
    },
    lost,
  });
  table.sockets.push(socket);
  return promise;
}

/** One set of classes for all rooms keeps decoding fast. @type {Function | undefined} */
let State;

/** The room's first message describes its schema, after two short strings. @param {Buffer} bytes */
function decoderFrom(bytes) {
  const cursor = { offset: 1 };
  for (const _ of ["reconnection token", "serializer"]) cursor.offset += 1 + bytes[cursor.offset];
  const size = read.number(bytes, cursor);
  State ??= Reflection.decode(bytes.subarray(0, cursor.offset + size), cursor).state.constructor;
  return new Decoder(new State());
}

/** @param {any} state @returns {import("./peer.js").Sight} */
function sightOf({ ask, turnSeat, turnHand, seats, hands, result }) {
  return {
    turn: ask ? { seat: turnSeat, ask, hand: turnHand } : null,
    stakes: seats.map((seat) => (seat.stakes.length ? seat.stakes : null)),
    scores: seats.map((seat) => seat.score),
    get hands() {
      return hands.map((hand) => [hand.first, hand.second ?? hand.secret, hand.third]);
    },
    result: result?.round && {
      dealer: result.dealer,
      hands: result.hands,
      get deltas() {
        return result.deltas.map(Number);
      },
      get stakes() {
        const stakes = result.stakes.map(Number);
        return seats.map((_, seat) => stakes.slice(4 * seat, 4 * seat + 4));
      },
    },
  };
}
