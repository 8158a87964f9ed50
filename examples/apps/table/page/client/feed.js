// Keeps up with a table by long polling, through lost connections and restarts of the server.
import { askTable, asRefusal } from './api.js';
import { asPlayedHere } from './identity.js';
import { language } from '../words/language.js';
import { isCrowded, tellWindows } from './windows.js';

/** @import { Refusal } from './api.js' */
/** @import { Link, Table } from '../types.js' */

const RETRY_MS = [300, 1000, 2000, 3000];
/** Short, so that a server which has stalled is soon noticed. */
const WAIT_SECONDS = 5;
const CROWDED_PAUSE_MS = 600;

/**
 * @typedef {object} Feed
 * @property {Table | null} table Its `events` and `sentences` are all the viewer's so far.
 * @property {number} fresh The index of the first event that came with the last update.
 * @property {Refusal | null} offline Why the last request failed.
 * @property {Refusal | null} refusal Why the link will never work.
 * @property {() => void} refresh Asks again at once.
 * @property {() => boolean} isUpToDate Whether it has an answer in the page's language.
 * @property {() => void} nudge The same, unless a request is already waiting for news.
 */

/**
 * @typedef {object} Follower
 * @property {() => void} changed
 * @property {(table: Table) => number | null} [seatFor] Whose view the host wants of this position.
 * @property {() => Promise<void>} [arrive] What to do before the first look.
 */

/**
 * @param {AbortSignal} signal Ends the wait.
 * @param {number} [ms] So does this delay, if there is one.
 */
function pause(signal, ms) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(null);
    signal.addEventListener('abort', resolve);
    if (ms !== undefined) setTimeout(resolve, ms);
  });
}

/** @type {(table: Table) => string} What a story depends on, besides the moves. */
const tellingOf = ({ viewer, names }) => JSON.stringify([language, viewer, names]);

/**
 * @param {Link} link
 * @param {Follower} follower
 * @param {AbortSignal} leaving
 */
export function follow(link, { changed, seatFor = () => null, arrive }, leaving) {
  let round = new AbortController();
  let waiting = false;
  /** @type {Feed} */
  const feed = {
    table: null,
    fresh: 0,
    offline: null,
    refusal: null,
    refresh: () => round.abort(),
    isUpToDate: () =>
      !!feed.refusal || (!!feed.table && feed.table.telling === tellingOf(feed.table)),
    nudge: () => waiting || round.abort(),
  };

  /**
   * @param {Table | null} known
   * @param {boolean} wait
   * @returns {Promise<Table>}
   */
  async function load(known, wait) {
    const seat = known?.tokens ? seatFor(known) : null;
    const isCurrent = known?.telling === (known && tellingOf(known));
    const base = known && isCurrent && (!known.tokens || seat === known.viewer) ? known : null;
    const news = base &&
      wait && { after: base.revision, presence: base.presence, wait: WAIT_SECONDS };
    const query = {
      seat,
      shared: known?.company === 'shared' ? 1 : null,
      events: base?.events.length ?? 0,
      ...news,
    };
    const asked = language;
    /** @type {Table | null} */
    const answer = await askTable(link, '', { query, signal: round.signal }).catch((refusal) => {
      // The host's seat has just been handed to a bot.
      if (refusal.code === 'not_your_seat') return null;
      throw refusal;
    });
    if (!answer || asked !== language) return load(null, false);
    const table = asPlayedHere(answer);
    table.telling = tellingOf(table);
    if (base && base.telling !== table.telling) return load(null, false);
    table.events = [...(base?.events ?? []), ...table.events];
    table.sentences = [...(base?.sentences ?? []), ...table.sentences];
    return table.tokens && seatFor(table) !== table.viewer ? load(table, false) : table;
  }

  async function update() {
    if (!feed.table) await arrive?.();
    const table = await load(feed.table, waiting);
    if (table.position !== feed.table?.position) feed.fresh = (feed.table ?? table).events.length;
    Object.assign(feed, { table, offline: null });
  }

  async function run() {
    let failures = 0;
    let upToDate = false;
    while (!leaving.aborted && !feed.refusal) {
      round = new AbortController();
      // Nobody is looking at a hidden tab, so its seat may as well be away.
      /** @type {boolean} */
      const resting = !!feed.table && (document.hidden || (upToDate && !!feed.table.rematch));
      tellWindows(!resting);
      waiting = upToDate && !resting && !isCrowded();
      if (!waiting && (resting || upToDate)) {
        await pause(round.signal, resting ? undefined : CROWDED_PAUSE_MS);
        upToDate = false;
        continue;
      }
      try {
        await update();
        failures = 0;
        upToDate = true;
      } catch (error) {
        upToDate = false;
        if (round.signal.aborted) continue;
        const refusal = asRefusal(error);
        feed[refusal.isFinal() ? 'refusal' : 'offline'] = refusal;
      }
      waiting = false;
      if (!leaving.aborted) changed();
      if (feed.offline) await pause(round.signal, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
    }
  }

  document.addEventListener('visibilitychange', feed.refresh, { signal: leaving });
  for (const change of ['online', 'offline', 'languagechange', 'crowded'])
    addEventListener(change, feed.refresh, { signal: leaving });
  leaving.addEventListener('abort', () => (tellWindows(false), feed.refresh()));
  run();
  return feed;
}
