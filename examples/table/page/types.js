// The shapes of the server's JSON (docs/table-api.md), and what a board is given to draw from.

/** @import { Child } from './dom.js' */

/** @typedef {{ title: string, help: string, blue?: boolean, range?: number }} Entry */

/**
 * @typedef {object} Catalog
 * @property {string[]} games
 * @property {string[]} bots
 * @property {{ min_players: number, max_players: number, cards: Record<string, Entry>,
 *   characters: Record<string, Entry>, roles: Record<string, Entry> }} bang
 */

/** @typedef {{ name: string, bot: string | null }} Seat */
/** @typedef {{ host: string, spectator: string, seats: (string | null)[] }} Tokens */
/** @typedef {{ id: string, token: string }} Link */

/**
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} to_move
 * @property {boolean} over
 * @property {number[]} winners
 * @property {string[]} legal
 */

/**
 * @typedef {object} Table
 * @property {number} revision
 * @property {number} position
 * @property {number} max_moves
 * @property {Seat[]} seats
 * @property {number[]} controls
 * @property {number | null} viewer
 * @property {View} view
 * @property {unknown[]} events
 * @property {string | null} rematch
 * @property {Tokens} [tokens]
 */

/**
 * @template V, E
 * @typedef {object} Scene
 * @property {Table} table
 * @property {V & View} view
 * @property {E[]} events
 * @property {number} fresh The index of the first event that came with the last update.
 * @property {Catalog} catalog
 * @property {string | null} hint The move that was suggested for this position.
 * @property {(seat: number | null) => string} name
 * @property {(move: string) => void} play
 * @property {() => void} placeAtRandom
 * @property {() => void} redraw
 * @property {(text: string, ...actions: Child[]) => Child} prompt The bar that says what is asked.
 */

/** @typedef {{ text: string, tone?: 'heading' | 'good' | 'bad' | 'quiet' }} Line */

/**
 * @template V, E
 * @typedef {object} Board
 * @property {(view: V) => boolean} hasSecrets Whether people who share a screen must take turns.
 * @property {(scene: Scene<V, E>) => Child} draw
 * @property {(scene: Scene<V, E>, index: number) => Line | null} tell An event, for the log.
 * @property {(scene: Scene<V, E>, move: string) => string} advise A hint, in words.
 * @property {(scene: Scene<V, E>, event: KeyboardEvent) => void} [onKey]
 */

/**
 * @typedef {object} Screen
 * @property {(catalog: Catalog) => Child} draw
 * @property {() => void} [drawn]
 */

export {};
