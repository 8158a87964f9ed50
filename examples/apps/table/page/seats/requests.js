// Asks a player whether somebody who says "I am Bob" is Bob.
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { claimedSeats, isPlayer } from '../client/identity.js';
import { intents } from '../client/intents.js';
import { t } from '../words/language.js';

/** @import { Actions } from '../table/actions.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { SeatRequest, Table } from '../types.js' */

/** @type {(table: Table, request: SeatRequest) => boolean} */
function isMineToDecide(table, { seat }) {
  const { holder, own, recoverable } = table;
  if (own.includes(seat)) return true;
  if (!isPlayer(table) || !recoverable.includes(seat)) return false;
  return holder === 'seat' || claimedSeats(table).every((other) => other === seat);
}

/** @type {(table: Table, request: SeatRequest, actions: Actions) => Child} */
function question({ names, own }, request, actions) {
  const { seat, number } = request;
  const isOwn = own.includes(seat);
  const isFromHere = Object.values(intents()).some((intent) => intent?.number === number);
  const mayAgree = isOwn || !isFromHere;
  const text = !mayAgree ? t.lost.askedHere : isOwn ? t.lost.askedForMine : t.lost.asked;
  const answer = (/** @type {boolean} */ agree) => () => actions.answerRequest(request, agree);
  return h(
    'section.paper',
    { key: number, role: 'alert' },
    h('p', {}, text(names[seat]), ' ', h('strong', {}, t.lost.number(number))),
    mayAgree && button('.primary', { onclick: answer(true) }, t.lost.agree(names[seat])),
    button('', { onclick: answer(false) }, t.lost.refuse),
  );
}

/** @type {(table: Table, actions: Actions) => Child} */
export function seatRequests(table, actions) {
  const mine = table.requests.filter((request) => isMineToDecide(table, request));
  const questions = mine.map((request) => question(table, request, actions));
  return mine.length > 0 && h('div.requests', {}, questions);
}
