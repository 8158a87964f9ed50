// The links that this browser has opened, to offer them again. What each one opens is for the server
// to say. A token outlasts rematches, so it names the visit.
import { askTable, asRefusal } from './api.js';
import { asPlayedHere } from './identity.js';
import { recallJson, remember } from './storage.js';

/** @import { Link, Summary } from '../types.js' */

/**
 * @typedef {object} Label What was last heard of a link.
 * @property {boolean} [seated] Whether it is a seat's; unknown until it has been to the board.
 * @property {boolean} [logged] Whether the table's log has told that this browser opened it.
 * @property {string} [game]
 * @property {string} [names] Everybody's.
 * @property {string} [whose] The name of its seat.
 */
/** @typedef {Link & Label} Visit */

const MOST_VISITS = 100;

/** @returns {Visit[]} The latest first. */
export function visits() {
  const stored = recallJson('visits');
  return Array.isArray(stored) ? stored : [];
}

/** @type {(all: Visit[]) => void} */
const save = (all) => remember('visits', JSON.stringify(all.slice(0, MOST_VISITS)));

/** @type {(link: Link) => Visit | undefined} */
export const visitOf = ({ token }) => visits().find((visit) => visit.token === token);

/** @type {(summary: Summary) => Label} */
export function labelOf({ game, seats, own }) {
  const names = seats.map((seat) => seat.name);
  const whose = own.length === 1 ? names[own[0]] : undefined;
  return { game, names: names.filter(Boolean).join(', '), whose };
}

/**
 * @param {Link} link
 * @param {Label} [label]
 */
export function noteVisit(link, label) {
  const { id, token } = link;
  const known = visitOf(link);
  const latest = { ...known, ...label, id, token, host: link.host ?? known?.host };
  // Once the host has a seat, that link stands for both.
  const replaced = [token, latest.seated && latest.host];
  save([latest, ...visits().filter((visit) => !replaced.includes(visit.token))]);
}

/** @param {Link} link */
export function forgetVisit({ token }) {
  save(visits().filter((visit) => visit.token !== token));
}

/**
 * Asks how things stand at a visit's latest rematch, which it leads to from now on.
 * @param {Visit} visit
 * @returns {Promise<Summary>}
 */
export async function lookUp({ id, token }) {
  /** @type {Summary} */
  const summary = asPlayedHere(await askTable({ id, token }, '/summary'));
  if (summary.rematch) return lookUp({ id: summary.rematch, token });
  const update = { id, ...labelOf(summary) };
  save(visits().map((visit) => (visit.token === token ? { ...visit, ...update } : visit)));
  return summary;
}

/**
 * The seats that this browser holds at a table, whichever of its games they were last used in.
 * @param {Summary} table
 */
export async function seatsHeldAt({ id, game }) {
  const likely = visits().filter((visit) => visit.seated && (visit.game ?? game) === game);
  const found = likely.map(async (visit) => {
    try {
      return (await lookUp(visit)).id === id && visitOf(visit);
    } catch (failure) {
      if (asRefusal(failure).status === 0) throw failure;
    }
  });
  return (await Promise.all(found)).flatMap((visit) => visit || []);
}
