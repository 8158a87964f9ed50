// A judged move in words.
import { percent } from '../hint/advice.js';
import { t } from '../words/language.js';

/** @import { Evaluation, Judged, Mistake } from './chances.js' */

/** @type {(evaluation: Evaluation) => number} From 0 to 1, with a draw as half a win. */
export const chanceOf = ({ value }) => (value + 1) / 2;

/** @type {(move: Judged, players: number) => boolean} Alone and sure to win, only speed counts. */
export const isRace = ({ played, best }, players) =>
  players === 1 && played.value === 1 && best.value === 1 && played.ends_in > 0;

/** @type {(evaluation: Evaluation) => string} An estimate never reads as a certainty. */
export function chanceText(evaluation) {
  if (evaluation.proven && Number.isInteger(evaluation.value))
    return t.review.outcomes[evaluation.value + 1];
  return t.hints.percent(percent(Math.min(Math.max(chanceOf(evaluation), 0.01), 0.99)));
}

/** @type {(move: Judged, players: number) => string} What a mistake gave away. */
export function costText(move, players) {
  const { played, best } = move;
  return isRace(move, players)
    ? t.review.longer(Math.round(played.ends_in - best.ends_in))
    : `${chanceText(best)} → ${chanceText(played)}`;
}

/** @type {(mistake: Mistake) => string} */
export const betterText = ({ better, reason }) => `${t.review.better(better)} ${reason}`.trim();
