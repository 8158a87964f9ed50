// How long a program thought.
import { h, times as repeat } from '../../../table/page/ui/dom.js';
import { duration, figure, footnote, hashOf } from './parts.js';
import { words } from './words.js';

/** @import { Child } from '../../../table/page/ui/dom.js' */
/** @import { Entry } from './types.js' */

/** The upper ends of the bars, in milliseconds. Times spread over many powers of ten. */
const LIMITS = repeat(24, (i) => [1, 2, 5][i % 3] * 10 ** (Math.floor(i / 3) - 1));

/** @type {(times: number[]) => number} */
export const longestOf = (times) => times.reduce((most, time) => Math.max(most, time), 0);

/** @type {(sorted: Float64Array) => Child} */
function histogram(sorted) {
  const barOf = (/** @type {number} */ time) => LIMITS.findLastIndex((limit) => limit < time) + 1;
  const first = barOf(sorted[0]);
  const counts = repeat(barOf(sorted[sorted.length - 1]) - first + 1, () => 0);
  for (const time of sorted) counts[barOf(time) - first]++;
  const bars = counts.map((count, i) =>
    h(
      'li',
      { vars: { share: count / Math.max(...counts) } },
      h('span', {}, `≤ ${duration(LIMITS[first + i] ?? Infinity)}`),
      h('i'),
      h('span', {}, figure(count)),
    ),
  );
  return h('ol.bars', {}, bars);
}

/** @type {(entries: Entry[], bot: string) => Child} Null if no answer was timed. */
export function thinkingTimes(entries, bot) {
  const say = words().times;
  const sorted = Float64Array.from(entries.flatMap(({ times }) => times)).sort();
  const starts = entries.map(({ start }) => start).filter(Boolean);
  if (sorted.length + starts.length === 0) return null;
  const at = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1];
  const longest = at(1);
  const slowest = entries.find(({ times }) => times.includes(longest));
  /** @type {(term: string, value: Child) => Child} */
  const fact = (term, value) => h('div', {}, h('dt', {}, term), h('dd', {}, value));
  return [
    h(
      'dl.figures',
      {},
      slowest && [
        fact(say.answers, figure(sorted.length)),
        fact(say.median, duration(at(0.5))),
        fact(say.most, duration(at(0.95))),
        fact(say.longest, h('a', { href: hashOf({ game: slowest.game, bot }) }, duration(longest))),
      ],
      starts.length > 0 && fact(say.start, duration(longestOf(starts))),
    ),
    slowest && histogram(sorted),
    footnote(say.help),
  ];
}
