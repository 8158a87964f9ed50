// Battleship: placing a fleet, then shooting.
import { cellName, sea, shipAt } from './battleship-sea.js';
import { button } from './controls.js';
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Berth, Grid } from './battleship-sea.js' */
/** @import { Board, Scene } from './types.js' */
/** @typedef {{ players: number, width: number, height: number, phase: string, next_ship: number | null, shots_fired: number[], grids: Grid[] }} SeaView */
/** @typedef {Scene<SeaView>} SeaScene */

/** @param {SeaScene} scene */
function shipToPlace({ view }) {
  if (view.phase !== 'placing' || view.legal.length === 0) return null;
  return view.grids[view.to_move ?? 0].ships[view.next_ship ?? 0];
}

/** @param {Berth} berth */
function placement(berth) {
  return `place ${cellName(berth)} ${berth.orientation}`;
}

/**
 * @param {string} move
 * @returns {Berth}
 */
function berthOf(move) {
  const [, cell, orientation] = move.split(' ');
  return { x: cell.charCodeAt(0) - 'A'.charCodeAt(0), y: Number(cell.slice(1)), orientation };
}

/**
 * @param {SeaScene} scene
 * @param {Grid} grid
 */
function titleOf({ view, table }, grid) {
  if (view.players === 1) return t.battleship.hiddenFleet(view.shots_fired[0]);
  return grid.seat === table.viewer
    ? t.battleship.yourFleet
    : t.battleship.fleetOf(table.names[grid.seat]);
}

/**
 * How to place a ship, or else the last shot of each seat: a phone shows one grid at a time.
 * @param {SeaScene} scene
 */
function caption(scene) {
  const { byMouse, byTouch } = t.battleship;
  if (shipToPlace(scene))
    return h('p.caption', {}, h('span.by-mouse', {}, byMouse), h('span.by-touch', {}, byTouch));
  const { events, sentences } = scene.table;
  const shots = sentences.filter((_, index) => events[index].type in t.battleship.states);
  const lines = shots.slice(-scene.view.players).map((text) => h('span', {}, text));
  return h('p.caption', {}, lines);
}

/** @returns {Board<SeaView>} */
export function battleshipBoard() {
  const start = () => [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  /** Where the pointer or the keyboard last was on each grid. */
  let cursors = start();
  let orientation = 'h';
  /** A finger cannot hover, so its first tap on a cell only shows the ship there. */
  let previewOnly = false;
  /** @type {number | null} */
  let viewer = null;

  /**
   * Where the next ship would lie, drawn back from the edge so that it stays in sight.
   * @param {SeaScene} scene
   * @param {{ x: number, y: number }} cell
   * @returns {Berth}
   */
  function berthAt(scene, { x, y }) {
    const length = shipToPlace(scene)?.length ?? 1;
    const { width, height } = scene.view;
    if (orientation === 'h' || length === 1)
      return { x: Math.max(0, Math.min(x, width - length)), y, orientation: 'h' };
    return { x, y: Math.max(0, Math.min(y, height - length)), orientation };
  }

  /** @param {SeaScene} scene */
  function turn(scene) {
    orientation = orientation === 'h' ? 'v' : 'h';
    scene.redraw();
  }

  /**
   * @param {SeaScene} scene
   * @param {Grid} grid
   * @param {Set<string>} legal The moves that are made on this grid.
   */
  function cellProps(scene, grid, legal) {
    const placing = legal.size > 0 && shipToPlace(scene) !== null;
    const cursor = cursors[grid.seat];
    return (/** @type {number} */ x, /** @type {number} */ y) => {
      const move = placing ? placement(berthAt(scene, { x, y })) : cellName({ x, y });
      const here = cursor.x === x && cursor.y === y;
      const point = () => {
        if (here) return;
        cursors[grid.seat] = { x, y };
        scene.redraw();
      };
      return {
        tabindex: here ? 0 : -1,
        'aria-disabled': !legal.has(move),
        'data-move': legal.has(move) && move,
        'data-home': here && legal.size > 0,
        'data-hinted': !placing && legal.size > 0 && move === scene.hint,
        onfocus: point,
        onpointermove: (/** @type {PointerEvent} */ event) =>
          placing && event.pointerType === 'mouse' && point(),
        onpointerdown: (/** @type {PointerEvent} */ event) => {
          previewOnly = placing && event.pointerType !== 'mouse' && !here;
        },
        oncontextmenu: (/** @type {Event} */ event) => {
          if (!placing) return;
          event.preventDefault();
          turn(scene);
        },
        onclick: () => {
          if (previewOnly) point();
          else if (legal.has(move)) scene.play(move);
          previewOnly = false;
        },
      };
    };
  }

  /**
   * @param {SeaScene} scene
   * @param {Grid} grid
   */
  function drawGrid(scene, grid) {
    const { view, hint } = scene;
    const active = view.to_move === (view.phase === 'placing' ? grid.seat : grid.attacker);
    const legal = new Set(active ? view.legal : []);
    const ship = active ? shipToPlace(scene) : null;
    const berth = berthAt(scene, cursors[grid.seat]);
    return sea(grid, {
      title: titleOf(scene, grid),
      shipTitles: scene.table.ship_titles ?? [],
      active,
      next: ship && view.next_ship,
      propsAt: cellProps(scene, grid, legal),
      preview: ship && [
        hint?.startsWith('place') && shipAt(ship.length, berthOf(hint), { advised: true }),
        shipAt(ship.length, berth, { preview: true, blocked: !legal.has(placement(berth)) }),
      ],
    });
  }

  /** @param {SeaScene} scene */
  function buttons(scene) {
    const words = t.battleship;
    const way = h(
      'span.unseen',
      { 'data-say': true },
      ` (${orientation === 'h' ? words.across : words.down})`,
    );
    const turning = { icon: 'turn', 'aria-keyshortcuts': 'R', onclick: () => turn(scene) };
    return [
      button('.turn', turning, words.turn, way),
      button('.random', { icon: 'die', onclick: scene.placeAtRandom }, words.random),
    ];
  }

  /** @param {SeaScene} scene */
  function draw(scene) {
    const { view, table } = scene;
    if (table.viewer !== viewer) {
      // The cursor would show the next person where the last ship went.
      cursors = start();
      orientation = 'h';
      viewer = table.viewer;
    }
    const placing = view.phase === 'placing';
    const others = view.legal.filter((move) => !/^(place )?[A-Z]\d/.test(move));
    const isMine = (/** @type {Grid} */ grid) => Number(grid.seat === viewer);
    const grids = [...view.grids].sort((a, b) => (isMine(a) - isMine(b)) * (placing ? -1 : 1));
    return [
      scene.prompt(others, others.length === 0 && shipToPlace(scene) && buttons(scene)),
      caption(scene),
      h(
        'div.seas',
        { key: placing },
        grids.map((grid) => drawGrid(scene, grid)),
      ),
    ];
  }

  return {
    hasSecrets: (view) => view.players > 1,
    draw,
    onKey: (scene, event) => event.key.toLowerCase() === 'r' && shipToPlace(scene) && turn(scene),
  };
}
