/** @import { Leaf } from "../base/dom.js" */
/** @import { Room } from "./screen.js" */

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { redraw } from "../base/mount.js";

/** Nobody is there to tap "Try again". */
const RETRY_MS = 3000;

/** @type {typeof import("./screen.js") | undefined} */
let part;
let loading = false;
let failed = false;

/** The room on a TV, in any phase. @param {Room} room @param {{ play: () => Leaf, menu: Leaf }} parts */
export function bigScreen(room, parts) {
  if (part) return part.draw(room, parts);
  if (!loading) load();
  return h(
    "main",
    { class: "interlude" },
    h("p", null, failed ? t.base.loadFailed : t.room.connecting),
  );
}

function load() {
  loading = true;
  lazy("screen/screen", () => import("./screen.js"))
    .then((loaded) => {
      part = loaded;
    })
    .catch(() => {
      failed = true;
      setTimeout(load, RETRY_MS);
    })
    .finally(redraw);
}
