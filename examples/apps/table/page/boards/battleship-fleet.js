// Placing a fleet. It is a draft, in which any ship can be moved, until it is confirmed.
import { cellName, covers, shipAt } from './battleship-sea.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { spendGesture } from '../ui/gesture.js';
import { t } from '../words/language.js';

/** @import { Berth, Cell, Grid } from './battleship-sea.js' */
/** @import { SeaScene } from './battleship.js' */

/** @type {(berth: Berth) => string} */
const placement = (berth) => `place ${cellName(berth)} ${berth.orientation}`;

/** @type {(move: string) => Berth} */
function berthOf(move) {
  const [, cell, orientation] = move.split(' ');
  return { x: cell.charCodeAt(0) - 'A'.charCodeAt(0), y: Number(cell.slice(1)), orientation };
}

/** What a person is doing with the ships. It is made afresh for each person. */
export function newHands() {
  return {
    orientation: 'h',
    /** @type {Cell | null} Where the ship in hand is shown. */ aim: null,
    /** @type {number | null} The ship that was picked up again. */ held: null,
    /** @type {string[] | null} Where it fits, once the server has said. */ places: null,
    /** A finger cannot hover, so its first tap on a cell only shows the ship there. */ tapped: '',
    byMouse: true,
  };
}

/**
 * @param {SeaScene} scene One in which the viewer is placing ships.
 * @param {ReturnType<typeof newHands>} hands
 */
export function fleetDraft(scene, hands) {
  const { view, draft, actions, hint, redraw } = scene;
  const moves = draft?.moves ?? [];
  const { grids, to_move: seat, next_ship: first } = scene.actual.view;
  /** @type {Grid} */
  const fixed = grids[seat ?? 0];
  const firstLoose = first ?? 0;
  const berths = fixed.ships.map((_, i) =>
    moves[i - firstLoose] ? berthOf(moves[i - firstLoose]) : null,
  );
  const isWhole = firstLoose + moves.length === fixed.ships.length;
  if (hands.held !== null && !berths[hands.held]) hands.held = null;
  const current = hands.held ?? (isWhole ? null : firstLoose + moves.length);
  const length = current === null ? 0 : fixed.ships[current].length;
  const places = hands.held === null ? view.legal : hands.places;
  const legal = new Set(places);

  /** @type {(cell: Cell) => Berth} Drawn back from the edge, so that the ship stays in sight. */
  const berthAt = ({ x, y }) =>
    hands.orientation === 'h' || length === 1
      ? { x: Math.max(0, Math.min(x, view.width - length)), y, orientation: 'h' }
      : { x, y: Math.max(0, Math.min(y, view.height - length)), orientation: 'v' };

  const letGo = () =>
    Object.assign(hands, { held: null, tapped: '', aim: hands.byMouse ? hands.aim : null });

  /** @param {() => Promise<string[]> | string[]} choose */
  function settle(choose) {
    actions.redraft(choose, () => (letGo(), true));
  }

  /** @type {(ship: number, berth: Berth) => void} The draft keeps it until it is put down. */
  function pickUp(ship, berth) {
    const { orientation } = berth;
    Object.assign(hands, {
      held: ship,
      places: null,
      aim: berth,
      orientation,
      tapped: cellName(berth),
    });
    actions.askAlternatives(ship - firstLoose, (found) => {
      if (hands.held === ship) hands.places = found;
    });
  }

  function putBack() {
    if (hands.held === null) return;
    spendGesture();
    letGo();
    redraw();
  }

  /** @param {Cell} cell */
  function click(cell) {
    const picked = berths.findIndex(
      (berth, i) => berth && covers(berth, fixed.ships[i].length, cell),
    );
    const berth = berths[picked];
    if (berth && hands.held === null) {
      pickUp(picked, berth);
    } else if (current !== null && (hands.byMouse || hands.tapped === cellName(cell))) {
      settle(() => Object.assign([...moves], { [current - firstLoose]: placement(berthAt(cell)) }));
    } else {
      Object.assign(hands, { aim: cell, tapped: cellName(cell) });
    }
    redraw();
  }

  function turn() {
    hands.orientation = hands.orientation === 'h' ? 'v' : 'h';
    redraw();
  }

  /** @param {Cell} cell */
  function point(cell) {
    if (hands.aim && cellName(hands.aim) === cellName(cell)) return;
    hands.aim = cell;
    redraw();
  }

  /** @type {(cell: Cell) => import('../ui/dom.js').Props} */
  const propsAt = (cell) => ({
    'data-move':
      current !== null && legal.has(placement(berthAt(cell))) && placement(berthAt(cell)),
    onclick: () => click(cell),
    onkeyup: () => ((hands.byMouse = true), point(cell)),
    onpointerdown: (/** @type {PointerEvent} */ event) =>
      (hands.byMouse = event.pointerType === 'mouse'),
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.pointerType === 'mouse' && point(cell),
    oncontextmenu: (/** @type {Event} */ event) => (event.preventDefault(), turn()),
  });

  function buttons() {
    const words = t.battleship;
    const rest = draft?.tried.rest;
    const atRandom = () => settle(rest ? () => [...moves, ...rest] : actions.randomFleet);
    const way = h('span.unseen', { 'data-say': true }, ` (${words.ways[hands.orientation]})`);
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
    hands.held === null
      ? button('.cancel', { key: 'clear', onclick: actions.dropDraft }, t.battleship.clear)
      : button('.cancel', { 'aria-keyshortcuts': 'Escape', onclick: putBack }, t.cancel);

  function question() {
    if (hands.held !== null)
      return t.battleship.moveShip(scene.table.ship_titles?.[hands.held] ?? '');
    if (isWhole) return t.battleship.isWhole;
    return draft?.tried.rest === null ? t.battleship.noRoom : undefined;
  }

  const aimed = hands.aim && current !== null ? berthAt(hands.aim) : null;
  const ships = fixed.ships.map((ship, i) =>
    berths[i] ? { ...ship, placed: true, position: i === hands.held ? null : berths[i] } : ship,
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
      hint?.startsWith('place') && shipAt(length, berthOf(hint), { advised: true }),
      aimed &&
        shipAt(length, aimed, {
          preview: true,
          blocked: !!places && !legal.has(placement(aimed)),
        }),
    ],
  };
}
