import { strings } from "../base/i18n.js";
import { en } from "./en.js";
import { ja } from "./ja.js";

export const t = strings(en, ja);
