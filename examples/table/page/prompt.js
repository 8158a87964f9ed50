// The bar that says who is asked what, and the curtain that takes its place between two people.
import { art } from './art.js';
import { button } from './controls.js';
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Child } from './dom.js' */
/** @import { Scene, Table } from './types.js' */
/** @typedef {ReturnType<typeof import('./actions.js').tableActions>} Actions */

/**
 * @param {Table} table
 * @param {Actions} actions
 */
function endButtons({ rematch, controls, tokens }, actions) {
  return [
    (rematch || controls.length > 0 || !!tokens) &&
      button(
        '.primary.rematch',
        { onclick: actions.rematch, icon: 'turn' },
        rematch ? t.joinRematch : t.rematch,
      ),
    button('.record', { onclick: actions.saveRecord, icon: 'download' }, t.record),
  ];
}

/**
 * @param {Scene<unknown>} scene
 * @param {Actions} actions
 * @param {string[]} moves Those that need a button.
 * @param {Child} buttons The board's own.
 */
export function promptBar({ table, hint, control }, actions, moves, buttons) {
  const { over, legal } = table.view;
  const stopped = !over && table.position >= table.max_moves;
  const asked = legal.length > 0 && !stopped;
  const text = stopped ? t.stopped : table.prompt || table.verdict;
  const only = moves.length === legal.length;
  const labelled = moves.map((move) =>
    button(
      '',
      { key: move, is: { primary: only }, 'data-home': only, ...control(move) },
      table.labels[move],
    ),
  );
  const hinter = button('.hint', { onclick: actions.askHint, icon: 'bulb' }, h('span', {}, t.hint));
  return h(
    'section.prompt',
    { is: { asked, over } },
    over ? art('icons', 'cup') : h('span.lamp'),
    h(
      'div.says',
      {},
      h('p.question', { tabindex: -1, 'data-rest': true, 'data-say': true }, text),
      hint && h('p.advice', { 'data-say': true }, t.hintIs(table.labels[hint])),
      over && table.rematch && h('p.advice', { 'data-say': true }, t.rematchBegun),
      actions.error() && h('p.error', { role: 'alert' }, actions.error()),
    ),
    h('div.buttons', {}, asked && [buttons, labelled, hinter], over && endButtons(table, actions)),
  );
}

/**
 * @param {string} name Who must take the device.
 * @param {string[]} news What has just happened, as all may know it.
 * @param {() => void} lift
 */
export function curtain(name, news, lift) {
  return h(
    'section.curtain',
    {},
    h(
      'div.paper.notice',
      {},
      art('icons', 'eye'),
      h('h2', { 'data-say': true }, t.passTo(name)),
      news.length > 0 && h('p.news', {}, news.join(' ')),
      button('.primary.large', { 'data-home': true, onclick: lift }, t.iAm(name)),
    ),
  );
}
