// What a person can ask of a table.
import { askTable, asRefusal } from '../client/api.js';
import { spendGesture } from '../ui/gesture.js';
import { fetchHint, showHint } from '../hint/request.js';
import { language } from '../words/language.js';
import { seatActions } from '../seats/seat-actions.js';

/** @import { Refusal } from '../client/api.js' */
/** @import { Feed } from '../client/feed.js' */
/** @import { Draft, Hint, Link, Tried } from '../types.js' */
/** @typedef {ReturnType<typeof tableActions>} Actions */

/** How often an author who is typing says so. */
const WRITING_MS = 1000;

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * @param {Link} link
 * @param {Feed} feed
 * @param {() => void} redraw
 */
export function tableActions(link, feed, redraw) {
  const position = () => feed.table?.position ?? 0;
  const player = () => `${feed.table?.viewer} ${feed.table?.controls}`;
  /** What a hint, an error and a draft belong to, and vanish with. */
  const moment = () => `${position()} ${player()}`;
  /** No move is sent until the table has reached this position. */
  let awaited = 0;
  /** @type {{ at: string, language: string, found?: Hint }} */
  let hint = { at: '', language };
  /** @type {{ at: string, refusal: Refusal } | null} */
  let error = null;
  /** @type {(Draft & { at: string, language: string }) | null} */
  let draft = null;
  /** Moves that were made while another was on its way. They wait for the same player's turn. */
  let queue = { by: '', moves: /** @type {string[]} */ ([]) };
  let wroteAt = -Infinity;

  const busy = () => position() < awaited;
  const queued = () => (queue.by === player() && !feed.table?.view.over ? queue.moves : []);
  const currentDraft = () => (draft?.at === moment() ? draft : null);
  const step = () => `${moment()} ${currentDraft()?.moves ?? ''}`;

  /** @param {() => Promise<unknown>} task */
  async function attempt(task) {
    spendGesture();
    error = null;
    const began = moment();
    try {
      await task();
      feed.nudge();
    } catch (failure) {
      const refusal = asRefusal(failure);
      // A move whose answer is lost may have been played, and be on the screen already.
      const at = refusal.status === 0 ? began : moment();
      if (refusal.code !== 'stale_position') error = { at, refusal };
      [awaited, queue.moves] = [0, []];
      feed.refresh();
    }
    redraw();
  }

  /** @param {(from: number) => Promise<string[]>} choose Gives the moves to play, if any. */
  function send(choose) {
    if (busy()) return;
    attempt(async () => {
      const first = position();
      awaited = Infinity;
      redraw();
      const moves = await choose(first);
      if (moves.length > 0) await askTable(link, '/moves', { body: { position: first, moves } });
      awaited = first + moves.length;
    });
  }

  /**
   * Tries moves, and keeps them as a draft, or else plays them.
   * @param {() => Promise<string[]> | string[]} choose
   * @param {(tried: Tried) => boolean} [keeps]
   */
  function redraft(choose, keeps = () => true) {
    send(async (from) => {
      const [at, asked] = [moment(), language];
      const moves = await choose();
      const tried = await askTable(link, '/draft', { body: { position: from, moves } });
      if (!keeps(tried)) return moves;
      draft = { at, language: asked, moves, tried };
      return [];
    });
  }

  const askHint = () =>
    attempt(async () => {
      hint = { at: step(), language, found: await fetchHint(link, position(), currentDraft()) };
    });

  /** @type {(path: string, body: object) => Promise<void>} */
  const post = (path, body) => attempt(() => askTable(link, path, { body }));

  return {
    ...seatActions(link, feed, attempt),
    busy,
    redraft,
    draft: currentDraft,
    hint: () => (hint.at === step() ? hint.found : undefined),
    error: () =>
      error?.at === moment() && !error.refusal.isOutdated() ? error.refusal.message : '',
    play: (/** @type {string[]} */ ...moves) => send(async () => moves),
    queued,
    /** @param {string} move */
    enqueue(move) {
      spendGesture();
      queue = { by: player(), moves: [...queued(), move] };
      redraw();
    },
    /** @param {string} move */
    dequeue(move) {
      spendGesture();
      queue.moves = queued().filter((each) => each !== move);
      redraw();
    },
    dropDraft() {
      spendGesture();
      [draft, error] = [null, null];
      redraw();
    },
    /** Does what had to wait for an answer. */
    catchUp() {
      if (busy()) return;
      const stale = currentDraft();
      if (stale && stale.language !== language) {
        stale.language = language;
        redraft(() => stale.moves);
      }
      if (hint.at === step() && hint.language !== language) {
        hint.language = language;
        askHint();
      }
      const legal = feed.table?.view.legal ?? [];
      queue.moves = queued().filter((move) => legal.length === 0 || legal.includes(move));
      if (legal.length > 0 && queue.moves.length > 0) send(async () => queue.moves.splice(0, 1));
    },
    randomFleet: async () => /** @type {string[]} */ ((await askTable(link, '/placements')).moves),
    /**
     * Asks which moves could be this step of the draft, while its other steps stay.
     * @param {number} vary
     * @param {(moves: string[]) => void} take
     */
    askAlternatives: (vary, take) =>
      attempt(async () => {
        const body = { position: position(), moves: currentDraft()?.moves, vary };
        take((await askTable(link, '/draft', { body })).alternatives);
      }),
    askHint: () => askHint().then(showHint),
    /** Has the table wait for the next secret: once when it is asked for, then as it is typed. */
    keepWriting(isTyping = true) {
      if (feed.table?.holder !== 'host') return;
      if (wroteAt > (isTyping ? performance.now() - WRITING_MS : -Infinity)) return;
      wroteAt = performance.now();
      // If this is lost, the next key says it again.
      askTable(link, '/writing', { body: {} }).catch(() => {});
    },
    setPace: (/** @type {number} */ pace) => post('/pace', { pace }),
    skip: () => post('/skip', {}),
    saveRecord: () =>
      attempt(async () => {
        const record = await askTable(link, '/record', { text: true });
        download(`${feed.table?.view.game}-${link.id}.txt`, record);
      }),
  };
}
