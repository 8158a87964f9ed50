// The board of tic-tac-toe and of the m,n,k game: a grid of cells, or with gravity of columns.
import { button } from '../ui/controls.js';
import { h, times } from '../ui/dom.js';
import { arrowsInGrid } from '../ui/focus.js';
import { gridLegend, shading } from '../hint/marks.js';
import { t } from '../words/language.js';
import { MARKS, mark } from './grid-drawing.js';
import { playArea } from './layout.js';
import { plates } from '../seats/players.js';

/** @import { Child, Props } from '../ui/dom.js' */
/** @import { Board, Scene } from '../types.js' */
/** @typedef {{ row: number, column: number }} Cell */
/** @typedef {{ board: string[], winning_cells: Cell[] }} GridView */
/** @typedef {Scene<GridView>} GridScene */
/**
 * @typedef {{ row: number, content: string | false, ghost: string | false, advice: Child, is: Props }} Square
 * `content` is the mark in a cell, and `ghost` the one that could be played there.
 */
/** @typedef {{ width: number, height: number, gravity: boolean, aim: Cell | null, winning: Cell[] }} Grid */

/**
 * @typedef {object} Style
 * @property {number} firstNumber What a screen reader calls the first row and column.
 * @property {boolean} hasCursor Whether Tab stops at one cell only, and a finger may aim first.
 * @property {() => string} [tips]
 * @property {(square: Square) => Child} square
 * @property {(grid: Grid, props: Props, targets: Child) => Child} frame
 */

/** A narrower target is easy to miss with a finger, so the first tap on it only aims. */
const FINGER_PX = 36;

/** @type {[string, number, number][]} An arrow, and its step in rows and columns. */
const NUDGES = [
  ['←', 0, -1],
  ['↑', -1, 0],
  ['↓', 1, 0],
  ['→', 0, 1],
];

export const MNK_PRESETS = {
  five: { width: '15', height: '15', line: '5', gravity: 'false' },
  small: { width: '9', height: '9', line: '5', gravity: 'false' },
  four: { width: '7', height: '6', line: '4', gravity: 'true' },
};

/** @type {(scene: GridScene) => boolean} */
const hasGravity = ({ view }) => view.spec.includes('gravity=true');

/** @type {(cell: Cell) => string} */
const moveName = ({ row, column }) => `${row},${column}`;

/** @type {(scene: GridScene, cell: Cell) => boolean} */
const isLegal = ({ table }, cell) => Object.hasOwn(table.labels, moveName(cell));

/** @type {(scene: GridScene, cell: Cell) => Cell[]} What one button covers: a cell, or its column. */
const cellsOf = (scene, cell) =>
  hasGravity(scene) ? times(scene.view.board.length, (row) => ({ ...cell, row })) : [cell];

/** @type {(scene: GridScene, cell: Cell) => Props} */
const controlAt = (scene, cell) =>
  scene.control(moveName(cellsOf(scene, cell).find((each) => isLegal(scene, each)) ?? cell));

/** @type {(scene: GridScene, a: Cell | null, b: Cell) => boolean} */
const isSameTarget = (scene, a, b) =>
  a?.column === b.column && (a.row === b.row || hasGravity(scene));

/** @type {(scene: GridScene, cell: Cell) => string | false} */
const markAt = ({ view }, { row, column }) =>
  MARKS.includes(view.board[row][column]) && view.board[row][column];

/** @type {(scene: GridScene, aim: Cell | null, cell: Cell) => Square} */
function squareAt(scene, aim, cell) {
  const { view, table, hint } = scene;
  const { row, column } = cell;
  const isHere = (/** @type {Partial<Cell> | undefined} */ other) =>
    other?.row === row && other.column === column;
  const is = {
    last: isHere(/** @type {Partial<Cell> | undefined} */ (table.events.at(-1))),
    won: view.winning_cells.some(isHere),
    hinted: moveName(cell) === hint,
    sighted: !hasGravity(scene) && (aim?.row === row || aim?.column === column),
  };
  const ghost = isLegal(scene, cell) && MARKS[view.to_move ?? 0];
  const advice = shading(scene.advice?.ratings.get(moveName(cell)));
  return { row, content: markAt(scene, cell), ghost, advice, is };
}

