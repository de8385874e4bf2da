import { strings } from "../base/i18n.js";

export const t = strings(
  {
    results: "Results",
    youWin: "You win!",
    /** @type {(names: string[]) => string} */
    winners: (names) =>
      names.length > 1 ? `${names.join(" and ")} share the win` : `${names[0]} wins`,
    victory: "勝",
    early: "The host ended the match early.",
    /** @type {(place: number) => string} */
    place: (place) => ["1st", "2nd", "3rd"][place - 1] ?? `${place}th`,
    chart: "Scores by round",
    /** @type {(name: string, scores: string[]) => string} */
    series: (name, scores) => `${name}: ${scores.join(", ")}.`,
    history: "Round history",
    noRounds: "Finished rounds appear here.",
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    /** @type {(name: string) => string} */
    dealtBy: (name) => `Dealer: ${name}`,
    /** @type {(matches: number) => string} */
    totals: (matches) => `All ${matches} matches in this room`,
    columns: { player: "Player", matches: "Played", wins: "Wins", points: "Points" },
    playAgain: "Play again",
    change: "To the lobby",
    waiting: "The host can start another match.",
  },
  {
    results: "最終結果",
    youWin: "あなたの勝ち！",
    winners: (names) => (names.length > 1 ? `${names.join("と")}が同点で1位` : `${names[0]}の勝ち`),
    victory: "勝",
    early: "ホストが途中で終了しました。",
    place: (place) => `${place}位`,
    chart: "持ち点の推移",
    series: (name, scores) => `${name}：${scores.join("、")}。`,
    history: "勝負の記録",
    noRounds: "終わった勝負がここに並びます。",
    round: (round) => `${round}回戦`,
    dealtBy: (name) => `親：${name}`,
    totals: (matches) => `この部屋の通算成績（${matches}戦）`,
    columns: { player: "名前", matches: "対戦", wins: "優勝", points: "得点" },
    playAgain: "もう一戦",
    change: "待合室へ",
    waiting: "ホストが次の対戦をはじめられます。",
  },
);
