// The cards that belong to no seat, and the rows of cards to choose from.
import { back, explainCard, face, roleOf } from './card.js';
import { choosable } from './moves.js';
import { art } from '../../ui/art.js';
import { group } from '../../ui/controls.js';
import { h, times } from '../../ui/dom.js';
import { t } from '../../words/language.js';
import { logLines } from '../../table/log.js';
import { scrolls } from '../../ui/scroll.js';
import { explained } from '../../ui/tip.js';

/** @import { BangScene } from './types.js' */

/**
 * @param {BangScene} scene
 * @param {'hand' | 'offered' | 'laid'} row
 * @param {string[]} cards
 */
export function cardRow(scene, row, cards) {
  const { catalog, view, table } = scene;
  const buttons = cards.map((card, i) => {
    const choice = choosable(scene, { row, card }, row === 'laid' ? 0 : i);
    return h(
      'button.card',
      {
        key: card,
        ...explainCard(catalog, card, choice ? undefined : table.unplayable?.[card]),
        ...choice,
        'aria-disabled': !choice,
        'data-card': !!choice && card,
        'data-home': !!choice,
        is: { idle: !choice && view.legal.length > 0 },
      },
      face(catalog, card),
    );
  });
  const hidden =
    row === 'offered'
      ? times(view.offered_count - cards.length, () => h('span.card', {}, back()))
      : [];
  const vars = { count: buttons.length + hidden.length };
  const props = { role: 'group', 'aria-label': t.bang.rows[row], vars };
  return scrolls(h(`div.cards.${row}`, props, buttons, hidden));
}

/**
 * @param {BangScene} scene
 * @param {{ title: string, count: number, top?: string }} pile
 */
function pile(scene, { title, count, top }) {
  const about = top ? explainCard(scene.catalog, top) : explained(title, t.bang.cards(count));
  const card = top ? face(scene.catalog, top) : count > 0 && back();
  return h('figure', {}, h('button.card', about, card), h('figcaption', {}, `${title} · ${count}`));
}

/** @param {BangScene} scene */
function roles(scene) {
  const items = Object.entries(scene.view.role_count)
    .filter(([, count]) => count > 0)
    .map(([role, count]) => {
      const { title, help } = roleOf(scene, role);
      return h('button', explained(`${title} × ${count}`, help), art('emblems', role), `×${count}`);
    });
  return group('div.roles', t.bang.roles, items);
}

/**
 * The log's last important line, repeated in the middle of the table.
 * @param {BangScene} scene
 */
function latest({ table }) {
  const line = logLines(table, Math.max(table.events.length - 20, 0)).findLast(
    ({ tone }) => tone !== 'quiet',
  );
  return line && h('p.latest', { key: line.index }, line.text);
}

/** @param {BangScene} scene */
export function middle(scene) {
  const { offered, offered_count, draw_count, draw_pile, discard } = scene.view;
  if (offered_count > 0) return h('div.middle', {}, cardRow(scene, 'offered', offered));
  const piles = [
    pile(scene, { title: t.bang.deck, count: draw_count, top: draw_pile[0] }),
    pile(scene, { title: t.bang.discards, count: discard.length, top: discard.at(-1) }),
  ];
  return h(
    'div.middle',
    {},
    h('div.piles', {}, piles),
    h('div.notes', {}, latest(scene), roles(scene)),
  );
}
