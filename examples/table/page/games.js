// The board of each game.
import { bangBoard } from './bang.js';
import { battleshipBoard } from './battleship.js';
import { hangmanBoard } from './hangman.js';
import { tttBoard } from './ttt.js';

/** @satisfies {Record<string, () => import('./types.js').Board<any, any>>} */
export const GAMES = {
  ttt: tttBoard,
  hangman: hangmanBoard,
  battleship: battleshipBoard,
  bang: bangBoard,
};
