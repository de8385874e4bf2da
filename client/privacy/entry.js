import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { request } from "../base/http.js";
import { loadGuide, t } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { toast } from "../base/notify.js";
import { siteUrl } from "../base/site.js";

let loading = false;

/** A tap opens a sheet rather than a page, so that nobody leaves their table. */
export function privacyLink() {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openPrivacy();
  };
  return h("a", { class: "text-button", href: siteUrl("privacy"), onclick }, t.base.privacy);
}

export const privacyFoot = () => h("footer", { class: "foot", key: "foot" }, privacyLink());

export async function openPrivacy() {
  if (loading) return;
  loading = true;
  const loaded = await Promise.all([
    lazy("privacy/account", () => import("./account.js")),
    request("privacy.json"),
    loadGuide(),
  ]).catch(() => null);
  loading = false;
  if (!loaded?.[1].body || !loaded[1].ok) return toast(t.base.loadFailed);
  const [{ account }, { body }] = loaded;
  openDialog({ title: () => t.base.privacy, content: () => account(body) });
}
