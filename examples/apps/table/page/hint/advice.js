// A hint as the page shows it: each move's rank, its shade, and its worth in words.
import { t } from '../words/language.js';

/** @import { Advice, Board, Evaluation, Hint, Rating, Table } from '../types.js' */

/** How many moves are listed, and numbered on the board. */
const BEST_FEW = 3;

/** @param {number} chance In hundredths. Only what is certain rounds to 0 or 100. */
export const percent = (chance) =>
  chance <= 0 || chance >= 1
    ? Math.round(chance * 100)
    : Math.min(Math.max(Math.round(chance * 100), 1), 99);

/** @type {(move: Evaluation, table: Table) => Pick<Rating, 'figure' | 'worth'>} */
function worthOf({ value, proven, ends_in: moves }, { seats }) {
  const words = t.hints;
  const chance = percent((value + 1) / 2);
  if (!proven) {
    const estimate = Math.min(Math.max(chance, 1), 99);
    return { figure: String(estimate), worth: words.chance(estimate) };
  }
  if (value === 1) return { figure: words.figures.win, worth: words.wins(Math.round(moves)) };
  if (value === -1) return { figure: words.figures.loss, worth: words.loses(Math.round(moves)) };
  if (value === 0 && seats.length > 1) return { figure: words.figures.draw, worth: words.draws };
  return { figure: String(chance), worth: words.exactly(chance) };
}

/**
 * @param {Hint} hint
 * @param {Table} table
 * @param {Board<any>} board
 * @returns {Advice}
 */
export function adviceOf({ evaluation, reason, beliefs }, table, board) {
  const values = evaluation.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const listed = board.hintsOneMove?.(table.view) ? 1 : BEST_FEW;
  const ratings = evaluation.map((each, i) => ({
    move: each.move,
    rank: i < listed ? i + 1 : null,
    shade: most > least ? (each.value - least) / (most - least) : (most + 1) / 2,
    ...worthOf(each, table),
    ...board.worthOf?.(each, table.view),
  }));
  return {
    reason,
    beliefs,
    best: ratings.slice(0, listed),
    ratings: new Map(ratings.map((each) => [each.move, each])),
  };
}
