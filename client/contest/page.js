/** @import { Child } from "../base/dom.js" */
/** @import { Page } from "../base/router.js" */
/** @import { NameDraft } from "../lobby/name.js" */
/** @import { OnRefused } from "../net/session.js" */
/** @import { ContestView } from "../net/types.js" */
/** @import { Entry } from "./held.js" */

import { keepAwake } from "../base/awake.js";
import { button, iconButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { guide, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { navigate, readdress } from "../base/router.js";
import { openHelp } from "../help/entry.js";
import { invitation } from "../lobby/invitation.js";
import { nameForm } from "../lobby/name.js";
import { copyLink } from "../lobby/share.js";
import { describeRoom } from "../net/api.js";
import { contestPath, linksAreHeld, linkTo } from "../net/codes.js";
import { explain } from "../net/refusals.js";
import { rememberRoom } from "../net/visits.js";
import { privacyFoot } from "../privacy/entry.js";
import { languageButton } from "../settings/display.js";
import { switchesOf } from "../settings/rules.js";
import { enterContest, explainInContest, refusalOf } from "./api.js";
import { organiserButtons, shareResult } from "./controls.js";
import { forgetContest, heldOf, hold } from "./held.js";
import { podium, wholeRanking } from "./list.js";
import { bigScreen, termsOf } from "./screen.js";
import { Watch } from "./watch.js";

/** @typedef {(code: string, arrival: { name: string, start: true, keepsAddress: true }) => Page} OpenTable */

const PAGE_EVERY_MS = 6000;

const wide = matchMedia("(min-width: 900px) and (min-height: 480px) and (min-aspect-ratio: 5/4)");
wide.addEventListener("change", redraw);

/** A contest's link: the controls for its organiser, their table for an entrant, and the way in
 * for anyone else. The address stays the contest's, so that it can always be passed on. */
export class ContestPage {
  /** @type {Watch | undefined} */
  #watch;
  /** @type {Page | undefined} */
  #table;
  /** @type {NameDraft} */
  #draft = {};
  #entering = false;
  #closed = false;
  #turn = 0;
  #lastOpenTurn = 0;
  #turning = 0;
  #organising = false;
  #asScreen = new URLSearchParams(location.search).has("screen");
  #code;
  #playing;
  #openTable;

  /** @param {string | null} code @param {boolean} playing @param {OpenTable} openTable */
  constructor(code, playing, openTable) {
    this.#code = code ?? "";
    this.#playing = playing;
    this.#openTable = openTable;
    if (!code) return;
    if (!heldOf(code) && history.state?.held?.code === code) hold(code, history.state.held);
    this.#keepInHistory();
    const { token, entry } = heldOf(code) ?? {};
    this.#organising = Boolean(token) && !playing;
    const leading = this.#organising || this.#asScreen;
    if (entry && !leading) this.#goBackTo(entry);
    else this.#watch = new Watch(code, leading);
    if (leading) this.#turning = setInterval(() => [this.#turn++, redraw()], PAGE_EVERY_MS);
  }

  title = () => this.#table?.title?.() || guide.contest.contest;

  close() {
    this.#closed = true;
    if (this.#watch?.state === "missing") forgetContest(this.#code);
    this.#watch?.stop();
    this.#table?.close?.();
    clearInterval(this.#turning);
    showAsScreen(false);
  }

  /** @returns {Child} */
  draw() {
    if (this.#table) return this.#table.draw();
    const watch = this.#watch;
    const missing = !this.#code || watch?.state === "missing";
    const contest = missing ? undefined : watch?.contest;
    const big = Boolean(contest) && (this.#organising || this.#asScreen) && wide.matches;
    showAsScreen(big);
    if (!watch || !contest) return interlude(missing, watch?.state === "lost");
    const trouble =
      watch.state === "lost" && h("p", { class: "loss", role: "status" }, guide.contest.stale);
    const controls =
      this.#organising && h("div", { class: "row" }, organiserButtons(watch, contest));
    // The final ranking starts from its first page.
    if (!contest.closed) this.#lastOpenTurn = this.#turn;
    const turn = contest.closed ? this.#turn - this.#lastOpenTurn : this.#turn;
    if (big) return bigScreen(this.#code, contest, { turn, controls, trouble });
    return h(
      "div",
      { class: "page contest", key: "contest" },
      bar(contest),
      h(
        "main",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          contest.closed ? podium(contest.ranking) : this.#wayIn(contest),
          contest.closed && !controls && h("p", null, guide.contest.refusals.closed),
          controls || shareResult(this.#code, contest),
        ),
        h(
          "section",
          { class: "cloth panel stack tight", key: "ranking" },
          h("h2", null, guide.contest.ranking),
          trouble,
          wholeRanking(contest),
        ),
      ),
      privacyFoot(),
    );
  }

  /** @param {ContestView} contest */
  #wayIn(contest) {
    const [words, code] = [guide.contest, this.#code];
    const copyForScreen = () => copyLink(`${linkTo(code, contestPath)}?screen`);
    const content = this.#organising
      ? [
          h("h2", null, words.invite),
          ...invitation({ code }, contestPath),
          !linksAreHeld() && button(t.lobby.copyScreen, copyForScreen, { icon: "screen" }),
          h("p", { class: "note" }, words.onlyHere),
        ]
      : [
          h("h2", null, words.welcome),
          h("p", null, words.howItGoes),
          nameForm(this.#draft, {
            action: this.#entering ? t.room.connecting : words.enter,
            submit: (name, onrefused) => this.#enter(name, onrefused),
            explain: explainInContest,
            note: words.nameNote,
          }),
        ];
    const terms = h("p", { class: "note" }, termsOf(contest));
    return h("section", { class: "paper panel stack", key: "way-in" }, ...content, terms);
  }

  /** @param {string} name @param {OnRefused} onrefused */
  async #enter(name, onrefused) {
    if (this.#entering) return;
    // Another tab may have entered since this one was opened.
    const known = heldOf(this.#code)?.entry;
    if (known) return this.#sitAt(known);
    this.#entering = true;
    const answer = await enterContest(this.#code, name);
    this.#entering = false;
    const entry = answer.ok && answer.body && { ...answer.body, name };
    if (entry) hold(this.#code, { entry });
    if (this.#closed) return;
    if (entry) return this.#sitAt(entry);
    onrefused(refusalOf(answer));
    redraw();
    if (answer.status === 409) this.#watch?.read();
  }

  /** Returns to an entrant's table, which may have expired while the contest went on. @param {Entry} entry */
  async #goBackTo(entry) {
    const answer = await describeRoom(entry.code);
    if (this.#closed) return;
    if ("phase" in answer || answer.code !== "not_found") return this.#sitAt(entry);
    this.#draft.typed = entry.name;
    hold(this.#code, { entry: undefined });
    this.#keepInHistory();
    this.#watch = new Watch(this.#code, false);
  }

  /** @param {Entry} entry */
  #sitAt({ code, token, name }) {
    this.#watch?.stop();
    this.#keepInHistory();
    rememberRoom(code, token, true);
    this.#table = this.#openTable(code, { name, start: true, keepsAddress: true });
    scrollTo(0, 0);
    redraw();
  }

  /** The history's state outlives a reload even where the browser blocks storage. */
  #keepInHistory() {
    const rest = this.#playing ? "/play" : this.#asScreen ? "?screen" : "";
    readdress(contestPath(this.#code) + rest, { held: heldOf(this.#code) });
  }
}

/** @param {boolean} on */
function showAsScreen(on) {
  document.documentElement.classList.toggle("big-screen", on);
  keepAwake(on);
}

/** @param {ContestView} contest */
const bar = ({ rules }) =>
  h(
    "header",
    { class: "bar" },
    iconButton("home", t.room.home, () => navigate("")),
    h("h1", null, guide.contest.contest),
    h("span", { class: "bar-gap" }),
    languageButton(),
    iconButton("help", t.settings.howToPlay, () => openHelp(switchesOf(rules))),
  );

/** @param {boolean} missing @param {boolean} lost */
const interlude = (missing, lost) =>
  h(
    "main",
    { class: "interlude", key: "waiting" },
    h("h1", null, missing ? guide.contest.notFound : t.room.connecting),
    h(
      "p",
      { role: "status" },
      missing ? guide.contest.refusals.not_found : lost && explain({ code: "offline" }),
    ),
    (missing || lost) && button(t.room.home, () => navigate(""), { kind: "primary" }),
  );
