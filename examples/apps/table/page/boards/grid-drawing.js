// The two styles of the grid: tic-tac-toe's pencil sketch, and the m,n,k game's ruled board.
import { group, ruler } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';

/** @import { Cell, Style } from './grid.js' */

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

const SKETCHED_LINES =
  'M101 8Q97 150 100 292M199 9Q203 150 200 293M8 101Q150 97 292 100M7 199Q150 203 291 200';

/** @type {Style} */
export const SKETCH = {
  firstNumber: 1,
  hasCursor: false,
  square: ({ content, ghost, advice }) =>
    content ? mark(content) : [ghost && h('span.ghost', {}, mark(ghost)), advice],
  frame: ({ winning }, props, targets) =>
    h(
      'div.paper.ttt',
      props,
      group('div.cells', t.game, targets),
      h(
        'svg.lines',
        { viewBox: '0 0 300 300', 'aria-hidden': true },
        h('path', { d: SKETCHED_LINES }),
        winningLines(winning),
      ),
    ),
};

/** @type {Style} */
export const RULED = {
  firstNumber: 0,
  hasCursor: true,
  tips: () => t.mnk.tips,
  square: ({ content, ghost, advice, row, is }) =>
    h(
      'span.square',
      { is },
      content
        ? h(`span.piece.${content}`, { vars: { row } }, mark(content))
        : ghost && h(`span.ghost.piece.${ghost}`),
      advice,
    ),
  frame: ({ width, height, gravity, aim }, props, targets) =>
    h(
      'div.paper.mnk',
      { ...props, is: { gravity }, vars: { width, height } },
      ruler('.ruler.across', width, String, aim?.column),
      !gravity && ruler('.ruler.down', height, String, aim?.row),
      group('div.targets', t.game, targets),
    ),
};
