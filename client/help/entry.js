/** @import { Rules } from "../net/types.js" */

import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { language, loadGuide, t } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";

let loading = false;

/** Opens the guide, below the room's own rules if there is a room. @param {Rules} [rules] */
export async function openHelp(rules) {
  if (loading) return;
  loading = true;
  try {
    const [help] = await Promise.all([lazy("help/help", () => import("./help.js")), loadGuide()]);
    /** @param {Rules} own */
    const ownRules = (own) =>
      h(
        "section",
        { class: "stack own-rules" },
        h("h3", null, t.settings.roomRules),
        help.renderRoomRules(own),
      );
    openDialog({
      title: () => t.settings.howToPlay,
      wide: true,
      content: () => [
        rules && once(`rules-${language()}`, () => ownRules(rules)),
        once(`help-${language()}`, help.renderHelp),
      ],
    });
  } catch {
    toast(t.base.loadFailed);
  } finally {
    loading = false;
  }
}
