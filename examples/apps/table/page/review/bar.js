// The review's bar, under the board: what the move did, and the controls that step through the game.
import { lastMoveText } from '../table/log.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';

/** @import { Child, Props } from '../ui/dom.js' */
/** @import { Table } from '../types.js' */

/**
 * @typedef {object} Stepping
 * @property {number} at The controls run ahead, but the words are those of the board that is shown.
 * @property {number} last
 * @property {string} error
 * @property {string | undefined} remark
 * @property {boolean} isProgress Whether the remark changes too often to be read aloud.
 * @property {(position: number) => void} goTo
 * @property {Props} close
 */

/** @type {(to: number | undefined, goTo: (to: number) => void, label: string, icon: string, props?: object) => Child} */
export const stepper = (to, goTo, label, icon, props) =>
  button('', {
    ...props,
    'aria-label': label,
    'aria-disabled': to === undefined,
    icon,
    onclick: () => to === undefined || goTo(to),
  });

/** @type {(table: Table, stepping: Stepping) => Child} */
export function reviewBar(table, { at, last, error, remark, isProgress, goTo, close }) {
  const { position } = table;
  const news = position === 0 ? t.review.start : lastMoveText(table);
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    goTo(Number(target.value));
  return h(
    'section.prompt.review',
    {},
    h(
      'p.says',
      {},
      h(
        'span.told',
        { 'data-say': true },
        h('strong', {}, t.review.move(position, last)),
        ` ${news}`,
      ),
      error && h('span.error', { role: 'alert' }, ` ${error}`),
      remark && h('span.remark', { 'data-say': !isProgress }, ` ${remark}`),
    ),
    h(
      'div.buttons',
      {},
      stepper(at > 0 ? at - 1 : undefined, goTo, t.review.back, 'back'),
      h('input', {
        type: 'range',
        max: last,
        value: String(at),
        'aria-label': t.review.open,
        oninput,
      }),
      stepper(at < last ? at + 1 : undefined, goTo, t.review.next, 'next', { 'data-home': true }),
      button('', close, t.close),
    ),
  );
}
