// The shapes of the server's JSON (docs/table-api.md), and what a board is given to draw from.

/** @import { Child, Props } from './ui/dom.js' */
/** @import { GridItem, LinesItem } from './boards/outside/types.js' */

/** @typedef {{ title: string, help: string, blue?: boolean, green?: boolean, range?: number }} Entry */
/** @typedef {Entry & { name: string, players: number, options: Option[] }} Game */

/**
 * @typedef {Entry & { name: string, type: string, default: string, min?: number, max?: number,
 *   values?: string[], value_titles?: string[], secret?: boolean }} Option
 */

/**
 * @typedef {object} Catalog
 * @property {string} language
 * @property {Game[]} games
 * @property {(Entry & { name: string })[]} bots
 * @property {Record<'cards' | 'characters' | 'roles', Record<string, Entry>>} bang
 */

/** @typedef {{ type: string, seat: number | null, verb?: string, count?: number }} Happening */
/**
 * @typedef {{ name: string, bot: string | null, away: boolean, stand_in: boolean, free: boolean,
 *   ready: boolean, hints_taken: number, program_failure: { message: string } | null }} Seat
 */
/** @typedef {{ host: string, spectator: string, seats: (string | null)[], invitation?: string }} Tokens */
/** @typedef {{ id: string, token: string, host?: string }} Link With the host's token, if it has it. */
/** @typedef {{ seat: number, number: number }} SeatRequest */
/** @typedef {{ kind: string, name: string, by: string, position: number, event_count: number }} Notice */
/** @typedef {Omit<Table, 'view'> & { game: string, to_move: number | null }} Summary */

/**
 * @typedef {object} View
 * @property {string} game
 * @property {string} spec
 * @property {number | null} to_move
 * @property {boolean} over
 * @property {number[]} winners
 * @property {string[]} legal
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} holder
 * @property {number} pace
 * @property {boolean} can_skip Whether no person is left playing.
 * @property {{ message: string } | null} stalled
 * @property {number} presence It changes with `away` and `stalled`.
 * @property {number} revision
 * @property {number} position
 * @property {number} max_moves
 * @property {Seat[]} seats
 * @property {'invitation' | 'links' | 'shared' | null} company
 * @property {number[]} controls
 * @property {number[]} own The token's seats even under a stand-in: all people's, on a shared device.
 * @property {number[]} recoverable The claimed seats whose person is away, even under a stand-in.
 * @property {number[]} freeable Those that have not moved since their claim.
 * @property {SeatRequest[]} requests Those that wait.
 * @property {Notice[]} notices This game's changes of seats.
 * @property {Notice[]} hint_notices The last 32 hints.
 * @property {boolean} hints
 * @property {number | null} viewer
 * @property {View} view
 * @property {Happening[]} events
 * @property {string[]} sentences
 * @property {string[]} names
 * @property {string} rules
 * @property {string} prompt
 * @property {string} verdict
 * @property {Record<string, string>} labels
 * @property {Record<string, MoveParts>} [parts] In Bang!, of each legal move.
 * @property {Record<string, string>} [unplayable] Why a card of the hand has no move.
 * @property {Record<string, string>} [unusable] The same for green cards.
 * @property {Record<string, string>} [goals]
 * @property {string[]} [ship_titles]
 * @property {(GridItem | LinesItem)[]} [items]
 * @property {Record<string, number[]>} [changed] By grid, the cells that the last move changed.
 * @property {Record<string, number[]>} [played] Those of them that play it, unless it may be a secret.
 * @property {(string | null)[]} [seat_titles] Each seat's `seat.N` phrase.
 * @property {boolean} [has_secrets]
 * @property {string | null} rematch
 * @property {boolean} awaits_author
 * @property {Tokens} [tokens]
 * @property {string} telling The page's own: the story changes whenever this does.
 */

/** @typedef {{ verb: string, card: string | null, target: number | null, target_card: string | null }} MoveParts */
/** @typedef {{ unfinished: boolean, view?: View, parts?: Table['parts'], rest?: string[] | null }} Tried A draft's answer: `rest` is random placements that finish a fleet. */
/** @typedef {{ moves: string[], tried: Tried }} Draft */

/** @typedef {{ move: string, value: number, proven: boolean, ends_in: number }} Evaluation */
/** @typedef {{ cells?: number[][], letters?: Record<string, number>, words?: number, roles?: Record<string, number>[] }} Beliefs */
/** @typedef {{ evaluation: Evaluation[], reason: string, beliefs: Beliefs }} Hint */
/**
 * @typedef {object} Rating
 * @property {string} move
 * @property {number | null} rank From 1, among the best few.
 * @property {number} shade From 0 for the worst move to 1 for the best.
 * @property {string} figure Its worth, short enough for a cell.
 * @property {string} worth
 */
/**
 * @typedef {{ reason: string, beliefs: Beliefs, best: Rating[], othersLose: boolean,
 *   ratings: Map<string, Rating> }} Advice
 */

/**
 * @template V
 * @typedef {object} Scene
 * @property {Table} table As it would be after the draft.
 * @property {V & View} view
 * @property {Table & { view: V }} actual As it is.
 * @property {Draft | null} draft
 * @property {import('./table/actions.js').Actions} actions
 * @property {number} fresh The index of the first event that came with the last update.
 * @property {Catalog} catalog
 * @property {string | null} hint The move that was suggested for this position.
 * @property {Advice | null} advice The rest of that hint.
 * @property {string} [legend] What its marks on the board mean.
 * @property {(move: string) => void} play
 * @property {(move: string) => Props} control The attributes of a thing that plays this move.
 * @property {() => void} redraw
 * @property {(moves: string[], buttons?: Child, text?: string, cancel?: Child) => Child} prompt The
 *   bar that says what is asked, with a labelled button for each of the moves that the board has no
 *   control for. `cancel` replaces the button that drops a draft.
 */

/**
 * @template V
 * @typedef {object} Board
 * @property {(view: V) => boolean} [hasSecrets] Whether people who share a screen must take turns.
 * @property {(view: V) => number} [turnOf] Whose turn it is, even while another seat answers.
 * @property {(tried: Tried) => boolean} [keepsDraft] Whether a move is only a step of a choice.
 * @property {boolean} [typesAhead] Whether a move may be made before the last is answered.
 * @property {(scene: Scene<V>) => Child} [briefing] Who the viewer is in this game.
 * @property {() => string} [tips] How to work the board.
 * @property {(advice: Advice, view: V) => string | undefined} [legend]
 * @property {(move: Evaluation, view: V) => Partial<Rating> | undefined} [worthOf] If not a chance.
 * @property {(view: V) => boolean} [hintsOneMove] Whether the runners-up would say nothing.
 * @property {(scene: Scene<V>) => Child} draw
 * @property {(scene: Scene<V>, event: KeyboardEvent) => void} [onKey]
 */

/**
 * @typedef {object} Screen
 * @property {(catalog: Catalog) => Child} draw
 * @property {() => void} [drawn]
 * @property {() => boolean} [isUpToDate]
 * @property {() => Child} [toolbar] Its buttons in the masthead.
 */

export {};
