import { button } from "../base/controls.js";
import { t } from "../base/i18n.js";
import { navigate } from "../base/router.js";
import { absorbSecondTap } from "../base/taps.js";

/** @param {Parameters<typeof button>[2]} [options] */
export const homeButton = (options) =>
  button(t.room.home, () => [absorbSecondTap(), navigate("")], { key: "home", ...options });
