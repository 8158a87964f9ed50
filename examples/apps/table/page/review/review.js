// Stepping through a finished game, with every secret shown.
import { hashOf } from '../client/address.js';
import { askTable, asRefusal } from '../client/api.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { language, t } from '../words/language.js';
import { lastMoveText } from '../table/log.js';

/** @import { Link, Table } from '../types.js' */
/** @typedef {Table & { event_count: number }} Step Its events are the whole game's. */

/** What follows a table's address, before the number of the move that is shown. */
const IN_ADDRESS = '/review/';

/**
 * @param {Link} link
 * @param {() => void} redraw
 */
export function gameReview(link, redraw) {
  const [, addressed] = location.hash.split(IN_ADDRESS);
  /** @type {number | null} The position to show, or null while there is no review. */
  let wanted = addressed ? Number(addressed) : null;
  /** Whether the table has been seen to be over, since an address may ask too early. */
  let isOver = false;
  /** @type {Step | null} */
  let step = null;
  let loading = false;
  let error = '';

  const telling = () => `review ${language}`;

  /** Lets a reload come back to the same move. */
  function noteInAddress() {
    const [table] = location.hash.split(IN_ADDRESS);
    const hash = table + (wanted === null ? '' : IN_ADDRESS + wanted);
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
    const isShown = step?.position === wanted && step?.telling === telling();
    if (wanted === null || !isOver || isShown || loading || error) return;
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
    redraw();
  }

  /** @param {number | null} position */
  function goTo(position) {
    if (wanted === null) step = null;
    [wanted, error] = [position, ''];
    redraw();
  }

  /**
   * @param {Table} table The finished one.
   * @returns {Table | null}
   */
  function shown(table) {
    isOver = table.view.over;
    if (wanted !== null) wanted = isOver ? Math.min(wanted, table.position) : null;
    if (wanted === null || !step) return null;
    const { events, sentences, event_count: count } = step;
    const story = { events: events.slice(0, count), sentences: sentences.slice(0, count) };
    return { ...table, ...step, ...story, viewer: null, controls: [] };
  }

  /** @type {(table: Table, last: number) => import('../ui/dom.js').Child} */
  function bar(table, last) {
    const { position } = table;
    // The controls run ahead, but the words are always those of the board that is shown.
    const at = wanted ?? 0;
    const news = position === 0 ? t.review.start : lastMoveText(table);
    /** @type {(to: number, label: string, icon: string) => import('../ui/dom.js').Child} */
    const stepper = (to, label, icon) => {
      const inside = to >= 0 && to <= last;
      const onclick = () => inside && goTo(to);
      return button('', {
        'aria-label': label,
        'aria-disabled': !inside,
        'data-home': to > at,
        icon,
        onclick,
      });
    };
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      goTo(Number(target.value));
    return h(
      'section.prompt.review',
      {},
      h(
        'p.says',
        { 'data-say': true },
        h('strong', {}, t.review.move(position, last)),
        ` ${news}`,
        error && h('span.error', { role: 'alert' }, ` ${error}`),
      ),
      h(
        'div.buttons',
        {},
        stepper(at - 1, t.review.back, 'back'),
        h('input', {
          type: 'range',
          max: last,
          value: String(at),
          'aria-label': t.review.open,
          oninput,
        }),
        stepper(at + 1, t.review.next, 'next'),
        button('', { onclick: () => goTo(null) }, t.close),
      ),
    );
  }

  return { open: () => goTo(0), error: () => error, shown, bar, catchUp };
}
