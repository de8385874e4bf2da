import { h } from "./dom.js";

/** Call it straight from a tap. @param {string} text @returns Whether it was copied. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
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
