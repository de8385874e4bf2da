// The Colyseus server. Usage: node colyseus.js PORT

import { Room, Server } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Hand, Result, Seat, ShownHand, TableState } from "./colyseus-state.js";
import * as rules from "./rules.js";
import { DEALER } from "./showdown.js";

/** @type {rules.Shuffle} */
function shuffle(cards) {
  const deck = [...cards];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}

class KabuRoom extends Room {
  state = new TableState();
  // Each move is patched at once, so the timer has nothing to send. At the default of 50 ms a move
  // would wait for it, and null would start a 60 Hz clock in every room.
  patchRate = 60_000;
  players = [];

  /** @param {{laps: number}} options */
  onCreate({ laps }) {
    this.game = rules.newGame(laps);
    this.onMove("start", (game, seat) => seat === 0 && rules.start(game, shuffle));
    this.onMove("bet", rules.bet);
    this.onMove("decide", rules.decide);
  }

  /** @param {import("@colyseus/core").Client} client @param {{name?: string}} options */
  onJoin(client, { name }) {
    if (!name || this.players.length === rules.SEATS) return;
    client.view = new StateView();
    client.userData = { name, seat: this.players.length };
    this.players.push(client);
  }

  /** @param {string} type @param {typeof rules.bet | typeof rules.decide} apply */
  onMove(type, apply) {
    this.onMessage(type, (client, choice) => {
      const { round, result } = this.game;
      if (!apply(this.game, client.userData?.seat, choice, shuffle)) {
        client.send("refused", type);
        return;
      }
      if (this.game.round !== round) this.showNewRound();
      if (this.game.result !== result) this.showResult();
      this.showPlay();
      this.broadcastPatch();
    });
  }

  showNewRound() {
    const { state, game } = this;
    state.round = game.round;
    state.dealer = game.dealer;
    for (const { userData } of this.players) {
      state.seats[userData.seat] ??= new Seat({ name: userData.name });
      state.seats[userData.seat].stakes.clear();
    }
    state.hands.clear();
    for (const _ of game.hands) state.hands.push(new Hand());
  }

  showResult() {
    const { result } = this.game;
    this.state.result = result
      ? new Result({
          ...result,
          hands: result.hands.map((hand) => new ShownHand({ ...hand, yaku: hand.yaku ?? "" })),
          stakes: result.stakes.flatMap((stakes) => stakes ?? [0, 0, 0, 0]),
        })
      : undefined;
  }

  showPlay() {
    const { state, game } = this;
    state.ask = game.turn?.ask ?? "";
    state.turnSeat = game.turn?.seat ?? 0;
    state.turnHand = game.turn?.hand ?? 0;
    game.stakes.forEach((stakes, index) => {
      const seat = state.seats[index];
      seat.score = game.scores[index];
      if (stakes && !seat.stakes.length) seat.stakes.push(...stakes);
    });
    for (let hand = 0; hand <= DEALER; hand++) this.showHand(hand);
  }

  /** @param {number} index */
  showHand(index) {
    const hand = this.state.hands[index];
    const [first, second, third] = this.game.hands[index];
    if (third !== undefined) hand.third = third;
    if (index === DEALER) {
      if (rules.dealerIsShown(this.game)) hand.assign({ first, second });
      return;
    }
    hand.first = first;
    if (second === undefined || hand.secret !== undefined) return;
    hand.secret = second;
    this.players.forEach((client, seat) => {
      if (this.game.stakes[seat]?.[index]) client.view.add(hand);
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("kabu", KabuRoom);
await server.listen(Number(process.argv[2]), "127.0.0.1");
