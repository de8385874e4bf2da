// The protocol's types, and names for those parts of it that the schema leaves nameless.
import type * as wire from "../generated/protocol.js";

export type * from "../generated/protocol.js";

/** The page fails a command itself if it has no connection, or loses it before the answer. */
type Refused = wire.Error | { type: "error"; code: "offline" | "unconfirmed" };
/** `of` is the command refused, and `handled` says that its sender has shown the refusal.
 * A snapshot is `switched` when the page has become another player on its device. */
export type ServerFrame =
  | Exclude<wire.ServerFrame, wire.Error | wire.Snapshot>
  | (Refused & { of?: Command; handled?: boolean })
  | (wire.Snapshot & { switched?: boolean });
export type Command = wire.ClientFrame;
export type RoomEvent = wire.Update["events"][number];
export type EventOf<Type> = Extract<RoomEvent, { type: Type }>;
export type Round = wire.RoundView;
export type Seat = wire.SeatView;
export type Turn = wire.TurnView;
export type Card = wire.DealerRevealed["card"];
export type Hand = wire.CardDealt["hand"];
export type FieldHand = Exclude<Hand, "dealer">;
export type Stakes = wire.BetPlaced["stakes"];
export type Mover = wire.MoveMade["by"];
export type Reaction = wire.Reacted["reaction"];
export type Level = wire.Settings["cpu_level"];
export type Pace = wire.Settings["pace"];
export type RulesName = Extract<wire.Settings["rules"], string>;
