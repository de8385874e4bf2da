/** @import { Rules } from "../net/protocol.js" */
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { language } from "../base/i18n.js";
import { fetchModule } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { t as words } from "../base/strings.js";
import { t } from "./strings.js";

let loading = false;

/** Opens the guide, below the room's own rules if there is a room. @param {Rules} [rules] */
export async function openHelp(rules) {
  if (loading) return;
  loading = true;
  try {
    await fetchModule("../help/help.js", import.meta.url);
    const help = await import("../help/help.js");
    await help.loadStyles();
    /** @param {Rules} own */
    const ownRules = (own) =>
      h(
        "section",
        { class: "stack own-rules" },
        h("h3", null, t.roomRules),
        help.renderRoomRules(own),
      );
    openDialog({
      title: () => t.howToPlay,
      wide: true,
      content: () => [
        rules && once(`rules-${language()}`, () => ownRules(rules)),
        once(`help-${language()}`, help.renderHelp),
      ],
    });
  } catch {
    toast(words.loadFailed);
  } finally {
    loading = false;
  }
}
