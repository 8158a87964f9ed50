// The running account of a game.
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Board, Line, Scene } from './types.js' */

/** A game may go on for ever, and the record has the rest. */
const MOST_EVENTS = 400;

/**
 * @param {Board<any, any>} board
 * @param {Scene<any, any>} scene
 * @param {number} [from] The first event to tell.
 */
export function logLines(board, scene, from = 0) {
  const lines = [];
  const count = scene.events.length;
  for (let index = Math.max(from, count - MOST_EVENTS); index < count; index++) {
    const line = board.tell(scene, index);
    if (line) lines.push({ ...line, index });
  }
  return lines;
}

/** @param {(Line & { index: number })[]} lines */
export function logPanel(lines) {
  const items = lines.map(({ text, tone, index }) =>
    h('li', { key: index, 'data-tone': tone }, text),
  );
  return h(
    'aside.paper.log',
    {},
    h('h2', { id: 'log-title' }, t.log),
    h(
      'div.scroll',
      { tabindex: 0, role: 'region', 'aria-labelledby': 'log-title' },
      items.length > 0 ? h('ol', {}, items) : h('p', {}, t.emptyLog),
    ),
  );
}
