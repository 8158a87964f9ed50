// The strip of name plates above a board.
import { art } from './art.js';
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Catalog, Scene, Seat } from './types.js' */

/** @type {(catalog: Catalog, seat: Seat) => string} */
export const playerKind = ({ bots }, { bot }) =>
  bot === null ? t.person : (bots.find(({ name }) => name === bot.split('(')[0])?.title ?? bot);

/**
 * @param {Scene<unknown>} scene
 * @param {(seat: number) => import('./dom.js').Child} [badge]
 */
export function plates({ table, view, catalog }, badge) {
  const items = table.seats.map((seat, i) =>
    h(
      'li',
      { 'aria-current': i === view.to_move, is: { winner: view.winners.includes(i) } },
      badge?.(i) ?? art('icons', seat.bot ? 'bot' : 'person'),
      h('span', {}, h('strong', {}, table.names[i]), h('small', {}, playerKind(catalog, seat))),
    ),
  );
  return h('ul.plates', { 'aria-label': t.seats }, items);
}
