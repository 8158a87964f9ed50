// The bar that says who is asked what, and the curtain that takes its place between two people.
import { art } from './art.js';
import { h } from './dom.js';
import { t } from './language.js';

/** @import { Child } from './dom.js' */
/** @import { Table } from './types.js' */
/** @typedef {ReturnType<typeof import('./actions.js').tableActions>} Actions */

/**
 * @param {Table} table
 * @param {Actions} actions
 */
function endButtons({ rematch, controls, tokens }, actions) {
  return [
    (rematch || controls.length > 0 || !!tokens) &&
      h(
        'button.button.primary.rematch',
        { onclick: actions.rematch },
        art('icons', 'turn'),
        rematch ? t.joinRematch : t.rematch,
      ),
    h('button.button.record', { onclick: actions.saveRecord }, art('icons', 'download'), t.record),
  ];
}

/**
 * @param {Table} table
 * @param {Actions} actions
 * @param {{ text: string, advice: string | null, buttons: Child }} content
 */
export function promptBar(table, actions, { text, advice, buttons }) {
  const { over, legal } = table.view;
  const stopped = !over && table.position >= table.max_moves;
  const asked = legal.length > 0 && !stopped;
  return h(
    'section.prompt',
    { is: { asked, over } },
    over ? art('icons', 'cup') : h('span.lamp'),
    h(
      'div.says',
      {},
      h(
        'p.question',
        { tabindex: -1, 'data-rest': true, 'data-say': true },
        stopped ? t.stopped : text,
      ),
      advice && h('p.advice', { 'data-say': true }, t.hintIs(advice)),
      over && table.rematch && h('p.advice', { 'data-say': true }, t.rematchBegun),
      actions.error() && h('p.error', { role: 'alert' }, actions.error()),
    ),
    h(
      'div.buttons',
      {},
      asked && buttons,
      asked &&
        h(
          'button.button.hint',
          { onclick: actions.askHint },
          art('icons', 'bulb'),
          h('span', {}, t.hint),
        ),
      over && endButtons(table, actions),
    ),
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
      'div.paper',
      {},
      art('icons', 'eye'),
      h('h2', { 'data-say': true }, t.passTo(name)),
      news.length > 0 && h('p.news', {}, news.join(' ')),
      h('button.button.primary.large', { 'data-home': true, onclick: lift }, t.iAm(name)),
    ),
  );
}
