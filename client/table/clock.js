import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { announce } from "../base/notify.js";
import { once } from "../base/patch.js";

const TICK_MS = 200;
const URGENT_SECONDS = 10;

/**
 * A ring that runs down to `deadline`, with the seconds inside.
 * @param {number} deadline By `performance.now()`.
 * @param {number} limit The seconds of a full ring. What is left beyond it is time for animation.
 * @param {boolean} own Whether to warn the viewer.
 */
export const clock = (deadline, limit, own) =>
  once(`clock-${deadline}`, () => {
    const element = h("span", { class: "clock", role: "timer" });
    const secondsLeft = () => Math.max(0, Math.min(limit, (deadline - performance.now()) / 1000));
    const full = Number.isFinite(limit) ? limit : secondsLeft() || 1;
    function tick() {
      const seconds = Math.ceil(secondsLeft());
      element.style.setProperty("--left", String(secondsLeft() / full));
      if (element.textContent === String(seconds)) return;
      element.textContent = String(seconds);
      element.setAttribute("aria-label", t.room.secondsLeft(seconds));
      element.classList.toggle("urgent", own && seconds <= URGENT_SECONDS);
      if (own && seconds === URGENT_SECONDS) announce(t.room.secondsLeft(seconds));
    }
    const timer = setInterval(() => (element.isConnected ? tick() : clearInterval(timer)), TICK_MS);
    tick();
    return element;
  });
