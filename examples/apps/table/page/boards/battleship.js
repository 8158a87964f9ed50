// Battleship: placing a fleet, then shooting.
import { allPlacements, fleetDraft, newPlacer } from './battleship-fleet.js';
import { cellName, sea } from './battleship-sea.js';
import { h } from '../ui/dom.js';
import { percent } from '../hint/advice.js';
import { shading } from '../hint/marks.js';
import { t } from '../words/language.js';
import { playArea } from './layout.js';
import { logLines } from '../table/log.js';

/** @import { Cell, Grid } from './battleship-sea.js' */
/** @import { Board, Scene } from '../types.js' */
/** @typedef {{ players: number, width: number, height: number, phase: string, next_ship: number | null, shots_fired: number[], grids: Grid[] }} SeaView */
/** @typedef {Scene<SeaView>} SeaScene */

/** @type {(scene: SeaScene) => boolean} Not if the ships already played leave no room for the next. */
function isPlacing({ actual, view }) {
  if (view.legal.length === 0 || actual.view.phase !== 'placing') return false;
  const placements = allPlacements(view);
  return actual.view.legal.some((move) => placements.has(move));
}

/** @type {(scene: SeaScene, grid: Grid) => boolean} Whether it holds the viewer's own fleet. */
const isOwn = ({ view, table }, grid) => view.players > 1 && grid.seat === table.viewer;

/** @type {(scene: SeaScene, grid: Grid) => string} */
function titleOf(scene, grid) {
  const words = t.battleship;
  if (scene.view.players === 1) return words.hiddenFleet(scene.view.shots_fired[0]);
  return isOwn(scene, grid) ? words.yourFleet : words.fleetOf(scene.table.names[grid.seat]);
}

/**
 * How to place a ship, or else the last shots.
 * @param {SeaScene} scene
 */
function caption(scene) {
  const { byMouse, byTouch, states } = t.battleship;
  if (isPlacing(scene))
    return h('p.caption', {}, h('span.by-mouse', {}, byMouse), h('span.by-touch', {}, byTouch));
  const { events } = scene.table;
  const lines = logLines(scene.table, Math.max(events.length - 8, 0))
    .filter(({ index }) => events[index].type in states)
    .slice(-scene.view.players)
    .map(({ text, tone }) => h('span', { 'data-tone': tone }, text));
  return h('p.caption', {}, lines);
}

/**
 * A player looks at the grid of the next move, and whoever watches or reviews at that of the last.
 * @type {(scene: SeaScene, grid: Grid) => boolean}
 */
function isActive({ view, table }, { seat, attacker }) {
  if (table.viewer !== null) return view.to_move === (view.phase === 'placing' ? seat : attacker);
  const last = table.events.findLast(({ type }) => type === 'move');
  return last?.seat === (last?.verb === 'place' ? seat : attacker);
}

/** @param {SeaScene} scene A hint shades the cells by the chance of a ship, against the likeliest. */
function shipOdds({ advice }) {
  const cells = advice?.beliefs.cells;
  if (!advice || !cells) return undefined;
  const isOpen = (/** @type {Cell} */ cell) => advice.ratings.has(cellName(cell));
  const most = Math.max(...cells.flatMap((row, y) => row.filter((_, x) => isOpen({ x, y }))));
  return (/** @type {Cell} */ cell) => {
    const rating = advice.ratings.get(cellName(cell));
    const chance = cells[cell.y][cell.x];
    const worth = `${t.hints.ship(percent(chance))}, ${rating?.worth}`;
    return rating && { ...rating, shade: chance / most, figure: String(percent(chance)), worth };
  };
}

/** @type {NonNullable<Board<SeaView>['worthOf']>} Alone, one always wins, and the question is how soon. */
function shotsToCome({ proven, ends_in: shots }, { players }) {
  if (players > 1) return undefined;
  return { worth: shots > 0 ? t.hints.shots(Math.round(shots * 10) / 10, proven) : '' };
}

/** @returns {Board<SeaView>} */
export function battleshipBoard() {
  let placer = newPlacer();
  /** The cell of each grid that Tab leads to. */
  let cursors = ['A0', 'A0'];
  /** @type {number | null} */
  let viewer = null;

  /** @type {(scene: SeaScene, grid: Grid) => import('../ui/dom.js').Child} */
  function drawGrid(scene, grid) {
    const { view, table, control, actions } = scene;
    const placing = view.phase === 'placing';
    const active = isActive(scene, grid);
    const fleet = active && isPlacing(scene) ? fleetDraft(scene, placer) : null;
    const inPlay = active && view.legal.length > 0;
    const queued = grid.attacker === table.viewer ? actions.queued() : [];

    const odds = inPlay && !placing ? shipOdds(scene) : undefined;

    /** @param {Cell} cell */
    function propsAt(cell) {
      const name = cellName(cell);
      const here = name === cursors[grid.seat];
      const onfocus = () => here || ((cursors[grid.seat] = name), scene.redraw());
      const idle = { 'aria-disabled': true, 'data-hinted': active && name === scene.hint };
      const action = fleet?.propsAt(cell) ?? (inPlay ? control(name) : idle);
      const rating = odds?.(cell);
      const told = rating && { 'aria-description': rating.worth };
      const undo = queued.includes(name) && {
        'aria-disabled': false,
        onclick: () => actions.dequeue(name),
      };
      return {
        tabindex: here ? 0 : -1,
        'data-home': here && inPlay,
        onfocus,
        ...action,
        ...undo,
        ...told,
      };
    }

    const own = isOwn(scene, grid);
    return sea(fleet?.grid ?? grid, {
      title: titleOf(scene, grid),
      shipTitles: table.ship_titles ?? [],
      is: { active, own, main: view.players === 1 || (table.viewer !== null && own === placing) },
      queued,
      next: fleet?.current ?? null,
      propsAt,
      adviceAt: (cell) => shading(odds?.(cell)),
      preview: fleet?.preview,
    });
  }

  /** @param {SeaScene} scene */
  function draw(scene) {
    const { view, table, draft } = scene;
    // The cursor would show the next person where the last ship went.
    if (table.viewer !== viewer)
      [placer, cursors, viewer] = [newPlacer(), ['A0', 'A0'], table.viewer];
    const placing = view.phase === 'placing';
    const rank = (/** @type {Grid} */ grid) => Number(isOwn(scene, grid) !== placing);
    const grids = [...view.grids].sort((a, b) => rank(a) - rank(b));
    const fleet = isPlacing(scene) ? fleetDraft(scene, placer) : null;
    const placements = placing && !draft && allPlacements(view);
    const others = placements ? view.legal.filter((move) => !placements.has(move)) : [];
    const seas = grids.map((grid) => drawGrid(scene, grid));
    const vars = { width: view.width, height: view.height };
    return playArea(
      h('div.seas', { key: placing, vars }, seas),
      scene.prompt(others, fleet?.buttons(), fleet?.question(), fleet?.cancel()),
      caption(scene),
    );
  }

  return {
    hasSecrets: (view) => view.players > 1,
    typesAhead: true,
    hintsOneMove: (view) => view.phase === 'placing',
    worthOf: shotsToCome,
    legend: ({ beliefs }, { phase }) =>
      phase === 'placing' ? undefined : beliefs.cells && t.hints.legends.cells,
    draw,
    onKey(scene, { key }) {
      if (key.toLowerCase() === 'r' && isPlacing(scene)) fleetDraft(scene, placer).turn();
      if (key === 'Escape' && isPlacing(scene)) fleetDraft(scene, placer).putBack();
      if (key === 'Enter' || key === ' ') placer.byMouse = true;
    },
  };
}
