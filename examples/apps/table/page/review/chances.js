// What the server makes of each move, as it comes in.
import { askTable, asRefusal } from '../client/api.js';
import { language } from '../words/language.js';

/** @import { Link } from '../types.js' */
/** @typedef {Omit<import('../types.js').Evaluation, 'move'>} Evaluation */
/** @typedef {{ cost: number, played: string, better: string, better_move: string, reason: string }} Mistake */
/** @typedef {{ seat: number, played: Evaluation, best: Evaluation, mistake?: Mistake }} Judged */
/** @typedef {Judged & { mistake: Mistake, position: number }} Mark The position is after the move. */
/** @typedef {ReturnType<typeof gameChances>} Chances */

const PAUSE_MS = 300;
const RETRY_MS = 2000;

/**
 * @param {Judged[]} moves
 * @param {number[][]} costliest By seat, as indexes into the moves.
 * @param {number | null} seat Null for everybody.
 * @returns {Mark[]} The costliest first.
 */
export function marksOf(moves, costliest, seat) {
  const indexes = seat === null ? costliest.flat() : (costliest[seat] ?? []);
  return indexes
    .map((index) => /** @type {Mark} */ ({ ...moves[index], position: index + 1 }))
    .sort((a, b) => b.mistake.cost - a.mistake.cost || a.position - b.position);
}

/**
 * @param {Link} link
 * @param {() => void} changed
 * @param {AbortSignal} leaving
 */
export function gameChances(link, changed, leaving) {
  /** @type {Judged[]} */
  let moves = [];
  /** @type {number[][]} */
  let costliest = [];
  /** @type {number | null} */
  let total = null;
  let told = '';
  let error = '';
  let hasFailed = false;
  let asking = false;

  const isDone = () => moves.length === total;

  /** Asks for more, unless it has it all or has just asked. */
  async function catchUp() {
    if (asking || leaving.aborted || (told === language && (isDone() || hasFailed))) return;
    asking = true;
    const asked = language;
    const known = told === asked ? moves : [];
    try {
      const query = { position: known.length };
      const answer = await askTable(link, '/chances', { query, signal: leaving });
      // A server that has restarted is behind the page for a while.
      if (answer.judged >= known.length) {
        moves = [...known, ...answer.moves];
        ({ costliest, total } = answer);
        told = asked;
      }
      [error, hasFailed] = ['', false];
    } catch (failure) {
      const refusal = asRefusal(failure);
      [error, hasFailed] = [refusal.message, refusal.isFinal()];
      if (hasFailed) told = asked;
    }
    if (leaving.aborted) return;
    // The screen asks again each time that it is drawn.
    if (isDone() && !error) asking = false;
    else
      setTimeout(
        () => leaving.aborted || ((asking = false), changed()),
        error ? RETRY_MS : PAUSE_MS,
      );
    changed();
  }

  const marks = (/** @type {number | null} */ seat) => marksOf(moves, costliest, seat);

  return { catchUp, isDone, marks, moves: () => moves, total: () => total, error: () => error };
}
