// The board of each game.
import { bangBoard } from './bang/bang.js';
import { battleshipBoard } from './battleship.js';
import { h } from '../ui/dom.js';
import { hangmanBoard } from './hangman.js';
import { gridBoard, MNK_PRESETS } from './grid.js';
import { RULED, SKETCH } from './grid-drawing.js';
import { plates } from '../seats/players.js';
import { scrolls } from '../ui/scroll.js';

/** @import { Board } from '../types.js' */

/** @type {Record<string, () => Board<any>>} */
const BOARDS = {
  ttt: () => gridBoard(SKETCH),
  hangman: hangmanBoard,
  battleship: battleshipBoard,
  bang: bangBoard,
  mnk: () => gridBoard(RULED),
};

/** @type {Record<string, Record<string, Record<string, string>>>} Usual sets of options, by game. */
export const PRESETS = { mnk: MNK_PRESETS };

/** @type {Board<unknown>} For any other game: the library's drawing, and a button for each move. */
const PLAIN = {
  hasSecrets: () => true,
  draw: (scene) => [
    scene.prompt(scene.view.legal),
    plates(scene),
    scrolls(h('pre.paper.overview', {}, scene.table.overview)),
  ],
};

/** @param {string} game */
export function newBoard(game) {
  return BOARDS[game]?.() ?? PLAIN;
}
