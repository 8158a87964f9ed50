// A game's page: the table's own board and review, over positions that were saved.
import { newBoard } from '../../../table/page/boards/games.js';
import { reviewBar } from '../../../table/page/review/bar.js';
import { marksOf } from '../../../table/page/review/chances.js';
import { stopForKey } from '../../../table/page/review/jumps.js';
import { reviewPanel } from '../../../table/page/review/panel.js';
import { mistakeText } from '../../../table/page/review/wording.js';
import { logPanel } from '../../../table/page/table/log.js';
import { sceneOf } from '../../../table/page/table/scene.js';
import { button } from '../../../table/page/ui/controls.js';
import { find, h } from '../../../table/page/ui/dom.js';
import { announce } from '../../../table/page/ui/focus.js';
import { language } from '../../../table/page/words/language.js';
import { linesOf } from './data.js';
import {
  absence,
  botLink,
  catalogOf,
  duration,
  footnote,
  forfeitText,
  hashOf,
  noteInAddress,
  notice,
  outcome,
  sheet,
  verbatim,
} from './parts.js';
import { longestOf } from './times.js';
import { words } from './words.js';

/** @import { Chances } from '../../../table/page/review/chances.js' */
/** @import { Child } from '../../../table/page/ui/dom.js' */
/** @import { Board, Table } from '../../../table/page/types.js' */
/** @import { Facts, Run } from './types.js' */

/** The lines of a game's page. */
const [FACTS, STORY, FIRST_POSITION] = [0, 1, 2];

/** @type {any} A board asks for no more, since nobody can move. */
const NO_ACTIONS = { queued: () => [] };

/** @type {(judged: any) => Chances} */
const settled = ({ moves, costliest, total }) => ({
  catchUp: async () => {},
  isDone: () => true,
  marks: (seat) => marksOf(moves, costliest, seat),
  moves: () => moves,
  total: () => total,
  error: () => '',
});

