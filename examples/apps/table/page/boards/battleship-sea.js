// One grid of battleship: water, ships, shots and the list of its fleet.
import { art } from '../ui/art.js';
import { ruler } from '../ui/controls.js';
import { h, times } from '../ui/dom.js';
import { arrowsInGrid } from '../ui/focus.js';
import { t } from '../words/language.js';
import { scrolls } from '../ui/scroll.js';

/** @import { Child, Props } from '../ui/dom.js' */
/** @typedef {{ x: number, y: number }} Cell */
/** @typedef {Cell & { orientation: string }} Placement */
/** @typedef {{ length: number, placed: boolean, sunk: boolean, position: Placement | null }} Ship */
/** @typedef {{ cell: string, result: 'miss' | 'hit' | 'sunk' }} Shot */
/** @typedef {{ seat: number, attacker: number, visible: boolean, rows: string[], ships: Ship[], shots: Shot[] }} Grid */

/** Up to this many cells a side, a grid is always shown whole. */
const MOST_THAT_FIT = 10;

/** @param {number} x */
function columnName(x) {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

/** @param {Cell} cell */
export function cellName({ x, y }) {
  return `${columnName(x)}${y}`;
}

/** @type {(placement: Placement, length: number, cell: Cell) => boolean} */
export function covers({ x, y, orientation }, length, cell) {
  const [along, aside] = orientation === 'h' ? [cell.x - x, cell.y - y] : [cell.y - y, cell.x - x];
  return aside === 0 && along >= 0 && along < length;
}

/**
 * A ship seen from above, 20 units to a cell, with a turret or a bridge on each.
 * @param {number} length
 * @param {boolean} upright
 */
function hull(length, upright) {
  const end = length * 20;
  const bridge = Math.floor((length - 1) / 2);
  const fittings = times(length, (i) => {
    const x = i * 20 + (i === length - 1 ? 7 : 11);
    if (i === bridge) return h('path.bridge', { d: `M${x - 4} 7h7l2 3-2 3h-7z` });
    return h('path.turret', {
      d: `M${x - 3} 10a3 3 0 1 0 6 0a3 3 0 1 0-6 0m3 0h${i < bridge ? -7 : 7}`,
    });
  });
  return h(
    'svg.hull',
    { viewBox: upright ? `0 0 20 ${end}` : `0 0 ${end} 20`, 'aria-hidden': true },
    h(
      'g',
      { transform: upright && 'matrix(0 1 1 0 0 0)' },
      h('path.deck', { d: `M7 3H${end - 14}q8 1 13 7q-5 6-13 7H7q-5-1-5-7t5-7z` }),
      fittings,
    ),
  );
}

/**
 * @param {number} length
 * @param {Placement} placement
 * @param {Record<string, boolean>} is
 */
export function shipAt(length, { x, y, orientation }, is) {
  const upright = orientation === 'v';
  const vars = { x, y, across: upright ? 1 : length, down: upright ? length : 1 };
  return h(
    'div.ship',
    { key: Object.keys(is).join(), is, vars, 'data-hinted': is.advised },
    hull(length, upright),
  );
}

/**
 * @param {Grid} grid
 * @param {string[]} titles
 * @param {number | null} next The ship to place.
 */
function fleet({ ships }, titles, next) {
  const items = ships.map((ship, index) => {
    const state = ship.sunk ? t.battleship.states.sunk : !ship.placed && t.battleship.unplaced;
    return h(
      'li',
      {
        is: { sunk: ship.sunk, unplaced: !ship.placed, next: index === next },
        vars: { length: ship.length },
      },
      hull(ship.length, false),
      h('span.name', {}, titles[index]),
      h('span.unseen', {}, `, ${t.battleship.cells(ship.length)}`, state && `, ${state}`),
    );
  });
  return h('ul.fleet', {}, items);
}

/**
 * @typedef {object} SeaOptions
 * @property {string} title
 * @property {string[]} shipTitles
 * @property {{ active: boolean, own: boolean, main: boolean }} is Whether the play is here; whether
 *   the fleet is the viewer's; and whether this is the grid that the viewer taps.
 * @property {string[]} queued The cells of shots that wait their turn.
 * @property {number | null} next
 * @property {(cell: Cell) => Props} propsAt
 * @property {(cell: Cell) => Child} adviceAt
 * @property {Child} preview
 */

/**
 * @param {Grid} grid
 * @param {SeaOptions} options
 */
export function sea(grid, { title, shipTitles, is, queued, next, propsAt, adviceAt, preview }) {
  const [width, height] = [grid.rows[0].length, grid.rows.length];
  const results = new Map(grid.shots.map(({ cell, result }) => [cell, result]));
  const rows = times(height, (y) =>
    h(
      'div',
      { role: 'row' },
      times(width, (x) => {
        const name = cellName({ x, y });
        const result = results.get(name);
        const afloat = grid.ships.some(
          (ship) => ship.position && covers(ship.position, ship.length, { x, y }),
        );
        const waits = queued.includes(name);
        const state = result ?? (afloat && 'ship');
        const words = [name, state && t.battleship.states[state], waits && t.battleship.queued];
        const last = name === grid.shots.at(-1)?.cell;
        return h(
          'button',
          {
            role: 'gridcell',
            'aria-label': words.filter(Boolean).join(', '),
            'data-queued': waits,
            'data-result': result,
            'data-last': last,
            ...propsAt({ x, y }),
          },
          result && art('icons', is.own && result !== 'miss' ? 'fire' : result),
          adviceAt({ x, y }),
        );
      }),
    ),
  );
  const chart = h(
    'div.chart',
    {},
    ruler('.columns', width, columnName),
    ruler('.rows', height, String),
    h(
      'div.water',
      {},
      grid.ships.map(
        ({ length, position, sunk }) => position && shipAt(length, position, { sunk }),
      ),
      preview,
      h('div.cells', { role: 'grid', 'aria-label': title, onkeydown: arrowsInGrid(width) }, rows),
    ),
  );
  return h(
    'section.sea',
    { key: grid.seat, is: { ...is, large: Math.max(width, height) > MOST_THAT_FIT } },
    h('h2', {}, title),
    h('div.chart-room', {}, scrolls(chart)),
    scrolls(fleet(grid, shipTitles, next)),
  );
}
