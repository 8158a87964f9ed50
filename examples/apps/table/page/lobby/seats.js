// How many seats a game has with the options chosen, and which bots can take one. Only the server
// can tell, but for the count of a built-in game.
import { isBuiltIn } from '../boards/games.js';
import { request } from '../client/api.js';
import { hasSecret, specText } from './options.js';

/** @import { Game } from '../types.js' */
/** @import { Values } from './options.js' */

/** @type {Map<string, { players: number, refused_bots: string[] }>} By game: the last answer. */
const answers = new Map();
let latest = '';

/** @type {(game: Game, chosen: Values) => number} */
export const seatCount = (game, chosen) =>
  isBuiltIn(game.name)
    ? Number(chosen.players ?? game.players)
    : (answers.get(game.name)?.players ?? game.players);

/** @type {(game: Game, bot: string) => boolean} */
export const isOffered = (game, bot) => !answers.get(game.name)?.refused_bots.includes(bot);

/**
 * Brings both up to date. Options that are refused leave them as they are.
 * @param {Game} game
 * @param {Values} chosen
 * @param {() => void} changed
 * @param {boolean} afresh Whether to ask even for the same options as last time.
 */
export async function askOfSeats(game, chosen, changed, afresh = false) {
  const spec = specText(game, hasSecret(game, chosen) ? {} : chosen);
  if (spec === latest && !afresh) return;
  latest = spec;
  const answer = await request('spec', { body: { spec } }).catch(() => null);
  if (!answer || spec !== latest) return;
  answers.set(game.name, answer);
  changed();
}
