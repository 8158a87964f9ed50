// The strip of name plates above a board.
import { art } from './art.js';
import { h } from './dom.js';
import { t, wordFor } from './language.js';

/**
 * @param {import('./types.js').Table} table
 * @param {(seat: number) => import('./dom.js').Child} [badge]
 */
export function plates({ seats, view }, badge) {
  const items = seats.map(({ name, bot }, seat) =>
    h(
      'li',
      { 'aria-current': seat === view.to_move, is: { winner: view.winners.includes(seat) } },
      badge?.(seat) ?? art('icons', bot ? 'bot' : 'person'),
      h('span', {}, h('strong', {}, name), h('small', {}, bot ? wordFor(t.bots, bot) : t.person)),
    ),
  );
  return h('ul.plates', { 'aria-label': t.seats }, items);
}
