// Who this screen is. It follows from the address and the server's answer, and from nothing else.
import { hashOf } from './address.js';

/** @import { Link, Summary, Table } from '../types.js' */

/** @type {(table: Pick<Table, 'seats'>) => number[]} People's seats, even while a bot stands in. */
export const peopleAt = ({ seats }) =>
  [...seats.keys()].filter((i) => !seats[i].bot || seats[i].stand_in);

/** @type {(table: Pick<Table, 'seats'>) => number[]} */
export const claimedSeats = (table) => peopleAt(table).filter((seat) => !table.seats[seat].free);

/** @type {(table: Summary) => boolean} So has a table that does not say how it is played. */
export const hasLinkEach = (table) =>
  (table.company ?? 'links') === 'links' && peopleAt(table).length > 1;

/** @type {(table: Pick<Table, 'holder'>) => boolean} */
export const isPlayer = ({ holder }) => holder === 'seat' || holder === 'host';

/** @type {(table: Table | Summary) => boolean} A host with no seat may type a secret, such as hangman's word. */
export const isAuthor = ({ holder, own }) => holder === 'host' && own.length === 0;

/**
 * The host's token can move for any seat that has a link, but a screen plays only its own.
 * @template {Pick<Table, 'controls' | 'own'>} T
 * @param {T} answer
 * @returns {T}
 */
export const asPlayedHere = (answer) => ({
  ...answer,
  controls: answer.controls.filter((seat) => answer.own.includes(seat)),
});

/** @type {(link: Link, table: Pick<Table, 'holder'>) => Link | null} If this screen is the host's. */
export function hostOf({ id, token, host }, { holder }) {
  const held = holder === 'host' ? token : host;
  return held ? { id, token: held } : null;
}

/** @type {(table: Table) => boolean} Whether the game waits for one of this screen's people. */
export const isAwaited = ({ controls, seats, view }) =>
  !view.over && controls.some((seat) => seat === view.to_move || !seats[seat].ready);

/** @type {(table: Table | Summary) => boolean} Whether a host has yet to pick one of the links. */
export const isUnseatedHost = (table) =>
  isAuthor(table) && table.company !== 'invitation' && peopleAt(table).length > 0;

/**
 * The address at which this link is of more use than at the board, if there is one.
 * @param {Link} link
 * @param {Table} table
 */
export function detour(link, table) {
  const { holder, rematch, tokens, company } = table;
  if (holder === 'invitation' && rematch) return hashOf({ ...link, id: rematch });
  if (!isUnseatedHost(table)) return null;
  const people = peopleAt(table);
  const only = company === null && people.length === 1 && tokens?.seats[people[0]];
  return only ? hashOf({ id: link.id, token: only, host: link.token }) : hashOf(link, '/links');
}
