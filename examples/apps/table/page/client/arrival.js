// What comes before the first look at a table, which would start its bots.
import { askTable } from './api.js';
import { asPlayedHere, hasLinkEach, isUnseatedHost } from './identity.js';
import { intend, settle } from './intents.js';
import { labelOf, noteVisit, seatsHeldAt, visitOf } from './visits.js';

/** @import { Link, Summary } from '../types.js' */

/**
 * The host has every link, so everyone is told when one is opened in a new browser. A finished game
 * has no secret left: the rematch's log will tell.
 * @param {Link} link
 * @param {Summary} summary
 */
async function logOpening(link, summary) {
  if (!hasLinkEach(summary) || summary.to_move === null) return;
  if (!visitOf(link)?.logged) await askTable(link, '/sit', { body: intend(link.token) });
  noteVisit(link, { logged: true });
  settle(link.token);
}

/**
 * Notes the visit, and holds the bots while a newcomer reads their role. An invitation is not noted:
 * it gives the seats that this browser already holds there.
 * @param {Link} link
 */
export async function arrive(link) {
  /** @type {Summary} */
  const summary = asPlayedHere(await askTable(link, '/summary'));
  const { holder, position, controls, seats } = summary;
  if (holder === 'invitation') return summary.rematch ? [] : seatsHeldAt(summary);
  if (isUnseatedHost(summary)) return [];
  const known = visitOf(link);
  const isNew = known?.id !== link.id || known.seated === undefined;
  if (isNew && position === 0 && controls.some((seat) => seats[seat].ready))
    await askTable(link, '/ready', { query: { shared: 1 }, body: { ready: false } });
  if (holder === 'seat') await logOpening(link, summary);
  noteVisit(link, { ...labelOf(summary), seated: holder === 'seat' });
  return [];
}
