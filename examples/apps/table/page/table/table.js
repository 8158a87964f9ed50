// A table: what stands on the screen, from the first look to the review.
import { tableActions } from './actions.js';
import { hashOf, showsRecord } from '../client/address.js';
import { arrive } from '../client/arrival.js';
import { button, dialog, errorLine } from '../ui/controls.js';
import { curtain, nextPerson, seatToShow } from '../seats/curtain.js';
import { deathNotice, untoldDeath } from '../seats/death-notice.js';
import { h } from '../ui/dom.js';
import { follow } from '../client/feed.js';
import { announce } from '../ui/focus.js';
import { badLink, reconnecting, refused, waiting } from '../ui/frame.js';
import { newBoard } from '../boards/games.js';
import { spendGesture } from '../ui/gesture.js';
import { detour, hostOf, isAuthor } from '../client/identity.js';
import { joining } from '../seats/join.js';
import { t } from '../words/language.js';
import { logLines, logPanel } from './log.js';
import { otherDevice } from '../seats/other-device.js';
import { playersPanel } from '../seats/players.js';
import { promptBar } from './prompt.js';
import { seatRequests } from '../seats/requests.js';
import { gameReview } from '../review/review.js';
import { sceneOf } from './scene.js';
import { reportTouches } from '../client/touches.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Board, Catalog, Link, Scene, Screen, Table } from '../types.js' */

/** @type {(table: Table, title: string) => Child} */
function heading({ own, names }, title) {
  const who = own.length > 0 ? t.playingAs(names[own[0]]) : t.watching;
  return h(
    'div.heading',
    {},
    h('h1', {}, title),
    h('p', {}, showsRecord() ? t.review.fromFile : own.length > 1 ? t.sharedScreen : who),
    button('.small', { href: '#' }, t.newGame),
  );
}

/** @type {(scene: Scene<any>, board: Board<any>) => Child} */
function howToPlay(scene, board) {
  const { rules, items: isOutside } = scene.table;
  // The library wraps the long lines of a game from outside, in mid-sentence.
  const lines = rules.trim().split(isOutside ? /(?<=[.!?])\n/ : '\n');
  const items = lines.map((line) => h('li', {}, line));
  return [
    board.briefing?.(scene),
    h('ul.rules', {}, items),
    board.tips && h('p.aside', {}, board.tips()),
  ];
}

/**
 * @param {Link} link
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {Screen}
 */
