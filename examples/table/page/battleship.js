// Battleship: placing a fleet, then shooting.
import { cellName, sea, shipAt, shipName } from './battleship-sea.js';
import { art } from './art.js';
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Berth, Grid } from './battleship-sea.js' */
/** @import { Board, Line, Scene } from './types.js' */
/** @typedef {{ players: number, width: number, height: number, phase: string, next_ship: number | null, shots_fired: number[], grids: Grid[] }} SeaView */
/** @typedef {{ type: string, seat: number, verb?: string, cell: string, ship: number }} SeaEvent */
/** @typedef {Scene<SeaView, SeaEvent>} SeaScene */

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

/** @param {SeaScene} scene */
function question(scene) {
  const { view, name } = scene;
  const words = t.battleship;
  if (view.to_move === null)
    return words.won(name(view.winners[0]), view.shots_fired[view.winners[0]]);
  const who = name(view.to_move);
  if (view.legal.length === 0)
    return (view.phase === 'placing' ? words.placing : words.aiming)(who);
  if (view.legal.includes('clear')) return words.noRoom;
  const ship = shipToPlace(scene);
  if (!ship) return words.askShot(who);
  return words.askPlace(
    who,
    ship.name ? `${shipName(ship)} (${words.cells(ship.length)})` : shipName(ship),
  );
}

/**
 * @param {SeaScene} scene
 * @param {Grid} grid
 */
function titleOf({ view, table, name }, grid) {
  if (view.players === 1) return t.battleship.hiddenFleet(view.shots_fired[0]);
  return grid.seat === table.viewer
    ? t.battleship.yourFleet
    : t.battleship.fleetOf(name(grid.seat));
}

/**
 * @param {SeaScene} scene
 * @param {number} index
 * @returns {Line | null}
 */
function tell({ events, name, view }, index) {
  const { type, seat, verb, cell, ship } = events[index];
  const words = t.battleship;
  const who = name(seat);
  const sunk = () => shipName(view.grids.filter((grid) => grid.attacker === seat)[0].ships[ship]);
  if (verb === 'place')
    return { text: words.places(who, shipName(view.grids[seat].ships[ship])), tone: 'quiet' };
  if (verb === 'clear') return { text: words.clears(who) };
  if (type === 'miss') return { text: words.miss(who, cell) };
  if (type === 'hit') return { text: words.hit(who, cell), tone: 'bad' };
  if (type === 'sunk') return { text: words.sunk(who, cell, sunk()), tone: 'bad' };
  return type === 'win' ? { text: words.won(who, view.shots_fired[seat]), tone: 'good' } : null;
}

/**
 * How to place a ship, or else the last shot of each seat: a phone shows one grid at a time.
 * @param {SeaScene} scene
 */
function caption(scene) {
  const { byMouse, byTouch } = t.battleship;
  if (shipToPlace(scene))
    return h('p.caption', {}, h('span.by-mouse', {}, byMouse), h('span.by-touch', {}, byTouch));
  const shots = scene.events.flatMap(({ type }, index) =>
    type in t.battleship.states ? [index] : [],
  );
  return h(
    'p.caption',
    {},
    shots.slice(-scene.view.players).map((index) => h('span', {}, tell(scene, index)?.text)),
  );
}

/** @returns {Board<SeaView, SeaEvent>} */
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
        is: { hinted: !placing && legal.size > 0 && move === scene.hint },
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
    if (scene.view.legal.includes('clear'))
      return h(
        'button.button.primary',
        { 'data-move': 'clear', onclick: () => scene.play('clear') },
        words.clear,
      );
    return (
      shipToPlace(scene) && [
        h(
          'button.button.turn',
          { 'aria-keyshortcuts': 'R', onclick: () => turn(scene) },
          art('icons', 'turn'),
          words.turn,
          h(
            'span.unseen',
            { 'data-say': true },
            ` (${orientation === 'h' ? words.across : words.down})`,
          ),
        ),
        h(
          'button.button.random',
          { onclick: scene.placeAtRandom },
          art('icons', 'die'),
          words.random,
        ),
      ]
    );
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
    const isMine = (/** @type {Grid} */ grid) => Number(grid.seat === viewer);
    const grids = [...view.grids].sort((a, b) => (isMine(a) - isMine(b)) * (placing ? -1 : 1));
    return [
      scene.prompt(question(scene), buttons(scene)),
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
    tell,
    advise(_, move) {
      const words = t.battleship;
      if (!move.startsWith('place')) return move === 'clear' ? words.clear : move;
      const berth = berthOf(move);
      return `${cellName(berth)}, ${berth.orientation === 'h' ? words.across : words.down}`;
    },
    onKey: (scene, event) => event.key.toLowerCase() === 'r' && shipToPlace(scene) && turn(scene),
  };
}
