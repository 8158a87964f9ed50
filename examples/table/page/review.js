// Stepping through a finished game, with every secret shown.
import { askTable, asRefusal } from './api.js';
import { button } from './controls.js';
import { h } from './dom.js';
import { language, t } from './language.js';

/** @import { Link, Table } from './types.js' */
/** @typedef {Table & { event_count: number }} Step Its events are the whole game's. */

/**
 * @param {Link} link
 * @param {() => void} redraw
 */
export function gameReview(link, redraw) {
  /** @type {number | null} The position to show, or null while there is no review. */
  let wanted = null;
  /** @type {Step | null} */
  let step = null;
  let loading = false;
  let error = '';

  const telling = () => `review ${language}`;

  /** One request at a time, however fast the slider moves. */
  async function catchUp() {
    const isShown = step?.position === wanted && step?.telling === telling();
    if (wanted === null || isShown || loading || error) return;
    loading = true;
    const told = telling();
    const story =
      step?.telling === told ? { events: step.events, sentences: step.sentences } : null;
    try {
      const query = { position: wanted, events: story?.events.length ?? 0 };
      step = { ...(await askTable(link, '/review', { query })), ...story, telling: told };
    } catch (failure) {
      error = asRefusal(failure).message;
    }
    loading = false;
    redraw();
  }

  /** @param {number | null} position */
  function goTo(position) {
    [wanted, error] = [position, ''];
    redraw();
  }

  /**
   * @param {Table} table The finished one.
   * @returns {Table | null}
   */
  function shown(table) {
    if (wanted === null || !step) return null;
    const { events, sentences, event_count: count } = step;
    const story = { events: events.slice(0, count), sentences: sentences.slice(0, count) };
    return { ...table, ...step, ...story, viewer: null, controls: [] };
  }

  /** @type {(table: Table, last: number) => import('./dom.js').Child} */
  function bar({ events, sentences }, last) {
    const at = wanted ?? 0;
    const lastMove = Math.max(
      events.findLastIndex(({ type }) => type === 'move'),
      0,
    );
    const news = at === 0 ? t.review.start : sentences.slice(lastMove).join(' ');
    /** @type {(to: number, label: string, icon: string) => import('./dom.js').Child} */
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
        h('strong', {}, t.review.move(at, last)),
        ` ${error || news}`,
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