/** @type {(run: Run, facts: Facts) => Child} */
function heading(run, { game, seed, seats, record }) {
  const players = seats.map((seat) => h('li', {}, botLink(run, seat.bot), ' ', outcome(seat)));
  const file = record && {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(record)}`,
    download: `game-${game}.txt`,
    icon: 'download',
  };
  return h(
    'div.heading',
    {},
    h('h1', {}, words().game(game)),
    h('p', {}, `${words().columns.seed} ${seed}`),
    file && button('.small', file, words().record),
    h('ul.sides', {}, players),
  );
}

/** @type {(run: Run, facts: Facts) => Child} What each program took, was sent and wrote. */
function programNotes(run, { seats }) {
  const say = words();
  return seats.map(({ seat, bot, times, start, forfeit, view, errors }) => {
    const { name } = run.bots[bot];
    const waits = [
      start > 0 && say.times.started(duration(start)),
      times.length > 0 && say.times.inGame(times.length, duration(longestOf(times))),
    ];
    const content = [
      forfeit && h('p.error', {}, forfeitText(name, forfeit.cause)),
      forfeit?.detail && h('p.detail', { lang: 'en' }, `${name} ${forfeit.detail}`),
      waits.some(Boolean) && footnote(waits.filter(Boolean).join(' ')),
      view && verbatim(say.viewSent, view),
      errors && verbatim(say.errors, errors),
    ];
    return content.some(Boolean) && sheet(say.inSeat(name, seat), content);
  });
}

/**
 * @param {Run} run
 * @param {number} number
 * @param {Record<string, string>} place `bot` is whose page led here.
 * @param {() => void} redraw
 */
export function gameScreen(run, number, place, redraw) {
  /** @type {{ lines: string[], facts: Facts, story: any, last: number } | undefined} */
  let game;
  /** @type {Board<any> | undefined} */
  let board;
  /** @type {number | null} The seat that is being followed. */
  let chosen = null;
  let at = 0;

  /** @param {number} position */
  function goTo(position) {
    at = position;
    noteInAddress({ game: number, move: at, bot: place.bot });
    redraw();
    announce(find('.review .says')?.textContent ?? '');
  }

  /** @param {string[]} lines */
  function open(lines) {
    const facts = /** @type {Facts} */ (JSON.parse(lines[FACTS]));
    const last = lines.length - FIRST_POSITION - 1;
    const own = facts.seats.filter(({ bot }) => run.bots[bot].name === place.bot);
    chosen = own.length === 1 ? own[0].seat : null;
    at = Math.max(Math.min(parseInt(place.move) || 0, last), 0);
    return { lines, facts, last, story: JSON.parse(lines[STORY] ?? 'null') };
  }

  /** @type {(game: { lines: string[], facts: Facts, story: any }) => Table} As the table's review has it. */
  function tableAt({ lines, facts, story }) {
    const position = JSON.parse(lines[FIRST_POSITION + at]);
    const isBuiltIn = (/** @type {string} */ name) =>
      catalogOf(run).bots.some((bot) => bot.name === name.split('(')[0]);
    const seats = facts.bots
      .map((bot) => run.bots[bot].name)
      .map((name) => ({ name, bot: isBuiltIn(name) ? name : words().program }));
    return {
      ...story[language],
      ...position,
      items: position[language],
      events: story.events.slice(0, position.event_count),
      sentences: story[language].sentences.slice(0, position.event_count),
      ...{ id: `${number}`, telling: language, position: at, max_moves: Infinity, seats },
      ...{ viewer: null, own: [], controls: [], parts: {}, notices: [], hint_notices: [] },
    };
  }

  /** @type {(facts: Facts, table: Table, last: number) => (string | false | undefined)[]} */
  const remarks = ({ openings, seats, moves }, { names, view, verdict }, last) => [
    at > 0 && at <= openings && words().opening,
    ...seats.map(
      ({ seat, forfeit }) =>
        forfeit?.position === at &&
        `${forfeitText(names[seat], forfeit.cause)}${at < moves ? ` ${words().replaced}` : ''}`,
    ),
    at === last && last < moves && words().tooLong,
    at === moves && seats.some((seat) => seat.outcome === 'capped') && words().stopped,
    view.over && verdict,
  ];

  function draw() {
    if (!game) {
      const lines = linesOf('game', number);
      if (!lines) return absence(lines);
      game = open(lines);
    }
    const { facts, story, last } = game;
    if (facts.problem)
      return [
        heading(run, facts),
        notice(words().noMoves, h('span.reason', { lang: 'en' }, facts.problem)),
        programNotes(run, facts),
      ];
    const table = tableAt(game);
    const { names, chances: judged } = story[language];
    const move = judged?.moves[at - 1];
    const remark = [move && mistakeText(move, names.length), ...remarks(facts, table, last)]
      .filter(Boolean)
      .join(' ');
    const close = { href: hashOf({ bot: place.bot }) };
    const bar = () =>
      reviewBar(table, { at, last, error: '', remark, isProgress: false, goTo, close });
    board ??= newBoard(table);
    const context = {
      board,
      actions: NO_ACTIONS,
      catalog: catalogOf(run),
      redraw,
      fresh: Infinity,
    };
    const scene = sceneOf(table, { ...context, better: move?.mistake?.better_move }, bar);
    const won = facts.seats.filter((seat) => seat.outcome === 'won').map(({ seat }) => seat);
    const isUnfinished = facts.seats.some((seat) => seat.outcome === 'capped' || seat.forfeit);
    const panel =
      judged &&
      reviewPanel({
        ...{ chances: settled(judged), names, events: story.events, last, at, chosen, goTo },
        winners: isUnfinished ? null : won,
        choose: (seat) => ((chosen = seat), redraw()),
        reveal: (position) => (
          goTo(position),
          find('.review .says')?.scrollIntoView({ block: 'nearest' })
        ),
      });
    return [
      h(
        'div.table',
        { 'data-position': at },
        heading(run, facts),
        h('div.board', {}, board.draw(scene)),
        panel,
        logPanel(table),
      ),
      programNotes(run, facts),
    ];
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isElsewhere = event.target instanceof HTMLTextAreaElement;
    if (!game?.story || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const to = stopForKey(event, game.story.events, at, game.last);
    if (to !== undefined) goTo(to);
  }

  return { title: () => words().game(number), draw, onKey };
}
