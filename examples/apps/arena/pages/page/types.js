// The shapes of a page's lines, as the C files of the folder above write them.

/** @import { Evaluation } from '../../../table/page/review/chances.js' */
/** @import { Catalog } from '../../../table/page/types.js' */

/** @typedef {{ value: number, low: number | null, high: number | null }} Estimate Null is infinite. */
/** @typedef {Estimate & { games: number, wins: number }} Rate */
/** @typedef {{ value: number, error: number | null }} Mean */
/** @typedef {Estimate & { bot: number, points: number[] }} Standing The points are by rank. */

/**
 * @typedef {object} Bot
 * @property {string} name
 * @property {Rate} [rate] Missing if it only filled seats.
 * @property {Record<string, Rate>} roles
 * @property {number} forfeits
 * @property {Mean} [score]
 * @property {Mean} [moves]
 */

/**
 * @typedef {object} Run
 * @property {string} spec
 * @property {number} players
 * @property {number} games
 * @property {number} drawn
 * @property {number} capped
 * @property {number} unshown
 * @property {boolean} evaluated
 * @property {Bot[]} bots
 * @property {Standing[][]} leagues Of all the bots, then of groups. None unless in a round robin.
 * @property {(Estimate & { bot: number, other: number }) | null} baseline
 * @property {{ games: number, distinct: number, at_least: boolean, few: boolean } | null} variety
 * @property {Record<string, Catalog>} catalogs By language.
 */

/**
 * @typedef {object} Row
 * @property {number} game From 1.
 * @property {string} seed
 * @property {number[]} bots By seat.
 * @property {number} moves
 * @property {string | null} word
 * @property {string | null} problem Why its moves cannot be shown.
 */

/** @typedef {{ cause: string, detail: string | null, position: number }} Forfeit */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {number} bot
 * @property {string} outcome
 * @property {number[]} times In milliseconds.
 * @property {number} start For a new process's first answer, or 0.
 * @property {string} [role]
 * @property {number} [score]
 * @property {Forfeit} [forfeit]
 * @property {{ position: number, cost: number, played: Evaluation, best: Evaluation } | null} [costliest]
 */

/** @typedef {Row & Seat & { has_errors: boolean }} Entry A line of a bot's page. */
/** @typedef {Seat & { view: string | null, errors: string | null }} NotedSeat */
/** @typedef {Row & { seats: NotedSeat[], openings: number, record: string | null }} Facts */

export {};
