/** @import { Page } from "../base/router.js" */
/** @import { Joined } from "../net/session.js" */
/** @import { OpenTable } from "./page.js" */

import { h } from "../base/dom.js";
import { t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { Part } from "../base/part.js";

const part = new Part(() => withGuide(lazy("contest/part", () => import("./part.js"))));

export const setUpContest = () => part.use((loaded) => loaded.openSetup());

/** @param {string | null} code @param {boolean} playing Even for its organiser.
 * @param {OpenTable} openTable @returns {Page} */
export function contestPage(code, playing, openTable) {
  /** @type {Page | undefined} */
  let page;
  return {
    draw() {
      page ??= part.module && new part.module.ContestPage(code, playing, openTable);
      const waiting = part.failed ? t.base.loadFailed : t.room.connecting;
      return page?.draw() ?? h("main", { class: "interlude" }, h("p", null, waiting));
    },
    title: () => page?.title?.() ?? "",
    close: () => page?.close?.(),
  };
}

/** What a contest's table shows of the ranking. Nothing at any other table. @param {Joined} session */
export const contestViews = (session) =>
  session.view.set_table?.contest ? part.module : undefined;