/** @type {(scene: GridScene, cell: Cell, first: number) => string} For a screen reader. */
function describe(scene, cell, first) {
  const marks = cellsOf(scene, cell).flatMap((each) => markAt(scene, each) || []);
  const [row, column] = [cell.row + first, cell.column + first];
  const place = hasGravity(scene) ? t.mnk.column(column) : t.ttt.cell(row, column);
  return `${place}, ${marks.reverse().join(' ') || t.ttt.empty}`;
}

/**
 * @param {Style} style
 * @returns {Board<GridView>}
 */
export function gridBoard(style) {
  /** @type {Cell | null} */
  let aim = null;
  /** @type {Cell | null} The target that Tab leads to. */
  let cursor = null;
  let position = -1;
  let byFinger = false;

  /** @type {(scene: GridScene, cell: Cell, home: Cell) => Props} */
  function target(scene, cell, home) {
    const control = controlAt(scene, cell);
    const plain = { ...control, 'aria-label': describe(scene, cell, style.firstNumber) };
    if (!style.hasCursor) return { ...plain, 'data-home': moveName(cell) === scene.view.legal[0] };
    const aimed = isSameTarget(scene, aim, cell);
    const here = isSameTarget(scene, home, cell);
    const onclick = (/** @type {MouseEvent & { currentTarget: HTMLElement }} */ event) => {
      const unsure = byFinger && event.detail > 0 && event.currentTarget.offsetWidth < FINGER_PX;
      if (aimed || !unsure || scene.view.legal.length === 0) return control.onclick();
      aim = cell;
      scene.redraw();
    };
    return {
      ...plain,
      is: { aimed },
      'data-home': here && scene.view.legal.length > 0,
      tabindex: here ? 0 : -1,
      onfocus: () => (cursor = cell),
      onkeyup: scene.redraw,
      onclick,
    };
  }

  /** @type {(scene: GridScene, from: Cell) => Child} It replaces the players' names. */
  function aimBar(scene, from) {
    const arrows = NUDGES.map(([arrow, down, right], i) => {
      const to = { row: from.row + down, column: from.column + right };
      const props = {
        'aria-label': t.mnk.nudges[i],
        'aria-disabled': !scene.view.board[to.row]?.[to.column],
        onclick: () => props['aria-disabled'] || ((aim = to), scene.redraw()),
      };
      return (down === 0 || !hasGravity(scene)) && button('.nudge', props, arrow);
    });
    const { onclick, 'aria-disabled': taken } = controlAt(scene, from);
    const confirm = button('.primary.confirm', { onclick, 'aria-disabled': taken }, t.mnk.playHere);
    return h('div.aim-bar', {}, arrows, confirm);
  }

  /** @param {GridScene} scene */
  function draw(scene) {
    if (position !== scene.table.position || scene.view.legal.length === 0) aim = null;
    position = scene.table.position;
    const gravity = hasGravity(scene);
    const [width, height] = [scene.view.board[0].length, scene.view.board.length];
    const home = cursor ?? { row: height >> 1, column: width >> 1 };
    const targets = times(gravity ? width : width * height, (i) => {
      const cell = { row: Math.floor(i / width), column: i % width };
      const squares = cellsOf(scene, cell).map((each) => style.square(squareAt(scene, aim, each)));
      return h('button', target(scene, cell, home), squares);
    });
    const onpointerdown = (/** @type {PointerEvent} */ event) =>
      (byFinger = event.pointerType !== 'mouse');
    const grid = { width, height, gravity, aim, winning: scene.view.winning_cells };
    return playArea(
      style.frame(grid, { onpointerdown, onkeydown: arrowsInGrid(width) }, targets),
      scene.prompt([]),
      aim ? aimBar(scene, aim) : plates(scene, (seat) => mark(MARKS[seat])),
    );
  }

  return { draw, tips: style.tips, legend: gridLegend };
}
