// boardgame.io's lobby API, and its messages over Socket.IO 4 on a plain WebSocket.

import { SEATS } from "../../peers/rules.js";
import { fault } from "../audit.js";
import { Socket } from "../socket.js";
import { post, startsWith } from "../tools.js";
import { stateArrived } from "./peer.js";

const [OPENED, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/kabu,", "42/kabu,"];
const UPDATE = Buffer.from(`${EVENT}["update"`);

/** @type {import("../table.js").Protocol} */
export async function boardgame(table) {
  const { ports, laps } = table.setup;
  const lobby = (path, body) => post(ports[0], `/games/kabu/${path}`, body);
  const { matchID } = await lobby("create", { numPlayers: SEATS, setupData: { laps } });
  const credentials = [];
  for (let viewer = 0; viewer < table.seen.length; viewer++) {
    const playerID = viewer < SEATS ? String(viewer) : null;
    if (playerID) {
      const playerName = `Player ${viewer + 1}`;
      credentials.push(
        (await lobby(`${matchID}/join`, { playerID, playerName })).playerCredentials,
      );
    }
    await join(table, viewer, ["sync", matchID, playerID, credentials[viewer], SEATS]);
  }
  return (seat, type, choice) => {
    const playerID = String(seat);
    const payload = { type, args: [choice], playerID, credentials: credentials[seat] };
    const update = ["update", { type: "MAKE_MOVE", payload }, table.seen[0], matchID, playerID];
    table.sockets[seat].send(EVENT + JSON.stringify(update));
  };
}

/** @param {import("../table.js").Table} table @param {number} viewer @param {unknown[]} sync */
function join(table, viewer, sync) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const socket = new Socket(table.setup.ports[0], "/socket.io/?EIO=4&transport=websocket", {
    message(bytes, start, end) {
      if (startsWith(bytes, start, UPDATE)) {
        stateArrived(table, viewer, () => gameIn(bytes.utf8Slice(start + EVENT.length, end)));
        return;
      }
      const text = bytes.utf8Slice(start, end);
      if (text === PING) socket.send(PONG);
      else if (text.startsWith(OPENED)) socket.send(CONNECT);
      else if (text.startsWith(CONNECT)) socket.send(EVENT + JSON.stringify(sync));
      else if (text.startsWith(`${EVENT}["sync"`)) resolve();
    },
    lost(why) {
      reject(new Error(why));
      table.fail(why);
    },
  });
  table.sockets.push(socket);
  return promise;
}

/** @param {string} update @returns {import("./peer.js").Sight} */
function gameIn(update) {
  const [, , { G }] = JSON.parse(update);
  if ("deck" in G) fault("the deck was sent");
  return G;
}
