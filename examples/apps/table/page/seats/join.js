// What an invitation opens: the way to a free seat, to one held here, or to one that was lost.
import { hashOf } from '../client/address.js';
import { askTable, asRefusal } from '../client/api.js';
import { cover } from '../boards/games.js';
import { bound, button, errorLine, field } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { claimedSeats } from '../client/identity.js';
import { intend, intents, settle } from '../client/intents.js';
import { t } from '../words/language.js';
import { plates } from './players.js';
import { recall, remember } from '../client/storage.js';
import { noteVisit } from '../client/visits.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Details, Intent } from '../client/intents.js' */
/** @import { Link, Scene, Table } from '../types.js' */
/** @import { Visit } from '../client/visits.js' */

const RETRY_MS = 1000;

/** @type {(held: Visit[]) => Child} */
export const heldSeats = (held) =>
  held.map((seat) =>
    button('.primary.large', { href: hashOf(seat) }, t.backToSeat(seat.whose ?? '')),
  );

/**
 * @param {Link} link
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 */
export function joining(link, redraw, leaving) {
  /** @type {Visit[]} */
  let held = [];
  /** @type {string | undefined} */
  let typed;
  let error = '';
  let state = /** @type {'idle' | 'sending' | 'resting'} */ ('idle');
  /** Whether the intent was made on this screen, rather than found in the browser. */
  let askedHere = false;

  const pending = () => intents()[link.token];
  // On the host's own device, or one that has a seat, this is somebody else.
  const isSomebodyElse = () => held.length > 0 || !!link.host;

  /** @type {(token: string, whose: string) => void} */
  function sit(token, whose) {
    const seat = { ...link, token };
    noteVisit(seat, { seated: true, whose });
    if (!isSomebodyElse()) remember('name', whose);
    if (!askedHere && held.length > 0) held = [...held, { ...seat, whose }];
    else if (!leaving.aborted) location.replace(hashOf(seat));
  }

  /** @param {Intent} intent */
  async function send(intent) {
    state = 'sending';
    try {
      const path = intent.seat === undefined ? '/claim' : '/request';
      const { token, number } = await askTable(link, path, { body: intent });
      if (token) sit(token, intent.name ?? '');
      if (!number) settle(link.token);
      else if (pending()) intend(link.token, { number });
      error = '';
    } catch (failure) {
      const refusal = asRefusal(failure);
      // The invitation follows a rematch, and so does a request.
      if (refusal.isFinal() && refusal.code !== 'rematch_begun') settle(link.token);
      error = refusal.message;
    }
    state = 'resting';
    setTimeout(() => (state === 'resting' && (state = 'idle'), redraw()), RETRY_MS);
    redraw();
  }

  /** @param {Details} details */
  function ask(details) {
    const intent = intend(link.token, details);
    askedHere = true;
    if (state !== 'sending') send(intent);
  }

  /** @param {Table} table Sends again what has no answer, or whose answer may have changed. */
  function catchUp({ holder, requests }) {
    const intent = holder === 'invitation' && pending();
    if (!intent || state !== 'idle') return;
    if (intent.withdraw || !requests.some(({ number }) => number === intent.number)) send(intent);
  }

  /** @type {(table: Table) => Child} */
  function freeSeat({ seats, view }) {
    if (view.over) return h('p', {}, t.gameIsOver);
    if (!seats.some((seat) => seat.free)) return h('p', {}, t.tableIsFull);
    const name = nameToClaim();
    const edit = bound(name, (value) => (([typed, error] = [value, '']), redraw()));
    return [
      field(t.yourName, h('input', { required: true, maxlength: 32, ...edit })),
      button('.large', { type: 'submit', is: { primary: held.length === 0 } }, t.takeSeat),
    ];
  }

  const nameToClaim = () =>
    typed ?? pending()?.name ?? (isSomebodyElse() ? '' : (recall('name') ?? ''));

  /** @type {(table: Table) => Child} */
  function lostSeats({ seats, recoverable }) {
    const elsewhere = claimedSeats({ seats })
      .map((seat) => ({ seat, name: seats[seat].name }))
      .filter(({ name }) => !held.some(({ whose }) => whose === name));
    const buttons = elsewhere
      .filter(({ seat }) => recoverable.includes(seat) && !pending())
      .map(({ seat, name }) =>
        button('', { type: 'button', key: seat, onclick: () => ask({ seat, name }) }, t.iAm(name)),
      );
    const help = buttons.length > 0 ? t.lost.question : t.lost.notYet;
    return elsewhere.length > 0 && h('div.aside.lost', {}, h('p', {}, help), buttons);
  }

  /** @type {(table: Table, intent: Intent) => Child} */
  function awaitedAgreement(table, { seat, name = '', number }) {
    const hasOthers = claimedSeats(table).some((other) => other !== seat);
    return [
      h('p', { 'data-say': true }, (hasOthers ? t.lost.waiting : t.lost.waitingForHost)(name)),
      number !== undefined && h('strong', { 'data-say': true }, t.lost.number(number)),
      button('', { type: 'button', onclick: () => ask({ withdraw: true }) }, t.cancel),
    ];
  }

  /** @type {(scene: Scene<unknown>, title: string, watch: () => void) => Child} */
  function draw(scene, title, watch) {
    const { table } = scene;
    const intent = pending();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      ask({ name: nameToClaim().trim() });
    };
    const isAsking = intent?.seat !== undefined;
    return h(
      'form.paper.notice.join',
      { onsubmit, 'data-title': title },
      cover(scene.view.game),
      h('h1', {}, table.view.over ? title : t.invitedTo(title)),
      heldSeats(held),
      isAsking ? awaitedAgreement(table, intent) : freeSeat(table),
      errorLine(error),
      !isAsking && lostSeats(table),
      plates(scene),
      button('', { type: 'button', onclick: watch, icon: 'eye' }, t.watch),
    );
  }

  return { draw, catchUp, offer: (/** @type {Visit[]} */ seats) => void (held = seats) };
}
