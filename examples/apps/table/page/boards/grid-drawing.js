// Tic-tac-toe.
import { h, times } from '../ui/dom.js';
import { arrowsInGrid } from '../ui/focus.js';
import { t } from '../words/language.js';
import { playArea } from './layout.js';
import { plates } from '../seats/players.js';

/** @import { Board, Scene } from '../types.js' */
/** @typedef {{ row: number, column: number }} Cell */
/** @typedef {{ board: string[], winning_cells: Cell[] }} TttView */

export const MARKS = ['X', 'O'];

/** @type {Record<string, string[]>} */
const STROKES = {
  X: ['M25 23Q48 47 77 77', 'M76 24Q50 47 24 78'],
  O: ['M54 21C33 19 21 35 22 52S37 80 53 79 80 63 78 46 60 21 43 25'],
};

/** @param {string} name */
export function mark(name) {
  const strokes = STROKES[name].map((d) => h('path', { d, pathLength: 1 }));
  return h(`svg.mark.${name}`, { viewBox: '0 0 100 100', 'aria-hidden': true }, strokes);
}

/**
 * A stroke between each two of the winner's cells, since one move can make two lines.
 * @param {Cell[]} cells
 */
function winningLines(cells) {
  const has = (/** @type {number} */ row, /** @type {number} */ column) =>
    cells.some((cell) => cell.row === row && cell.column === column);
  const at = (/** @type {Cell} */ cell) => `${cell.column * 100 + 50} ${cell.row * 100 + 50}`;
  return cells.flatMap((from, i) =>
    cells
      .slice(i + 1)
      .filter((to) => has((from.row + to.row) / 2, (from.column + to.column) / 2))
      .map((to) => h('path.winning', { d: `M${at(from)}L${at(to)}`, pathLength: 1 })),
  );
}

/** @type {(scene: Scene<TttView>, row: number, column: number) => import('../ui/dom.js').Child} */
function cell({ view, control }, row, column) {
  const move = `${row},${column}`;
  const content = view.board[row][column];
  const marked = content in STROKES;
  const label = `${t.ttt.cell(row + 1, column + 1)}, ${marked ? content : t.ttt.empty}`;
  return h(
    'button',
    { 'aria-label': label, 'data-home': move === view.legal[0], ...control(move) },
    marked
      ? mark(content)
      : view.legal.length > 0 && h('span.ghost', {}, mark(MARKS[view.to_move ?? 0])),
  );
}

/** @returns {Board<TttView>} */
export function tttBoard() {
  return {
    draw: (scene) =>
      playArea(
        h(
          'div.paper.ttt',
          {},
          h(
            'div.cells',
            { role: 'group', 'aria-label': t.game, onkeydown: arrowsInGrid(3) },
            times(9, (index) => cell(scene, Math.floor(index / 3), index % 3)),
          ),
          h(
            'svg.lines',
            { viewBox: '0 0 300 300', 'aria-hidden': true },
            h('path', {
              d: 'M101 8Q97 150 100 292M199 9Q203 150 200 293M8 101Q150 97 292 100M7 199Q150 203 291 200',
            }),
            winningLines(scene.view.winning_cells),
          ),
        ),
        scene.prompt([]),
        plates(scene, (seat) => mark(MARKS[seat])),
      ),
  };
}
