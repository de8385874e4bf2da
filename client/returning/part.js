export { openClaims } from "./answering.js";
export { lostSeats, seatHasMoved, waitForClaim, whichOfThese } from "./asking.js";
