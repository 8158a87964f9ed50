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

/** @type {(move: { value: number }) => number} From 0 to 1, with a draw as half a win. */
export const chanceOf = ({ value }) => (value + 1) / 2;

/** @type {(move: Omit<Evaluation, 'move'>) => number} An estimate never reads as a certainty. */
export const percentOf = (move) =>
  percent(move.proven ? chanceOf(move) : Math.min(Math.max(chanceOf(move), 0.01), 0.99));

/** @type {(move: Evaluation) => boolean} */
const isSureLoss = ({ proven, value }) => proven && value === -1;

/** @type {(move: Evaluation, table: Table) => Pick<Rating, 'figure' | 'worth'>} */
function worthOf(move, { seats }) {
  const { value, proven, ends_in: moves } = move;
  const words = t.hints;
  const chance = percentOf(move);
  if (!proven) return { figure: String(chance), worth: words.chance(chance) };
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
  const room = board.hintsOneMove?.(table.view) ? 1 : BEST_FEW;
  // A sure loss is offered only if there is nothing better.
  const listed = evaluation
    .filter((each) => !isSureLoss(each) || isSureLoss(evaluation[0]))
    .slice(0, room);
  const ratings = evaluation.map((each) => ({
    move: each.move,
    rank: listed.indexOf(each) + 1 || null,
    shade: most > least ? (each.value - least) / (most - least) : chanceOf(each),
    ...worthOf(each, table),
    ...board.worthOf?.(each, table.view),
  }));
  return {
    reason,
    beliefs,
    best: ratings.filter(({ rank }) => rank),
    othersLose: listed.length < Math.min(room, evaluation.length),
    ratings: new Map(ratings.map((each) => [each.move, each])),
  };
}
