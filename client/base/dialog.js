/** @import { Child } from "./dom.js" */

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { mount } from "./mount.js";
import { absorbSecondTap } from "./taps.js";

// Safari has had <dialog> and `inert` only since 15.4, so focus is held by hand.
const FOCUSABLE =
  "a[href], button:enabled, input:enabled, select, textarea, summary, [tabindex='0']";

/** @type {{ panel: HTMLElement, close: () => void, inUse?: () => boolean }[]} */
const stack = [];
/** Sends `open` whenever a sheet opens. */
export const dialogs = new EventTarget();

/**
 * Opens a sheet of paper over the page. `title` and `content` are drawn again at every `redraw`.
 * @param {{ title: () => string, content: (close: () => void) => Child, wide?: boolean,
 *   onclose?: () => void, inUse?: () => boolean }} dialog While `inUse`, play does not close it.
 * @returns {() => void} Closes it.
 */
export function openDialog({ title, content, wide, onclose, inUse }) {
  const opener = document.activeElement;
  const id = `dialog-${stack.length}`;
  const modal = { role: "dialog", "aria-modal": true, "aria-labelledby": id, tabindex: -1 };
  const panel = h("div", { class: ["dialog paper", wide && "wide"], ...modal });
  const backdrop = h("div", { class: "backdrop" }, panel);
  backdrop.addEventListener("click", (event) => event.target === backdrop && close());
  const entry = { panel, close, inUse };
  const unmount = mount(panel, () => [
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id }, title()),
      iconButton("close", t.base.close, close),
    ),
    h("div", { class: "dialog-body", tabindex: 0 }, content(close)),
  ]);

  function close() {
    if (!stack.includes(entry)) return;
    stack.splice(stack.indexOf(entry), 1);
    unmount();
    backdrop.remove();
    absorbSecondTap();
    shieldBackground();
    if (opener instanceof HTMLElement) opener.focus();
    onclose?.();
  }

  stack.push(entry);
  document.body.append(backdrop);
  absorbSecondTap(true);
  dialogs.dispatchEvent(new Event("open"));
  shieldBackground();
  /** @type {HTMLElement} */ (panel.querySelector("[data-autofocus]") ?? panel).focus();
  return close;
}

/**
 * Asks before something that cannot be undone.
 * @param {{ title: string, text: string, action: string }} question
 * @param {() => unknown} proceed
 */
export function confirmFirst({ title, text, action }, proceed) {
  const close = openDialog({
    title: () => title,
    content: () => [
      h("p", null, text),
      h(
        "div",
        { class: "row" },
        button(t.base.cancel, () => close(), { "data-autofocus": true }),
        button(action, () => [close(), proceed()], { kind: "primary" }),
      ),
    ],
  });
}

/** @param {boolean} [all] Even those in use. */
export function closeDialogs(all) {
  for (const { close, inUse } of [...stack].reverse()) if (all || !inUse?.()) close();
}

export const closeTopDialog = () => stack[stack.length - 1]?.close();

export const dialogIsOpen = () => stack.length > 0;

function shieldBackground() {
  const top = stack[stack.length - 1]?.panel;
  document.documentElement.classList.toggle("has-dialog", Boolean(top));
  for (const layer of document.querySelectorAll("#app, .backdrop")) {
    layer.toggleAttribute("inert", Boolean(top) && !layer.contains(top));
  }
}

/** @param {HTMLElement} panel @param {KeyboardEvent} event */
function wrapFocus(panel, event) {
  const stops = [...panel.querySelectorAll(FOCUSABLE)].filter((e) => e.getClientRects().length);
  if (event.shiftKey) stops.reverse();
  const active = document.activeElement;
  if (active !== stops[stops.length - 1] && active !== panel && panel.contains(active)) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (stops[0]).focus();
}

document.addEventListener("keydown", (event) => {
  const top = stack[stack.length - 1];
  if (!top || event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape") top.close();
  if (event.key === "Tab") wrapFocus(top.panel, event);
});
