// The board of each game.
import { bangBoard } from './bang.js';
import { battleshipBoard } from './battleship.js';
import { h } from './dom.js';
import { hangmanBoard } from './hangman.js';
import { plates } from './players.js';
import { tttBoard } from './ttt.js';

/** @import { Board } from './types.js' */

/** @type {Record<string, () => Board<any>>} */
const BOARDS = {
  ttt: tttBoard,
  hangman: hangmanBoard,
  battleship: battleshipBoard,
  bang: bangBoard,
};

/** @type {Board<unknown>} For any other game: the library's drawing, and a button for each move. */
const PLAIN = {
  hasSecrets: () => true,
  draw: (scene) => [
    scene.prompt(scene.view.legal),
    plates(scene),
    h('pre.paper.overview', {}, scene.table.overview),
  ],
};

/** @param {string} game */
export function newBoard(game) {
  return BOARDS[game]?.() ?? PLAIN;
}
