/** @import { ContestView } from "../net/types.js" */

import { request } from "../base/http.js";
import { config } from "../base/site.js";
import { readContest } from "./api.js";
import { redrawMoving } from "./list.js";

const SCREEN_EVERY_MS = 1000;
const OTHERS_EVERY_MS = 5000;
const CLOSED_EVERY_MS = 15_000;

/** Keeps a contest up to date while the page is visible, with one reading under way at a time. */
export class Watch {
  /** @type {ContestView | undefined} */
  contest;
  /** @type {"sound" | "lost" | "missing"} */
  state = "sound";
  #timer = 0;
  #readings = 0;
  #leading;

  /** @param {string} code @param {boolean} leading Whether the page shows the way in to others. */
  constructor(code, leading) {
    this.code = code;
    this.#leading = leading;
    document.addEventListener("visibilitychange", this.read);
    this.read();
  }

  /** Reads the contest now, in place of any reading that is under way. */
  read = async () => {
    clearTimeout(this.#timer);
    if (document.hidden && this.contest) return;
    const reading = ++this.#readings;
    const [answer] = await Promise.all([readContest(this.code), this.#leading && readAddress()]);
    if (reading !== this.#readings) return;
    redrawMoving(() => {
      if (answer.ok && answer.body) this.contest = answer.body;
      this.state = answer.status === 404 ? "missing" : answer.ok && answer.body ? "sound" : "lost";
    });
    if (this.state === "missing") return this.stop();
    const usual = this.#leading ? SCREEN_EVERY_MS : OTHERS_EVERY_MS;
    this.#timer = setTimeout(this.read, this.contest?.closed ? CLOSED_EVERY_MS : usual);
  };

  stop() {
    this.#readings++;
    clearTimeout(this.#timer);
    document.removeEventListener("visibilitychange", this.read);
  }
}

/** Asks for the site's public address. A room's page hears it over its socket, but this has none. */
async function readAddress() {
  const { ok, body } = await request("address.json");
  if (ok && body) Object.assign(config, body);
}
