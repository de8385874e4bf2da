export { ending } from "./ending.js";
export { historyOf } from "./so-far.js";
