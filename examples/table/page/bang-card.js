// Bang!'s cards: their names, faces and backs.
import { art } from './art.js';
import { h } from './dom.js';
import { t, wordFor } from './language.js';
import { explained } from './tip.js';

/** @import { Props } from './dom.js' */
/** @import { Catalog } from './types.js' */

/** @type {Record<string, string>} The second character keeps a phone from drawing an emoji. */
const SUIT_SIGNS = { C: '♣\ufe0e', D: '♦\ufe0e', H: '♥\ufe0e', S: '♠\ufe0e' };

/** @param {string} card As in `bang:10D`. */
function parts(card) {
  const [kind, index = ''] = card.split(':');
  return { kind, rank: wordFor(t.bang.ranks, index.slice(0, -1)), suit: index.slice(-1) };
}

/**
 * @param {Catalog} catalog
 * @param {string} card A card, or only its kind.
 */
export function entryOf(catalog, card) {
  return catalog.bang.cards[parts(card).kind];
}

/** @type {(catalog: Catalog, card: string) => string} */
export const kindTitle = (catalog, card) => entryOf(catalog, card).title;

/** @type {(catalog: Catalog, card: string) => string} */
export const cardName = (catalog, card) => {
  const { rank, suit } = parts(card);
  return `${kindTitle(catalog, card)} ${rank}${SUIT_SIGNS[suit]}`;
};

/**
 * @param {Catalog} catalog
 * @param {string} card
 */
export function explainCard(catalog, card) {
  const { rank, suit } = parts(card);
  const { title, help } = entryOf(catalog, card);
  return explained(
    `${title}, ${t.bang.index(wordFor(t.bang.rankNames, rank), wordFor(t.bang.suits, suit))}`,
    help,
  );
}

/**
 * @param {Catalog} catalog
 * @param {string} card
 */
export function face(catalog, card) {
  const { kind, rank, suit } = parts(card);
  const { title, blue, range } = entryOf(catalog, card);
  return h(
    'span.face',
    { key: card, is: { blue, long: title.length > 8 } },
    h('span.index', { 'data-suit': suit }, rank, art('icons', `suit-${suit}`)),
    !!range && h('span.range', {}, String(range)),
    h('span.picture', {}, art('cards', kind)),
    h('span.title', {}, title),
  );
}

export function back() {
  return h('span.face.back', {}, art('icons', 'logo'));
}

/**
 * A card reduced to its picture, to fit on a seat.
 * @param {Catalog} catalog
 * @param {string} card
 * @param {Props} [props]
 */
export function chip(catalog, card, props) {
  const is = { blue: entryOf(catalog, card).blue };
  return h(
    'button.chip',
    { key: card, is, ...explainCard(catalog, card), ...props },
    art('cards', parts(card).kind),
  );
}
