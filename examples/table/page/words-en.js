// The words of the page's own controls, in English; all that tells a game comes from the library.
// Their shape is the type that every other language must have.

/** @typedef {(a: string) => string} One */
/** @typedef {(n: number) => string} Counted */
/** @typedef {(n: number, most: number) => string} Ratio */

/** @type {(n: number, one: string, many?: string) => string} */
const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const en = {
  site: 'The Games Table',
  language: 'Language',
  loading: 'Setting the table…',
  reconnecting: 'Connection lost. Reconnecting…',
  noAnswer: 'The server did not answer. Try again.',
  badLink: 'This link leads to no table',
  badLinkHelp: 'Check that it was copied whole, or ask the host to send it again.',
  newGame: 'New game',

  welcome: 'Pull up a chair',
  lede: 'Games for friends and bots.',
  game: 'Game',
  optional: 'Optional',
  pace: 'Pace of the bots',
  paces: { slow: 'Slow', steady: 'Steady', quick: 'Quick', instant: 'Instant' },
  seats: 'Seats',
  person: 'Person',
  /** @type {Counted} */ player: (n) => `Player ${n}`,
  /** @type {Counted} */ seatName: (n) => `Name of seat ${n}`,
  /** @type {Counted} */ seatPlayer: (n) => `Who plays seat ${n}`,
  start: 'Start the game',

  links: 'Links',
  tableIsSet: 'The table is set',
  linksHelp:
    'Send each person their own link. Whoever has it sees that seat’s secrets and plays for it.',
  localOnly:
    'These links work on this computer only. For other devices to join, open the table by this computer’s network address, after starting it with ',
  spectators: 'Spectators',
  /** @type {One} */ linkOf: (name) => `Link for ${name}`,
  copy: 'Copy',
  copied: 'Copied',
  copyYourself: 'The link is selected, ready to copy.',
  sitHere: 'Sit here',
  watch: 'Watch',
  oneDevice: 'Sharing one device?',
  playAll: 'Play every seat on this screen',
  toTable: 'Go to the table',

  /** @type {One} */ playingAs: (name) => `Playing as ${name}`,
  sharedScreen: 'Every seat on this screen',
  watching: 'Watching',
  /** @type {One} */ passTo: (name) => `Pass the device to ${name}`,
  /** @type {One} */ iAm: (name) => `I am ${name}`,
  stopped: 'This game has reached the server’s limit on moves, and stops here.',
  hint: 'Hint',
  /** @type {One} */ hintIs: (advice) => `Hint: ${advice}`,
  rematch: 'Rematch',
  joinRematch: 'Join the rematch',
  rematchBegun: 'A rematch has begun.',
  record: 'Download the record',
  log: 'The story so far',
  emptyLog: 'Nothing has happened yet.',

  ttt: {
    empty: 'empty',
    /** @type {Ratio} */ cell: (row, column) => `Row ${row}, column ${column}`,
  },

  hangman: {
    keyboard: 'Letters',
    blank: 'blank',
    right: 'in the word',
    wrong: 'not in the word',
    /** @type {Counted} */ letters: (n) => count(n, 'letter'),
    /** @type {Counted} */ left: (n) => `${count(n, 'try', 'tries')} left`,
  },

  battleship: {
    states: { miss: 'missed', hit: 'hit', sunk: 'sunk', ship: 'ship' },
    unplaced: 'not placed',
    yourFleet: 'Your fleet',
    turn: 'Turn',
    random: 'At random',
    across: 'across',
    down: 'down',
    byMouse: 'Click or press Enter to place the ship. Right-click or press R to turn it.',
    byTouch: 'Tap a cell to try the ship there, and tap it again to place it.',
    /** @type {Counted} */ cells: (n) => count(n, 'cell'),
    /** @type {Counted} */ hiddenFleet: (n) => `The hidden fleet · ${count(n, 'shot')}`,
    /** @type {One} */ fleetOf: (name) => `${name}’s fleet`,
  },

  bang: {
    /** @type {Record<string, string>} What a card's corner shows, if not its name's letter. */
    ranks: {},
    deck: 'Draw pile',
    discards: 'Discards',
    roles: 'Roles at this table',
    rows: { hand: 'Your hand', offered: 'Cards on offer' },
    inPlay: 'Cards in play',
    inHand: 'In hand',
    emptyHand: 'Your hand is empty.',
    chooseTarget: 'Now choose a lit target.',
    secretRole: { title: 'Secret role', help: 'You do not know which side this player is on.' },
    tags: { turn: 'Playing', asked: 'Must answer', dead: 'Dead', winner: 'Winner' },
    reach: {
      distance: { title: 'Distance', help: 'How far this player is from you.' },
      range: { title: 'Range', help: 'How far this player can shoot.' },
    },
    /** @type {Ratio} */ life: (life, most) => `Life: ${life} of ${most}`,
    /** @type {Counted} */ cards: (n) => count(n, 'card'),
  },
};
