// The page's words in English. Their shape is the type that every other language must have.
import { bang } from './words-bang-en.js';

/** @typedef {(a: string, b: string, c: string) => string} Three */
/** @typedef {(a: string, b: string) => string} Two */
/** @typedef {(a: string) => string} One */
/** @typedef {(n: number) => string} Counted */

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
  lede: 'Four games, for friends and bots.',
  game: 'Game',
  games: {
    ttt: { title: 'Tic-tac-toe', blurb: 'Three in a row' },
    hangman: { title: 'Hangman', blurb: 'Find the word in time' },
    battleship: { title: 'Battleship', blurb: 'Sink the hidden fleet' },
    bang: { title: 'Bang!', blurb: 'Secret roles, loud guns' },
  },
  options: {
    players: 'Players',
    difficulty: 'Difficulty',
    lang: 'Dictionary',
    tries: 'Tries',
    word: 'A word for a friend to find',
    width: 'Width',
    height: 'Height',
    fleet: 'Lengths of the ships',
    repeats: 'Allow shooting a cell twice',
    open: 'Open game: show every hand and role',
    sid: 'Include Sid Ketchum',
  },
  difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard', master: 'Master' },
  optional: 'Optional',
  solo: 'Solo',
  match: 'Two fleets',
  pace: 'Pace of the bots',
  paces: { slow: 'Slow', steady: 'Steady', quick: 'Quick', instant: 'Instant' },
  seats: 'Seats',
  person: 'Person',
  bots: { random: 'Random bot', normal: 'Normal bot', hard: 'Hard bot' },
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
  /** @type {One} */ waitingFor: (name) => `${name} is thinking…`,
  /** @type {One} */ wins: (name) => `${name} wins!`,
  draw: 'It’s a draw.',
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
    cells: [
      'top left',
      'top middle',
      'top right',
      'middle left',
      'centre',
      'middle right',
      'bottom left',
      'bottom middle',
      'bottom right',
    ],
    empty: 'empty',
    /** @type {Two} */ ask: (name, mark) => `${name}, place your ${mark}.`,
    /** @type {Two} */ marks: (name, cell) => `${name} takes the ${cell}.`,
  },

  hangman: {
    keyboard: 'Letters',
    blank: 'blank',
    /** @type {(n: number, letters: string) => string} */ word: (n, letters) =>
      `${count(n, 'letter')}: ${letters}.`,
    /** @type {(used: number, tries: number) => string} */ gallows: (used, tries) =>
      `The gallows: ${used} of ${tries} tries used`,
    /** @type {Counted} */ left: (n) => `${count(n, 'try', 'tries')} left`,
    /** @type {One} */ ask: (name) => `${name}, pick or type a letter.`,
    /** @type {One} */ right: (letter) => `${letter}, in the word`,
    /** @type {One} */ wrong: (letter) => `${letter}, not in the word`,
    /** @type {(name: string, letter: string, n: number) => string} */
    hit: (name, letter, n) =>
      `${name} tries ${letter}, which appears ${['once', 'twice'][n - 1] ?? `${n} times`}.`,
    /** @type {Two} */ miss: (name, letter) => `${name} tries ${letter}, but there is none.`,
    /** @type {Two} */ won: (name, word) => `${name} found the word: ${word}!`,
    /** @type {Two} */ lost: (name, word) => `${name} is out of tries. The word was ${word}.`,
  },

  battleship: {
    /** @type {Record<string, string>} The library names them in English. */
    ships: {},
    states: { miss: 'missed', hit: 'hit', sunk: 'sunk', ship: 'ship' },
    unplaced: 'not placed',
    yourFleet: 'Your fleet',
    turn: 'Turn',
    random: 'At random',
    clear: 'Take the ships back',
    across: 'across',
    down: 'down',
    byMouse: 'Click or press Enter to place the ship. Right-click or press R to turn it.',
    byTouch: 'Tap a cell to try the ship there, and tap it again to place it.',
    noRoom: 'There is no room left for the next ship.',
    /** @type {Counted} */ unnamed: (n) => `${n}-cell ship`,
    /** @type {Counted} */ cells: (n) => count(n, 'cell'),
    /** @type {Counted} */ hiddenFleet: (n) => `The hidden fleet · ${count(n, 'shot')}`,
    /** @type {One} */ fleetOf: (name) => `${name}’s fleet`,
    /** @type {Two} */ askPlace: (name, ship) => `${name}, place your ${ship}.`,
    /** @type {One} */ askShot: (name) => `${name}, choose where to fire.`,
    /** @type {One} */ placing: (name) => `${name} is placing ships…`,
    /** @type {One} */ aiming: (name) => `${name} is taking aim…`,
    /** @type {Two} */ places: (name, ship) => `${name} places the ${ship}.`,
    /** @type {One} */ clears: (name) => `${name} takes the ships back.`,
    /** @type {Two} */ miss: (name, cell) => `${name} fires at ${cell}, and misses.`,
    /** @type {Two} */ hit: (name, cell) => `${name} fires at ${cell}: a hit!`,
    /** @type {Three} */ sunk: (name, cell, ship) =>
      `${name} fires at ${cell}, and sinks the ${ship}!`,
    /** @type {(name: string, n: number) => string} */ won: (name, n) =>
      `${name} wins in ${count(n, 'shot')}!`,
  },

  bang,
};
