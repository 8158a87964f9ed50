// Keeps up with a table by long polling, through lost connections and restarts of the server.
import { askTable, asRefusal } from './api.js';
import { language } from './language.js';

/** @import { Refusal } from './api.js' */
/** @import { Link, Table } from './types.js' */

const RETRY_MS = [300, 1000, 2000, 3000];

/**
 * @typedef {object} Feed
 * @property {Table | null} table Its `events` are all the viewer's events so far.
 * @property {number} fresh The index of the first event that came with the last update.
 * @property {boolean} offline
 * @property {Refusal | null} refusal Why the link will never work.
 * @property {() => void} refresh Asks again at once.
 */

/**
 * @param {AbortSignal} signal Ends the wait.
 * @param {number} [ms] So does this delay, if there is one.
 */
function pause(signal, ms) {
  return new Promise((resolve) => {
    signal.addEventListener('abort', resolve);
    if (ms !== undefined) setTimeout(resolve, ms);
  });
}

/** @param {Refusal} refusal */
function isFinal({ status, code }) {
  if (code === 'damaged_table') return true;
  return status >= 400 && status < 500 && status !== 408 && status !== 429;
}

/**
 * @param {Link} link
 * @param {(table: Table) => number | null} seatFor Whose view the host wants of this position.
 * @param {() => void} changed
 * @param {AbortSignal} leaving
 */
export function follow(link, seatFor, changed, leaving) {
  let round = new AbortController();
  /** The language of the story so far. */
  let told = language;
  /** @type {Feed} */
  const feed = {
    table: null,
    fresh: 0,
    offline: false,
    refusal: null,
    refresh: () => round.abort(),
  };

  /**
   * @param {Table | null} known
   * @param {boolean} wait
   * @returns {Promise<Table>}
   */
  async function load(known, wait) {
    const seat = known?.tokens ? seatFor(known) : null;
    const asked = language;
    const base = told === asked && known && (!known.tokens || seat === known.viewer) ? known : null;
    const earlier = base?.events ?? [];
    const query = { seat, events: earlier.length, after: base && wait ? base.revision : null };
    // A time-out aborts the request alone, which tells it from a refresh.
    const control = new AbortController();
    round.signal.addEventListener('abort', () => control.abort());
    /** @type {Table} */
    const table = await askTable(link, '', { query, control });
    table.events = [...earlier, ...table.events];
    table.sentences = [...(base?.sentences ?? []), ...table.sentences];
    told = asked;
    return table.tokens && seatFor(table) !== table.viewer ? load(table, false) : table;
  }

  /** @param {boolean} wait */
  async function update(wait) {
    const table = await load(feed.table, wait);
    if (table.position !== feed.table?.position) feed.fresh = (feed.table ?? table).events.length;
    Object.assign(feed, { table, offline: false });
  }

  async function run() {
    let failures = 0;
    let upToDate = false;
    while (!leaving.aborted && !feed.refusal) {
      round = new AbortController();
      // Browsers allow six connections to a host, so a hidden tab must not hold one.
      if (feed.table && (document.hidden || (upToDate && feed.table.rematch))) {
        await pause(round.signal);
        upToDate = false;
        continue;
      }
      try {
        await update(upToDate);
        failures = 0;
        upToDate = true;
      } catch (error) {
        upToDate = false;
        if (round.signal.aborted) continue;
        const refusal = asRefusal(error);
        Object.assign(feed, isFinal(refusal) ? { refusal } : { offline: true });
      }
      changed();
      if (feed.offline) await pause(round.signal, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
    }
  }

  document.addEventListener('visibilitychange', feed.refresh, { signal: leaving });
  for (const change of ['online', 'offline', 'languagechange'])
    addEventListener(change, feed.refresh, { signal: leaving });
  leaving.addEventListener('abort', feed.refresh);
  run();
  return feed;
}
