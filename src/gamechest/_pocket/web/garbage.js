/** Asking for a garbage collection, for which a page has no call. */

const ENOUGH_TO_NOTICE = 2 ** 27;

/**
 * A thread that falls idle may keep tens of megabytes of garbage for minutes. A large buffer sets
 * off a collection, and takes no memory itself, since it is never touched.
 */
export function collectGarbage() {
  setTimeout(() => {
    try {
      new ArrayBuffer(ENOUGH_TO_NOTICE);
    } catch {
      // A browser that refuses it has already collected.
    }
  });
}
