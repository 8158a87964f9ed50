// What the pages share: their addresses, and the pieces that they are made of.
import { button } from '../../../table/page/ui/controls.js';
import { find, h } from '../../../table/page/ui/dom.js';
import { scrolls } from '../../../table/page/ui/scroll.js';
import { language } from '../../../table/page/words/language.js';
import { words } from './words.js';

/** @import { Child, Props } from '../../../table/page/ui/dom.js' */
/** @import { Run, Seat } from './types.js' */

/** @typedef {Record<string, string | number | undefined>} Place `bot`, `game`, `move` and filters. */

/** @type {(place: Place) => string} */
export const hashOf = (place) =>
  `#${new URLSearchParams(Object.entries(place).flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])))}`;

/** @param {Place} place Where a reload comes back to. */
export function noteInAddress(place) {
  try {
    history.replaceState(null, '', hashOf(place));
  } catch {
    // Browsers refuse a flood of these, as from a slider.
  }
}

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @type {(value: number, digits?: number, signDisplay?: 'auto' | 'exceptZero') => string} */
export function figure(value, digits = 0, signDisplay = 'auto') {
  const key = `${language} ${digits} ${signDisplay}`;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options);
  formats.set(key, format);
  return format.format(value).replace('-', '−');
}

/** @type {(share: number) => string} */
export const percentage = (share) => words().percent(figure(100 * share, 1));

/** @type {(elo: number) => string} */
export const signed = (elo) => figure(elo, 0, 'exceptZero');

/** @type {(ms: number) => string} */
export const duration = (ms) =>
  ms >= 1000
    ? `${figure(ms / 1000, 2)}\u00a0s`
    : `${figure(ms, ms < 1 ? 2 : ms < 100 ? 1 : 0)}\u00a0ms`;

/** @param {Run} run */
export const catalogOf = (run) => run.catalogs[language];

/** @param {Run} run */
export function gameTitle(run) {
  const [game] = run.spec.split('(');
  return catalogOf(run).games.find(({ name }) => name === game)?.title ?? game;
}

/** @type {(run: Run, bot: number) => Child} */
export function botLink({ bots }, bot) {
  const { name, rate } = bots[bot];
  return rate ? h('a', { href: hashOf({ bot: name }) }, name) : name;
}

/** @type {(title: string, ...content: Child[]) => Child} */
export const sheet = (title, ...content) =>
  h('section.paper.sheet', { 'aria-label': title }, h('h2', {}, title), content);

/** @type {(titles: string[]) => Child} Buttons that scroll to the sheets of a long page. */
export function shortcuts(titles) {
  const scrollTo = (/** @type {string} */ title) =>
    find(`.sheet[aria-label="${title}"]`)?.scrollIntoView();
  return h(
    'nav',
    {},
    titles.map((title) => button('.small', { onclick: () => scrollTo(title) }, title)),
  );
}

/** @type {(text: Child) => Child} */
export const footnote = (text) => h('p.footnote', {}, text);

/** @type {(classes: string, heads: Child[], rows: Child[], props?: Props) => Child} */
export const listing = (classes, heads, rows, props) =>
  scrolls(
    h(
      'div.listing',
      { tabindex: 0 },
      h(`table${classes}`, props, h('thead', {}, h('tr', {}, heads)), h('tbody', {}, rows)),
    ),
  );

/** @type {(text: Child, classes?: string) => Child} */
export const head = (text, classes = '') => h(`th${classes}`, { scope: 'col' }, text);

/** @type {(text: Child, classes?: string) => Child} */
export const cell = (text, classes = '') => h(`td${classes}`, {}, text);

/** @type {(seat: Seat) => Child} */
export const outcome = (seat) =>
  h('span.outcome', { 'data-outcome': seat.outcome }, words().outcomes[seat.outcome]);

/** @type {(name: string, cause: string) => string} */
export const forfeitText = (name, cause) => words().forfeits(name, words().causes[cause] ?? cause);

/** @type {(label: string, text: string) => Child} A program's own text, exactly, to be copied. */
export const verbatim = (label, text) =>
  h(
    'label.verbatim',
    {},
    label,
    h('textarea', {
      readonly: true,
      spellcheck: 'false',
      rows: Math.min(text.split('\n').length + Math.floor(text.length / 80), 12),
      value: text,
    }),
  );

/** @type {(title: string, ...lines: Child[]) => Child} */
export const notice = (title, ...lines) =>
  h(
    'section.paper.notice',
    {},
    h('h1', {}, title),
    lines.map((line) => h('p', {}, line)),
  );

/** @param {null | undefined} lines Of a page that has not been loaded. */
export const absence = (lines) =>
  lines === null ? notice(words().noFile, words().noFileHelp) : h('p.loading', {}, words().loading);
