// The words of the page's own controls, in French.

/** @type {(n: number, one: string) => string} */
const count = (n, one) => `${n} ${one}${n < 2 ? '' : 's'}`;

/** @type {typeof import('./words-en.js').en} */
export const fr = {
  site: 'La Table de jeux',
  language: 'Langue',
  loading: 'La table se prépare…',
  reconnecting: 'Connexion perdue. Reconnexion…',
  noAnswer: 'Le serveur n’a pas répondu. Réessayez.',
  badLink: 'Ce lien ne mène à aucune table',
  badLinkHelp: 'Vérifiez qu’il a été copié en entier, ou demandez à l’hôte de le renvoyer.',
  newGame: 'Nouvelle partie',

  welcome: 'Prenez place',
  lede: 'Des jeux, entre amis ou contre des robots.',
  game: 'Jeu',
  optional: 'Facultatif',
  pace: 'Rythme des robots',
  paces: { slow: 'Lent', steady: 'Posé', quick: 'Vif', instant: 'Immédiat' },
  seats: 'Places',
  person: 'Humain',
  player: (n) => `Joueur ${n}`,
  seatName: (n) => `Nom de la place ${n}`,
  seatPlayer: (n) => `Qui joue à la place ${n}`,
  start: 'Commencer la partie',

  links: 'Liens',
  tableIsSet: 'La table est prête',
  linksHelp:
    'Envoyez à chacun son propre lien. Qui le détient voit les secrets de cette place et joue pour elle.',
  localOnly:
    'Ces liens ne marchent que sur cet ordinateur. Pour que d’autres appareils se joignent, ouvrez la table par son adresse réseau, après l’avoir lancée avec ',
  spectators: 'Spectateurs',
  linkOf: (name) => `Lien pour ${name}`,
  copy: 'Copier',
  copied: 'Copié',
  copyYourself: 'Le lien est sélectionné, prêt à être copié.',
  sitHere: 'S’asseoir',
  watch: 'Regarder',
  oneDevice: 'Un seul appareil pour tous\u00a0?',
  playAll: 'Jouer toutes les places sur cet écran',
  toTable: 'Aller à la table',

  playingAs: (name) => `Vous êtes ${name}`,
  sharedScreen: 'Toutes les places sur cet écran',
  watching: 'Vous regardez',
  passTo: (name) => `Passez l’appareil à ${name}`,
  iAm: (name) => `Je suis ${name}`,
  stopped: 'Cette partie a atteint la limite de coups du serveur, et s’arrête ici.',
  hint: 'Conseil',
  hintIs: (advice) => `Conseil\u00a0: ${advice}`,
  rematch: 'Revanche',
  joinRematch: 'Rejoindre la revanche',
  rematchBegun: 'Une revanche a commencé.',
  record: 'Télécharger la partie',
  log: 'Le fil de la partie',
  emptyLog: 'Il ne s’est encore rien passé.',

  ttt: { empty: 'vide', cell: (row, column) => `Ligne ${row}, colonne ${column}` },

  hangman: {
    keyboard: 'Lettres',
    blank: 'vide',
    right: 'dans le mot',
    wrong: 'pas dans le mot',
    letters: (n) => count(n, 'lettre'),
    left: (n) => `Il reste ${count(n, 'essai')}`,
  },

  battleship: {
    states: { miss: 'manqué', hit: 'touché', sunk: 'coulé', ship: 'navire' },
    unplaced: 'à placer',
    yourFleet: 'Votre flotte',
    turn: 'Tourner',
    random: 'Au hasard',
    across: 'à l’horizontale',
    down: 'à la verticale',
    byMouse: 'Un clic ou Entrée place le navire. Un clic droit ou R le tourne.',
    byTouch: 'Touchez une case pour y essayer le navire, et encore une fois pour l’y placer.',
    cells: (n) => count(n, 'case'),
    hiddenFleet: (n) => `La flotte cachée · ${count(n, 'tir')}`,
    fleetOf: (name) => `Flotte · ${name}`,
  },

  bang: {
    ranks: { J: 'V', Q: 'D', K: 'R' },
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
    reach: {
      distance: { title: 'Distance', help: 'La distance qui vous sépare de ce joueur.' },
      range: { title: 'Portée', help: 'Jusqu’où ce joueur peut tirer.' },
    },
    life: (life, most) => `Vie\u00a0: ${life} sur ${most}`,
    cards: (n) => count(n, 'carte'),
  },
};
