// What has been chosen in the lobby, which is kept for the next time, and the table that it makes.
import { hashOf } from '../client/address.js';
import { request } from '../client/api.js';
import { times } from '../ui/dom.js';
import { intend, settle } from '../client/intents.js';
import { t } from '../words/language.js';
import { hasSecret, specText } from './options.js';
import { isOffered, seatCount } from './seats.js';
import { PACES } from '../seats/players.js';
import { recall, recallJson, remember } from '../client/storage.js';
import { noteVisit } from '../client/visits.js';

/** @import { Game } from '../types.js' */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {string} pace
 * @property {boolean} hints
 * @property {string} company How several people play: `invite`, `shared` or `links`.
 * @property {Record<string, Record<string, string>>} options By game.
 * @property {Record<number, string>} players The bot of each seat, or '' for a person.
 * @property {Record<string, string>} names By the key of a Place.
 */

/**
 * @typedef {object} Place
 * @property {string | null} bot
 * @property {string} key Whose name it shows: `me`, `person 1` or `bot 1`.
 * @property {string} name
 * @property {boolean} invited Whether its person brings a name.
 */

const BOT_NAMES = ['Sprocket', 'Dusty', 'Pepper', 'Rivet', 'Juniper', 'Copper', 'Domino', 'Flint'];

/** @returns {Setup} */
export function recallSetup() {
  const usual = {
    game: recall('game') ?? 'bang',
    pace: 'steady',
    hints: true,
    company: 'invite',
    options: {},
    players: { 0: '' },
  };
  const setup = { ...usual, ...recallJson('setup') };
  return { ...setup, names: { ...setup.names, me: recall('name') ?? '' } };
}

/** @type {(setup: Setup, games: Game[]) => void} Secrets are not kept. */
export function rememberSetup(setup, games) {
  const options = structuredClone(setup.options);
  for (const game of games)
    for (const { name, secret } of game.options) if (secret) delete options[game.name]?.[name];
  remember('setup', JSON.stringify({ ...setup, options }));
  remember('name', setup.names.me);
}

/** @type {(a: string, b: string) => boolean} */
const isSameName = (a, b) => a.localeCompare(b, undefined, { sensitivity: 'base' }) === 0;

/** @type {(setup: Setup, game: Game) => Place[]} */
export function placesOf({ options, players, names, company }, game) {
  const values = options[game.name] ?? {};
  const bots = times(seatCount(game, values), (i) =>
    i in players && isOffered(game, players[i]) ? players[i] || null : 'normal',
  );
  // Whoever types the secret has no seat.
  const me = hasSecret(game, values) ? -1 : bots.indexOf(null);
  const unused = BOT_NAMES.filter((name) => !isSameName(name, names.me.trim()));
  return bots.map((bot, i) => {
    const key = i === me ? 'me' : `${bot ? 'bot' : 'person'} ${i}`;
    const invited = !bot && i !== me && (me < 0 || company === 'invite');
    const usual = bot ? unused[i % unused.length] : t.player(i + 1);
    return { bot, key, invited, name: (!invited && names[key]?.trim()) || usual };
  });
}

/** @type {(places: Place[]) => string | undefined} */
export const nameGivenTwice = (places) =>
  places.find(({ name }, i) => places.slice(0, i).some((other) => isSameName(other.name, name)))
    ?.name;

/** @type {(text: string) => number} FNV-1a. It tells set-ups apart, without storing a secret word. */
const checksum = (text) =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);

/**
 * Makes the table, and gives the address to go to.
 * @param {Setup} setup
 * @param {Game} game
 */
export async function setTable(setup, game) {
  const values = setup.options[game.name] ?? {};
  const places = placesOf(setup, game);
  const several = places.filter((place) => !place.bot).length > 1;
  const invite = places.some((place) => place.invited);
  const company = invite ? 'invitation' : several ? setup.company : null;
  const me = places.findIndex((place) => place.key === 'me');
  const body = {
    spec: specText(game, values),
    // A seat with no name is called in each reader's own language.
    seats: places.map(({ name, bot, invited }) => ({ name: invited ? '' : name, bot })),
    pace: PACES[setup.pace],
    hints: setup.hints,
    company,
    sit: invite && me >= 0 ? me : null,
    briefing: true,
  };
  const intent = `table ${checksum(JSON.stringify(body))}`;
  const made = await request('tables', { body: { ...body, key: intend(intent).key } });
  const seat = made.token ?? (company === null ? made.tokens.seats[me] : undefined);
  const link = { id: made.id, token: seat ?? made.tokens.host, host: made.tokens.host };
  noteVisit(link, { game: game.name, seated: !!seat });
  settle(intent);
  return hashOf(link, invite || company === 'links' ? '/links' : '');
}
