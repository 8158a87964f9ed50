// The positions that a review can jump to, from the events of the whole game.

/** @import { Happening } from '../types.js' */

/** @type {(events: Happening[]) => (number | null)[]} The seat that made each move. */
const moversOf = (events) => events.filter(({ type }) => type === 'move').map(({ seat }) => seat);

/** @type {(events: Happening[], seat: number) => number[]} The positions after a seat's moves. */
export const movesOf = (events, seat) =>
  moversOf(events).flatMap((mover, i) => (mover === seat ? [i + 1] : []));

/**
 * Where each turn starts, and the last one ends. A game in which others answer during a turn says
 * so in its events. In any other, a turn lasts until another seat moves.
 * @param {Happening[]} events
 */
export function turnsOf(events) {
  const movers = moversOf(events);
  const announced = [];
  let position = 0;
  for (const { type } of events) {
    if (type === 'move') position++;
    if (type === 'turn') announced.push(position);
  }
  const isAlone = new Set(movers).size === 1;
  const changes = [...movers.keys()].filter((i) => isAlone || movers[i] !== movers[i - 1]);
  return [0, ...(announced.length > 0 ? announced : changes), movers.length];
}

/** @type {(stops: number[], at: number, way: number) => number | undefined} `way` is 1 or -1. */
export const nextStop = (stops, at, way) =>
  way > 0 ? stops.find((stop) => stop > at) : stops.findLast((stop) => stop < at);

/** @type {Record<string, number>} */
const WAYS = { ArrowLeft: -1, ArrowRight: 1 };

/** @type {(event: KeyboardEvent, events: Happening[], at: number, last: number) => number | undefined} */
export function stopForKey(event, events, at, last) {
  const way = WAYS[event.key];
  if (!way) return undefined;
  event.preventDefault();
  const to = event.shiftKey ? nextStop(turnsOf(events), at, way) : at + way;
  return to !== undefined && to >= 0 && to <= last ? to : undefined;
}
