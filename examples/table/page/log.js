// The story of a game, as the library tells it.
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Table } from './types.js' */

/** A game may go on for ever, and the record has the rest. */
const MOST_EVENTS = 400;

/** How a line stands out, by the type of its event or the verb of its move. */
const TONES = Object.entries({
  heading: ['turn'],
  quiet: ['deal', 'draw', 'offer', 'shuffle', 'end', 'place'],
  bad: ['hurt', 'explode', 'death', 'penalty', 'loss'],
  good: ['heal', 'rescue', 'dodge', 'freed', 'hit', 'sunk', 'win'],
});

/**
 * @param {Table} table
 * @param {number} [from] The first event to tell.
 */
export function logLines({ events, sentences }, from = 0) {
  const first = Math.max(from, events.length - MOST_EVENTS);
  return events.slice(first).flatMap(({ type, verb }, i) => {
    const tone = TONES.find(([, kinds]) => kinds.includes(verb ?? type))?.[0];
    const index = first + i;
    return sentences[index] ? [{ text: sentences[index], tone, index }] : [];
  });
}

/** @param {Table} table */
export function logPanel(table) {
  const items = logLines(table).map(({ text, tone, index }) =>
    h('li', { key: index, 'data-tone': tone }, text),
  );
  const story = items.length > 0 ? h('ol', {}, items) : h('p', {}, t.emptyLog);
  return h(
    'aside.paper.log',
    {},
    h('h2', {}, t.log),
    h('div.scroll', { tabindex: 0, role: 'region', 'aria-label': t.log }, story),
  );
}
