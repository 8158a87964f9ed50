// Placing a fleet. It is a draft, in which any ship can be moved, until it is confirmed.
import { cellName, covers, shipAt } from './battleship-sea.js';
import { button } from '../ui/controls.js';
import { h, times } from '../ui/dom.js';
import { spendGesture } from '../ui/gesture.js';
import { t } from '../words/language.js';

/** @import { Placement, Cell, Grid } from './battleship-sea.js' */
/** @import { SeaScene } from './battleship.js' */

/**
 * Illegal placements need a name too: the page sends them, to show the library's reason.
 * @type {(placement: Placement) => string}
 */
const moveName = (placement) => `place ${cellName(placement)} ${placement.orientation}`;

/** @type {(view: SeaScene['view']) => Map<string, Placement>} All on the grid, by their moves' names. */
export function allPlacements({ width, height }) {
  const cells = times(width * height, (i) => ({ x: i % width, y: Math.floor(i / width) }));
  const all = cells.flatMap((cell) => ['h', 'v'].map((orientation) => ({ ...cell, orientation })));
  return new Map(all.map((placement) => [moveName(placement), placement]));
}

/** The ship that a person is moving, and how. Each person starts with a new one. */
export function newPlacer() {
  return {
    orientation: 'h',
    /** @type {Cell | null} Where the ship being placed is shown. */ aim: null,
    /** @type {number | null} The ship that was picked up again. */ held: null,
    /** @type {string[] | null} Where it fits, once the server has said. */ places: null,
    /** A finger cannot hover, so its first tap on a cell only shows the ship there. */ tapped: '',
    byMouse: true,
  };
}

/**
 * @param {SeaScene} scene One in which the viewer is placing ships.
 * @param {ReturnType<typeof newPlacer>} placer
 */
export function fleetDraft(scene, placer) {
  const { view, draft, actions, hint, redraw } = scene;
  const moves = draft?.moves ?? [];
  const { grids, to_move: seat, next_ship: first } = scene.actual.view;
  /** @type {Grid} */
  const fixed = grids[seat ?? 0];
  const firstDrafted = first ?? 0;
  const byName = allPlacements(view);
  const advised = byName.get(hint ?? '');
  const placements = fixed.ships.map((_, i) => byName.get(moves[i - firstDrafted]) ?? null);
  const isComplete = firstDrafted + moves.length === fixed.ships.length;
  if (placer.held !== null && !placements[placer.held]) placer.held = null;
  const current = placer.held ?? (isComplete ? null : firstDrafted + moves.length);
  const length = current === null ? 0 : fixed.ships[current].length;
  const places = placer.held === null ? view.legal : placer.places;
  const legal = new Set(places);

  /** @type {(cell: Cell) => Placement} Moved back from the edge, so that the whole ship is on the grid. */
  const placementAt = ({ x, y }) =>
    placer.orientation === 'h' || length === 1
      ? { x: Math.max(0, Math.min(x, view.width - length)), y, orientation: 'h' }
      : { x, y: Math.max(0, Math.min(y, view.height - length)), orientation: 'v' };

  const letGo = () =>
    Object.assign(placer, { held: null, tapped: '', aim: placer.byMouse ? placer.aim : null });

  /** @param {() => Promise<string[]> | string[]} choose */
  function settle(choose) {
    actions.redraft(choose, () => (letGo(), true));
  }

  /** @type {(ship: number, placement: Placement) => void} The draft keeps it until it is put down. */
  function pickUp(ship, placement) {
    const { orientation } = placement;
    Object.assign(placer, {
      held: ship,
      places: null,
      aim: placement,
      orientation,
      tapped: cellName(placement),
    });
    actions.askAlternatives(ship - firstDrafted, (found) => {
      if (placer.held === ship) placer.places = found;
    });
  }

  function putBack() {
    if (placer.held === null) return;
    spendGesture();
    letGo();
    redraw();
  }

  /** @param {Cell} cell */
  function click(cell) {
    const picked = placements.findIndex(
      (placement, i) => placement && covers(placement, fixed.ships[i].length, cell),
    );
    const placement = placements[picked];
    if (placement && placer.held === null) {
      pickUp(picked, placement);
    } else if (current !== null && (placer.byMouse || placer.tapped === cellName(cell))) {
      settle(() =>
        Object.assign([...moves], { [current - firstDrafted]: moveName(placementAt(cell)) }),
      );
    } else {
      Object.assign(placer, { aim: cell, tapped: cellName(cell) });
    }
    redraw();
  }

  function turn() {
    placer.orientation = placer.orientation === 'h' ? 'v' : 'h';
    redraw();
  }

  /** @param {Cell} cell */
  function point(cell) {
    if (placer.aim && cellName(placer.aim) === cellName(cell)) return;
    placer.aim = cell;
    redraw();
  }

  /** @type {(cell: Cell) => import('../ui/dom.js').Props} */
  const propsAt = (cell) => ({
    'data-move':
      current !== null && legal.has(moveName(placementAt(cell))) && moveName(placementAt(cell)),
    onclick: () => click(cell),
    onkeyup: () => ((placer.byMouse = true), point(cell)),
    onpointerdown: (/** @type {PointerEvent} */ event) =>
      (placer.byMouse = event.pointerType === 'mouse'),
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.pointerType === 'mouse' && point(cell),
    oncontextmenu: (/** @type {Event} */ event) => (event.preventDefault(), turn()),
  });

  function buttons() {
    const words = t.battleship;
    const rest = draft?.tried.rest;
    const atRandom = () => settle(rest ? () => [...moves, ...rest] : actions.randomFleet);
    const way = h('span.unseen', { 'data-say': true }, ` (${words.ways[placer.orientation]})`);
    const confirm = { key: 'confirm', onclick: () => actions.play(...moves) };
    return [
      current === null
        ? button('.primary.confirm', confirm, words.confirm)
        : button(
            '.turn',
            { icon: 'turn', 'aria-keyshortcuts': 'R', onclick: turn },
            words.turn,
            way,
          ),
      button('.random', { icon: 'die', onclick: atRandom }, words.random),
    ];
  }

  const cancel = () =>
    placer.held === null
      ? button('.cancel', { key: 'clear', onclick: actions.dropDraft }, t.battleship.clear)
      : button('.cancel', { 'aria-keyshortcuts': 'Escape', onclick: putBack }, t.cancel);

  function question() {
    if (placer.held !== null)
      return t.battleship.moveShip(scene.table.ship_titles?.[placer.held] ?? '');
    if (isComplete) return t.battleship.isWhole;
    return draft?.tried.rest === null ? t.battleship.noRoom : undefined;
  }

  const aimed = placer.aim && current !== null ? placementAt(placer.aim) : null;
  const ships = fixed.ships.map((ship, i) =>
    placements[i]
      ? { ...ship, placed: true, position: i === placer.held ? null : placements[i] }
      : ship,
  );
  return {
    grid: { ...fixed, ships },
    current,
    propsAt,
    turn,
    putBack,
    buttons,
    cancel,
    question,
    preview: [
      advised && shipAt(length, advised, { advised: true }),
      aimed &&
        shipAt(length, aimed, {
          preview: true,
          blocked: !!places && !legal.has(moveName(aimed)),
        }),
    ],
  };
}
