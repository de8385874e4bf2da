/** @import { Child } from "../base/dom.js" */
/** @import { MatchEnded } from "../net/types.js" */
/** @import { Room } from "./ending.js" */

import { h } from "../base/dom.js";
import { t, withGuide } from "../base/i18n.js";
import { lazy } from "../base/lazy.js";
import { Part } from "../base/part.js";

const part = new Part(() => withGuide(lazy("ending/part", () => import("./part.js"))));

/** Call it during a match, so that its results show at once. */
export const prepareEnding = () => void part.module;

/** @param {Room} room @param {MatchEnded} ended */
export const ending = (room, ended) =>
  part.module?.ending(room, ended) ??
  h(
    "main",
    { class: "interlude", key: "waiting" },
    h("p", null, part.failed ? t.base.loadFailed : t.room.connecting),
  );

/** The rounds so far. @type {(room: Parameters<typeof import("./so-far.js").historyOf>[0]) => Child} */
export const historyOf = (room) => part.draw((loaded) => loaded.historyOf(room));
