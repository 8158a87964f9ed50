// A grid of a view, to click: one button for each of its cells, of which there may be 4,096.
import { group, ruler } from '../../ui/controls.js';
import { find, h } from '../../ui/dom.js';
import { arrowsInGrid } from '../../ui/focus.js';
import { scrolls } from '../../ui/scroll.js';
import { shading } from '../../hint/marks.js';
import { t } from '../../words/language.js';

/** @import { Child, Shape } from '../../ui/dom.js' */
/** @import { Scene } from '../../types.js' */
/** @import { GridItem } from './types.js' */
/** @typedef {{ seat: number | null, symbol: string }} Content */

/** @type {(grid: GridItem, symbol: string, seats: number) => Content} */
function contentOf({ marks, symbols }, symbol, seats) {
  const value = marks ? symbols.indexOf(symbol) : Infinity;
  return {
    seat: value > 0 && value <= seats ? value - 1 : null,
    symbol: value === 0 ? '' : symbol,
  };
}

/** @param {string} name Scrolls that grid, and not the page, to its last change if it is hidden. */
function revealChange(name) {
  const cell = find(`[data-grid="${name}"] .played`) ?? find(`[data-grid="${name}"] .last`);
  const frame = cell?.closest('.window');
  if (!cell || !frame) return;
  const [inner, outer] = [cell, frame].map((each) => each.getBoundingClientRect());
  const past = (/** @type {number} */ offset, /** @type {number} */ room) =>
    offset < inner.width || offset > room - inner.width ? offset - room / 2 : 0;
  frame.scrollBy(past(inner.x - outer.x, outer.width), past(inner.y - outer.y, outer.height));
}

export function cellGrid() {
  /** @type {number | null} The cell that Tab leads to. */
  let cursor = null;
  let position = -1;
  /** @type {(index: number) => void} */
  let play = () => {};
  /** @type {{ look: string, shape: Shape }[]} A cell that looks the same is not drawn again. */
  const drawn = [];

  /** @type {(scene: Scene<unknown>, grid: GridItem) => Shape[]} */
  function cells({ table, hint, advice, control }, grid) {
    const width = grid.rows[0].length;
    const moves = grid.moves
      .flat()
      .map((move) => (move !== null && Object.hasOwn(table.labels, move) ? move : null));
    const firstLegal = moves.findIndex((move) => move !== null);
    const home = cursor ?? Math.max(firstLegal, 0);
    const changed = new Set(table.changed?.[grid.name]);
    const played = new Set(table.played?.[grid.name]);
    const winning = new Set(grid.winning_cells?.map(({ row, column }) => row * width + column));
    play = (i) => moves[i] !== null && control(moves[i]).onclick();
    return moves.map((move, i) => {
      const [row, column] = [Math.floor(i / width), i % width];
      const { seat, symbol } = contentOf(grid, grid.rows[row][column], table.seats.length);
      const is = { last: changed.has(i), played: played.has(i), won: winning.has(i) };
      const rating = advice?.ratings.get(move ?? '');
      const label = [
        t.ttt.cell(grid.row_labels?.[row] ?? row + 1, grid.column_labels?.[column] ?? column + 1),
        seat === null ? symbol || t.ttt.empty : `${symbol} (${table.names[seat]})`,
        is.last && (is.played ? t.outside.played : t.outside.changed),
        is.won && t.outside.winning,
        move !== null && table.labels[move],
        rating?.worth,
      ]
        .filter(Boolean)
        .join(', ');
      const [isHome, hinted] = [i === home && firstLegal >= 0, move !== null && move === hint];
      const look = `${label} ${move} ${i === home} ${isHome} ${hinted} ${rating?.rank} ${rating?.shade}`;
      if (drawn[i]?.look === look) return drawn[i].shape;
      const props = {
        is: { ...is, filled: symbol !== '' },
        'aria-label': label,
        'aria-disabled': move === null,
        'data-move': move,
        'data-hinted': hinted,
        'data-home': isHome,
        tabindex: i === home ? 0 : -1,
        onfocus: () => (cursor = i),
        onclick: () => play(i),
      };
      const content = seat === null ? symbol : h('span.token', { 'data-seat': seat }, symbol);
      drawn[i] = { look, shape: h('button', props, content, shading(rating)) };
      return drawn[i].shape;
    });
  }

  /** @type {(scene: Scene<unknown>, grid: GridItem, titled: boolean) => Child} */
  return (scene, grid, titled) => {
    const { name, title, rows, row_labels: down, column_labels: across } = grid;
    const [width, height] = [rows[0].length, rows.length];
    if (position !== scene.table.position) requestAnimationFrame(() => revealChange(name));
    position = scene.table.position;
    const sheet = h(
      'div.sheet',
      { onkeydown: arrowsInGrid(width), onkeyup: scene.redraw },
      across && ruler('.ruler.across', width, (i) => across[i]),
      down && ruler('.ruler.down', height, (i) => down[i]),
      group('div.squares', title, cells(scene, grid)),
    );
    return h(
      'figure.paper.any-grid',
      { 'data-grid': name, is: { down, across, titled }, vars: { width, height } },
      titled && h('figcaption', {}, title),
      scrolls(h('div.window', {}, sheet)),
    );
  };
}
