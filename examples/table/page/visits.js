// The tables that this browser has been to. A token outlasts rematches, so it names the visit.
import { recallJson, remember } from './storage.js';

/** @import { Link } from './types.js' */

/**
 * @typedef {object} Extras
 * @property {string} [host] The host's token, if the table was made here.
 * @property {boolean} [author] Whether its secret, such as hangman's word, was typed here.
 * @property {boolean} [seated] Whether the token is a seat's; unknown until it has been used.
 * @property {boolean} [shared] Whether several people have played it on this screen.
 * @property {Record<number, string>} [lent] The tokens of seats that a shared screen handed to bots.
 */
/** @typedef {Link & Extras} Visit */

const MOST_VISITS = 100;

/** @returns {Visit[]} The latest first. */
export function visits() {
  const stored = recallJson('visits');
  return Array.isArray(stored) ? stored : [];
}

/** @type {(link: Link) => Visit | undefined} */
export const visitOf = ({ token }) => visits().find((visit) => visit.token === token);

/** @type {(id: string) => Visit[]} */
export const seatsHeldAt = (id) => visits().filter((visit) => visit.id === id && visit.seated);

/** @type {(id: string) => boolean} */
export const isHosted = (id) => visits().some((visit) => visit.id === id && visit.host);

/**
 * @param {Link} link
 * @param {Extras} [extras]
 */
export function noteVisit({ id, token }, extras) {
  const all = visits();
  const { host, author } = all.find((visit) => visit.id === id && visit.host) ?? {};
  const latest = { host, author, ...visitOf({ id, token }), ...extras, id, token };
  const others = all.filter((visit) => visit.token !== token);
  // Once the host has a seat, that visit stands for both.
  const kept = others.filter(
    (visit) => !latest.seated || visit.token !== latest.host || visit.shared,
  );
  remember('visits', JSON.stringify([latest, ...kept].slice(0, MOST_VISITS)));
}

/** @param {Link} link */
export function forgetVisit({ token }) {
  remember('visits', JSON.stringify(visits().filter((visit) => visit.token !== token)));
}

/** @type {(link: Link, screen?: string) => string} */
export const hashOf = ({ id, token }, screen = '') => `#${id}/${token}${screen}`;
