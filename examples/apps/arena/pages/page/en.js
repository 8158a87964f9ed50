// The report's words in English. Their shape is the type that every other language must have.

/** @import { Counted, One, Ratio } from '../../../table/page/words/en.js' */
/** @typedef {(a: string, b: string) => string} Two */

/** @type {(n: number, noun: string) => string} */
const some = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

export const en = {
  /** @type {One} */ site: (game) => `${game} tournament`,
  loading: 'Loading…',
  noFile: 'This page’s file is missing or damaged',
  noFileHelp:
    'Copy or unpack the report’s whole folder. If the run or the writing of its report has not ended, the pages are not there yet.',
  noPage: 'This report has no such page',
  /** @type {One} */ percent: (n) => `${n}%`,
  /** @type {Two} */ range: (low, high) => `${low} to ${high}`,
  /** @type {Ratio} */ more: (n, all) => `Show more (${n} of ${all} shown)`,
  columns: {
    bot: 'Bot',
    interval: '95% interval',
    wins: 'Won',
    games: 'Games',
    score: 'Mean score',
    moves: 'Moves',
    forfeits: 'Forfeits',
    game: 'Game',
    result: 'Result',
    against: 'Opponent',
    seat: 'Seat',
    word: 'Word',
    seed: 'Seed',
  },

  standings: 'Standings',
  /** @type {Counted} */ games: (n) => some(n, 'game'),
  /** @type {Counted} */ drawn: (n) => `${n} drawn`,
  /** @type {Counted} */ capped: (n) => `${n} stopped at the move cap`,
  /** @type {Counted} */ unshown: (n) =>
    `The moves of ${some(n, 'game')} cannot be shown, for lack of a sound record. The results still count.`,
  /** @type {(n: number, all: number, atLeast: boolean) => string} */
  differed: (n, all, atLeast) =>
    `${atLeast ? 'at least ' : ''}${n.toLocaleString('en')} of ${some(all, 'compared game')} differed`,
  fewDiffered:
    'Few of the games differed, and the intervals count each repeat as new evidence. More random moves at the start (--openings) give more variety.',
  ratings: 'Ratings',
  ratingsHelp:
    'Choose a name for that bot’s games. Each line is a 95% interval: where two overlap widely, the order could be chance.',
  unbounded:
    'Some bots took every point from those below, so that gap could be of any size: an arrow has no bound, and between thick rules an interval compares a bot only with its own group.',
  crossTable: 'Cross-table',
  crossHelp:
    'Each row’s score against each column, in %, with a draw as half a win. Blue is ahead, and orange behind. Choose a square for the games.',
  /** @type {(bot: string, other: string, points: number, all: number) => string} */
  scored: (bot, other, points, all) =>
    `${bot} against ${other}: ${points} of ${some(all, 'point')}`,
  winRates: 'Win rates',
  ratesHelp: 'The share of its games that each bot won, with the 95% interval.',
  /** @type {(bot: string, other: string, gain: string, range: string) => string} */
  gain: (bot, other, gain, range) =>
    `${bot} against the baseline ${other}, in the same seat: ${gain} points (${range}).`,

  /** @type {Ratio} */ rank: (n, all) => `Rank ${n} of ${all}`,
  /** @type {(share: string, games: number) => string} */
  wonOf: (share, games) => `Won ${share} of ${some(games, 'game')}`,
  /** @type {Record<string, string>} */
  outcomes: { won: 'won', drawn: 'drawn', lost: 'lost', forfeited: 'forfeited', capped: 'stopped' },
  any: 'Any',
  noGame: 'No game is like that.',
  severalSeats: 'A game has a line for each seat that this bot had.',
  notShown: '(no record)',
  /** @type {Counted} */ game: (n) => `Game ${n}`,
  /** @type {(n: number, others: string) => string} */
  gameAgainst: (n, others) => `Game ${n}${others && `, against ${others}`}`,
  /** @type {(game: string, n: number) => string} */ atMove: (game, n) => `${game}: move ${n}`,
  seeGame: 'Step through this game',
  seePosition: 'See this position on the board',
  costliest: 'Costliest moves',
  costliestHelp: 'The worst move of each game, with the outlook before and after it.',
  noMistake: 'The review finds no mistake.',

  /** @type {Two} */ forfeits: (name, cause) => `${name} forfeited: ${cause}.`,
  /** @type {Record<string, string>} */
  causes: {
    crash: 'it crashed or quit',
    timeout: 'it did not answer in time',
    flood: 'it wrote more than its move',
    closed_pipe: 'it closed its input or its output',
    illegal_move: 'its answer was not a legal move',
    withdrawn: 'it had forfeited too many games in a row, and was not asked again',
  },
  /** @type {Record<string, string>} */
  remedies: {
    crash: 'Its standard error may say why.',
    timeout: 'An answer must end with a newline, and be flushed.',
    flood: 'Everything but the move belongs on standard error.',
    closed_pipe: 'Both must stay open until its input ends.',
    illegal_move: 'It must be one of the names in the view’s “legal”.',
    withdrawn: 'Its other forfeits show what went wrong.',
  },
  viewSent: 'The view that it was sent',
  noView: 'No view was kept.',
  errors: 'Standard error',
  errorsHelp: 'What this program wrote, game by game. The middle of a long text is left out.',
  times: {
    title: 'Thinking times',
    answers: 'Answers',
    median: 'Median',
    most: '95% within',
    longest: 'Longest answer',
    start: 'Slowest start',
    help: 'From the sending of a view to a legal answer. The first answer of a new process is a start, and is counted apart.',
    /** @type {One} */ started: (time) => `It took ${time} to start and give its first answer.`,
    /** @type {(n: number, time: string) => string} */
    inGame: (n, time) => `The longest of ${some(n, 'timed answer')} took ${time}.`,
  },

  program: 'Program',
  record: 'Record',
  /** @type {(name: string, seat: number) => string} */ inSeat: (name, seat) =>
    `${name}, in seat ${seat}`,
  noMoves: 'The moves of this game cannot be shown',
  opening: 'This opening move was played at random.',
  replaced: 'The bot “normal” plays on in its seat.',
  stopped: 'The game was stopped at the move cap.',
  tooLong: 'The rest of this game is too long for a page. Its record has every move.',
};
