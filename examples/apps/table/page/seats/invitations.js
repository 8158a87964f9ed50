// The host's screen of links to hand out.
import { tableActions } from '../table/actions.js';
import { hashOf } from '../client/address.js';
import { askTable } from '../client/api.js';
import { button, errorLine } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { follow } from '../client/feed.js';
import { reconnecting, refused, waiting } from '../ui/frame.js';
import { hostOf, isAwaited, isUnseatedHost, peopleAt } from '../client/identity.js';
import { heldSeats } from './join.js';
import { t } from '../words/language.js';
import { plates } from './players.js';
import { seatRequests } from './requests.js';
import { linkSharing, whose } from './sharing.js';
import { reportTouches } from '../client/touches.js';
import { labelOf, noteVisit, seatsHeldAt } from '../client/visits.js';

/** @import { Child, Props } from '../ui/dom.js' */
/** @import { Catalog, Link, Screen, Summary, Table, Tokens } from '../types.js' */
/** @import { Visit } from '../client/visits.js' */

/** @type {(table: Table) => string} Why the host should leave this screen, if there is a reason. */
function callToPlay(table) {
  const { seats, view, company, position, names } = table;
  if (view.to_move === null) return table.verdict;
  if (table.controls.includes(view.to_move)) return t.timeToPlay.yourTurn;
  if (isAwaited(table) && (position > 0 || seats[view.to_move].bot)) return t.timeToPlay.awaited;
  if (company === 'invitation' && !seats.some((seat) => seat.free)) return t.timeToPlay.allHere;
  const mover = seats[view.to_move];
  if (isUnseatedHost(table) && !mover.bot) return t.timeToPlay.sit(names[view.to_move]);
  return position > 0 ? t.timeToPlay.begun : '';
}

/** @type {(href: string, act: () => void) => Props} A link that asks the server before it leads on. */
const after = (href, act) => ({
  href,
  onclick: (/** @type {Event} */ event) => (event.preventDefault(), act()),
});

/**
 * @param {Link} link
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {Screen}
 */
export function invitations(link, redraw, leaving) {
  const sharing = linkSharing(redraw);
  /** @type {Tokens | undefined} */
  let tokens;
  /** @type {Visit[]} The seat that this host took, if the address does not say so. */
  let held = [];

  const hashFor = (/** @type {string} */ token) => hashOf({ id: link.id, token });
  const asHost = (/** @type {string} */ token) =>
    hashOf({ id: link.id, token, host: tokens?.host });

  async function arrive() {
    /** @type {Summary} */
    const summary = await askTable(link, '/summary');
    const host = hostOf(link, summary);
    if (!host) return location.replace(hashOf(link));
    if (summary.rematch) return;
    if (summary.own.length === 0)
      held = (await seatsHeldAt(summary)).filter((seat) => seat.host === host.token);
    if (held.length === 0) noteVisit(link, labelOf(summary));
    tokens = await askTable(host, '/links');
    await sharing.prepare(host, tokens?.invitation && hashFor(tokens.invitation));
  }

  function changed() {
    const id = feed.table?.rematch;
    if (id) return location.replace(hashOf({ ...link, id }, '/links'));
    opened();
    redraw();
  }

  const feed = follow(link, { changed, arrive }, leaving);
  const opened = reportTouches(link, feed, leaving);
  const actions = tableActions(link, feed, redraw);

  /**
   * Once the host has one seat or all of them, there is no way into another person's.
   * @type {(table: Table, tokens: Tokens, seated: boolean) => Child}
   */
  function rows({ names, company, view }, { seats, invitation, spectator }, seated) {
    /** @type {(icon: string, name: string, token: string, label: string | false, props?: Props) => Child} */
    const row = (icon, name, token, label, props = { href: asHost(token) }) =>
      sharing.row(
        icon,
        name,
        hashFor(token),
        !seated && label && button('', props, label, whose(name)),
      );
    const seatRow = (/** @type {string | null} */ token, /** @type {number} */ seat) =>
      token &&
      row(
        'person',
        names[seat],
        token,
        t.sitHere,
        after(asHost(token), () => actions.sit(seat, token)),
      );
    return [
      invitation && row('link', t.invitation, invitation, !view.over && t.joinHere),
      company !== 'shared' && seats.map(seatRow),
      row('eye', t.spectators, spectator, t.watch),
    ];
  }

  /** @type {(table: Table, tokens: Tokens, seated: boolean) => Child} */
  function wayOn(table, { host }, seated) {
    if (held.length > 0) return heldSeats(held);
    if (!seated && table.company !== 'invitation' && peopleAt(table).length > 1) {
      const share = after(hashFor(host), () => actions.setCompany('shared'));
      return [h('p', {}, t.oneDevice), button('.large', share, t.playAll)];
    }
    const split = { onclick: () => actions.setCompany('links'), icon: 'link' };
    return [
      !isUnseatedHost(table) && button('.primary.large', { href: hashOf(link) }, t.toTable),
      table.company === 'shared' && button('', split, t.linkEach),
    ];
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    const { table, refusal, offline } = feed;
    if (refusal) return refused(refusal);
    if (!table || !tokens) return waiting(offline);
    const seated = table.own.length > 0 || held.length > 0;
    const code = sharing.code(t.qrCode);
    const usual = table.company === 'shared' ? t.sharedHelp : t.linksHelp;
    const call = callToPlay(table);
    const callLine = h('p.call', { role: 'status' }, call);
    return [
      seatRequests(table, actions),
      h(
        'section.paper.invitations',
        { 'data-title': call && isAwaited(table) ? `● ${t.links}` : t.links },
        offline && reconnecting(offline),
        h('h1', { tabindex: -1, 'data-rest': true }, t.tableIsSet),
        h('p', {}, code ? t.scanHelp : tokens.invitation ? t.invitationHelp : usual),
        isUnseatedHost(table) && callLine,
        code,
        sharing.addressField(),
        h('ul.links', {}, rows(table, tokens, seated)),
        tokens.invitation && plates({ table, view: table.view, catalog }),
        h(
          'div.go',
          {},
          !isUnseatedHost(table) && callLine,
          errorLine(actions.error()),
          wayOn(table, tokens, seated),
        ),
      ),
    ];
  }

  return { draw, isUpToDate: feed.isUpToDate };
}
