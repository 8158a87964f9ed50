// Bang!'s view, as docs/bang.md gives it, and what the viewer is choosing.

/**
 * @typedef {object} BangSeat
 * @property {string} character
 * @property {string | null} role
 * @property {boolean} alive
 * @property {number} life
 * @property {number} max_life
 * @property {number} hand_count
 * @property {string[] | null} hand
 * @property {string[]} known
 * @property {string[]} in_play
 * @property {string[]} fresh
 * @property {string | null} copies
 * @property {number} range
 * @property {number | null} distance
 */

/**
 * @typedef {object} BangView
 * @property {number} turn
 * @property {boolean} open
 * @property {Record<string, number>} role_count
 * @property {number} draw_count
 * @property {string[]} draw_pile
 * @property {string[]} discard
 * @property {number} offered_count
 * @property {string[]} offered
 * @property {BangSeat[]} seats
 */

/** @typedef {import('../../types.js').Scene<BangView> & Choice} BangScene */

/**
 * A card of the hand, of those on offer or of those laid in play; or else the seat's ability.
 * @typedef {{ row: 'hand' | 'offered' | 'laid' | 'ability', card: string | null }} Source
 */

/**
 * A legal move, and what to click to choose it.
 * @typedef {object} Move
 * @property {string} name
 * @property {string} verb
 * @property {Source | null} source What to choose first.
 * @property {string | null} target What to aim at then, as a `targetKey`.
 */

/**
 * What has been chosen so far, and what that allows.
 * @typedef {object} Choice
 * @property {Move[]} moves Every legal move.
 * @property {Move[]} next Those that start with what is chosen, or with nothing.
 * @property {Source & { place: number } | null} chosen `place` tells identical cards apart.
 * @property {string | null} aimed The target that is chosen.
 * @property {(target: string, event: MouseEvent) => void} aim
 * @property {(source: Source, place: number, event: MouseEvent) => void} choose
 */

export {};
