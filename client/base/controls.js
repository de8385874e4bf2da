/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { withReadings } from "./ruby.js";

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props & { kind?: "primary" | "quiet" | "danger", icon?: IconName, class?: string }} [options]
 */
export function button(label, onclick, { kind, icon: name, class: extra, ...props } = {}) {
  return h(
    "button",
    { type: "button", class: ["button", kind, extra], onclick: () => onclick(), ...props },
    name && icon(name),
    h("span", null, label),
  );
}

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props) {
  const naming = { "aria-label": label, title: label };
  return h(
    "button",
    {
      type: "button",
      class: "icon-button",
      key: name,
      onclick: () => onclick(),
      ...naming,
      ...props,
    },
    icon(name),
  );
}

/**
 * A row of radio buttons, with a line that explains the setting.
 * @template T
 * @param {{ name: string, label: string, note?: string, value: T, options: [T, Child][],
 *   onchange: (value: T) => unknown }} setting
 */
export function choice({ name, label, note, value, options, onchange }) {
  const radios = options.map(([option, text]) =>
    h(
      "label",
      { class: "segment" },
      h("input", {
        type: "radio",
        name,
        value: String(option),
        checked: option === value,
        onchange: () => onchange(option),
      }),
      h("span", null, text),
    ),
  );
  return h(
    "fieldset",
    { class: "choice", key: name },
    h("legend", null, withReadings(label)),
    h("div", { class: ["segments", options.length > 6 && "many"] }, radios),
    note && h("p", { class: "note" }, withReadings(note)),
  );
}

/** @param {{ label: string, note?: string, on: boolean, onchange: (on: boolean) => unknown }} setting */
export function toggle({ label, note, on, onchange }) {
  return h(
    "button",
    {
      type: "button",
      class: "toggle",
      role: "switch",
      "aria-checked": on,
      onclick: () => onchange(!on),
    },
    h(
      "span",
      { class: "toggle-text" },
      withReadings(label),
      note && h("small", { class: "note" }, withReadings(note)),
    ),
    h("span", { class: "toggle-track" }),
  );
}

/** A button with lines that say what it does. @param {Child} control @param {...Child} notes */
export const explained = (control, ...notes) =>
  h(
    "div",
    { class: "explained" },
    control,
    notes.map((note) => note && h("p", { class: "note" }, note)),
  );

/** A heading that unfolds. @param {string} key @param {Child} title @param {Child} content
 * @param {Props} [props] `open` holds it open. */
export const fold = (key, title, content, props) =>
  h(
    "details",
    { class: "fold ruled", key, ...props },
    h("summary", null, title),
    h("div", { class: "stack tight" }, content),
  );

/**
 * A form that ignores the Enter which confirms a kanji conversion. Safari sends that one after
 * the composition has ended, so only its key code gives it away.
 * @param {Props} props
 * @param {(form: HTMLFormElement) => unknown} onsubmit
 * @param {...Child} children
 */
export function form(props, onsubmit, ...children) {
  return h(
    "form",
    {
      ...props,
      novalidate: true,
      onkeydown: (event) => {
        const converting = event.isComposing || event.keyCode === 229;
        if (converting && event.key === "Enter") event.preventDefault();
      },
      onsubmit: (event) => {
        event.preventDefault();
        onsubmit(/** @type {HTMLFormElement} */ (event.currentTarget));
      },
    },
    ...children,
  );
}

/** @param {HTMLFormElement} owner @param {string} name */
export const field = (owner, name) =>
  /** @type {HTMLInputElement} */ (owner.querySelector(`[name="${name}"]`));
