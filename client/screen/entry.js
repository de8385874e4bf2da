/** @import { Leaf } from "../base/dom.js" */
/** @import { Room } from "./screen.js" */

import { h } from "../base/dom.js";
import { t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { Part } from "../base/part.js";

const part = new Part(() => withGuide(lazy("screen/screen", () => import("./screen.js"))));

/** The room on a TV, in any phase. @param {Room} room @param {{ play: () => Leaf, menu: Leaf[] }} parts */
export const bigScreen = (room, parts) =>
  part.module?.draw(room, parts) ??
  h(
    "main",
    { class: "interlude" },
    h("p", null, part.failed ? t.base.loadFailed : t.room.connecting),
  );
