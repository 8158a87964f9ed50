// Reads the names of Bang!'s moves, and words them.
import { cardName, kindTitle } from './bang-card.js';
import { t, wordFor } from './language.js';

/** @import { BangScene, Choice, Move } from './bang-types.js' */

/**
 * @param {string} name
 * @returns {Move}
 */
export function parseMove(name) {
  const [verb, first, ...rest] = name.split(' ');
  if (verb === 'draw')
    return { name, verb, card: null, target: /\d/.test(first) ? `${first} hand` : first };
  return { name, verb, card: first ?? null, target: rest.join(' ') || null };
}

/**
 * A move as an order, such as "Play BANG! on Ann".
 * @param {BangScene} scene
 * @param {Move} move
 * @param {typeof cardName} [naming]
 */
export function moveLabel(scene, { verb, card, target }, naming = kindTitle) {
  const { orders } = t.bang;
  const [seat, part] = target?.split(' ') ?? [];
  const who = scene.name(Number(seat));
  if (verb === 'draw') return part ? orders.drawFrom(who) : wordFor(orders.piles, seat);
  if (card === null) return wordFor(orders.plain, verb);
  const title = naming(scene.catalog, card);
  if (target === null) return `${wordFor(orders.verbs, verb)} ${title}`;
  if (part === undefined) return orders.atSeat(title, who);
  return part === 'hand'
    ? orders.atHand(title, who)
    : orders.atCard(title, who, cardName(scene.catalog, part));
}

/**
 * The attributes that light a thing up, if a click on it would play a move.
 * @param {BangScene} scene
 * @param {Choice} choice
 * @param {string} target
 */
export function aimedAt(scene, choice, target) {
  const move = choice.next.find((each) => each.target === target);
  return (
    move && {
      'aria-label': moveLabel(scene, move),
      'data-move': move.name,
      'data-target': true,
      'data-hinted': move.name === scene.hint,
      onclick: () => scene.play(move.name),
    }
  );
}
