// Tells the server that a person is at the page, while the game waits for them or a bot stands in.
import { askTable } from './api.js';
import { isAwaited } from './identity.js';

/** @import { Feed } from './feed.js' */
/** @import { Link } from '../types.js' */

const SIGNS = ['pointerdown', 'pointermove', 'touchmove', 'keydown', 'wheel', 'visibilitychange'];

/**
 * Gives what to call when the table changes, since opening the page is a touch too.
 * @param {Link} link
 * @param {Feed} feed
 * @param {AbortSignal} leaving
 */
export function reportTouches(link, feed, leaving) {
  let opened = false;
  /** Whether it is too soon for another report. */
  let throttled = false;
  /** Whether there has been a touch since the last report. */
  let unreported = false;

  async function touch() {
    const { table } = feed;
    if (!table || feed.refusal || document.hidden || leaving.aborted) return;
    if (!isAwaited(table) && !table.own.some((seat) => table.seats[seat].stand_in)) return;
    unreported = throttled;
    if (throttled) return;
    throttled = true;
    const { again } = await askTable(link, '/touch', { query: { shared: 1 }, body: {} }).catch(
      () => ((unreported = true), { again: 1000 }),
    );
    setTimeout(() => {
      throttled = false;
      if (unreported || document.body.matches(':active')) touch();
    }, again);
  }

  for (const sign of SIGNS)
    addEventListener(sign, touch, { signal: leaving, capture: true, passive: true });
  return () => {
    if (!opened) touch();
    opened = !!feed.table;
  };
}
