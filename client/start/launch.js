/** @import { Settings } from "../net/types.js" */
/** @import { Arrival } from "../room/page.js" */
/** @import { Basics, Change } from "../settings/match.js" */

import { openDialog } from "../base/dialog.js";
import { t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { preferences } from "../base/preferences.js";
import { load, save } from "../base/storage.js";
import { nameForm } from "../lobby/name.js";
import { createRoom } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { enterRoom } from "../room/page.js";

/** @type {Basics} */
const FIRST_MATCH = { cpu_level: "easy", seats: 4, laps: 2, rules: "standard" };

let opening = false;

/** @returns {Basics} */
export const soloSettings = () => ({ ...FIRST_MATCH, ...load("solo", {}) });

/** @type {Change} */
export function changeSoloSettings(change) {
  save("solo", { ...soloSettings(), ...change });
  redraw();
}

export function playNow() {
  return open(
    { ...soloSettings(), pace: "manual" },
    { name: preferences.name || t.start.guest, start: true },
  );
}

export function inviteFriends() {
  if (preferences.name) return open(load("hosting", {}), { name: preferences.name });
  return openDialog({
    title: () => t.start.invite,
    content: () => nameForm({ action: t.start.openRoom, submit: (name) => open({}, { name }) }),
  });
}

/** @param {Partial<Settings>} settings @param {Arrival} arrival */
async function open(settings, arrival) {
  if (opening) return;
  opening = true;
  const answer = await createRoom(settings);
  opening = false;
  if ("room" in answer) enterRoom(answer.room, arrival);
  else toast(explain(answer));
}
