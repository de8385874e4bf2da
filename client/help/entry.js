/** @import { Rules } from "../net/types.js" */

import { openDialog } from "../base/dialog.js";
import { language, t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";

let loading = false;

/** @param {Rules} rules */
export async function openHelp(rules) {
  if (loading) return;
  loading = true;
  try {
    const help = await withGuide(lazy("help/help", () => import("./help.js")));
    openDialog({
      title: () => t.settings.howToPlay,
      wide: true,
      content: () => once(`help-${language()}`, () => help.renderHelp(rules)),
    });
  } catch {
    toast(t.base.loadFailed);
  } finally {
    loading = false;
  }
}
