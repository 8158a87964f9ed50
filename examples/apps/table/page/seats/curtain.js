// A screen that several people share: whose view it shows, and the curtain that falls between them.
import { art } from '../ui/art.js';
import { button } from '../ui/controls.js';
import { untoldDeath } from './death-notice.js';
import { h } from '../ui/dom.js';
import { peopleAt } from '../client/identity.js';
import { t } from '../words/language.js';

/** @import { Board, Table } from '../types.js' */

/** @type {(table: Table) => number | null} Who should have the screen: a reader, the newly dead, or the mover. */
export function nextPerson(table) {
  const { controls, seats, view } = table;
  if (view.to_move === null) return null;
  const mover = controls.includes(view.to_move) ? view.to_move : null;
  return controls.find((seat) => !seats[seat].ready) ?? untoldDeath(table) ?? mover;
}

/**
 * Whose view to show. Behind the curtain it is a spectator's, so the page holds nobody's secrets.
 * @param {Table} table
 * @param {Board<any>} board
 * @param {number | null} holder Who has had the screen until now.
 */
export function seatToShow(table, board, holder) {
  const { controls, view } = table;
  if (peopleAt(table).length < 2) return controls[0] ?? null;
  const next = nextPerson(table);
  const stillHere = !view.over && holder !== null && controls.includes(holder) ? holder : null;
  if (!board.hasSecrets?.(view)) return next ?? stillHere;
  if (controls.length === 1) return stillHere;
  // A bot's answer does not end a turn.
  const keeper = next ?? board.turnOf?.(view);
  return keeper === stillHere ? stillHere : null;
}

/**
 * @param {string} name Who must take the device.
 * @param {string[]} news What has just happened, as all may know it.
 * @param {() => void} lift
 */
export function curtain(name, news, lift) {
  return h(
    'section.curtain',
    {},
    h(
      'div.paper.notice',
      {},
      art('icons', 'eye'),
      h('h2', { 'data-say': true }, t.passTo(name)),
      news.length > 0 && h('p.news', {}, news.join(' ')),
      button('.primary.large', { 'data-home': true, onclick: lift }, t.iAm(name)),
    ),
  );
}
