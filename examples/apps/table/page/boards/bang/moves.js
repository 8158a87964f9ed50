// Reads the names of Bang!'s moves, to find what on the table chooses each.

/** @import { BangScene, Move, Source } from './types.js' */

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
  if (!/^\d+$/.test(first)) return { name, verb, source: null, target: null };
  const taken = ['draw', 'take'].includes(verb) ? `${first} ${rest[0] ?? 'hand'}` : null;
  return { name, verb, source: null, target: verb === 'copy' ? first : taken };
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
 * The attributes that light a thing up, if a move can be aimed at it. A click only aims, since it is
 * also how a finger reads the thing.
 * @param {BangScene} scene
 * @param {string} target
 */
export function aimedAt({ next, table, aimed, aim, hint }, target) {
  const move = next.find((each) => each.target === target)?.name;
  if (move === undefined) return undefined;
  return {
    'aria-label': table.labels[move],
    'aria-pressed': target === aimed,
    'data-target': true,
    'data-hinted': move === hint,
    onclick: (/** @type {MouseEvent} */ event) => aim(target, event),
  };
}
