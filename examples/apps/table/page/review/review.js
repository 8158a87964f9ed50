// Stepping through a finished game or a record file, with every secret shown.
import { hashOf, RECORD_SCREEN, REVIEW_SCREEN, showsRecord } from '../client/address.js';
import { askTable, asRefusal } from '../client/api.js';
import { button } from '../ui/controls.js';
import { find } from '../ui/dom.js';
import { language, t } from '../words/language.js';
import { reviewBar } from './bar.js';
import { gameChances } from './chances.js';
import { movesOf, stopForKey } from './jumps.js';
import { reviewPanel } from './panel.js';
import { judgingText, mistakeText } from './wording.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Link, Table } from '../types.js' */
/** @typedef {Table & { event_count: number }} Step Its events are the whole game's. */

/**
 * @param {Link} link
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 */
export function gameReview(link, redraw, leaving) {
  const isFile = showsRecord();
  const screen = isFile ? RECORD_SCREEN : REVIEW_SCREEN;
  const [, addressed] = location.hash.split(screen);
  /** @type {number | null} The position to show, or null while there is no review. */
  let wanted = addressed ? Number(addressed) : null;
  /** @type {Table | null} Once it is seen to allow a review, since an address may ask too early. */
  let whole = null;
  /** @type {Step | null} */
  let step = null;
  let loading = false;
  let error = '';
  /** @type {number | null} The seat that is being followed. */
  let chosen = null;
  /** Whether the biggest mistake was asked for, and has not been gone to. There may be none. */
  let seeking = false;
  /** Whether to scroll to the words, once they are those of the wanted move. */
  let revealing = false;

  const chances = gameChances(link, () => (seeking ? seekBiggest() : redraw()), leaving);
  const telling = () => `review ${language}`;
  const ownSeat = () => (whole?.own.length === 1 ? whole.own[0] : null);

  /** Lets a reload come back to the same move. */
  function noteInAddress() {
    const [table] = location.hash.split(screen);
    const hash = table + (wanted === null ? '' : screen + wanted);
    if (table !== hashOf(link) || hash === location.hash) return;
    try {
      history.replaceState(null, '', hash);
    } catch {
      // Browsers refuse a flood of these, as from a slider. The next redraw tries again.
    }
  }

  /** One request at a time, however fast the slider moves. */
  async function catchUp() {
    noteInAddress();
    if (wanted === null || !whole) return;
    chances.catchUp();
    const isShown = step?.position === wanted && step?.telling === telling();
    if (isShown && revealing) find('.review .says')?.scrollIntoView({ block: 'nearest' });
    revealing &&= !isShown;
    if (isShown || loading || error) return;
    loading = true;
    const told = telling();
    const story =
      step?.telling === told ? { events: step.events, sentences: step.sentences } : null;
    try {
      const query = { position: wanted, events: story?.events.length ?? 0 };
      step = { ...(await askTable(link, '/review', { query })), ...story, telling: told };
    } catch (failure) {
      error = asRefusal(failure).message;
      if (wanted !== null) wanted = step?.position ?? null;
    }
    loading = false;
    if (!leaving.aborted) redraw();
  }

  /** @param {number | null} position */
  function goTo(position) {
    if (wanted === null) step = null;
    [wanted, error, seeking] = [position, '', false];
    redraw();
  }

  /** @param {number} position */
  function reveal(position) {
    revealing = true;
    goTo(position);
  }

  /** @param {number | null} seat */
  function choose(seat) {
    chosen = seat;
    const at = wanted ?? 0;
    const stops = seat === null ? [] : movesOf(step?.events ?? [], seat);
    goTo(stops.find((stop) => stop >= at) ?? stops.at(-1) ?? at);
  }

  /** Which is the biggest is not known before the last move is judged. */
  function seekBiggest() {
    const [biggest] = chances.marks(chosen);
    if (chances.isDone() && biggest) return reveal(biggest.position);
    redraw();
  }

  function askForBiggest() {
    chosen = ownSeat() ?? chosen;
    goTo(wanted ?? 0);
    seeking = revealing = true;
    seekBiggest();
  }

  /**
   * @param {Table} table As it stands.
   * @returns {Table | null}
   */
  function shown(table) {
    if (wanted === null || !step) return null;
    const { events, sentences, event_count: count } = step;
    const story = { events: events.slice(0, count), sentences: sentences.slice(0, count) };
    return { ...table, ...step, ...story, viewer: null, controls: [] };
  }

  /** @param {Table} table Each time that it changes. */
  function follow(table) {
    const isFirst = !whole;
    whole = isFile || table.view.over ? table : null;
    if (isFirst) chosen = ownSeat();
    if (wanted !== null) wanted = whole && Math.min(wanted, table.position);
  }

  /** @type {(table: Table) => string | undefined} On the move that is shown, or on the search. */
  function remark({ position, names }) {
    if (seeking && !chances.isDone())
      return chances.error() || judgingText(chances, whole?.position ?? 0);
    if (seeking && chosen === null) return t.review.noMistake;
    if (seeking && chosen !== null)
      return chosen === ownSeat() ? t.review.wellPlayed : t.review.noMistakeBy(names[chosen]);
    const move = chances.moves()[position - 1];
    return move && mistakeText(move, names.length);
  }

  /** @type {(table: Table) => string | undefined} Than the one that led to this position. */
  const betterMove = ({ position }) => chances.moves()[position - 1]?.mistake?.better_move;

  /** @type {(table: Table, last: number) => Child} */
  const bar = (table, last) =>
    reviewBar(table, {
      at: wanted ?? 0,
      last,
      error,
      remark: remark(table),
      isProgress: seeking && !chances.isDone(),
      goTo,
      close: isFile ? { href: '#' } : { onclick: () => goTo(null) },
    });

  function panel() {
    if (wanted === null || !step || !whole) return null;
    const { names, events } = step;
    const winners = whole.view.over ? whole.view.winners : null;
    const place = { last: whole.position, winners, at: wanted, chosen };
    return reviewPanel({ chances, names, events, ...place, choose, goTo, reveal });
  }

  /** The masthead's button. Someone with one seat has it as soon as the game ends. */
  function shortcut() {
    const isMine = ownSeat() !== null;
    const label = isMine ? t.review.myBiggest : t.review.biggest;
    const props = { onclick: askForBiggest, icon: 'bulb', is: { reviewing: wanted !== null } };
    return (isMine || wanted !== null) && button('.small.biggest', props, label);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (wanted === null || !step || !whole) return;
    const to = stopForKey(event, step.events, wanted, whole.position);
    if (to !== undefined) goTo(to);
  }

  return {
    isFile,
    isOpening: () => wanted !== null && !step,
    open: () => goTo(0),
    error: () => error,
    follow,
    shown,
    betterMove,
    bar,
    panel,
    shortcut,
    onKey,
    catchUp,
  };
}
