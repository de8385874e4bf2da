/** @import { Settings } from "../net/protocol.js" */
/** @import { Arrival } from "../room/arrival.js" */
/** @import { Basics, Change } from "../settings/match.js" */
import { openDialog } from "../base/dialog.js";
import { redraw } from "../base/mount.js";
import { toast } from "../base/notify.js";
import { load, save } from "../base/storage.js";
import { nameForm } from "../lobby/name.js";
import { createRoom } from "../net/api.js";
import { explain } from "../net/strings.js";
import { enterRoom } from "../room/page.js";
import { preferences } from "../settings/preferences.js";
import { t } from "./strings.js";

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
    { name: preferences.name || t.guest, start: true },
  );
}

export function inviteFriends() {
  if (preferences.name) return open(load("hosting", {}), { name: preferences.name });
  return openDialog({
    title: () => t.invite,
    content: () => nameForm({ action: t.openRoom, submit: (name) => open({}, { name }) }),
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
