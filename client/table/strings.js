import { strings } from "../base/i18n.js";

/** @param {number} count */
const points = (count) => (count === 1 ? "1 point" : `${count} points`);

export const t = strings(
  {
    felt: "Cards",
    seats: "Seats and scores",
    dealerSeal: "親",
    /** @type {(hand: string, count: string) => string} */
    hand: (hand, count) => `${hand}: ${count}`,
    /** @type {(name: string) => string} */
    dealerNamed: (name) => `${name} (dealer)`,
    /** @type {(round: number, dealer: string) => string} */
    roundOpens: (round, dealer) => `Round ${round}. Dealer: ${dealer}`,
    aim: "A sum's last digit counts. Closest to 9 wins.",
    youDeal: "You deal, and play against all. Closest to 9 wins.",
    yourBet: "Your turn: tap a card to bet on it",
    prepare: "You can already tap cards to prepare your bet.",
    /** @type {(name: string) => string} */
    isBetting: (name) => `${name} is betting…`,
    /** @type {(stake: number, hand: string) => string} */
    stakeOn: (stake, hand) => `${stake} on ${hand}`,
    /** @type {(name: string, bets: string[]) => string} */
    placed: (name, bets) => `${name} bet ${bets.join(", ")}`,
    secondCards: "Second cards are dealt face down",
    backersSee: "Only those who bet on a hand see its card.",
    drawOrStand: "Your turn: take a third card to get nearer 9?",
    drawForAll: "Take a third card? You decide for all its backers.",
    keepYaku: "A special hand! A third card would break it.",
    /** @type {(name: string, hand: string) => string} */
    decides: (name, hand) => `${name} is deciding for ${hand}…`,
    /** @type {(name: string) => string} */
    dealerDecides: (name) => `${name} is deciding as dealer…`,
    riding: "The first to bet on a hand decides. You ride along.",
    mustDraw: "Two cards that make 3 or less must take a third.",
    mustStand: "Two cards that make 7 or more take no third.",
    /** @type {(name: string) => string} */
    drew: (name) => `${name} drew a third card.`,
    /** @type {(name: string) => string} */
    stood: (name) => `${name} stood.`,
    timedOut: "Time ran out, so a CPU made this move.",
    covered: "A CPU is covering, and made this move.",
    dealerTurns: "The dealer's card is turned up",
    toBeat: "Showdown! This is the hand to beat.",
    yakuIs: {
      arashi: "Three of a kind, the strongest special hand.",
      kuppin: "The dealer's 9 and 1, beaten only by Arashi.",
      shippin: "A 4 and a 1, which beats any plain hand.",
    },
    /** @type {Record<"points" | "yaku", (dealers: string) => string>} */
    wins: {
      points: (dealers) => `Wins: higher than the dealer's ${dealers}.`,
      yaku: (dealers) => `Wins: it outranks the dealer's ${dealers}.`,
    },
    /** @type {Record<"points" | "yaku", (dealers: string) => string>} */
    loses: {
      points: (dealers) => `Loses: lower than the dealer's ${dealers}.`,
      yaku: (dealers) => `Loses to the dealer's special hand, ${dealers}.`,
    },
    /** @type {(count: number) => string} */
    arashiOf: (count) => `Arashi of ${count}`,
    /** @type {(why: string, times: number) => string} */
    multiplied: (why, times) => `${why} Stakes ×${times}!`,
    tiePushed: "A tie with the dealer: no points move.",
    tieLost: "A tie, and in this room ties go to the dealer.",
    /** @type {(who: string, delta: number) => string} */
    netted: (who, delta) =>
      delta
        ? `${who} ${delta > 0 ? "won" : "lost"} ${points(Math.abs(delta))}`
        : `${who} broke even`,
    tapToRetell: "Tap a hand to see how it was decided.",
    /** @type {(hand: string) => string} */
    retell: (hand) => `Explain: ${hand}`,
    /** @type {(hand: string, rank: number, stake: number) => string} */
    addTo: (hand, rank, stake) => `Bet 1 more on ${hand}, a ${rank}. Now ${stake}.`,
    faceDown: "face down",
    /** @type {(name: string, stake: number) => string} */
    backedBy: (name, stake) => `${name} bet ${stake}`,
    marks: {
      onlyYou: "Only you see",
      backers: "Backers only",
      mustDraw: "0–3: draws",
      mustStand: "7–9: stands",
      drew: "Drew",
      stood: "Stood",
    },
    stamps: { win: "Win", lose: "Lose", tie: "Tie" },
    states: {
      away: "Away",
      covered: "CPU covers",
      ready: "Ready",
      reserved: "Joining",
      turn: "To play",
    },
    /** @type {(score: string) => string} */
    score: (score) => `Score ${score}`,
  },
  {
    felt: "場",
    seats: "席と持ち点",
    dealerSeal: "親",
    hand: (hand, count) => `${hand}：${count}`,
    dealerNamed: (name) => `親の${name}`,
    roundOpens: (round, dealer) => `${round}回戦　親は${dealer}`,
    aim: "合計の一の位が、親より9に近ければ勝ち。",
    youDeal: "あなたは親。一の位が9に近いほうの勝ちです。",
    yourBet: "あなたの番：札をタップして張る",
    prepare: "待つあいだに、張る札を選んでおけます。",
    isBetting: (name) => `${name}が張っています…`,
    stakeOn: (stake, hand) => `${hand}に${stake}点`,
    placed: (name, bets) => `${name}：${bets.join("、")}`,
    secondCards: "決め札を伏せて配ります",
    backersSee: "見られるのは、その札に張った人だけ。",
    drawOrStand: "あなたの番です。9を目指してもう1枚引く？",
    drawForAll: "もう1枚引く？ 相乗りした人の分も決めます。",
    keepYaku: "役ができました！ 引くと役が消えます。",
    decides: (name, hand) => `${name}が${hand}を考え中…`,
    dealerDecides: (name) => `親の${name}が考え中…`,
    riding: "決めるのは最初に張った人。あなたは相乗りです。",
    mustDraw: "2枚で3以下なので、必ずもう1枚引きます。",
    mustStand: "2枚で7以上なので、もう引けません。",
    drew: (name) => `${name}がもう1枚引きました。`,
    stood: (name) => `${name}はここで止めました。`,
    timedOut: "時間切れのため、CPUが代わりに決めました。",
    covered: "代打ちのCPUが決めました。",
    dealerTurns: "親の札をめくります",
    toBeat: "いざ勝負！ この手を上回れば子の勝ち。",
    yakuIs: {
      arashi: "同じ数が3枚。いちばん強い役です。",
      kuppin: "親の9と1。勝てるのはアラシだけ。",
      shippin: "4と1。役のない手すべてに勝ちます。",
    },
    wins: {
      points: (dealers) => `親の「${dealers}」より大きく、子の勝ち。`,
      yaku: (dealers) => `親の「${dealers}」より強い役で、子の勝ち。`,
    },
    loses: {
      points: (dealers) => `親の「${dealers}」より小さく、子の負け。`,
      yaku: (dealers) => `親に「${dealers}」の役があり、子の負け。`,
    },
    arashiOf: (count) => `アラシの${count}`,
    multiplied: (why, times) => `${why}${times}倍！`,
    tiePushed: "親と同点で引き分け。点は動きません。",
    tieLost: "同点。この部屋のルールでは親の勝ちです。",
    netted: (who, delta) =>
      delta ? `${who}は${Math.abs(delta)}点の${delta > 0 ? "勝ち" : "負け"}` : `${who}は増減なし`,
    tapToRetell: "札をタップすると、勝ち負けの理由がわかります。",
    retell: (hand) => `${hand}の結果を見る`,
    addTo: (hand, rank, stake) => `${hand}（${rank}の札）に1点張る。現在${stake}点`,
    faceDown: "伏せ札",
    backedBy: (name, stake) => `${name}が${stake}点`,
    marks: {
      onlyYou: "自分だけ見える",
      backers: "仲間だけ見える",
      mustDraw: "3以下は引く",
      mustStand: "7以上は止め",
      drew: "引いた",
      stood: "止めた",
    },
    stamps: { win: "勝", lose: "負", tie: "分" },
    states: {
      away: "離席中",
      covered: "CPU代打ち",
      ready: "準備OK",
      reserved: "次から交代",
      turn: "手番",
    },
    score: (score) => `持ち点 ${score}`,
  },
);
