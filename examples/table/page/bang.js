// Bang!: the seats round a table, the question, and the viewer's hand.
import { entryOf } from './bang-card.js';
import { cardRow, isOfferDocked, middle } from './bang-middle.js';
import { parseMove } from './bang-moves.js';
import { bullets, seatPanel } from './bang-seat.js';
import { art } from './art.js';
import { button, moveLabel } from './controls.js';
import { find, h } from './dom.js';
import { arrowsAmong } from './focus.js';
import { t } from './language.js';

/** @import { BangScene, BangSeat, BangView, Choice, Move } from './bang-types.js' */
/** @import { Child } from './dom.js' */
/** @import { Board, Entry, Scene } from './types.js' */

/** @type {Record<number, string>} Points of the compass, clockwise from the nearest seat. */
const PLACES = {
  3: 's w e',
  4: 's w n e',
  5: 's w nnw nne e',
  6: 's w nw n ne e',
  7: 's sw w nnw nne e se',
};

/**
 * The bar, with a button for each move that has nothing on a seat to click.
 * @param {BangScene} scene
 */
function prompt({ next, table, control, prompt }) {
  const loose = next.filter((move) => !/^\d/.test(move.target ?? ''));
  const confirm = loose.flatMap(({ card, name }) =>
    card ? [button('.primary.confirm', control(name), moveLabel(table.labels[name]))] : [],
  );
  return prompt(
    loose.flatMap(({ card, name }) => (card ? [] : [name])),
    confirm,
  );
}

/**
 * What the chosen card does, or else what the viewer is playing for.
 * @param {BangScene} scene
 * @param {BangSeat} seat
 */
function reminder({ catalog, chosen, next }, seat) {
  if (chosen) {
    const { title, help } = entryOf(catalog, chosen.card);
    const aiming = next.some((move) => move.target !== null);
    return h(
      'div.reminder',
      { 'data-say': true },
      h('p', {}, h('strong', {}, title), ` ${help} `, aiming && h('em', {}, t.bang.chooseTarget)),
    );
  }
  const { role } = seat;
  if (!role) return null;
  const { title, help } = catalog.bang.roles[role];
  return h(
    'div.reminder',
    {},
    art('emblems', role),
    h('p', {}, h('strong', {}, title), h('span.goal', {}, ` ${help}`)),
    bullets(seat),
  );
}

/** @param {Scene<BangView>} scene */
function briefing({ catalog, view, table }) {
  const seat = view.seats[table.viewer ?? -1];
  if (!seat?.role) return null;
  /** @type {(label: string, emblem: string, entry?: Entry, ...more: Child[]) => Child} */
  const part = (label, emblem, entry, ...more) =>
    entry &&
    h(
      'li',
      {},
      art('emblems', emblem),
      h('small', {}, label),
      h('strong', {}, entry.title, more),
      h('p', {}, entry.help),
    );
  return h(
    'ul.identity',
    { 'data-say': true },
    part(t.bang.yourRole, seat.role, catalog.bang.roles[seat.role]),
    part(
      t.bang.yourCharacter,
      seat.character,
      catalog.bang.characters[seat.character],
      bullets(seat),
    ),
  );
}

/**
 * An attack can be met in one click, since the first card that answers it starts out chosen.
 * @param {Scene<BangView>} scene
 * @param {Move[]} moves
 */
function firstAnswer({ view, table }, moves) {
  const card = moves.find((move) => move.verb === 'answer' && move.card)?.card;
  return card ? { card, place: `hand ${view.seats[table.viewer ?? 0].hand?.indexOf(card)}` } : null;
}

/** @returns {Board<BangView>} */
export function bangBoard() {
  /** @type {Choice['chosen']} */
  let chosen = null;
  let chosenAt = '';

  /**
   * @param {Scene<BangView>} scene
   * @returns {Choice}
   */
  function choiceIn(scene) {
    const moves = scene.view.legal.map((name) => parseMove(name, scene.view));
    const now = `${scene.table.position} ${scene.table.viewer} ${scene.draft?.moves} ${moves.length}`;
    if (now !== chosenAt) chosen = firstAnswer(scene, moves);
    chosenAt = now;
    return {
      moves,
      chosen,
      next: moves.filter((move) => move.card === null || move.card === chosen?.card),
      choose(card, place, { detail: clicks }) {
        chosen = chosen?.place === place && clicks === 1 ? null : { card, place };
        scene.redraw();
        const target = find('[data-target]');
        if (clicks === 0) (target ?? find('.confirm'))?.focus();
        else target?.scrollIntoView({ block: 'nearest' });
      },
    };
  }

  /** @param {Scene<BangView>} plain */
  function draw(plain) {
    const scene = { ...plain, ...choiceIn(plain) };
    const { view, table } = scene;
    const count = view.seats.length;
    const nearest = table.own[0] ?? 0;
    const mine = table.viewer === null || view.over ? null : view.seats[table.viewer];
    return h(
      'div.bang',
      {},
      h(
        'div.ring',
        { 'data-seats': count },
        PLACES[count].split(' ').map((place, i) => seatPanel(scene, (nearest + i) % count, place)),
        middle(scene),
      ),
      h(
        'div.dock',
        { 'data-tip-above': true },
        prompt(scene),
        mine?.alive &&
          h(
            'div.mine',
            {},
            isOfferDocked(scene) && cardRow(scene, 'offered', view.offered),
            mine.hand?.length
              ? cardRow(scene, 'hand', mine.hand)
              : h('p.no-cards', {}, t.bang.emptyHand),
            reminder(scene, mine),
          ),
      ),
    );
  }

  return {
    hasSecrets: (view) => !view.open,
    turnOf: (view) => view.turn,
    // A trade, a cost or the end of a turn can be cancelled until its last card is chosen.
    keepsDraft: ({ view }) => !!view?.legal.every((move) => move.startsWith('discard ')),
    briefing,
    tips: () => t.bang.tips,
    draw,
    onKey(scene, event) {
      for (const group of ['[data-target]', '.hand button', '.offered button'])
        arrowsAmong(event, group);
      if (event.key !== 'Escape' || !chosen) return;
      find('.card[aria-pressed="true"]')?.focus();
      chosen = null;
      scene.redraw();
    },
  };
}
