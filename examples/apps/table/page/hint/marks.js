// What a hint draws: a mark on each cell or key, and the best moves in the prompt's bar.
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Advice, Rating } from '../types.js' */

/**
 * Fills a cell. Its shade is also a figure or, where that would not fit, the size of a dot.
 * @param {Pick<Rating, 'shade' | 'figure'> & Partial<Rating> | undefined | false} rating
 * @returns {Child}
 */
export function shading(rating) {
  if (!rating) return null;
  const { shade, figure, rank } = rating;
  return h(
    'span.shading',
    { 'aria-hidden': true, vars: { shade: shade.toFixed(2) }, is: { worded: /\D/.test(figure) } },
    h('i'),
    h('span.odds', {}, figure),
    !!rank && h('span.rank', {}, String(rank)),
  );
}

/** @type {(advice: Advice) => string | undefined} Cells that are all proven need none. */
export const gridLegend = ({ ratings }) =>
  [...ratings.values()].some(({ figure }) => /\d/.test(figure)) ? t.hints.legends.moves : undefined;

/** @type {(rating: Rating, labels: Record<string, string>) => Child} */
const moveLine = ({ move, rank, worth }, labels) => [
  h('span.rank', {}, String(rank)),
  ` ${labels[move]}`,
  worth && h('span.worth', {}, ` — ${worth}`),
  '. ',
];

/** @type {(advice: Advice, labels: Record<string, string>) => Child} */
export const bestMove = ({ best, reason }, labels) => [
  h('span.unseen', {}, t.hintIs),
  moveLine(best[0], labels),
  reason && h('span.why', {}, reason),
];

/** @type {(advice: Advice, labels: Record<string, string>, legend?: string) => Child} */
export function runnersUp({ best, othersLose }, labels, legend) {
  const lines = best.slice(1).map((rating) => h('p', {}, moveLine(rating, labels)));
  if (othersLose) lines.push(h('p', {}, t.hints.othersLose));
  if (lines.length === 0 && !legend) return null;
  return h(
    'div.runners-up',
    { 'data-say': true },
    lines,
    legend && h('p.key-to-marks', {}, legend),
  );
}
