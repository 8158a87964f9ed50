// Bang!'s events as sentences.
import { cardName, entryOf, kindTitle } from './bang-card.js';
import { listOf, t, wordFor } from './language.js';

/** @import { BangEvent, BangScene } from './bang-types.js' */
/** @import { Line } from './types.js' */

/** Events that come one for each card, and are told as one. */
const GROUPED = ['deal', 'draw', 'offer', 'take', 'discard'];

/** @type {Record<string, Line['tone']>} */
const TONES = {
  turn: 'heading',
  deal: 'quiet',
  draw: 'quiet',
  offer: 'quiet',
  shuffle: 'quiet',
  end: 'quiet',
  hurt: 'bad',
  explode: 'bad',
  death: 'bad',
  penalty: 'bad',
  heal: 'good',
  rescue: 'good',
  dodge: 'good',
  freed: 'good',
  win: 'good',
};

/**
 * @param {BangEvent} a
 * @param {BangEvent | undefined} b
 */
function belongTogether(a, b) {
  return GROUPED.includes(a.type) && a.type === b?.type && a.seat === b.seat && a.other === b.other;
}

/**
 * Names the cards that the viewer saw, and counts the rest.
 * @param {BangScene} scene
 * @param {number} index The first event of a group.
 */
function cardsFrom({ events, catalog }, index) {
  let end = index + 1;
  while (belongTogether(events[index], events[end])) end++;
  const seen = events
    .slice(index, end)
    .flatMap(({ card }) => (card ? [kindTitle(catalog, card)] : []));
  const unseen = end - index - seen.length;
  return listOf(unseen > 0 ? [...seen, t.bang.cards(unseen)] : seen);
}

/**
 * @param {BangScene} scene
 * @param {BangEvent} event
 */
function moveSentence({ catalog, name }, { verb = '', seat, card, target = null, target_card }) {
  const { moves, aimed } = t.bang;
  const facts = {
    who: name(seat),
    other: name(target),
    card: card ? kindTitle(catalog, card) : t.bang.cards(1),
    taken: target_card ? kindTitle(catalog, target_card) : '',
  };
  if (verb === 'play' && card && entryOf(catalog, card).blue) return moves.equip(facts);
  const special = verb === 'play_at_seat' && aimed[card?.split(':')[0] ?? ''];
  return (special || moves[verb])?.(facts);
}

/**
 * @param {BangScene} scene
 * @param {number} index
 */
function eventSentence(scene, index) {
  const { catalog, name, events } = scene;
  const { type, seat, other = null, card, cause, count = 0, role } = events[index];
  if (type === 'win') return wordFor(t.bang.victories, role ?? 'nobody');
  return t.bang.events[type]?.({
    who: name(seat),
    other: name(other),
    card: GROUPED.includes(type) ? cardsFrom(scene, index) : card ? cardName(catalog, card) : '',
    cause: cause ? kindTitle(catalog, cause) : '',
    role: role ? catalog.bang.roles[role].title : '',
    count,
  });
}

/**
 * @param {BangScene} scene
 * @param {number} index
 * @returns {Line | null}
 */
export function tell(scene, index) {
  const event = scene.events[index];
  if (belongTogether(event, scene.events[index - 1])) return null;
  const text = event.type === 'move' ? moveSentence(scene, event) : eventSentence(scene, index);
  return text ? { text, tone: TONES[event.verb === 'end' ? 'end' : event.type] } : null;
}
