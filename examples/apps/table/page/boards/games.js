// The board of each game.
import { art } from '../ui/art.js';
import { bangBoard } from './bang/bang.js';
import { battleshipBoard } from './battleship.js';
import { hangmanBoard } from './hangman.js';
import { gridBoard, MNK_PRESETS } from './grid.js';
import { RULED, SKETCH } from './grid-drawing.js';
import { outsideBoard } from './outside/board.js';

/** @import { Board, Table } from '../types.js' */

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

/** @type {(game: string) => boolean} */
export const isBuiltIn = (game) => Object.hasOwn(BOARDS, game);

/** @param {Table} table */
export function newBoard(table) {
  return isBuiltIn(table.view.game) ? BOARDS[table.view.game]() : outsideBoard(table);
}

/** @param {string} game Games from outside share a picture, on a colour that the name picks. */
export function cover(game) {
  if (isBuiltIn(game)) return art('covers', game);
  const hue = [...game].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return art('covers', 'outside', { vars: { hue } });
}
