// The host's screen of links to hand out.
import { askTable, asRefusal } from './api.js';
import { art } from './art.js';
import { bound, button, field } from './controls.js';
import { find, h } from './dom.js';
import { follow } from './feed.js';
import { announce } from './focus.js';
import { badLink, reconnecting, waiting } from './frame.js';
import { t } from './language.js';
import { plates } from './players.js';
import { hashOf, noteVisit, seatsHeldAt, visitOf } from './visits.js';

/** @import { Child } from './dom.js' */
/** @import { Catalog, Link, Screen, Table, Tokens } from './types.js' */

const LOOPBACK = /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/**
 * Over plain HTTP a browser has no clipboard API, but it still copies a selection.
 * @param {HTMLInputElement} input
 */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.select();
    return document.execCommand('copy');
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const QUIET = 4;
  const side = rows.length + 2 * QUIET;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === '1' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const props = {
    viewBox: `${-QUIET} ${-QUIET} ${side} ${side}`,
    role: 'img',
    'aria-label': t.qrCode,
  };
  return h('svg.qr', props, h('path', { d: squares.join('') }));
}

/**
 * @param {Link} link The host's, or that of a seat whose browser has the host's too.
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {Screen}
 */
export function invitations(link, redraw, leaving) {
  const host = { id: link.id, token: visitOf(link)?.host ?? link.token };
  const here = location.origin + location.pathname;
  /** @type {Tokens | undefined} */
  let tokens;
  /** @type {{ addresses: string[], why_none: 'loopback' | 'no_network' | null }} */
  let reach = { addresses: [here], why_none: null };
  let address = here;
  /** @type {string[] | null} */
  let qr = null;
  let copied = '';

  const urlOf = (/** @type {string} */ token) => address + hashOf({ id: link.id, token });

  /** @param {string} chosen */
  async function useAddress(chosen) {
    [address, copied, qr] = [chosen, '', null];
    if (!tokens?.invitation || reach.why_none) return;
    const { rows } = await askTable(host, '/qr', { body: { text: urlOf(tokens.invitation) } });
    if (address === chosen) qr = rows;
  }

  async function arrive() {
    ({ tokens } = await askTable(host, '', { query: { events: Number.MAX_SAFE_INTEGER } }));
    if (!tokens) return;
    if (!visitOf(link) && seatsHeldAt(link.id).length === 0) noteVisit(link, { host: host.token });
    if (LOOPBACK.test(location.hostname)) reach = await askTable(host, '/addresses');
    await useAddress(reach.addresses[0] ?? here);
  }

  const isShared = () => !!visitOf(host)?.shared;
  const feed = follow(link, { changed: redraw, arrive, isShared }, leaving);

  /** @type {(icon: string, name: string, token: string, action: string | false) => Child} */
  function row(icon, name, token, action) {
    const onclick = async () => {
      const worked = await copy(/** @type {HTMLInputElement} */ (find(`[name="${token}"]`)));
      copied = worked ? token : '';
      announce(worked ? t.copied : t.copyYourself);
      redraw();
    };
    const done = copied === token;
    const whose = h('span.unseen', {}, ` (${name})`);
    const onfocus = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
    return h(
      'li',
      {},
      h('strong', {}, art('icons', icon), h('span', {}, name)),
      h('input', {
        name: token,
        readonly: true,
        value: urlOf(token),
        'aria-label': t.linkOf(name),
        onfocus,
      }),
      button('.copy', { onclick, icon: done ? 'tick' : 'copy' }, done ? t.copied : t.copy, whose),
      action && button('', { href: hashOf({ id: link.id, token }) }, action, whose),
    );
  }

  function addressField() {
    if (reach.why_none)
      return h(
        'p.aside',
        {},
        t.noAddress[reach.why_none],
        reach.why_none === 'loopback' && h('code', {}, 'games-table --listen 0.0.0.0'),
      );
    const choose = (/** @type {string} */ chosen) =>
      useAddress(chosen)
        .catch((failure) => announce(asRefusal(failure).message))
        .then(redraw);
    const options = reach.addresses.map((each) => h('option', { value: each }, each));
    return options.length > 1 && field(t.address, h('select', bound(address, choose), options));
  }

  /**
   * Once this device has one seat or all of them, it offers no way into another person's.
   * @type {(table: Table, tokens: Tokens, seated: boolean) => Child}
   */
  function seatRows({ names }, { seats, invitation }, seated) {
    if (invitation) return row('link', t.invitation, invitation, !seated && t.joinHere);
    if (isShared()) return null;
    return seats.map(
      (token, seat) => token && row('person', names[seat], token, !seated && t.sitHere),
    );
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    const { table, refusal, offline } = feed;
    if (refusal) return badLink(refusal.message);
    if (!table) return waiting(offline);
    if (!tokens) return badLink();
    const seat = table.holder === 'seat' ? link : seatsHeldAt(link.id)[0];
    const mayShare = !seat && !isShared() && table.controls.length > 1;
    const back = hashOf(isShared() ? host : (seat ?? host));
    const help = tokens.invitation
      ? qr
        ? t.scanHelp
        : t.invitationHelp
      : isShared()
        ? t.sharedHelp
        : t.linksHelp;
    return h(
      'section.paper.invitations',
      { 'data-title': t.links },
      offline && reconnecting(offline),
      h('h1', { tabindex: -1, 'data-rest': true }, t.tableIsSet),
      h('p', {}, help),
      qr && qrCode(qr),
      addressField(),
      h(
        'ul.links',
        {},
        seatRows(table, tokens, !!seat),
        row('eye', t.spectators, tokens.spectator, !seat && t.watch),
      ),
      tokens.invitation && plates({ table, view: table.view, catalog }),
      h(
        'div.go',
        {},
        mayShare && h('p', {}, t.oneDevice),
        button('.primary.large', { href: back }, mayShare ? t.playAll : t.toTable),
      ),
    );
  }

  return { draw, isUpToDate: feed.isUpToDate };
}
