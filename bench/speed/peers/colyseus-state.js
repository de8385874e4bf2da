// The synchronised state of a Colyseus room. A card that is not dealt or not shown is undefined.

import { schema, t } from "@colyseus/schema";

export const Hand = schema(
  { first: t.uint8(), second: t.uint8(), secret: t.uint8().view(), third: t.uint8() },
  "Hand",
);

export const Seat = schema(
  { name: t.string(), score: t.int16(), stakes: t.array("uint8") },
  "Seat",
);

export const ShownHand = schema(
  { cards: t.array("uint8"), points: t.uint8(), yaku: t.string() },
  "ShownHand",
);

export const Result = schema(
  {
    round: t.uint8(),
    dealer: t.uint8(),
    hands: t.array(ShownHand),
    /** Four for each seat. */
    stakes: t.array("uint8"),
    deltas: t.array("int16"),
  },
  "Result",
);

export const TableState = schema(
  {
    round: t.uint8(),
    dealer: t.uint8(),
    seats: t.array(Seat),
    hands: t.array(Hand),
    /** "bet", "decide", or empty outside a match. */
    ask: t.string(),
    turnSeat: t.uint8(),
    turnHand: t.uint8(),
    result: Result,
  },
  "TableState",
);
