import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { toast } from "../base/notify.js";

/** @param {string} link */
export async function copyLink(link) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    copied = copyBySelecting(link);
  }
  toast(copied ? t.lobby.copied : t.lobby.notCopied);
}

/** The only way over plain http, where there is no `navigator.clipboard`. @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const holder = h("textarea", { class: "visually-hidden copy-holder", readonly: true }, text);
  document.body.append(holder);
  holder.select();
  holder.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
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
