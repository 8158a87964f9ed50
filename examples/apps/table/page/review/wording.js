// A judged move in words.
import { percentOf } from '../hint/advice.js';
import { t } from '../words/language.js';

/** @import { Chances, Evaluation, Judged, Mistake } from './chances.js' */

/** @type {(winners: number[], seat: number) => Evaluation} How a game ended for a seat. */
export const resultOf = (winners, seat) => ({
  value: winners.length === 0 ? 0 : winners.includes(seat) ? 1 : -1,
  proven: true,
  ends_in: 0,
});

/** @type {(move: Judged, players: number) => boolean} Alone and sure to win, only speed counts. */
export const isRace = ({ played, best }, players) =>
  players === 1 && played.value === 1 && best.value === 1 && played.ends_in > 0;

/** @type {(evaluation: Evaluation) => string} */
export function chanceText(evaluation) {
  if (evaluation.proven && Number.isInteger(evaluation.value))
    return t.review.outcomes[evaluation.value + 1];
  return t.hints.percent(percentOf(evaluation));
}

/** @type {(move: Judged, players: number) => string} What a mistake gave away. */
export function costText(move, players) {
  const { played, best } = move;
  return isRace(move, players)
    ? t.review.longer(Math.round(played.ends_in - best.ends_in))
    : `${chanceText(best)} → ${chanceText(played)}`;
}

/** @type {(chances: Chances, last: number) => string} */
export const judgingText = (chances, last) =>
  t.review.judging(chances.moves().length, chances.total() ?? last);

/** @type {(mistake: Mistake) => string} */
export const betterText = ({ better, reason }) => `${t.review.better(better)} ${reason}`.trim();

/** @type {(move: Judged, players: number) => string | undefined} */
export const mistakeText = (move, players) =>
  move.mistake && `${t.review.mistake(costText(move, players))} ${betterText(move.mistake)}`;
