// The board of a game from outside the library, drawn from the items of its view.
import { lastMoveText } from '../../table/log.js';
import { gridLegend } from '../../hint/marks.js';
import { h } from '../../ui/dom.js';
import { t } from '../../words/language.js';
import { playArea } from '../layout.js';
import { cellGrid } from './cells.js';
import { seatsWithLines, sharedLines } from './lines.js';
import { movePad } from './moves.js';

/** @import { Board, Scene, Table } from '../../types.js' */

/**
 * @param {Table} first Any position of the game.
 * @returns {Board<unknown>}
 */
export function outsideBoard(first) {
  const gridsOf = (/** @type {Table} */ { items = [] }) => items.filter((item) => 'rows' in item);
  const drawers = gridsOf(first).map(cellGrid);
  const pad = movePad();

  /** @param {Scene<unknown>} scene */
  function draw(scene) {
    const grids = gridsOf(scene.table);
    const items = (scene.table.items ?? []).filter((item) => 'lines' in item);
    const onCells = new Set(grids.flatMap((grid) => grid.moves.flat()));
    const { inBar, panel } = pad(
      scene,
      scene.view.legal.filter((move) => !onCells.has(move)),
    );
    const marks = grids.find((grid) => grid.marks)?.symbols.slice(1);
    const seats = seatsWithLines(scene, items, marks);
    if (grids.length === 0) {
      const news = h('p.last-move', { 'aria-hidden': true }, lastMoveText(scene.table));
      const parts = [seats, sharedLines(items), news, scene.prompt(inBar), panel];
      return h('div.outside.gridless', {}, parts);
    }
    const drawn = grids.map((grid, i) => drawers[i](scene, grid, grids.length > 1));
    const board = h('div.any-grids', { vars: { grids: Math.min(grids.length, 2) } }, drawn);
    const side = h('div.any-side', {}, sharedLines(items), panel, seats);
    return h('div.outside', {}, playArea(board, scene.prompt(inBar), side));
  }

  return {
    draw,
    hasSecrets: () => !!first.has_secrets,
    legend: drawers.length > 0 ? gridLegend : undefined,
    tips: drawers.length > 0 ? () => t.outside.tips : undefined,
  };
}
