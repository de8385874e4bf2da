/** @import { Page } from "../base/router.js" */
import { button } from "../base/controls.js";
import { h } from "../base/dom.js";
import { t, withGuide } from "../base/i18n.js";
import { icon } from "../base/icons.js";
import { lazy } from "../base/lazy.js";
import { redraw } from "../base/mount.js";
import { siteUrl } from "../base/site.js";

/** @returns {Page} */
export function replayPage() {
  /** @type {Page} */
  let page = { draw: () => null };
  let closed = false;
  withGuide(lazy("replay/page", () => import("./page.js")))
    .then(({ ReplayPage }) => {
      if (!closed) page = new ReplayPage();
    })
    .catch(() => {
      const retry = () => button(t.site.retry, () => location.reload(), { kind: "primary" });
      page = {
        draw: () => h("main", { class: "interlude" }, h("p", null, t.base.loadFailed), retry()),
      };
    })
    .then(redraw);
  return {
    draw: () => page.draw(),
    title: () => page.title?.() ?? "",
    close() {
      closed = true;
      page.close?.();
    },
  };
}

export const savedMatchLink = () =>
  h("a", { class: "button quiet", href: siteUrl("replay") }, icon("play"), t.replay.open);
