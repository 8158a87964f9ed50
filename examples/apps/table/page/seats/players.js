// Who sits at a table: their name plates, and the panel that hands seats to bots.
import { art } from '../ui/art.js';
import { button, choices, errorLine } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { showsRecord } from '../client/address.js';
import { isPlayer } from '../client/identity.js';
import { t } from '../words/language.js';

/** @import { Actions } from '../table/actions.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Catalog, Scene, Seat, Table } from '../types.js' */

/** @type {Record<string, number>} */
export const PACES = { slow: 2200, steady: 1200, quick: 450, instant: 0 };

const STAND_IN = 'normal';

/** @type {(seat: Seat) => string} What is unusual about a person's seat, if anything. */
export const statusOf = ({ stand_in, free, away }) =>
  stand_in ? t.status.standIn : free ? t.status.free : away ? t.status.away : '';

/** @type {(catalog: Catalog, seat: Seat) => string} */
export function playerKind({ bots }, seat) {
  const level = bots.find(({ name }) => name === seat.bot?.split('(')[0]);
  return statusOf(seat) || (level?.title ?? seat.bot ?? t.person);
}

/** @type {(table: Table, catalog: Catalog, seat: number) => Child} */
function nameTag({ names, seats, seat_titles: titles }, catalog, seat) {
  // A record does not say who was a bot.
  const kind = !showsRecord() && playerKind(catalog, seats[seat]);
  // A seat without a name already goes by its title.
  const { name, hints_taken: hints } = seats[seat];
  const about = [name && titles?.[seat], kind, hints > 0 && t.hints.taken(hints)];
  return h(
    'span',
    {},
    h('strong', {}, names[seat]),
    h('small', {}, about.filter(Boolean).join(' · ')),
  );
}

/** @type {(current: string, choose: (name: string) => void) => Child} */
export const paceChoices = (current, choose) =>
  choices({ name: 'pace', title: t.pace }, Object.entries(t.paces), current, choose);

/**
 * @param {Pick<Scene<unknown>, 'table' | 'view' | 'catalog'>} scene
 * @param {(seat: number) => Child} [badge]
 * @param {(seat: number) => Child} [details]
 * @param {number} first The seat that the row starts with.
 */
export function plates({ table, view, catalog }, badge, details, first = 0) {
  const items = table.seats.map((seat, i) =>
    h(
      'li',
      {
        'aria-current': i === view.to_move,
        is: { winner: view.winners.includes(i), away: seat.away },
      },
      badge?.(i) ?? art('icons', seat.bot ? 'bot' : 'person'),
      nameTag(table, catalog, i),
      details?.(i),
    ),
  );
  return h('ul.plates', { 'aria-label': t.seats }, items.slice(first), items.slice(0, first));
}

/**
 * The button that hands a seat to a bot or takes it back, if this screen may.
 * @param {Table} table
 * @param {Actions} actions
 * @param {number} index
 */
export function seatButton(table, actions, index) {
  const { bot, stand_in, away } = table.seats[index];
  const name = table.names[index];
  const mine = table.own.includes(index);
  const alone = mine && table.own.length === 1;
  if (stand_in && mine) {
    const onclick = () => actions.handOver(index, null);
    return button('.primary', { onclick }, alone ? t.takeBack : t.giveBack(name));
  }
  if (bot || !isPlayer(table) || !(mine || away)) return null;
  const onclick = () => actions.handOver(index, STAND_IN);
  return button('', { onclick, icon: 'bot' }, alone ? t.standInForMe : t.standInFor(name));
}

/** @type {(table: Table, actions: Actions, index: number, isHost: boolean) => Child} */
function freeButton(table, actions, index, isHost) {
  const { name } = table.seats[index];
  const isGone = isPlayer(table) && table.recoverable.includes(index);
  if (!table.freeable.includes(index) || !(isHost || isGone || table.own.includes(index)))
    return null;
  const onclick = () => confirm(t.reallyFree(name)) && actions.free(index, name);
  return button('', { onclick, icon: 'cross' }, t.free(name));
}

/** @type {(table: Table, catalog: Catalog, actions: Actions, isHost: boolean) => Child} */
export function playersPanel(table, catalog, actions, isHost) {
  const rows = table.seats.map((seat, i) =>
    h(
      'li',
      { is: { bot: seat.bot, away: seat.away } },
      art('icons', seat.bot ? 'bot' : 'person'),
      nameTag(table, catalog, i),
      seatButton(table, actions, i),
      freeButton(table, actions, i, isHost),
    ),
  );
  const pace = Object.keys(PACES).find((name) => PACES[name] === table.pace) ?? '';
  const hasPace = isPlayer(table) && table.seats.some((seat) => seat.bot);
  return [
    hasPace && paceChoices(pace, (name) => actions.setPace(PACES[name])),
    h('ul.roll', {}, rows),
    !table.hints && !showsRecord() && h('p.aside', {}, t.hints.off),
    errorLine(actions.error()),
  ];
}
