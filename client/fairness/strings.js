import { strings } from "../base/i18n.js";

export const t = strings(
  {
    grades: {
      passed: "Deal verified",
      partial: "Deal not fully checked",
      failed: "Deal check failed",
    },
    /** @type {(round: number, grade: string) => string} */
    title: (round, grade) => `Round ${round}: ${grade}`,
    details: "Details",
    reasons: {
      verified:
        "Your browser worked out this round’s deck for itself, from the server’s secret and your own randomness. Every card matched.",
      recorded: "Every card follows from the secret and the randomness in this record.",
      unmixed:
        "The cards match the server’s commitment, but this browser’s randomness had no part in them.",
      untraced:
        "The cards match and your randomness was used, but so was some whose sender this browser did not see.",
      late: "The cards match the revealed secret, but this browser arrived after they were dealt.",
      unsealed: "The server did not send what is needed to check this round.",
    },
    failures: {
      commitment: "The revealed secret is not the one that the server had committed to.",
      seal: "What fixed the deck was changed in the middle of the round.",
      cards: "A card that was shown is not the one that the shuffle gives.",
      dealer: "The deal went to the wrong seat.",
      dropped: "The server accepted your browser’s randomness, and then left it out.",
      forged: "The shuffle used randomness that no player sent.",
    },
    advice:
      "Either something went wrong or someone has tampered with it. Do not rely on this match’s result, and tell whoever runs the server.",
    method:
      "Before a match, the server commits to a secret that it can then no longer change. Each player’s browser adds randomness, and the two decide every shuffle. CPUs add none.",
    limits:
      "This cannot show that nobody looked at the cards, and whoever runs the server could still sway the shuffle from a seat of their own.",
    commitment: "The server’s commitment to the match",
    secret: "This round’s secret",
    yours: "Your randomness",
    others: "Randomness from the table",
  },
  {
    grades: {
      passed: "配札は検証済み",
      partial: "配札は一部未確認",
      failed: "配札の検証に失敗",
    },
    title: (round, grade) => `${round}回戦：${grade}`,
    details: "詳しく",
    reasons: {
      verified:
        "サーバーの秘密の値とあなたの乱数から、ブラウザが山札を計算し直しました。すべての札が一致しています。",
      recorded: "すべての札が、記録にある秘密の値と乱数から計算したとおりです。",
      unmixed: "札はサーバーの封印と一致しますが、このブラウザの乱数は使われていません。",
      untraced:
        "札は一致し、あなたの乱数も使われていますが、送り主を確認できない乱数も含まれています。",
      late: "札は公開された値と一致しますが、配られたあとに入室したため、封印を事前に確認できていません。",
      unsealed: "検証に必要な情報がサーバーから届きませんでした。",
    },
    failures: {
      commitment: "公開された値が、サーバーが事前に封印したものと違います。",
      seal: "山札を決める値が、勝負の途中で書き換えられました。",
      cards: "表示された札が、計算した山札と一致しません。",
      dealer: "親が、本来の席と違います。",
      dropped: "サーバーが受け取ったはずのあなたの乱数が、使われていません。",
      forged: "どのプレイヤーも送っていない乱数が使われています。",
    },
    advice:
      "不具合か、改ざんの可能性があります。この対戦の結果はあてにせず、サーバーの管理者に知らせてください。",
    method:
      "対戦の前に、サーバーは秘密の値を封印し、あとから変えられないようにします。そこへ各プレイヤーのブラウザが乱数を加え、両方から毎回の山札が決まります。CPUは乱数を加えません。",
    limits:
      "札がのぞかれていないことまでは証明できません。また、管理者が自分で席に着けば、配札を偏らせる余地は残ります。",
    commitment: "この対戦の封印（ハッシュ値）",
    secret: "この勝負の秘密の値",
    yours: "あなたの乱数",
    others: "参加者の乱数",
  },
);
