// Coming to a table: noting the visit, and taking a seat by an invitation.
import { art } from './art.js';
import { askTable, asRefusal } from './api.js';
import { bound, button, errorLine, field } from './controls.js';
import { h } from './dom.js';
import { t } from './language.js';
import { peopleAt, plates } from './players.js';
import { recall, remember } from './storage.js';
import { hashOf, isHosted, noteVisit, seatsHeldAt, visitOf } from './visits.js';

/** @import { Link, Scene, Table } from './types.js' */

/**
 * Comes before the first look at a table, which would start its bots.
 * @param {Link} link
 */
export async function arrive(link) {
  /** @type {Table} */
  const { holder, position, controls, seats } = await askTable(link, '/summary');
  if (holder === 'invitation') return;
  const known = visitOf(link);
  const isNew = known?.id !== link.id || known.seated === undefined;
  if (isNew && position === 0 && controls.some((seat) => seats[seat].ready))
    await askTable(link, '/ready', { query: { shared: 1 }, body: { ready: false } });
  noteVisit(link, {
    seated: holder === 'seat',
    ...(holder === 'host' && { host: link.token }),
    ...(controls.length > 1 && { shared: true }),
  });
}

/**
 * Where this link should really lead, if elsewhere: an invitation to the latest rematch, and the
 * host's link to the only person's seat, which can do more with its own token.
 * @param {Link} link
 * @param {Table} table
 * @returns {Link | null}
 */
export function detour(link, table) {
  const { holder, rematch, tokens } = table;
  if (holder === 'invitation' && rematch) return { ...link, id: rematch };
  const people = peopleAt(table);
  const token = people.length === 1 && tokens?.seats[people[0]];
  return token ? { ...link, token } : null;
}

/**
 * Takes a seat, and gives its link.
 * @param {Link} invitation
 * @param {string} name
 */
export async function claim(invitation, name) {
  const { token } = await askTable(invitation, '/claim', { body: { name } });
  const link = { id: invitation.id, token };
  noteVisit(link, { seated: true });
  return link;
}

/**
 * @param {Link} link
 * @param {() => void} redraw
 */
export function joinForm(link, redraw) {
  /** @type {string | undefined} */
  let typed;
  let error = '';
  let claiming = false;

  /** @param {string} name */
  async function join(name) {
    if (claiming) return;
    claiming = true;
    try {
      const seat = await claim(link, name);
      if (!visitOf(seat)?.host) remember('name', name);
      location.replace(hashOf(seat));
    } catch (failure) {
      [error, claiming] = [asRefusal(failure).message, false];
      redraw();
    }
  }

  /** @type {(scene: Scene<unknown>, title: string, watch: () => void) => import('./dom.js').Child} */
  return (scene, title, watch) => {
    const held = seatsHeldAt(link.id);
    // On the host's own device, or one that has a seat, this is somebody else.
    const name = typed ?? (held.length > 0 || isHosted(link.id) ? '' : (recall('name') ?? ''));
    const hasRoom = scene.table.seats.some((seat) => seat.free);
    const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), join(name.trim()));
    const edit = bound(name, (value) => (([typed, error] = [value, '']), redraw()));
    return h(
      'form.paper.notice.join',
      { onsubmit, 'data-title': title },
      art('covers', scene.view.game),
      h('h1', {}, t.invitedTo(title)),
      held
        .slice(0, 1)
        .map((seat) => button('.primary.large', { href: hashOf(seat) }, t.backToSeat)),
      hasRoom
        ? [
            field(t.yourName, h('input', { required: true, maxlength: 32, ...edit })),
            button('.large', { type: 'submit', is: { primary: held.length === 0 } }, t.takeSeat),
          ]
        : h('p', {}, t.tableIsFull),
      errorLine(error),
      plates(scene),
      button('', { type: 'button', onclick: watch, icon: 'eye' }, t.watch),
    );
  };
}
