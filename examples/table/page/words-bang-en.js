// Bang! in English. The titles and help of cards, characters and roles come from the catalog.

/** @import { Counted, One, Three, Two } from './words-en.js' */
/** @typedef {{ who: string, other: string, cause: string, count: number }} Asked */
/** @typedef {{ who: string, other: string, card: string, taken: string }} Moved */
/** @typedef {Asked & { card: string, role: string }} Happened */

/** @type {Counted} */
const cards = (n) => (n === 1 ? 'a card' : `${n} cards`);
/** @type {Counted} */
const points = (n) => (n === 1 ? 'a life point' : `${n} life points`);

export const bang = {
  cards,
  /** @type {Record<string, string>} */ ranks: {},
  /** @type {Record<string, string>} */ rankNames: { J: 'jack', Q: 'queen', K: 'king', A: 'ace' },
  suits: { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' },
  /** @type {Two} */ index: (rank, suit) => `${rank} of ${suit}`,
  deck: 'Deck',
  discards: 'Discards',
  roles: 'Roles at this table',
  rows: { hand: 'Your hand', offered: 'Cards on offer' },
  inPlay: 'Cards in play',
  inHand: 'In hand',
  emptyHand: 'Your hand is empty.',
  chooseTarget: 'Now choose a lit target.',
  secretRole: { title: 'Secret role', help: 'You do not know which side this player is on.' },
  tags: { turn: 'Playing', asked: 'Must answer', dead: 'Dead', winner: 'Winner' },
  /** @type {(life: number, most: number) => string} */ life: (life, most) =>
    `Life: ${life} of ${most}`,
  /** @type {Counted} */ held: (n) => `Holds ${cards(n)}`,
  /** @type {Counted} */ distance: (n) => `Distance ${n}`,
  distanceHelp: 'How far this player is from you.',
  /** @type {Counted} */ range: (n) => `Range ${n}`,
  rangeHelp: 'How far this player can shoot.',
  /** @type {One} */ cheer: (names) => `Well played, ${names}.`,
  victories: {
    sheriff: 'The law wins!',
    deputy: 'The law wins!',
    outlaw: 'The Outlaws win!',
    renegade: 'The Renegade wins!',
    nobody: 'Nobody wins.',
  },

  orders: {
    plain: { end: 'End turn', pass: 'Take the hit', heal: 'Trade cards for life' },
    verbs: {
      play: 'Play',
      answer: 'Answer with',
      discard: 'Discard',
      pick: 'Pick',
      return: 'Put back',
    },
    piles: { deck: 'Draw from the deck', discard: 'Take the top discard' },
    /** @type {One} */ drawFrom: (name) => `Draw from ${name}’s hand`,
    /** @type {Two} */ atSeat: (card, name) => `Play ${card} on ${name}`,
    /** @type {Two} */ atHand: (card, name) => `Play ${card} on ${name}’s hand`,
    /** @type {Three} */ atCard: (card, name, taken) => `Play ${card} on ${name}’s ${taken}`,
  },

  /** @type {Record<string, (facts: Asked) => string>} To the seat that is asked. */
  asks: {
    play: ({ who }) => `Your move, ${who}: choose a card, or end your turn.`,
    shot: ({ who, other, count }) =>
      `${who}, ${other} is shooting at you! Dodging takes ${count === 1 ? 'a' : count} Missed!`,
    indians: ({ who, other }) => `${who}, ${other} played Indians! Answer, or take the hit.`,
    duel: ({ who, other }) =>
      `${who}, you are in a duel with ${other}. Fire back, or take the hit.`,
    discard: ({ who, count }) => `${who}, discard ${cards(count)} to end your turn.`,
    heal: ({ who, count }) => `${who}, discard ${cards(count)} to heal.`,
    survive: ({ who, count }) => `${who}, discard ${cards(count)} to stay alive!`,
    store: ({ who }) => `${who}, pick a card from the General Store.`,
    flip: ({ who, cause }) => `${who}, pick the card that counts for the ${cause}.`,
    return: ({ who }) => `${who}, choose the card to put back on the deck.`,
    draw_hand: ({ who }) => `${who}, draw from the deck, or from a lit hand.`,
    draw_discard: ({ who }) => `${who}, draw from the deck, or take the top discard.`,
  },

  /** @type {Record<string, (facts: Asked) => string>} To everyone else. */
  waits: {
    play: ({ who }) => `${who} is playing…`,
    shot: ({ who, other }) => `${who} must answer ${other}’s shot…`,
    indians: ({ who, other }) => `${who} must answer ${other}’s Indians!…`,
    duel: ({ who, other }) => `${who} must answer ${other} in a duel…`,
    discard: ({ who, count }) => `${who} must discard ${cards(count)}…`,
    heal: ({ who, count }) => `${who} is discarding ${cards(count)} to heal…`,
    survive: ({ who, count }) => `${who} must discard ${cards(count)} to stay alive…`,
    store: ({ who }) => `${who} is picking from the General Store…`,
    flip: ({ who, cause }) => `${who} is picking the card that counts for the ${cause}…`,
    return: ({ who }) => `${who} is choosing a card to put back…`,
    draw_hand: ({ who }) => `${who} is choosing where to draw from…`,
    draw_discard: ({ who }) => `${who} is choosing where to draw from…`,
  },

  /** @type {Record<string, (facts: Moved) => string>} By verb. A draw is told by its event. */
  moves: {
    play: ({ who, card }) => stop(`${who} plays ${card}`),
    equip: ({ who, card }) => `${who} puts a ${card} in play.`,
    play_at_seat: ({ who, card, other }) => `${who} plays ${card} on ${other}.`,
    play_at_hand: ({ who, card, other }) => `${who} plays ${card} on ${other}’s hand.`,
    play_at_card: ({ who, card, other, taken }) => `${who} plays ${card} on ${other}’s ${taken}.`,
    heal: ({ who }) => `${who} trades cards for life.`,
    end: ({ who }) => `${who} ends the turn.`,
    answer: ({ who, card }) => stop(`${who} answers with ${card}`),
    pass: ({ who }) => `${who} takes the hit.`,
    discard: ({ who, card }) => stop(`${who} discards ${card}`),
    pick: ({ who, card }) => stop(`${who} picks ${card}`),
    return: ({ who, card }) => `${who} puts ${card} back on the deck.`,
  },

  /** @type {Record<string, (facts: Moved) => string>} By the kind of card played at a seat. */
  aimed: {
    bang: ({ who, other }) => `${who} shoots at ${other}.`,
    duel: ({ who, other }) => `${who} challenges ${other} to a duel.`,
    jail: ({ who, other }) => `${who} throws ${other} in Jail.`,
  },

  /** @type {Record<string, (facts: Happened) => string>} */
  events: {
    turn: ({ who }) => `${who}’s turn`,
    deal: ({ who, card }) => stop(`${who} is dealt ${card}`),
    draw: ({ who, card }) => stop(`${who} draws ${card}`),
    show: ({ who, card }) => `${who} shows ${card}.`,
    offer: ({ who, card }) => stop(`${who} turns up ${card}`),
    take: ({ who, card, other }) => stop(`${who} takes ${card}${other && ` from ${other}`}`),
    discard: ({ who, card }) => stop(`${who} loses ${card}`),
    flip: ({ who, card, cause }) => `${who} flips ${card || 'no card'} for the ${cause}.`,
    dodge: ({ who }) => `${who} ducks behind the Barrel.`,
    freed: ({ who }) => `${who} breaks out of Jail.`,
    skip: ({ who }) => `${who} sits out the turn in Jail.`,
    explode: ({ who }) => `The Dynamite blows up on ${who}!`,
    hand_on: ({ who, other }) => `${who} hands the Dynamite to ${other}.`,
    hurt: ({ who, count }) => `${who} loses ${points(count)}.`,
    heal: ({ who, count }) => `${who} regains ${points(count)}.`,
    rescue: ({ who }) => `${who} downs a Beer at death’s door.`,
    death: ({ who, other, role }) =>
      `${who}, the ${role}, ${other ? `is killed by ${other}` : 'dies'}.`,
    reward: ({ who, other }) => `${who} collects the bounty on ${other}.`,
    penalty: ({ who, other }) => `${who} pays for killing Deputy ${other}.`,
    shuffle: () => 'The discards are shuffled into a new deck.',
  },
};

/**
 * Ends a sentence, unless a title such as BANG! has.
 * @param {string} sentence
 */
export function stop(sentence) {
  return sentence.endsWith('!') ? sentence : `${sentence}.`;
}
