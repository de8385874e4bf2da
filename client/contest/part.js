export { standingButton, standingPanel } from "./at-table.js";
export { ContestPage } from "./page.js";
export { openSetup } from "./setup.js";
