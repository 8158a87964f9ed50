// Bang!'s cards: their names, faces and backs.
import { art } from '../../ui/art.js';
import { h } from '../../ui/dom.js';
import { t } from '../../words/language.js';
import { explained } from '../../ui/tip.js';

/** @import { Props } from '../../ui/dom.js' */
/** @import { Catalog, Table } from '../../types.js' */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** @param {string} card As in `bang:10D`. */
function parts(card) {
  const [kind, index = ''] = card.split(':');
  const rank = index.slice(0, -1);
  return { kind, rank: t.bang.ranks[rank] ?? rank, suit: index.slice(-1) };
}

/**
 * @param {Catalog} catalog
 * @param {string} card A card, or only its kind.
 */
export function entryOf(catalog, card) {
  return catalog.bang.cards[parts(card).kind];
}

/**
 * A role's title, and its goal at this table.
 * @param {{ catalog: Catalog, table: Table }} scene
 * @param {string} role
 */
export function roleOf({ catalog, table }, role) {
  const { title, help } = catalog.bang.roles[role];
  return { title, help: table.goals?.[role] ?? help };
}

/**
 * @param {Catalog} catalog
 * @param {string} card
 * @param {string} [why] Why it has no move.
 */
export function explainCard(catalog, card, why) {
  const { rank, suit } = parts(card);
  const { title, help } = entryOf(catalog, card);
  return explained(`${title} ${rank}${SUIT_SIGNS[suit]}`, help, why);
}

/**
 * @param {Catalog} catalog
 * @param {string} card
 */
export function face(catalog, card) {
  const { kind, rank, suit } = parts(card);
  const { title, blue, green, range } = entryOf(catalog, card);
  return h(
    'span.face',
    { key: card, is: { blue, green, long: title.length > 8 } },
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
  const { blue, green } = entryOf(catalog, card);
  return h(
    'button.chip',
    { key: card, is: { blue, green }, ...explainCard(catalog, card), ...props },
    art('cards', parts(card).kind),
  );
}
