// The cards that belong to no seat, and the rows of cards to choose from.
import { back, explainCard, face } from './bang-card.js';
import { tell } from './bang-log.js';
import { aimedAt, parseMove } from './bang-moves.js';
import { art } from './art.js';
import { h, times } from './dom.js';
import { t } from './language.js';
import { explained } from './tip.js';

/** @import { BangScene, Choice } from './bang-types.js' */

/**
 * @param {BangScene} scene
 * @param {Choice} choice
 * @param {'hand' | 'offered'} row
 * @param {string[]} cards
 */
export function cardRow(scene, choice, row, cards) {
  const { catalog, view, hint } = scene;
  const inUse = (row === 'offered') === view.offered_count > 0;
  const buttons = cards.map((card, i) => {
    const place = `${row} ${i}`;
    const playable = inUse && choice.moves.some((move) => move.card === card);
    return h(
      'button.card',
      {
        key: card,
        ...explainCard(catalog, card),
        'aria-pressed': playable ? choice.chosen?.place === place : null,
        'aria-disabled': !playable,
        'data-card': playable && card,
        'data-home': playable,
        'data-hinted': playable && hint !== null && parseMove(hint).card === card,
        is: { idle: !playable && view.legal.length > 0 },
        onclick: (/** @type {MouseEvent} */ event) => playable && choice.choose(card, place, event),
      },
      face(catalog, card),
    );
  });
  const hidden =
    row === 'offered'
      ? times(view.offered_count - cards.length, () => h('span.card', {}, back()))
      : [];
  const vars = { count: buttons.length + hidden.length };
  return h(
    `div.cards.${row}`,
    { role: 'group', 'aria-label': t.bang.rows[row], vars },
    buttons,
    hidden,
  );
}

/**
 * @param {BangScene} scene
 * @param {Choice} choice
 */
function piles(scene, choice) {
  const { catalog, view } = scene;
  const words = t.bang;
  const [top] = view.draw_pile;
  const discarded = view.discard.at(-1);
  return h(
    'div.piles',
    {},
    h(
      'figure',
      {},
      h(
        'button.card',
        {
          ...(top
            ? explainCard(catalog, top)
            : explained(words.deck, words.cards(view.draw_count))),
          ...aimedAt(scene, choice, 'deck'),
        },
        top ? face(catalog, top) : view.draw_count > 0 && back(),
      ),
      h('figcaption', {}, `${words.deck} · ${view.draw_count}`),
    ),
    h(
      'figure',
      {},
      h(
        'button.card',
        {
          ...(discarded
            ? explainCard(catalog, discarded)
            : explained(words.discards, words.cards(0))),
          ...aimedAt(scene, choice, 'discard'),
        },
        discarded && face(catalog, discarded),
      ),
      h('figcaption', {}, `${words.discards} · ${view.discard.length}`),
    ),
  );
}

/** @param {BangScene} scene */
function roles({ catalog, view }) {
  const items = Object.entries(view.role_count)
    .filter(([, count]) => count > 0)
    .map(([role, count]) => {
      const { title, help } = catalog.bang.roles[role];
      return h('button', explained(`${title} × ${count}`, help), art('emblems', role), `×${count}`);
    });
  return h('div.roles', { role: 'group', 'aria-label': t.bang.roles }, items);
}

/**
 * The last thing worth a glance, for eyes that are on the table rather than the log.
 * @param {BangScene} scene
 */
function latest(scene) {
  for (let index = scene.events.length - 1; index >= 0; index--) {
    const line = tell(scene, index);
    if (line && line.tone !== 'quiet') return h('p.latest', { key: index }, line.text);
  }
  return null;
}

/**
 * @param {BangScene} scene
 * @param {Choice} choice
 */
export function middle(scene, choice) {
  const { offered, offered_count: count } = scene.view;
  return h(
    'div.middle',
    {},
    count > 0
      ? cardRow(scene, choice, 'offered', offered)
      : [piles(scene, choice), h('div.notes', {}, latest(scene), roles(scene))],
  );
}
