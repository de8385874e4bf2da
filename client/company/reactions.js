/** @import { Reacted } from "../net/types.js" */

import { dialogIsOpen } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { isolated, t } from "../base/i18n.js";
import { announce, toast } from "../base/notify.js";

const SHOWN_MS = 2200;

export const EMOJI = { clap: "👏", laugh: "😄", wow: "😲", cry: "😢", think: "🤔", thanks: "🙏" };

/** Floats a reaction over its sender's seat. @param {Reacted} event @param {string} name */
export function showReaction({ seat, reaction }, name) {
  const emoji = EMOJI[reaction];
  if (!emoji) return;
  const plate = document.querySelector(`.seat[data-seat="${seat}"]`);
  // An open sheet covers the seats, so the reaction becomes a toast.
  if (!plate || dialogIsOpen())
    return toast(t.company.said(isolated(name), `${emoji} ${t.company.reactions[reaction]}`));
  const { left, top, width } = plate.getBoundingClientRect();
  const vars = { x: `${left + width / 2}px`, y: `${top}px` };
  const bubble = h("span", { class: "reaction", "aria-hidden": true, vars }, emoji);
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  announce(t.company.said(name, t.company.reactions[reaction]));
}
