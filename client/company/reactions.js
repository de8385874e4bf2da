/** @import { Reacted } from "../net/protocol.js" */
import { h } from "../base/dom.js";
import { isolated } from "../base/i18n.js";
import { announce, toast } from "../base/notify.js";
import { t } from "./strings.js";

const SHOWN_MS = 2200;

export const EMOJI = { clap: "👏", laugh: "😄", wow: "😲", cry: "😢", think: "🤔", thanks: "🙏" };

/** Floats a reaction over its sender's seat. @param {Reacted} event @param {string} name */
export function showReaction({ seat, reaction }, name) {
  const emoji = EMOJI[reaction];
  if (!emoji) return;
  const plate = document.querySelector(`.seat[data-seat="${seat}"]`);
  if (!plate) return toast(t.said(isolated(name), `${emoji} ${t.reactions[reaction]}`));
  const { left, top, width } = plate.getBoundingClientRect();
  const vars = { x: `${left + width / 2}px`, y: `${top}px` };
  const bubble = h("span", { class: "reaction", "aria-hidden": true, vars }, emoji);
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  announce(t.said(name, t.reactions[reaction]));
}
