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
  slow: 'The server is slow to answer…',
  noAnswer: 'The server did not answer. Try again.',
  badLink: 'This link leads to no table',
  badLinkHelp: 'Check that it was copied whole, or ask the host to send it again.',
  noGame: {
    title: 'This table waits for its game',
    help: 'Nothing is lost. It opens here by itself once whoever runs the server loads that game.',
  },
  newGame: 'New game',
  close: 'Close',
  cancel: 'Cancel',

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
  yourName: 'Your name',
  invited: 'Invited',
  company: 'People play',
  companies: { invite: 'With one invitation', shared: 'On this device', links: 'With a link each' },
  /** @type {One} */ nameTwice: (name) => `Two seats are named ${name}. Give each its own name.`,
  start: 'Start the game',
  mine: {
    title: 'My games',
    yourTurn: 'Your turn',
    over: 'Finished',
    noAnswer: 'No answer from the server',
    missing: 'Not on the server at present',
    awaitsGame: 'Waiting for its game to be loaded',
    notYours: 'No longer your seat',
    forget: 'Forget this game',
    reallyForget:
      'This game may not be over, and without its link you cannot come back. Forget it?',
    /** @type {One} */ turnOf: (name) => `${name} to play`,
    /** @type {Counted} */ more: (n) => count(n, 'more game'),
  },

  links: 'Links',
  tableIsSet: 'The table is set',
  linksHelp:
    'Send each person their own link. Whoever has it sees that seat’s secrets and plays for it.',
  invitationHelp: 'Send this one link to everybody. Each gets a seat that nobody else can see.',
  scanHelp:
    'Everybody scans this code, or opens the link. Each gets a seat that nobody else can see.',
  sharedHelp: 'Every seat is played on this device, so only spectators need a link.',
  noAddress: {
    loopback:
      'Other devices cannot join, since the server listens to this computer alone. To let them in, start it with ',
    no_network: 'Other devices cannot join, since this computer is on no network.',
  },
  address: 'This computer’s address',
  qrCode: 'QR code of the invitation',
  invitation: 'Invitation',
  joinHere: 'Join here',
  spectators: 'Spectators',
  /** @type {One} */ linkOf: (name) => `Link for ${name}`,
  copy: 'Copy',
  copied: 'Copied',
  copyYourself: 'The link is selected, ready to copy.',
  sitHere: 'Sit here',
  watch: 'Watch',
  oneDevice: 'Sharing one device?',
  playAll: 'Play every seat on this screen',
  linkEach: 'Give each person a link instead',
  toTable: 'Go to the table',
  timeToPlay: {
    yourTurn: 'It is your turn.',
    awaited: 'The game is waiting for you.',
    allHere: 'Everybody is here. It is time to play.',
    begun: 'The game has begun.',
    /** @type {One} */ sit: (name) => `It is ${name}’s turn. Sit at your seat to play.`,
  },

  /** @type {One} */ invitedTo: (game) => `Come and play ${game}`,
  takeSeat: 'Take a seat',
  /** @type {One} */ backToSeat: (name) => `Back to ${name}’s seat`,
  tableIsFull: 'Every seat is taken, but you can watch.',
  gameIsOver: 'This game is over. If there is a rematch, this page will lead to it.',
  lost: {
    question: 'Did you have a seat on another device?',
    notYet: 'Did you have a seat? Close its page, and once it is away you can ask for it here.',
    /** @type {One} */ waiting: (name) =>
      `Waiting for another player to agree that you are ${name}…`,
    /** @type {One} */ waitingForHost: (name) =>
      `Nobody else has a seat, so the host must agree that you are ${name}…`,
    /** @type {Counted} */ number: (n) => `Request ${n}`,
    /** @type {One} */ asked: (name) =>
      `Someone says “I am ${name}”, and would get that seat and its secrets. Agree only if ${name} sees this number:`,
    /** @type {One} */ askedForMine: (name) =>
      `Someone says “I am ${name}”, and would get your seat. Agree only if your other device shows this number:`,
    /** @type {One} */ askedHere: (name) =>
      `This browser asked for ${name}’s seat, so someone on another device must agree.`,
    /** @type {One} */ agree: (name) => `Yes, it is ${name}`,
    refuse: 'Refuse',
    title: 'This seat is no longer yours',
    help: 'Open the invitation again to take a free seat, or to ask for yours once it is away.',
  },
  otherDevice: {
    title: 'Go on on another device',
    help: 'Open this link there, and keep it to yourself: whoever has it sees your secrets and plays for you.',
    code: 'QR code of your link',
  },
  /** @type {One} */ free: (name) => `Free ${name}’s seat`,
  /** @type {One} */ reallyFree: (name) =>
    `${name} will lose this seat, and the next person to join will get it. Free it?`,
  theHost: 'The host',
  freeSeat: 'a free seat',
  /** @type {Record<string, (name: string, by: string) => string>} */
  notices: {
    joined: (name) => `${name} takes a seat.`,
    handed_over: (name, by) => `${by} lets a bot play${by === name ? '' : ` for ${name}`}.`,
    taken_back: (name) => `${name} takes over from the bot.`,
    links: () => 'The host gives each person a link.',
    shared: () => 'The host now plays every seat on one device, which shows the secrets of each.',
    host_sat: (name) => `The host sits at ${name}’s seat.`,
    opened: (name) => `${name}’s link is opened for the first time.`,
    opened_again: (name) =>
      `${name}’s link is opened in another browser, which sees that seat too.`,
    recovered: (name, by) =>
      `${by} agrees that someone on another device is ${name}. The seat and its secrets go there, and its old link stops working.`,
    freed: (name, by) => `${by} frees ${name}’s seat. Whoever sat there may have seen its secrets.`,
  },

  playersAndPace: 'Players and pace',
  status: { away: 'Away', free: 'Not joined', standIn: 'Bot stands in' },
  /** @type {One} */ isAway: (name) => `${name} is away.`,
  /** @type {One} */ notJoined: (name) => `${name} has not joined yet.`,
  /** @type {One} */ isReading: (name) => `Waiting for ${name} to be ready…`,
  /** @type {One} */ standInFor: (name) => `Let a bot play for ${name}`,
  /** @type {One} */ giveBack: (name) => `${name} is back`,
  /** @type {One} */ botIsStuck: (why) => `The bot cannot move, and will try again. ${why}.`,
  standInForMe: 'Let a bot play for me',
  botPlaysForYou: 'A bot is playing for you.',
  takeBack: 'Take my seat back',
  skip: 'Skip to the end',
  howToPlay: 'How to play',
  ready: 'I am ready',

  /** @type {One} */ playingAs: (name) => `Playing as ${name}`,
  sharedScreen: 'Shared screen',
  watching: 'Watching',
  /** @type {One} */ passTo: (name) => `Pass the device to ${name}`,
  passOn: 'Pass the device on',
  /** @type {One} */ iAm: (name) => `I am ${name}`,
  stopped: 'This game has reached the server’s limit on moves, and stops here.',
  hint: 'Hint',
  /** @type {One} */ hintIs: (advice) => `Hint: ${advice}`,
  rematch: 'Rematch',
  randomRematch: 'Rematch with a random word',
  nextWord: 'The next word',
  awaitingWord: 'Waiting for the next word…',
  joinRematch: 'Join the rematch',
  rematchBegun: 'A rematch has begun.',
  record: 'Download the record',
  review: {
    open: 'Review',
    back: 'Previous move',
    next: 'Next move',
    start: 'The start, with every secret shown.',
    /** @type {Ratio} */ move: (n, last) => `Move ${n} of ${last}.`,
  },
  log: 'The story so far',
  emptyLog: 'Nothing has happened yet.',

  ttt: {
    empty: 'empty',
    /** @type {(row: number | string, column: number | string) => string} */
    cell: (row, column) => `Row ${row}, column ${column}`,
  },

  preset: 'Board',
  /** @type {Record<string, Record<string, string>>} */
  presets: { mnk: { five: '15×15', small: '9×9', four: 'Four in a row' } },

  mnk: {
    playHere: 'Play here',
    nudges: ['Left', 'Up', 'Down', 'Right'],
    tips: 'Where the cells are small, tap one to aim, and again to play.',
    /** @type {Counted} */ column: (n) => `Column ${n}`,
  },

  outside: {
    hidden: 'hidden',
    none: 'none',
    changed: 'just changed',
    played: 'just played',
    winning: 'winning',
    moves: 'Moves',
    noMatch: 'No move matches.',
    tips: 'The cells that you can play are green, and those that the last move changed are yellow, with a frame where it was played.',
    /** @type {Counted} */ find: (n) => `Find one of ${n} moves`,
    /** @type {Counted} */ more: (n) => `Show more (${n} left)`,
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
    queued: 'your next shot',
    unplaced: 'not placed',
    yourFleet: 'Your fleet',
    turn: 'Turn',
    random: 'At random',
    confirm: 'Confirm fleet',
    clear: 'Clear',
    /** @type {Record<string, string>} */ ways: { h: 'across', v: 'down' },
    byMouse: 'Click to place a ship, or to pick it up again. Right-click or press R to turn it.',
    byTouch: 'Tap a cell to try the ship, and again to place it. Tap a ship to move it.',
    isWhole: 'Move any ship, or confirm your fleet.',
    noRoom: 'The rest of the fleet no longer fits. Move a ship, or clear the grid.',
    /** @type {One} */ moveShip: (ship) => `${ship}: choose its new place.`,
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
    rows: { hand: 'Your hand', offered: 'Cards on offer', laid: 'In play' },
    inPlay: 'Cards in play',
    inHand: 'In hand',
    copies: 'Copies',
    useAbility: 'Use your ability',
    emptyHand: 'Your hand is empty.',
    chooseTarget: 'Now choose a lit target.',
    secretRole: { title: 'Secret role', help: 'You do not know which side this player is on.' },
    yourRole: 'Your role',
    yourCharacter: 'Your character',
    tips: 'Choose a card, and a lit target if it needs one; only the bar’s buttons play. Tap or point at any card, character or role to read what it does, or why a card is greyed. Bullets are life points; the double arrow is a distance from you, and the sight a range.',
    tags: { you: 'You', turn: 'Playing', asked: 'Must answer', dead: 'Dead', winner: 'Winner' },
    reach: {
      distance: { title: 'Distance', help: 'How far this player is from you.' },
      range: { title: 'Range', help: 'How far this player can shoot.' },
    },
    /** @type {One} */ youAre: (name) => `You are ${name}.`,
    /** @type {Ratio} */ life: (life, most) => `Life: ${life} of ${most}`,
    /** @type {Counted} */ cards: (n) => count(n, 'card'),
  },
};
