// The two places where the rest of the client shows feedback. What fills them loads on demand.
import { h } from "../base/dom.js";
import { language, strings } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { config } from "../base/site.js";
import { t as common } from "../base/strings.js";
import { loadStylesheet } from "../base/stylesheet.js";

const t = strings(
  { version: "Version", notes: "What’s new" },
  { version: "バージョン", notes: "更新内容" },
);

/** @type {typeof import("./panel.js") | undefined} */
let loaded;

/** Below the game on the start page. The version stays when feedback is switched off. */
export function feedbackFooter() {
  const day = new Date(`${config.released}T12:00`);
  const released = day.toLocaleDateString(language(), { dateStyle: "medium" });
  return h(
    "footer",
    { class: "feedback stack" },
    config.feedback && [whenShown(() => loaded?.refresh()), loaded?.panel()],
    h(
      "p",
      { class: "version note" },
      h("span", null, `${t.version} ${config.version}`),
      h("time", { datetime: config.released }, released),
      h("button", { type: "button", class: "text-button", onclick: showReleaseNotes }, t.notes),
    ),
  );
}

/** On the end screen. */
export const ratingOffer = () =>
  config.feedback && h("div", { class: "rating-offer" }, whenShown(), loaded?.rating());

/** Loads the feature each time that a screen with this element appears. @param {() => unknown} [then] */
function whenShown(then) {
  return once("feedback-loader", () => {
    const styles = loadStylesheet(new URL("panel.css", import.meta.url));
    Promise.all([import("./panel.js"), styles]).then(
      ([module]) => {
        loaded = module;
        then?.();
        redraw();
      },
      () => {}, // The game goes on without it.
    );
    return h("span", { hidden: true });
  });
}

function showReleaseNotes() {
  import("./releases.js").then(
    (module) => module.openReleaseNotes(t),
    () => toast(common.loadFailed),
  );
}
