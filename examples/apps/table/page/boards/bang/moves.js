// Which things on the table are clicked to choose each of Bang!'s moves.

/** @import { MoveParts } from '../../types.js' */
/** @import { BangScene, Move, Source } from './types.js' */

/** The verbs whose card is clicked in each row. */
const ROW_VERBS = {
  offered: ['pick', 'return'],
  laid: ['use', 'use_at_seat', 'use_at_hand', 'use_at_card', 'answer'],
  hand: ['play', 'play_at_seat', 'play_at_hand', 'play_at_card', 'answer', 'discard'],
};
/** The verbs that start with a click on their target. */
const TARGET_VERBS = ['draw_hand', 'draw_card', 'take_hand', 'take_card', 'copy'];
const AIMED_AT_A_HAND = ['play_at_hand', 'use_at_hand', 'draw_hand', 'take_hand'];

/** @type {(parts: MoveParts, view: BangScene['view']) => Source | null} */
function sourceOf({ verb, card }, { seats, offered, to_move: mover }) {
  if (verb === 'ability_at_seat') return { row: 'ability', card: null };
  if (!card) return null;
  const { hand, in_play: laid } = seats[mover ?? 0];
  if (ROW_VERBS.offered.includes(verb) && offered.includes(card)) return { row: 'offered', card };
  if (ROW_VERBS.laid.includes(verb) && laid.includes(card)) return { row: 'laid', card };
  return ROW_VERBS.hand.includes(verb) && hand?.includes(card) ? { row: 'hand', card } : null;
}

/** @type {(seat: number, card?: string | null) => string} A seat, its `hand` or a card in play. */
export const targetKey = (seat, card) => (card ? `${seat} ${card}` : String(seat));

/**
 * A move that fits none of the table's controls has no source and no target, so it is a button.
 * @param {string} name
 * @param {MoveParts} parts
 * @param {BangScene['view']} view
 * @returns {Move}
 */
export function describeMove(name, parts, view) {
  const { verb, target: seat } = parts;
  const source = sourceOf(parts, view);
  if (seat === null || !(source || TARGET_VERBS.includes(verb)))
    return { name, verb, source, target: null };
  const target = targetKey(seat, AIMED_AT_A_HAND.includes(verb) ? 'hand' : parts.target_card);
  return { name, verb, source, target };
}

/** @type {(a: Source | null, b: Source | null) => boolean} */
export const isSame = (a, b) => a?.row === b?.row && a?.card === b?.card;

/**
 * The attributes of a thing that is chosen first, if any move starts with it.
 * @param {BangScene} scene
 * @param {Source} source
 */
export function choosable({ moves, chosen, choose, hint, advice }, source, place = 0) {
  const own = moves.filter((move) => isSame(move.source, source));
  if (own.length === 0) return undefined;
  return {
    'aria-pressed': isSame(chosen, source) && chosen?.place === place,
    'data-hinted': own.some((move) => move.name === hint),
    'data-rank': advice?.best.find(({ move }) => own.some(({ name }) => name === move))?.rank,
    onclick: (/** @type {MouseEvent} */ event) => choose(source, place, event),
  };
}

/**
 * The attributes that light a thing up, if a move can be aimed at it. A click aims and does not play,
 * since on a touch screen a tap also shows the thing's help.
 * @param {BangScene} scene
 * @param {string} target
 */
export function aimedAt({ next, table, aimed, aim, hint, advice }, target) {
  const move = next.find((each) => each.target === target)?.name;
  if (move === undefined) return undefined;
  return {
    'aria-label': table.labels[move],
    'aria-pressed': target === aimed,
    'data-target': true,
    'data-hinted': move === hint,
    'data-rank': advice?.ratings.get(move)?.rank,
    onclick: (/** @type {MouseEvent} */ event) => aim(target, event),
  };
}
