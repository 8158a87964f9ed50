// The report's words in French.

/** @type {(n: number, one: string, many?: string) => string} */
const des = (n, one, many = `${one}s`) => `${n.toLocaleString('fr')} ${n < 2 ? one : many}`;

/** @type {typeof import('./en.js').en} */
export const fr = {
  site: (game) => `Tournoi : ${game}`,
  loading: 'Chargement…',
  noFile: 'Le fichier de cette page est absent ou abîmé',
  noFileHelp:
    'Copiez ou décompressez tout le dossier du rapport. Si le tournoi ou l’écriture de son rapport n’est pas terminé, les pages n’existent pas encore.',
  noPage: 'Ce rapport n’a pas cette page',
  percent: (n) => `${n}\u00a0%`,
  range: (low, high) => `${low} à ${high}`,
  more: (n, all) => `Voir plus (${n} sur ${all})`,
  columns: {
    bot: 'Bot',
    interval: 'Intervalle à 95\u00a0%',
    wins: 'Victoires',
    games: 'Parties',
    score: 'Score moyen',
    moves: 'Coups',
    forfeits: 'Forfaits',
    game: 'Partie',
    result: 'Résultat',
    against: 'Adversaire',
    seat: 'Place',
    word: 'Mot',
    seed: 'Graine',
  },

  standings: 'Classement',
  games: (n) => des(n, 'partie'),
  drawn: (n) => des(n, 'nulle'),
  capped: (n) => `${des(n, 'arrêtée')} à la limite de coups`,
  unshown: (n) =>
    `Les coups de ${des(n, 'partie')} ne peuvent pas être montrés, faute d’un enregistrement lisible. Les résultats comptent quand même.`,
  differed: (n, all, atLeast) =>
    `${atLeast ? 'au moins ' : ''}${des(n, 'distincte')} sur ${des(all, 'comparée')}`,
  fewDiffered:
    'Peu de parties diffèrent, et les intervalles comptent chaque répétition comme une nouvelle preuve. Plus de coups au hasard en ouverture (--openings) les varieraient.',
  ratings: 'Classement Elo',
  ratingsHelp:
    'Choisissez un nom pour voir ses parties. Chaque trait est un intervalle à 95\u00a0% : si deux se recouvrent largement, leur ordre peut tenir au hasard.',
  unbounded:
    'Certains bots ont pris tous les points aux suivants, et cet écart peut être aussi grand qu’on veut : une flèche n’a pas de borne, et entre deux traits épais, un intervalle ne compare un bot qu’à son groupe.',
  crossTable: 'Grille des rencontres',
  crossHelp:
    'Le score de chaque ligne contre chaque colonne, en %, une nulle valant une demi-victoire. Bleu si elle mène, orange sinon. Choisissez une case pour voir les parties.',
  scored: (bot, other, points, all) =>
    `${bot} contre ${other} : ${des(points, 'point')} sur ${all}`,
  winRates: 'Taux de victoire',
  ratesHelp: 'La part de ses parties que chaque bot a gagnée, avec l’intervalle à 95\u00a0%.',
  gain: (bot, other, gain, range) =>
    `${bot} face à la référence ${other}, à la même place : ${gain} points (${range}).`,

  rank: (n, all) => `Rang ${n} sur ${all}`,
  wonOf: (share, games) => `${share} de victoires en ${des(games, 'partie')}`,
  outcomes: {
    won: 'victoire',
    drawn: 'nulle',
    lost: 'défaite',
    forfeited: 'forfait',
    capped: 'arrêtée',
  },
  any: 'Tous',
  noGame: 'Aucune partie ne correspond.',
  severalSeats: 'Une partie a une ligne pour chaque place que ce bot y tenait.',
  notShown: '(sans enregistrement)',
  game: (n) => `Partie ${n}`,
  gameAgainst: (n, others) => `Partie ${n}${others && `, contre ${others}`}`,
  atMove: (game, n) => `${game} : coup ${n}`,
  seeGame: 'Revoir cette partie',
  seePosition: 'Voir cette position sur le plateau',
  costliest: 'Coups les plus coûteux',
  costliestHelp: 'Le pire coup de chaque partie, avec les chances avant et après.',
  noMistake: 'L’analyse ne trouve aucune erreur.',

  forfeits: (name, cause) => `${name} perd par forfait : ${cause}.`,
  causes: {
    crash: 'il a planté ou s’est arrêté',
    timeout: 'il n’a pas répondu à temps',
    flood: 'il a écrit plus que son coup',
    closed_pipe: 'il a fermé son entrée ou sa sortie',
    illegal_move: 'sa réponse n’était pas un coup permis',
    withdrawn: 'après trop de forfaits de suite, il n’a plus été interrogé',
  },
  remedies: {
    crash: 'Sa sortie d’erreur dit peut-être pourquoi.',
    timeout: 'Une réponse doit finir par un saut de ligne, et le tampon être vidé.',
    flood: 'Tout ce qui n’est pas le coup va sur la sortie d’erreur.',
    closed_pipe: 'Les deux doivent rester ouvertes jusqu’à la fin de son entrée.',
    illegal_move: 'Il faut l’un des noms de la liste « legal » de la vue.',
    withdrawn: 'Ses autres forfaits montrent ce qui n’allait pas.',
  },
  viewSent: 'La vue qui lui a été envoyée',
  noView: 'Aucune vue n’a été gardée.',
  errors: 'Sortie d’erreur',
  errorsHelp: 'Ce que ce programme a écrit, partie par partie. Le milieu d’un long texte est omis.',
  times: {
    title: 'Temps de réflexion',
    answers: 'Réponses',
    median: 'Médiane',
    most: '95\u00a0% en moins de',
    longest: 'Réponse la plus lente',
    start: 'Démarrage le plus lent',
    help: 'De l’envoi d’une vue à une réponse permise. La première réponse d’un nouveau processus est un démarrage, compté à part.',
    started: (time) => `Il a mis ${time} à démarrer et à donner sa première réponse.`,
    inGame: (n, time) =>
      `Sur ${des(n, 'réponse chronométrée', 'réponses chronométrées')}, la plus lente a pris ${time}.`,
  },

  program: 'Programme',
  record: 'Fichier',
  inSeat: (name, seat) => `${name}, à la place ${seat}`,
  noMoves: 'Les coups de cette partie ne peuvent pas être montrés',
  opening: 'Ce coup d’ouverture a été joué au hasard.',
  replaced: 'Le bot « normal » continue à sa place.',
  stopped: 'La partie a été arrêtée à la limite de coups.',
  tooLong:
    'La suite de cette partie est trop longue pour une page. Son fichier contient tous les coups.',
};
