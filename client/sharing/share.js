/** @import { Card } from "./card.js" */

import { copyText } from "../base/clipboard.js";
import { button } from "../base/controls.js";
import { guide } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { textOf } from "./card.js";
import { drawCard } from "./picture.js";

/** The picture is made before the tap, since Safari opens a share sheet only straight after one.
 * @type {{ text: string, file: Promise<File> } | undefined} */
let prepared;
let sheetIsOpen = false;

/** @param {Blob} [picture] */
const fileOf = (picture) => new File([picture ?? ""], "oichokabu.png", { type: "image/png" });
const takesFiles = navigator.canShare?.({ files: [fileOf()] });

/** Shares a picture with the text where the share sheet takes files, and otherwise copies the text.
 * @param {Card} card */
export function shareButton(card) {
  const text = textOf(card);
  if (takesFiles && prepared?.text !== text) {
    const file = new Promise((resolve) => drawCard(card).toBlob(resolve)).then(fileOf);
    prepared = { text, file };
  }
  const file = prepared?.file;
  return button(guide.sharing.share, () => (file ? share(text, file) : copy(text)), {
    icon: "share",
    key: "share",
  });
}

/** Through the share sheet if there is one, and otherwise by copying. @param {string} text */
export const shareText = (text) => ("share" in navigator ? share(text) : copy(text));

/** @param {string} text @param {Promise<File>} [file] */
async function share(text, file) {
  if (sheetIsOpen) return;
  sheetIsOpen = true;
  try {
    await navigator.share(file ? { text, files: [await file] } : { text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(text);
  } finally {
    sheetIsOpen = false;
  }
}

/** @param {string} text */
async function copy(text) {
  toast((await copyText(text)) ? guide.sharing.copied : guide.sharing.notCopied);
}
