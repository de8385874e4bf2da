/** @import { Settings } from "../net/types.js" */

import { button, choice, fold } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { request } from "../base/http.js";
import { guide, language, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate } from "../base/router.js";
import { absorbSecondTap } from "../base/taps.js";
import { contestPath, spelled } from "../net/codes.js";
import { basicSettings } from "../settings/match.js";
import { explainInContest, refusalOf } from "./api.js";
import { heldContests, hold } from "./held.js";

const CARDS = /** @type {const} */ (["same", "own"]);
const EARLIER_OFFERED = 3;

let isOpen = false;

/** The sheet that opens a contest. Its one button is all that an organiser needs. */
export function openSetup() {
  if (isOpen) return;
  isOpen = true;
  /** @type {Pick<Settings, "seats" | "laps" | "cpu_level" | "rules" | "pace"> & { cards: "same" | "own" }} */
  const settings = {
    cards: "same",
    seats: 4,
    laps: 2,
    cpu_level: "normal",
    rules: "standard",
    pace: "manual",
  };
  let opening = false;
  let problem = () => "";

  /** @param {Partial<Settings> | Partial<typeof settings>} changed */
  function change(changed) {
    Object.assign(settings, changed);
    redraw();
  }

  async function open() {
    if (opening) return;
    opening = true;
    redraw();
    const answer = await request("api/contests", settings);
    opening = false;
    if (answer.ok && answer.body) {
      hold(answer.body.code, { token: answer.body.token });
      absorbSecondTap();
      if (isOpen) navigate(contestPath(answer.body.code));
    } else problem = () => explainInContest(refusalOf(answer));
    redraw();
  }

  function content() {
    const words = guide.contest;
    return [
      h("p", null, words.lead),
      choice({
        name: "cards",
        label: words.cards,
        value: settings.cards,
        options: CARDS.map((cards) => [cards, words.cardNames[cards]]),
        onchange: (cards) => change({ cards }),
      }),
      h("p", { class: "note caution" }, words.cardNotes[settings.cards]),
      h("p", { class: "problem", role: "alert" }, problem()),
      button(words.open, open, { kind: "primary", class: "large", "aria-disabled": opening }),
      fold("contest-settings", t.lobby.settings, basicSettings(settings, change)),
      earlier(),
    ];
  }

  openDialog({
    title: () => guide.contest.hold,
    content,
    onclose() {
      isOpen = false;
    },
  });
}

/** The way back for an organiser who has closed the tab. */
function earlier() {
  const own = heldContests().filter((held) => held.token);
  const buttons = own.slice(0, EARLIER_OFFERED).map(({ code, at }) => {
    const when = new Date(at).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return button(`${spelled(code)} · ${when}`, () => navigate(contestPath(code)));
  });
  return own.length > 0 && fold("earlier", guide.contest.earlier, buttons, { open: true });
}
