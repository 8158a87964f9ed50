// What the bar says while somebody else holds the game up.
import { button } from '../ui/controls.js';
import { isPlayer } from '../client/identity.js';
import { noticeText } from '../table/log.js';
import { t } from '../words/language.js';
import { seatButton } from './players.js';

/** @import { Actions } from '../table/actions.js' */
/** @import { Content } from '../table/prompt.js' */
/** @import { Scene } from '../types.js' */

/** @type {(scene: Scene<unknown>, actions: Actions) => Content} */
export function waiting({ table, view }, actions) {
  const { seats, names, own } = table;
  const mover = view.to_move ?? 0;
  const isReader = (/** @type {number} */ i) => !seats[i].ready && !seats[i].bot;
  const readers = seats[mover].bot ? [...seats.keys()].filter(isReader) : [];
  const awaited = readers.find((i) => seats[i].away) ?? readers[0] ?? mover;
  const { free, away } = seats[awaited];
  const lent = own.length === 1 && seats[own[0]].stand_in ? own[0] : null;
  const why = free ? t.notJoined : away ? t.isAway : readers.length > 0 ? t.isReading : null;
  const buttons = [
    away && seatButton(table, actions, awaited),
    lent !== null && seatButton(table, actions, lent),
    table.can_skip &&
      isPlayer(table) &&
      button('', { onclick: actions.skip, icon: 'next' }, t.skip),
  ];
  if (lent === mover) return { text: t.botPlaysForYou, buttons };
  if (readers.length > 0 && why) return { text: why(names[awaited]), buttons };
  const hinted = table.hint_notices.find(({ position }) => position === table.position);
  const news = why ? why(names[awaited]) : hinted && noticeText(hinted);
  const advice = [lent !== null && t.botPlaysForYou, news].filter(Boolean).join(' ');
  return { text: table.prompt, advice, buttons };
}
