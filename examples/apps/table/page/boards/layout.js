// The layout that keeps a board fully visible, and in the same place throughout a game.
import { h } from '../ui/dom.js';

/** @import { Child } from '../ui/dom.js' */

/**
 * The board comes first and takes its size from the window alone: `100cqw` by `--room`. Whatever
 * changes size with the game goes after it, or beside it on a phone held sideways.
 * @type {(board: Child, ...words: Child[]) => Child}
 */
export const playArea = (board, ...words) =>
  h('div.play', {}, h('div.playfield', {}, board), h('div.beside', {}, words));
