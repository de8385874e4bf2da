/** @import { Rules } from "../net/types.js" */

/** Whether these rules have that yaku at all. @param {Rules} rules @param {string} yaku A switch has its name. */
export const hasYaku = (rules, yaku) =>
  ![undefined, false, "off"].includes(Reflect.get(rules, yaku));
