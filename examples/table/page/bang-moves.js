// Reads the names of Bang!'s moves, to find what on the table plays each.

/** @import { BangScene, Move } from './bang-types.js' */

/** The verbs that start with a card of the hand, or of those on offer. */
const CARD_VERBS = ['play', 'answer', 'discard', 'pick', 'return'];

/**
 * A move that fits none of the table's controls has neither a card nor a target, so it is a button.
 * @param {string} name
 * @param {BangScene['view']} view
 * @returns {Move}
 */
export function parseMove(name, { seats, offered, to_move: mover }) {
  const [verb, first, ...rest] = name.split(' ');
  const shown = [...(seats[mover ?? 0].hand ?? []), ...offered];
  if (CARD_VERBS.includes(verb) && shown.includes(first))
    return { name, verb, card: first, target: rest.join(' ') || null };
  const drawn = /^\d+$/.test(first) ? `${first} ${rest[0] ?? 'hand'}` : first;
  return { name, verb, card: null, target: verb === 'draw' ? drawn : null };
}

/**
 * The attributes that light a thing up, if a click on it would play a move.
 * @param {BangScene} scene
 * @param {string} target
 */
export function aimedAt({ next, table, control }, target) {
  const move = next.find((each) => each.target === target)?.name;
  return move === undefined
    ? undefined
    : { 'aria-label': table.labels[move], 'data-target': true, ...control(move) };
}
