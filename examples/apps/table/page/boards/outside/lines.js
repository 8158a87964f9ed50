// The numbers and words of a view: those about a seat on its plate, and the others on a sheet.
import { plates } from '../../seats/players.js';
import { art } from '../../ui/art.js';
import { h } from '../../ui/dom.js';
import { scrolls } from '../../ui/scroll.js';
import { t } from '../../words/language.js';

/** @import { Child } from '../../ui/dom.js' */
/** @import { Scene } from '../../types.js' */
/** @import { Line, LinesItem } from './types.js' */

/** A line of more characters than this is set small, and scrolls. */
const MOST_IN_SHORT_LINE = 32;

/** @param {Line} line */
const isLong = ({ values }) =>
  values !== null && values.length > 1 && values.join(' ').length > MOST_IN_SHORT_LINE;

/** @param {Line} line */
function valuesOf({ values }) {
  if (values === null) return h('span.face-down', {}, t.outside.hidden);
  if (values.length === 0)
    return h('span.none', { role: 'img', 'aria-label': t.outside.none }, '–');
  // The spaces part the values for a screen reader.
  return values.map((value) => [h('span.value', {}, value), ' ']);
}

/** @type {(item: LinesItem, line: Line) => Child} */
function entry({ name, title }, line) {
  const long = isLong(line);
  const values = long ? scrolls(h('div.values', {}, valuesOf(line))) : valuesOf(line);
  return h('div', { key: name, is: { long } }, h('dt', {}, title), h('dd', {}, values));
}

/** @type {(items: LinesItem[], seat: number | null) => Child} */
function linesAbout(items, seat) {
  const entries = items.flatMap((item) =>
    item.lines.filter((line) => line.seat === seat).map((line) => entry(item, line)),
  );
  return entries.length > 0 && h('dl.facts', {}, entries);
}

/** @param {LinesItem[]} items */
export function sharedLines(items) {
  const lines = linesAbout(items, null);
  return lines && h('div.paper.shared', {}, scrolls(lines));
}

/**
 * @param {Scene<unknown>} scene
 * @param {LinesItem[]} items
 * @param {string} [marks] Each seat's symbol on the grid.
 */
export function seatsWithLines(scene, items, marks) {
  const { seats, viewer } = scene.table;
  const badge = (/** @type {number} */ seat) =>
    h(
      'span.token',
      { 'data-seat': seat },
      marks?.[seat] ?? art('icons', seats[seat].bot ? 'bot' : 'person'),
    );
  const lines = (/** @type {number} */ seat) => linesAbout(items, seat);
  // Whoever holds secrets sits last, beside the moves that depend on them.
  const first = scene.table.has_secrets && viewer !== null ? viewer + 1 : 0;
  return h(
    'div.seated',
    { is: { 'own-last': first > 0 } },
    scrolls(plates(scene, badge, lines, first)),
  );
}
