// A table: its board, its log, and whose view is on the screen.
import { tableActions } from './actions.js';
import { button } from './controls.js';
import { h } from './dom.js';
import { follow } from './feed.js';
import { announce } from './focus.js';
import { badLink, reconnecting, waiting } from './frame.js';
import { newBoard } from './games.js';
import { claimGesture } from './gesture.js';
import { t } from './language.js';
import { logLines, logPanel } from './log.js';
import { curtain, promptBar } from './prompt.js';

/** @import { Board, Catalog, Link, Scene, Screen, Table } from './types.js' */

/** @type {(table: Table, link: Link, title: string) => import('./dom.js').Child} */
function heading({ controls, names, tokens }, link, title) {
  const who = controls.length > 0 ? t.playingAs(names[controls[0]]) : t.watching;
  const links = { href: `#${link.id}/${link.token}/links`, icon: 'link' };
  return h(
    'div.heading',
    {},
    h('h1', {}, title),
    h('p', {}, controls.length > 1 ? t.sharedScreen : who),
    h(
      'nav',
      {},
      tokens && button('.small', links, t.links),
      button('.small', { href: '#' }, t.newGame),
    ),
  );
}

/**
 * @param {Link} link
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {Screen}
 */
export function tableScreen(link, redraw, leaving) {
  const feed = follow(link, seatToShow, redraw, leaving);
  const actions = tableActions(link, feed, redraw);
  /** @type {Board<any> | undefined} */
  let board;
  /** @type {Scene<any> | undefined} */
  let scene;
  /** @type {number | null} Who has a shared screen. */
  let holder = null;
  let said = { position: -1, text: '' };

  const boardOf = (/** @type {Table} */ table) => (board ??= newBoard(table.view.game));

  /**
   * While the curtain is down the view is a spectator's, so the page holds nobody's secrets.
   * @param {Table} table
   */
  function seatToShow(table) {
    const { controls, view } = table;
    if (controls.length < 2) return controls[0] ?? null;
    if (view.to_move === null) return null;
    if (controls.includes(view.to_move) && view.to_move !== holder)
      holder = boardOf(table).hasSecrets?.(view) ? null : view.to_move;
    return holder;
  }

  /**
   * @param {Table} table
   * @param {Catalog} catalog
   */
  function sceneOf(table, catalog) {
    const hint = table.view.legal.length > 0 ? actions.hint() : null;
    /** @type {Scene<any>} */
    const made = {
      table,
      catalog,
      hint,
      redraw,
      view: table.view,
      fresh: feed.fresh,
      play: actions.play,
      placeAtRandom: actions.placeAtRandom,
      control(move) {
        const legal = move in table.labels;
        const onclick = () => legal && actions.play(move);
        return {
          'aria-disabled': !legal,
          'data-move': legal && move,
          'data-hinted': move === hint,
          onclick,
        };
      },
      prompt: (moves, ...buttons) => promptBar(made, actions, moves, buttons),
    };
    return made;
  }

  function news() {
    return feed.table ? logLines(feed.table, feed.fresh).map((line) => line.text) : [];
  }

  /** @param {number} seat */
  function handOver(seat) {
    if (!claimGesture()) return;
    holder = seat;
    feed.refresh();
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    const { table, offline, refusal } = feed;
    if (refusal) return badLink(refusal.message);
    if (!table) return waiting(offline);
    scene = sceneOf(table, catalog);
    const { to_move: next, legal } = table.view;
    const veiled = next !== null && table.controls.includes(next) && table.viewer !== next;
    const title = catalog.games.find(({ name }) => name === table.view.game)?.title ?? '';
    const props = {
      'data-title': legal.length > 0 ? `● ${title}` : title,
      'data-position': table.position,
      is: { busy: actions.busy() },
    };
    return [
      offline && reconnecting(),
      veiled
        ? h(
            'div',
            props,
            curtain(table.names[next], news().slice(-3), () => handOver(next)),
          )
        : h(
            'div.table',
            props,
            heading(table, link, title),
            h('div.board', {}, boardOf(table).draw(scene)),
            logPanel(table),
          ),
    ];
  }

  function drawn() {
    const position = feed.table?.position ?? -1;
    const parts = document.querySelectorAll('[data-say]');
    const text = [...parts].map((part) => part.textContent).join(' ');
    if (position !== said.position) announce([...news(), text].join(' '));
    else if (text !== said.text) announce(text);
    said = { position, text };
  }

  addEventListener(
    'keydown',
    (event) => {
      if (scene && !event.ctrlKey && !event.metaKey && !event.altKey) board?.onKey?.(scene, event);
    },
    { signal: leaving },
  );
  return { draw, drawn };
}
