export { shareResult } from "./result.js";
export { totalsPanel } from "./totals.js";
