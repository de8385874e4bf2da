/** @import { Room } from "./room.js" */

import { button } from "../base/controls.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { preferences } from "../base/preferences.js";
import { FIELD_HANDS } from "../table/hands.js";

let pressed = false;

/** Whether the viewer's face-down cards must stay hidden just now. */
export const concealing = () => preferences.streamer && !pressed;

/** @param {boolean} down */
function press(down) {
  if (down === pressed) return;
  pressed = down;
  redraw();
}

// On the window, because the button may be gone by the time the finger lifts.
for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
  addEventListener(type, () => press(false));

/** @param {Room} room */
export function peekButton({ table: { stage, forAll } }) {
  const values = stage.view.round?.values ?? {};
  if (
    !preferences.streamer ||
    forAll ||
    stage.result ||
    !FIELD_HANDS.some((hand) => hand in values)
  )
    return null;
  return button(t.room.peek, () => {}, {
    key: "peek",
    class: "minor peek",
    icon: "eye",
    "aria-label": t.room.peekLabel,
    onpointerdown: () => press(true),
    onkeydown: (event) => press(event.key === " " || event.key === "Enter"),
    oncontextmenu: (event) => event.preventDefault(),
  });
}
