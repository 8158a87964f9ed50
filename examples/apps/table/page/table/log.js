// The story of a game, as the library tells it.
import { h, times } from '../ui/dom.js';
import { t } from '../words/language.js';
import { scrolls } from '../ui/scroll.js';

/** @import { Shape } from '../ui/dom.js' */
/** @import { Happening, Notice, Table } from '../types.js' */

/** The whole story is kept, in chapters that are drawn once. */
const CHAPTER = 100;

/** How a line stands out, by the type of its event or the verb of its move. */
const TONES = Object.entries({
  heading: ['turn'],
  quiet: ['deal', 'draw', 'offer', 'shuffle', 'end', 'place'],
  bad: ['hurt', 'explode', 'death', 'penalty', 'loss'],
  good: ['heal', 'rescue', 'dodge', 'freed'],
  scored: ['hit', 'sunk', 'win'],
});

/** @type {(event: Happening, viewer: number | null) => string | undefined} */
function toneOf({ type, verb, seat }, viewer) {
  const tone = TONES.find(([, kinds]) => kinds.includes(verb ?? type))?.[0];
  if (tone !== 'scored' || viewer === null || seat === null) return tone;
  return seat === viewer ? 'good' : 'bad';
}

/**
 * @param {Table} table
 * @param {number} from The first event to tell.
 */
export function logLines({ events, sentences, viewer }, from, to = events.length) {
  return events.slice(from, to).flatMap((event, i) => {
    const text = sentences[from + i];
    return text ? [{ text, tone: toneOf(event, viewer), index: from + i }] : [];
  });
}

/** @param {Table} table The last move, and what it caused. */
export function lastMoveText(table) {
  const from = table.events.findLastIndex(({ type }) => type === 'move');
  return table.sentences.slice(Math.max(from, 0)).filter(Boolean).join(' ');
}

/** @type {(notice: Notice) => string} */
export const noticeText = ({ kind, name, by }) =>
  t.notices[kind](name || (kind === 'hint' ? t.aPlayer : t.freeSeat), by || t.theHost);

/** @type {(table: Table) => Notice[]} */
const noticesOf = (table) => [...table.notices, ...table.hint_notices];

/** @type {(table: Table, from: number, to: number) => Shape[]} With the notices among them. */
function items(table, from, to) {
  const last = Math.min(to, table.events.length);
  const changes = noticesOf(table)
    .map((notice) => ({
      text: noticeText(notice),
      tone: 'seats',
      key: `${notice.kind} ${notice.position}`,
      index: notice.event_count - 0.5,
    }))
    .filter(({ index }) => (index > from || from === 0) && index < last);
  return [...logLines(table, from, to).map((line) => ({ ...line, key: line.index })), ...changes]
    .sort((a, b) => a.index - b.index)
    .map(({ text, tone, key }) => h('li', { key, 'data-tone': tone }, text));
}

let drawn = { story: '', chapters: /** @type {Shape[]} */ ([]) };

/** @type {(table: Table, number: number) => Shape} */
function chapter(table, number) {
  const story = `${table.id} ${table.telling} ${JSON.stringify(noticesOf(table))}`;
  if (drawn.story !== story) drawn = { story, chapters: [] };
  const end = (number + 1) * CHAPTER;
  const isWhole = end <= table.events.length;
  if (isWhole && drawn.chapters[number]) return drawn.chapters[number];
  const made = h('ol', {}, items(table, end - CHAPTER, end));
  if (isWhole) drawn.chapters[number] = made;
  return made;
}

/** @param {Table} table */
export function logPanel(table) {
  const count = Math.ceil(table.events.length / CHAPTER) || Math.min(noticesOf(table).length, 1);
  const chapters = times(count, (i) => chapter(table, i));
  const story = chapters.length > 0 ? h('div', {}, chapters) : h('p', {}, t.emptyLog);
  return h(
    'aside.paper.log',
    {},
    h('h2', {}, t.log),
    scrolls(h('div.scroll', { tabindex: 0, role: 'region', 'aria-label': t.log }, story)),
  );
}
