/** @import { Page } from "../base/router.js" */

import { button, fold } from "../base/controls.js";
import { h } from "../base/dom.js";
import { language, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { once } from "../base/patch.js";
import { createCard } from "../cards/card.js";
import { setUpContest } from "../contest/entry.js";
import { feedbackFold, releaseNotesButton, versionFoot } from "../feedback/slots.js";
import { openHelp } from "../help/entry.js";
import { progress } from "../progress/record.js";
import { labelOf, stepAfter } from "../progress/step.js";
import { progressLine } from "../progress/summary.js";
import { savedMatchLink } from "../replay/entry.js";
import {
  displaySettings,
  languageButton,
  largeTextSwitch,
  streamerSwitch,
} from "../settings/display.js";
import {
  basicSettings,
  changeSoloSettings,
  rulesName,
  settingsLine,
  soloSettings,
} from "../settings/match.js";
import { switchesOf } from "../settings/rules.js";
import { continueList } from "./continue.js";
import { dailyButton } from "./daily.js";
import { joinForm } from "./join.js";
import { inviteFriends, openBigScreen, playNow } from "./launch.js";

/** The crane, the curtain, the moon, the sake cup and the deer. */
const FAN = [0, 8, 28, 32, 36];

const MINUTE_MS = 60_000;

/** @returns {Page} */
export function startPage() {
  const unfinished = continueList();
  const join = joinForm();
  // The page may be left open over midnight, when the daily deal changes.
  const timer = setInterval(redraw, MINUTE_MS);
  const feedback = feedbackFold();
  return {
    close: () => clearInterval(timer),
    draw() {
      const record = ownRecord();
      return h(
        "div",
        { class: "page start", key: "start" },
        bar(!record),
        h(
          "main",
          { class: "start-main" },
          hero(),
          h(
            "div",
            { class: "start-ways stack" },
            unfinished(),
            waysIn(),
            join(),
            record,
            h("section", { class: "folds paper panel" }, settings()),
            feedback(),
          ),
        ),
        versionFoot(),
      );
    },
  };
}

/** @param {boolean} isNew Large text is offered here until the first match has been played. */
function bar(isNew) {
  return h(
    "header",
    { class: "bar" },
    languageButton(),
    isNew && largeTextSwitch(),
    button(t.settings.howToPlay, () => openHelp(switchesOf(soloSettings().rules)), {
      kind: "quiet",
      icon: "help",
    }),
  );
}

function settings() {
  const solo = soloSettings();
  const chosen = [t.base.levels[solo.cpu_level], t.settings.seatCount(solo.seats), rulesName(solo)];
  return fold(
    "settings",
    settingsLine(t.settings.settings, chosen),
    h(
      "div",
      { class: "stack" },
      h("h2", null, t.start.playSettings),
      basicSettings(solo, changeSoloSettings),
      h("h2", null, t.start.deviceSettings),
      displaySettings(),
      streamerSwitch(),
      h("div", { class: "row ruled" }, savedMatchLink(), releaseNotesButton()),
    ),
  );
}

function hero() {
  const fan = FAN.map((card, index) =>
    h(
      "span",
      { vars: { index } },
      once(`card-${card}`, () => createCard(card, "hanafuda")),
    ),
  );
  return h(
    "div",
    { class: "hero" },
    h("div", { class: "fan" }, fan),
    h("h1", null, t.base.game),
    h("p", { class: "other-name", lang: language() === "ja" ? "en" : "ja" }, t.start.otherName),
    h("p", { class: "tagline" }, t.start.tagline),
    h("p", { class: "note" }, t.start.promise),
  );
}

function waysIn() {
  return h(
    "div",
    { class: "ways-in" },
    button([t.start.playNow, h("small", null, t.start.playNowNote)], playNow, {
      kind: "primary",
      class: "large",
    }),
    button([t.start.invite, h("small", null, t.start.inviteNote)], inviteFriends, {
      class: "large",
    }),
    dailyButton(),
    button(t.start.bigScreen, openBigScreen, { icon: "screen", class: "big-screen-entry" }),
    button(t.start.contest, setUpContest, { icon: "cup", class: "contest-entry" }),
  );
}

/** The player's own record, and what to try next. Nothing, before the first match. */
function ownRecord() {
  const line = progressLine();
  if (!line) return null;
  const { cpu_level, rules } = soloSettings();
  const step = stepAfter(progress(), cpu_level, rules);
  const next =
    step &&
    button(labelOf(step), () => [changeSoloSettings(step.change), playNow()], {
      kind: "quiet",
      icon: "next",
      class: "record-line",
    });
  return h("div", { class: "own-record" }, line, next);
}
