// How many seats a game has with the options chosen. Only the server can tell for a game from outside.
import { isBuiltIn } from '../boards/games.js';
import { request } from '../client/api.js';
import { specText } from './options.js';

/** @import { Game } from '../types.js' */
/** @import { Values } from './options.js' */

/** @type {Map<string, number>} By game: the last count that the server gave. */
const counts = new Map();
let latest = '';

/** @type {(game: Game, chosen: Values) => number} */
export const seatCount = (game, chosen) =>
  isBuiltIn(game.name)
    ? Number(chosen.players ?? game.players)
    : (counts.get(game.name) ?? game.players);

/**
 * Brings seatCount() up to date. Options that are refused leave it as it is.
 * @param {Game} game
 * @param {Values} chosen
 * @param {() => void} changed
 * @param {boolean} afresh Whether to ask even for the same options as last time.
 */
export async function countSeats(game, chosen, changed, afresh = false) {
  const spec = specText(game, chosen);
  if (isBuiltIn(game.name) || (spec === latest && !afresh)) return;
  latest = spec;
  const answer = await request('spec', { body: { spec } }).catch(() => null);
  if (!answer || spec !== latest) return;
  counts.set(game.name, answer.players);
  changed();
}
