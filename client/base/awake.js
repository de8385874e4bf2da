let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

/** Keeps the screen on, where the browser allows it. @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  lock =
    wanted && !document.hidden
      ? navigator.wakeLock?.request("screen").catch(() => null)
      : undefined;
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", renew);
// Safari may refuse one until the page is tapped.
addEventListener("click", () => lock?.then((held) => held || renew()));
