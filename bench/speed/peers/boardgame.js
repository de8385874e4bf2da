// The boardgame.io server. Usage: node boardgame.js PORT

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import * as rules from "./rules.js";
import { DEALER } from "./showdown.js";

/**
 * A move that needs secret state, and so runs on the server only.
 * @param {(game: rules.Game, seat: number, choice: any, shuffle: rules.Shuffle) => boolean} apply
 */
const serverMove = (apply) => ({
  client: false,
  move({ G, playerID, random, events }, choice) {
    if (!apply(G, Number(playerID), choice, random.Shuffle)) return INVALID_MOVE;
    const next = String(G.turn?.seat ?? 0);
    if (next !== playerID) events.endTurn({ next });
  },
});

/** @param {{G: rules.Game, playerID: string | null}} context */
function playerView({ G, playerID }) {
  const { deck: _, ...shown } = G;
  const backed = playerID == null ? null : G.stakes[Number(playerID)];
  const hands = G.hands.map((cards, hand) => {
    if (hand === DEALER) return rules.dealerIsShown(G) ? cards : [null];
    return backed?.[hand] ? cards : cards.map((card, place) => (place === 1 ? null : card));
  });
  return { ...shown, hands };
}

const game = {
  name: "kabu",
  disableUndo: true,
  // The first deal is a move, because the initial state reaches clients without playerView.
  setup: (_, { laps }) => rules.newGame(laps),
  playerView,
  moves: {
    start: serverMove((G, _seat, _choice, shuffle) => rules.start(G, shuffle)),
    bet: serverMove(rules.bet),
    decide: serverMove(rules.decide),
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// `run` takes no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
await server.run(Number(process.argv[2]));
