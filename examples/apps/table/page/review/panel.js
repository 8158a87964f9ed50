// What stands beside the board in a review: the chart, the players, and their costliest moves.
import { errorLine, group } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';
import { stepper } from './bar.js';
import { chart, isAllRace } from './chart.js';
import { movesOf, nextStop, turnsOf } from './jumps.js';
import { betterText, chanceText, costText, judgingText, resultOf } from './wording.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Happening } from '../types.js' */
/** @import { Chances, Evaluation } from './chances.js' */

/**
 * @typedef {object} Reviewing
 * @property {Chances} chances
 * @property {string[]} names
 * @property {Happening[]} events The whole game's.
 * @property {number} last
 * @property {number[] | null} winners Null if the game was left unfinished.
 * @property {number} at
 * @property {number | null} chosen The seat that is being followed.
 * @property {(seat: number | null) => void} choose
 * @property {(position: number) => void} goTo
 * @property {(position: number) => void} reveal Goes there, and brings the words into sight.
 */

const LISTED = 3;

/** @type {(reviewing: Reviewing) => Child} */
function progress({ chances, last }) {
  const total = chances.total();
  if (chances.error()) return errorLine(chances.error());
  if (chances.isDone()) return total !== last && h('p', {}, t.review.onlyFirst(total ?? 0));
  return h(
    'label.judging',
    {},
    judgingText(chances, last),
    h('progress', { max: total || 1, value: chances.moves().length }),
  );
}

/**
 * A seat's chance when it last had to move. Once it has no move left, as when it is dead, nothing
 * keeps that up to date, so there is none until the result.
 * @type {(reviewing: Reviewing, seat: number) => Evaluation | undefined}
 */
function standing({ chances, events, last, winners, at }, seat) {
  if (winners && at === last) return resultOf(winners, seat);
  const moves = chances.moves();
  if (moves[at]?.seat === seat) return moves[at].best;
  const isCurrent = at <= moves.length && movesOf(events, seat).some((stop) => stop >= at);
  return isCurrent ? moves.slice(0, at).findLast((move) => move.seat === seat)?.played : undefined;
}

/** @type {(reviewing: Reviewing) => Child} */
function players(reviewing) {
  const { names, chosen, choose } = reviewing;
  const chips = names.map((name, seat) => {
    const latest = standing(reviewing, seat);
    const onclick = () => choose(seat === chosen ? null : seat);
    return h(
      'button',
      { 'data-seat': seat, 'aria-pressed': seat === chosen, onclick },
      h('span', {}, name),
      ' ',
      h('small', {}, latest && chanceText(latest)),
    );
  });
  return names.length > 1 && group('div.legend', t.review.follow, chips);
}

/** @type {(reviewing: Reviewing) => Child} */
function jumps({ names, events, at, chosen, goTo }) {
  /** @type {(stops: number[], title: string, back: string, next: string) => Child} */
  const pair = (stops, title, back, next) =>
    h(
      'div',
      {},
      stepper(nextStop(stops, at, -1), goTo, back, 'back'),
      h('span', {}, title),
      stepper(nextStop(stops, at, 1), goTo, next, 'next'),
    );
  const { turn, backTurn, nextTurn, backOf, nextOf } = t.review;
  const name = chosen !== null && names[chosen];
  return (
    names.length > 1 &&
    h(
      'div.jumps',
      {},
      pair(turnsOf(events), turn, backTurn, nextTurn),
      name && pair(movesOf(events, chosen), name, backOf(name), nextOf(name)),
    )
  );
}

/** @type {(reviewing: Reviewing) => Child} */
function mistakes({ chances, names, at, chosen, reveal }) {
  const items = chances
    .marks(chosen)
    .slice(0, LISTED)
    .map((mark) => {
      const { position, seat, mistake } = mark;
      const onclick = () => reveal(position);
      const entry = h(
        'button',
        { 'data-seat': seat, 'aria-current': position === at, onclick },
        h('strong', {}, `${t.review.moveBy(position, names[seat])} `),
        h('em', {}, `${costText(mark, names.length)} `),
        h('span', {}, `${mistake.played} `),
        h('small', {}, betterText(mistake)),
      );
      return h('li', { key: position }, entry);
    });
  if (items.length > 0) return [h('h3', {}, t.review.costliest), h('ol.mistakes', {}, items)];
  const none = chosen === null ? t.review.noMistake : t.review.noMistakeBy(names[chosen]);
  return chances.isDone() && h('p', {}, none);
}

/** @type {(reviewing: Reviewing) => Child} */
export function reviewPanel(reviewing) {
  const { chances, names, last, winners, at, chosen, goTo } = reviewing;
  const moves = chances.moves();
  const title = isAllRace(moves, names.length) ? t.review.movesToCome : t.review.chances;
  return h(
    'section.paper.chances',
    { 'aria-label': title, is: { judged: chances.isDone() } },
    h('h2', {}, title),
    chart({
      moves,
      marks: chances.marks(chosen),
      players: names.length,
      last,
      winners,
      at,
      chosen,
      goTo,
    }),
    players(reviewing),
    jumps(reviewing),
    progress(reviewing),
    mistakes(reviewing),
    h('p.method', {}, t.review.method, h('span.keys', {}, ` ${t.review.keys}`)),
  );
}
