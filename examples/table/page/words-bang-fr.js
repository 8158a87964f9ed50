// Bang! in French.
import { stop } from './words-bang-en.js';
import { count, de } from './words-grammar-fr.js';

/** @type {(n: number) => string} */
const cards = (n) => (n === 1 ? 'une carte' : count(n, 'carte'));
/** @type {(n: number) => string} */
const points = (n) => (n === 1 ? 'un point de vie' : `${n} points de vie`);

/** @type {typeof import('./words-bang-en.js').bang} */
export const bang = {
  cards,
  ranks: { J: 'V', Q: 'D', K: 'R' },
  rankNames: { V: 'valet', D: 'dame', R: 'roi', A: 'as' },
  suits: { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' },
  index: (rank, suit) => `${rank} de ${suit}`,
  deck: 'Pioche',
  discards: 'Défausse',
  roles: 'Rôles à cette table',
  rows: { hand: 'Votre main', offered: 'Cartes proposées' },
  inPlay: 'Cartes en jeu',
  inHand: 'En main',
  emptyHand: 'Votre main est vide.',
  chooseTarget: 'Choisissez une cible éclairée.',
  secretRole: { title: 'Rôle secret', help: 'Vous ignorez dans quel camp est ce joueur.' },
  tags: { turn: 'Joue', asked: 'Doit répondre', dead: 'Hors jeu', winner: 'Victoire' },
  life: (life, most) => `Vie\u00a0: ${life} sur ${most}`,
  held: (n) => `A ${cards(n)} en main`,
  distance: (n) => `Distance ${n}`,
  distanceHelp: 'La distance qui vous sépare de ce joueur.',
  range: (n) => `Portée ${n}`,
  rangeHelp: 'Jusqu’où ce joueur peut tirer.',
  cheer: (names) => `Bravo, ${names}.`,
  victories: {
    sheriff: 'La loi l’emporte\u00a0!',
    deputy: 'La loi l’emporte\u00a0!',
    outlaw: 'Les Hors-la-loi l’emportent\u00a0!',
    renegade: 'Le Renégat l’emporte\u00a0!',
    nobody: 'Personne ne gagne.',
  },

  orders: {
    plain: { end: 'Finir le tour', pass: 'Encaisser', heal: 'Se soigner' },
    verbs: {
      play: 'Jouer',
      answer: 'Répondre par',
      discard: 'Défausser',
      pick: 'Choisir',
      return: 'Reposer',
    },
    piles: { deck: 'Piocher', discard: 'Prendre la défausse' },
    drawFrom: (name) => `Piocher dans la main ${de(name)}`,
    atSeat: (card, name) => `Jouer ${card} sur ${name}`,
    atHand: (card, name) => `Jouer ${card} sur la main ${de(name)}`,
    atCard: (card, name, taken) => `Jouer ${card} sur la carte ${taken} ${de(name)}`,
  },

  asks: {
    play: ({ who }) => `À vous, ${who}\u00a0: choisissez une carte, ou finissez le tour.`,
    shot: ({ who, other, count }) =>
      `${who}, ${other} vous tire dessus\u00a0! Pour esquiver, il faut ${count === 1 ? 'un' : count} Raté!`,
    indians: ({ who, other }) => `${who}, ${other} a joué Indiens! Répondez, ou encaissez.`,
    duel: ({ who, other }) => `${who}, vous affrontez ${other} en duel. Ripostez, ou encaissez.`,
    discard: ({ who, count }) => `${who}, défaussez ${cards(count)} pour finir le tour.`,
    heal: ({ who, count }) => `${who}, défaussez ${cards(count)} pour vous soigner.`,
    survive: ({ who, count }) => `${who}, défaussez ${cards(count)} pour survivre\u00a0!`,
    store: ({ who }) => `${who}, choisissez une carte au Magasin.`,
    flip: ({ who, cause }) => `${who}, choisissez la carte qui compte pour la ${cause}.`,
    return: ({ who }) => `${who}, choisissez la carte à reposer sur la pioche.`,
    draw_hand: ({ who }) => `${who}, piochez, ou prenez dans une main éclairée.`,
    draw_discard: ({ who }) => `${who}, piochez, ou prenez le dessus de la défausse.`,
  },

  waits: {
    play: ({ who }) => `${who} joue…`,
    shot: ({ who, other }) => `${who} doit répondre au tir ${de(other)}…`,
    indians: ({ who, other }) => `${who} doit répondre aux Indiens ${de(other)}…`,
    duel: ({ who, other }) => `${who} doit répondre à ${other} en duel…`,
    discard: ({ who, count }) => `${who} doit défausser ${cards(count)}…`,
    heal: ({ who, count }) => `${who} défausse ${cards(count)} pour se soigner…`,
    survive: ({ who, count }) => `${who} doit défausser ${cards(count)} pour survivre…`,
    store: ({ who }) => `${who} choisit au Magasin…`,
    flip: ({ who, cause }) => `${who} choisit la carte qui compte pour la ${cause}…`,
    return: ({ who }) => `${who} choisit une carte à reposer…`,
    draw_hand: ({ who }) => `${who} choisit où piocher…`,
    draw_discard: ({ who }) => `${who} choisit où piocher…`,
  },

  moves: {
    play: ({ who, card }) => stop(`${who} joue ${card}`),
    equip: ({ who, card }) => `${who} met en jeu la carte ${card}.`,
    play_at_seat: ({ who, card, other }) => `${who} joue ${card} sur ${other}.`,
    play_at_hand: ({ who, card, other }) => `${who} joue ${card} sur la main ${de(other)}.`,
    play_at_card: ({ who, card, other, taken }) =>
      `${who} joue ${card} sur la carte ${taken} ${de(other)}.`,
    heal: ({ who }) => `${who} échange des cartes pour se soigner.`,
    end: ({ who }) => `${who} finit son tour.`,
    answer: ({ who, card }) => stop(`${who} répond par ${card}`),
    pass: ({ who }) => `${who} encaisse.`,
    discard: ({ who, card }) => stop(`${who} défausse ${card}`),
    pick: ({ who, card }) => stop(`${who} choisit ${card}`),
    return: ({ who, card }) => `${who} repose ${card} sur la pioche.`,
  },

  aimed: {
    bang: ({ who, other }) => `${who} tire sur ${other}.`,
    duel: ({ who, other }) => `${who} provoque ${other} en duel.`,
    jail: ({ who, other }) => `${who} jette ${other} en Prison.`,
  },

  events: {
    turn: ({ who }) => `Tour ${de(who)}`,
    deal: ({ who, card }) => stop(`${who} reçoit ${card}`),
    draw: ({ who, card }) => stop(`${who} pioche ${card}`),
    show: ({ who, card }) => `${who} montre ${card}.`,
    offer: ({ who, card }) => stop(`${who} découvre ${card}`),
    take: ({ who, card, other }) => stop(`${who} prend ${card}${other && ` à ${other}`}`),
    discard: ({ who, card }) => stop(`${who} perd ${card}`),
    flip: ({ who, card, cause }) =>
      `${who} ${card ? `retourne ${card}` : 'n’a rien à retourner'} pour la ${cause}.`,
    dodge: ({ who }) => `${who} s’abrite derrière sa Planque.`,
    freed: ({ who }) => `${who} s’évade de Prison.`,
    skip: ({ who }) => `${who} passe son tour en Prison.`,
    explode: ({ who }) => `La Dynamite explose sur ${who}\u00a0!`,
    hand_on: ({ who, other }) => `${who} passe la Dynamite à ${other}.`,
    hurt: ({ who, count }) => `${who} perd ${points(count)}.`,
    heal: ({ who, count }) => `${who} regagne ${points(count)}.`,
    rescue: ({ who }) => `${who}, à l’agonie, vide une Bière.`,
    death: ({ who, other, role }) =>
      `${who} (${role}) ${other ? `tombe sous les coups ${de(other)}` : 'meurt'}.`,
    reward: ({ who, other }) => `${who} touche la prime pour ${other}.`,
    penalty: ({ who, other }) => `${who} paie la mort de son Adjoint, ${other}.`,
    shuffle: () => 'La défausse est battue et devient la pioche.',
  },
};