export function tableScreen(link, redraw, leaving) {
  /** @type {Board<any> | undefined} */
  let board;
  /** @type {Scene<any> | undefined} What is on the screen, if the board is. */
  let playing;
  /** @type {number | null} Who has a shared screen. */
  let holder = null;
  /** @type {'rules' | 'players' | 'device' | null} */
  let panel = null;
  let opening = false;
  let hadBoard = false;
  let watching = false;
  let awaitedGame = false;
  let said = { position: -1, text: '' };

  const boardOf = (/** @type {Table} */ table) => (board ??= newBoard(table));
  const join = joining(link, redraw, leaving);
  const feed = follow(
    link,
    {
      changed,
      arrive: showsRecord() ? undefined : () => arrive(link).then(join.offer),
      seatFor: (table) => (holder = seatToShow(table, boardOf(table), holder)),
    },
    leaving,
  );
  const actions = tableActions(link, feed, redraw);
  const review = gameReview(link, redraw, leaving);
  const device = otherDevice(link, redraw);
  const opened = reportTouches(link, feed, leaving);

  function changed() {
    const elsewhere = feed.table && detour(link, feed.table);
    if (elsewhere) return location.replace(elsewhere);
    // The catalogue that was fetched meanwhile lacks the game.
    if (awaitedGame && !feed.offline) dispatchEvent(new Event('catalog'));
    awaitedGame = !!feed.offline && (awaitedGame || feed.offline.awaitsGame());
    if (feed.table) review.follow(feed.table);
    opened();
    redraw();
  }

  /** @type {(edit: () => void) => () => void} */
  const change = (edit) => () => (spendGesture(), edit(), redraw());
  const show = (/** @type {typeof panel} */ name) =>
    change(() => ([panel, opening] = [name, name !== null]));
  const news = () => (feed.table ? logLines(feed.table, feed.fresh).map((line) => line.text) : []);

  function toolbar() {
    if (!feed.table || feed.refusal) return null;
    const links = { href: hashOf(link, '/links'), icon: 'link' };
    return [
      review.shortcut(),
      button('.small.how-to-play', { onclick: show('rules') }, t.howToPlay),
      !review.isFile &&
        button(
          '.small.terse',
          { onclick: show('players'), icon: 'person' },
          h('span', {}, t.playersAndPace),
        ),
      hostOf(link, feed.table) && button('.small.terse', links, h('span', {}, t.links)),
    ];
  }

  /** @type {(scene: Scene<any>, board: Board<any>, title: string) => Child} */
  function stage(scene, board, title) {
    const { table, view } = scene;
    const next = nextPerson(table);
    const props = {
      'data-title': view.legal.length > 0 ? `● ${title}` : title,
      'data-position': table.position,
      is: { busy: actions.busy() },
    };
    if (table.holder === 'invitation' && !watching)
      return join.draw(
        scene,
        title,
        change(() => (watching = true)),
      );
    if (next !== null && next !== table.viewer) {
      const lift = change(() => ((holder = next), feed.refresh()));
      return h('div', props, curtain(table.names[next], news().slice(-3), lift));
    }
    if (next !== null && !table.seats[next].ready) {
      const ready = button(
        '.primary.large',
        { onclick: actions.ready, 'data-home': true },
        t.ready,
      );
      const error = errorLine(actions.error());
      const who = h('h1', {}, t.playingAs(table.names[next]));
      return h('section.paper.notice.briefing', props, who, board.briefing?.(scene), error, ready);
    }
    if (next === untoldDeath(table)) return deathNotice(table, props, feed.refresh);
    playing = scene;
    return h(
      'div.table',
      props,
      heading(table, title),
      h('div.board', {}, board.draw(scene)),
      review.panel(),
      logPanel(table),
    );
  }

  /** @type {(table: Table, catalog: Catalog) => Child} */
  function people(table, catalog) {
    const onclick = () => (device.prepare(), show('device')());
    return [
      table.own.length > 0 && button('.move-on', { onclick, icon: 'link' }, t.otherDevice.title),
      playersPanel(table, catalog, actions, !!hostOf(link, table)),
    ];
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    playing = undefined;
    if (feed.refusal && review.isFile) return badLink('', t.review.closed, t.review.closedHelp);
    if (feed.refusal) return refused(feed.refusal);
    if (review.isFile && review.isOpening()) return waiting(feed.offline);
    if (!feed.table || feed.offline?.awaitsGame() || detour(link, feed.table))
      return waiting(feed.offline);
    const { table } = feed;
    const board = boardOf(table);
    const past = review.shown(table);
    const means = { actions, review, author: isAuthor(table) };
    const better = past ? review.betterMove(past) : undefined;
    const scene = sceneOf(
      past ?? table,
      { board, actions, catalog, redraw, better, fresh: past ? Infinity : feed.fresh },
      (made, ...asked) =>
        past ? review.bar(past, table.position) : promptBar(made, means, ...asked),
    );
    const title = catalog.games.find(({ name }) => name === table.view.game)?.title ?? '';
    return [
      feed.offline && reconnecting(feed.offline),
      seatRequests(table, actions),
      stage(scene, board, title),
      panel === 'rules' && dialog(t.howToPlay, show(null), howToPlay(scene, board)),
      panel === 'players' && dialog(t.playersAndPace, show(null), people(table, catalog)),
      panel === 'device' && dialog(t.otherDevice.title, show(null), device.draw(table)),
    ];
  }

  function drawn() {
    // One that has just been closed is still there until its event comes.
    if (opening) document.querySelector('dialog')?.showModal();
    opening = false;
    // What came before the board may have been scrolled to reach its button.
    if (playing && !hadBoard) scrollTo(0, 0);
    hadBoard = !!playing;
    const position = feed.table?.position ?? -1;
    const parts = document.querySelectorAll('[data-say]');
    const text = [...parts].map((part) => part.textContent).join(' ');
    if (position !== said.position) announce([...news(), text].join(' '));
    else if (text !== said.text) announce(text);
    said = { position, text };
    review.catchUp();
    actions.catchUp();
    if (feed.table && !feed.refusal) join.catchUp(feed.table);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== 'range';
    if (!playing || panel || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    review.onKey(event);
    board?.onKey?.(playing, event);
  }

  addEventListener('keydown', onKey, { signal: leaving });
  return { draw, drawn, toolbar, isUpToDate: feed.isUpToDate };
}
