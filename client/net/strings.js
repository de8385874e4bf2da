/** @import { Refusal } from "./protocol.js" */
import { strings } from "../base/i18n.js";

export const t = strings(
  {
    unknown: "That did not work. Please try again.",
    refusals: {
      offline: "The server cannot be reached. Please check your connection.",
      bad_message: "The server could not read that. Please reload the page.",
      not_found: "There is no such room. The code may be mistyped, or the room has expired.",
      watch_only: "This link is for watching only.",
      not_seated: "You need a seat for that.",
      not_host: "Only the host can do that.",
      table_full: "Every seat is taken. You are welcome to watch.",
      wrong_phase: "That is not possible just now.",
      stale_turn: "That turn has already been played.",
      not_your_turn: "It is not your turn yet.",
      illegal_move: "The rules do not allow that.",
      rate_limited: "Too much at once. Please wait a moment.",
      unavailable: "The server cannot save games just now. Please try again shortly.",
      locked: "The host has locked this room. You can still watch.",
      removed: "The host has removed you from this room. You can still watch.",
      name_empty: "Please enter a name.",
      name_too_long: "A name can have up to 20 characters.",
      text_empty: "Please write a message first.",
      text_too_long: "A message can have up to 140 characters.",
      seat_in_use: "Someone is using that seat.",
      seat_not_away: "The player in that seat is here.",
      paused: "The match is paused.",
      hints_off: "Hints are off in this room.",
      too_many_matches: "This room has played its last match. Please open a new one.",
      room_crowded: "This room is too crowded just now.",
      room_unreadable: "The server cannot read this room's saved game.",
    },
  },
  {
    unknown: "うまくいきませんでした。もう一度お試しください。",
    refusals: {
      offline: "サーバーにつながりません。通信状況をご確認ください。",
      bad_message: "サーバーが内容を読み取れませんでした。ページを再読み込みしてください。",
      not_found: "部屋が見つかりません。コードが違うか、期限が切れたようです。",
      watch_only: "このリンクは観戦専用です。",
      not_seated: "席に着いてから操作してください。",
      not_host: "ホストだけができる操作です。",
      table_full: "満席です。このまま観戦できます。",
      wrong_phase: "いまはその操作ができません。",
      stale_turn: "その手番はもう終わっています。",
      not_your_turn: "まだあなたの番ではありません。",
      illegal_move: "ルール上、その操作はできません。",
      rate_limited: "操作が集中しています。少し待ってからお試しください。",
      unavailable: "サーバーが一時的に対戦を保存できません。少し待ってからお試しください。",
      locked: "ホストが参加を締め切りました。観戦はできます。",
      removed: "ホストにより退席となりました。観戦はできます。",
      name_empty: "名前を入力してください。",
      name_too_long: "名前は20文字までです。",
      text_empty: "メッセージを入力してください。",
      text_too_long: "メッセージは140文字までです。",
      seat_in_use: "その席はほかの人が使っています。",
      seat_not_away: "その席の人は接続中です。",
      paused: "一時停止中です。",
      hints_off: "この部屋ではヒントを使えません。",
      too_many_matches: "この部屋の対戦数が上限に達しました。新しい部屋を作ってください。",
      room_crowded: "この部屋はただいま混み合っています。",
      room_unreadable: "この部屋の保存データを読み込めません。",
    },
  },
);

/** Why something was refused, in the reader's language. @param {Refusal} refusal */
export function explain({ code, reason }) {
  /** @type {Record<string, string>} */
  const known = t.refusals;
  return known[reason ?? code] ?? known[code] ?? t.unknown;
}
