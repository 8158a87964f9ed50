// A table: its board, its log, and whose view is on the screen.
import { tableActions } from './actions.js';
import { art } from './art.js';
import { h } from './dom.js';
import { follow } from './feed.js';
import { announce } from './focus.js';
import { badLink, reconnecting, waiting } from './frame.js';
import { GAMES } from './games.js';
import { claimGesture } from './gesture.js';
import { t } from './language.js';
import { logLines, logPanel } from './log.js';
import { curtain, promptBar } from './prompt.js';

/** @import { Board, Catalog, Link, Scene, Screen, Table } from './types.js' */

/** @param {Table} table */
function gameOf(table) {
  return /** @type {keyof GAMES} */ (table.view.game);
}

/**
 * @param {Table} table
 * @param {Link} link
 */
function heading(table, link) {
  const { controls, seats, tokens } = table;
  const who =
    controls.length > 1
      ? t.sharedScreen
      : controls.length > 0
        ? t.playingAs(seats[controls[0]].name)
        : t.watching;
  return h(
    'div.heading',
    {},
    h('h1', {}, t.games[gameOf(table)].title),
    h('p', {}, who),
    h(
      'nav',
      {},
      tokens &&
        h(
          'a.button.small',
          { href: `#${link.id}/${link.token}/links` },
          art('icons', 'link'),
          t.links,
        ),
      h('a.button.small', { href: '#' }, t.newGame),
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
  /** @type {Board<any, any> | undefined} */
  let board;
  /** @type {Scene<any, any> | undefined} */
  let scene;
  /** @type {number | null} Who has a shared screen. */
  let holder = null;
  let said = { position: -1, text: '' };

  /**
   * @param {Table} table
   * @returns {Board<any, any>}
   */
  function boardOf(table) {
    return (board ??= GAMES[gameOf(table)]());
  }

  /**
   * While the curtain is down the view is a spectator's, so the page holds nobody's secrets.
   * @param {Table} table
   */
  function seatToShow(table) {
    const { controls, view } = table;
    if (controls.length < 2) return controls[0] ?? null;
    if (view.to_move === null) return null;
    if (controls.includes(view.to_move) && view.to_move !== holder)
      holder = boardOf(table).hasSecrets(view) ? null : view.to_move;
    return holder;
  }

  /**
   * @param {Table} table
   * @param {Catalog} catalog
   */
  function sceneOf(table, catalog) {
    const hint = table.view.legal.length > 0 ? actions.hint() : null;
    /** @type {Scene<any, any>} */
    const made = {
      table,
      catalog,
      hint,
      redraw,
      view: table.view,
      events: table.events,
      fresh: feed.fresh,
      name: (seat) => table.seats[seat ?? -1]?.name ?? '',
      play: actions.play,
      placeAtRandom: actions.placeAtRandom,
      prompt: (text, ...buttons) =>
        promptBar(table, actions, {
          text,
          buttons,
          advice: hint && boardOf(table).advise(made, hint),
        }),
    };
    return made;
  }

  function news() {
    return scene && board ? logLines(board, scene, feed.fresh).map((line) => line.text) : [];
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
    const title = `${legal.length > 0 ? '● ' : ''}${t.games[gameOf(table)].title}`;
    const props = {
      'data-title': title,
      'data-position': table.position,
      is: { busy: actions.busy() },
    };
    return [
      offline && reconnecting(),
      veiled
        ? h(
            'div',
            props,
            curtain(scene.name(next), news().slice(-3), () => handOver(next)),
          )
        : h(
            'div.table',
            props,
            heading(table, link),
            h('div.board', {}, boardOf(table).draw(scene)),
            logPanel(logLines(boardOf(table), scene)),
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
