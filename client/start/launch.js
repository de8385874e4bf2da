/** @import { Settings } from "../net/types.js" */
/** @import { Arrival } from "../room/page.js" */

import { t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { preferences } from "../base/preferences.js";
import { load } from "../base/storage.js";
import { absorbSecondTap } from "../base/taps.js";
import { askName, ownName } from "../lobby/name.js";
import { createRoom } from "../net/api.js";
import { explain } from "../net/refusals.js";
import { enterRoom } from "../room/page.js";
import { soloSettings } from "../settings/match.js";

let opening = false;

export function playNow() {
  return open({ ...soloSettings(), pace: "manual" }, { name: ownName(), start: true });
}

export function inviteFriends() {
  /** @param {string} name */
  const submit = (name) => open(load("hosting", {}), { name });
  if (preferences.name) submit(preferences.name);
  else askName({ title: t.start.invite, action: t.start.openRoom, submit });
}

export const openBigScreen = () => open(load("hosting", {}), { screen: true });

/** @param {Partial<Settings>} settings @param {Arrival} arrival */
const open = (settings, arrival) =>
  oneAtATime(async () => {
    const answer = await createRoom(settings);
    if ("room" in answer) enterRoom(answer.room, arrival);
    else toast(explain(answer));
  });

/** Ignores taps while a room is being opened, so that there is no second one.
 * @param {() => Promise<unknown>} launch */
export async function oneAtATime(launch) {
  if (opening) return;
  opening = true;
  absorbSecondTap();
  await launch();
  opening = false;
}
