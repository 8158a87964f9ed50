// The m,n,k game: a grid of any size, or with gravity a rack of columns.
import { button, group, ruler } from '../ui/controls.js';
import { h, times } from '../ui/dom.js';
import { arrowsInGrid } from '../ui/focus.js';
import { t } from '../words/language.js';
import { playArea } from './layout.js';
import { plates } from '../seats/players.js';
import { MARKS, mark } from './ttt.js';

/** @import { Child, Props } from '../ui/dom.js' */
/** @import { Cell, TttView } from './ttt.js' */
/** @import { Board, Scene } from '../types.js' */
/** @typedef {Scene<TttView>} MnkScene */

/** A finger cannot be sure of a narrower target, so its first tap only aims. */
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

/** @type {(scene: MnkScene) => boolean} */
const hasGravity = ({ view }) => view.spec.includes('gravity=true');

/** @type {(scene: MnkScene, cell: Cell) => string} With gravity, that of the cell's column. */
const moveAt = (scene, { row, column }) =>
  hasGravity(scene)
    ? (scene.view.legal.find((move) => move.endsWith(`,${column}`)) ?? '')
    : `${row},${column}`;

/** @type {(scene: MnkScene, a: Cell | null, b: Cell) => boolean} */
const isSameTarget = (scene, a, b) =>
  a?.column === b.column && (a.row === b.row || hasGravity(scene));

/** @type {(scene: MnkScene, aim: Cell | null, cell: Cell) => Child} */
function square({ view, table, hint }, aim, { row, column }) {
  const content = view.board[row][column];
  const move = `${row},${column}`;
  const isHere = (/** @type {Partial<Cell> | undefined} */ cell) =>
    cell?.row === row && cell.column === column;
  const is = {
    last: isHere(/** @type {Partial<Cell> | undefined} */ (table.events.at(-1))),
    won: view.winning_cells.some(isHere),
    hinted: move === hint,
    sighted: aim?.row === row || aim?.column === column,
  };
  return h(
    'span.square',
    { is },
    MARKS.includes(content)
      ? h(`span.piece.${content}`, { vars: { row } }, mark(content))
      : Object.hasOwn(table.labels, move) && h(`span.ghost.piece.${MARKS[view.to_move ?? 0]}`),
  );
}

/** @type {(scene: MnkScene, cell: Cell) => string} What a screen reader says of a target. */
function describe(scene, { row, column }) {
  const { board } = scene.view;
  const rows = hasGravity(scene) ? [...board].reverse() : [board[row]];
  const marks = rows.map((cells) => cells[column]).filter((each) => MARKS.includes(each));
  const place = hasGravity(scene) ? t.mnk.column(column) : t.ttt.cell(row, column);
  return `${place}, ${marks.join(' ') || t.ttt.empty}`;
}

/** @returns {Board<TttView>} */
export function mnkBoard() {
  /** @type {Cell | null} */
  let aim = null;
  /** @type {Cell | null} The target that Tab leads to. */
  let cursor = null;
  let position = -1;
  let byFinger = false;

  /** @type {(scene: MnkScene, cell: Cell, home: Cell) => Props} */
  function target(scene, cell, home) {
    const control = scene.control(moveAt(scene, cell));
    const aimed = isSameTarget(scene, aim, cell);
    const here = isSameTarget(scene, home, cell);
    const onclick = (/** @type {MouseEvent & { currentTarget: HTMLElement }} */ event) => {
      const unsure = byFinger && event.detail > 0 && event.currentTarget.offsetWidth < FINGER_PX;
      if (aimed || !unsure || scene.view.legal.length === 0) return control.onclick();
      aim = cell;
      scene.redraw();
    };
    return {
      ...control,
      is: { aimed },
      'aria-label': describe(scene, cell),
      'data-home': here && scene.view.legal.length > 0,
      tabindex: here ? 0 : -1,
      onfocus: () => (cursor = cell),
      onkeyup: scene.redraw,
      onclick,
    };
  }

  /** @type {(scene: MnkScene, from: Cell) => Child} It takes the plates' place. */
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
    const { onclick, 'aria-disabled': taken } = scene.control(moveAt(scene, from));
    const confirm = button('.primary.confirm', { onclick, 'aria-disabled': taken }, t.mnk.playHere);
    return h('div.aim-bar', {}, arrows, confirm);
  }

  /** @param {MnkScene} scene */
  function draw(scene) {
    if (position !== scene.table.position || scene.view.legal.length === 0) aim = null;
    position = scene.table.position;
    const gravity = hasGravity(scene);
    const [width, height] = [scene.view.board[0].length, scene.view.board.length];
    const home = cursor ?? { row: height >> 1, column: width >> 1 };
    const sights = gravity ? null : aim;
    const targets = times(gravity ? width : width * height, (i) => {
      const cell = { row: Math.floor(i / width), column: i % width };
      const squares = gravity ? times(height, (row) => ({ ...cell, row })) : [cell];
      const inside = squares.map((each) => square(scene, sights, each));
      return h('button', target(scene, cell, home), inside);
    });
    const onpointerdown = (/** @type {PointerEvent} */ event) =>
      (byFinger = event.pointerType !== 'mouse');
    return playArea(
      h(
        'div.paper.mnk',
        { is: { gravity }, vars: { width, height }, onpointerdown, onkeydown: arrowsInGrid(width) },
        ruler('.ruler.across', width, String, aim?.column),
        !gravity && ruler('.ruler.down', height, String, aim?.row),
        group('div.targets', t.game, targets),
      ),
      scene.prompt([]),
      aim ? aimBar(scene, aim) : plates(scene, (seat) => mark(MARKS[seat])),
    );
  }

  return { draw, tips: () => t.mnk.tips };
}
