import { copyText } from "../base/clipboard.js";
import { t } from "../base/i18n.js";
import { toast } from "../base/notify.js";

/** @param {string} link */
export async function copyLink(link) {
  toast((await copyText(link)) ? t.lobby.copied : t.lobby.notCopied);
}

export const canShare = () => typeof navigator.share === "function";

/** Opens the device's share sheet. @param {string} url */
export async function shareLink(url) {
  try {
    await navigator.share({ title: t.base.game, text: t.lobby.shareText, url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copyLink(url);
  }
}
