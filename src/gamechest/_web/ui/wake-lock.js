/** Keeping a big screen's display on. */

/**
 * A browser may refuse the lock, or take it back at any time, so a touch asks for it again. Plain
 * HTTP has no Wake Lock API, and there the device's own settings apply.
 */
export function keepAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function hold() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  for (const event of ["visibilitychange", "pointerup", "keydown"]) addEventListener(event, hold);
  hold();
}
