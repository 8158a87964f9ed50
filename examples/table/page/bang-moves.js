// Reads the names of Bang!'s moves, to find what on the table plays each.

/** @import { BangScene, Move, Source } from './bang-types.js' */

/**
 * @param {string} verb
 * @param {string} card
 * @param {BangScene['view']} view
 * @returns {Source['row'] | null}
 */
function rowOf(verb, card, { seats, offered, to_move: mover }) {
  const { hand, in_play: laid } = seats[mover ?? 0];
  if (['pick', 'return'].includes(verb) && offered.includes(card)) return 'offered';
  if (['use', 'answer'].includes(verb) && laid.includes(card)) return 'laid';
  return ['play', 'answer', 'discard'].includes(verb) && hand?.includes(card) ? 'hand' : null;
}

/**
 * A move that fits none of the table's controls has no source and no target, so it is a button.
 * @param {string} name
 * @param {BangScene['view']} view
 * @returns {Move}
 */
export function parseMove(name, view) {
  const [verb, first, ...rest] = name.split(' ');
  const row = rowOf(verb, first, view);
  if (row) return { name, verb, source: { row, card: first }, target: rest.join(' ') || null };
  if (verb === 'ability' && first)
    return { name, verb, source: { row: 'ability', card: null }, target: first };
  const taken = /^\d+$/.test(first) ? `${first} ${rest[0] ?? 'hand'}` : first;
  const target = ['draw', 'take'].includes(verb) ? taken : verb === 'copy' ? first : null;
  return { name, verb, source: null, target };
}

/** @type {(a: Source | null, b: Source | null) => boolean} */
export const isSame = (a, b) => a?.row === b?.row && a?.card === b?.card;

/**
 * The attributes of a thing that is chosen first, if any move starts with it.
 * @param {BangScene} scene
 * @param {Source} source
 */
export function choosable({ moves, chosen, choose, hint }, source, place = 0) {
  const own = moves.filter((move) => isSame(move.source, source));
  if (own.length === 0) return undefined;
  return {
    'aria-pressed': isSame(chosen, source) && chosen?.place === place,
    'data-hinted': own.some((move) => move.name === hint),
    onclick: (/** @type {MouseEvent} */ event) => choose(source, place, event),
  };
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
