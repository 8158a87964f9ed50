// Bang!: the seats round a table, the question, and the viewer's hand.
import { entryOf, roleOf } from './bang-card.js';
import { cardRow, isOfferDocked, middle } from './bang-middle.js';
import { choosable, isSame, parseMove } from './bang-moves.js';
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
function prompt(scene) {
  const { next, table, control, prompt } = scene;
  const loose = next.filter((move) => !/^\d/.test(move.target ?? ''));
  const confirm = loose.flatMap(({ source, name }) =>
    source ? [button('.primary.confirm', control(name), moveLabel(table.labels[name]))] : [],
  );
  const ability = choosable(scene, { row: 'ability', card: null });
  return prompt(
    loose.flatMap(({ source, name }) => (source ? [] : [name])),
    [confirm, ability && confirm.length === 0 && button('.ability', ability, t.bang.useAbility)],
  );
}

/**
 * What the chosen card or ability does, or else what the viewer is playing for.
 * @param {BangScene} scene
 * @param {BangSeat} seat
 */
function reminder(scene, seat) {
  const { catalog, chosen, next } = scene;
  if (chosen) {
    const { title, help } = chosen.card
      ? entryOf(catalog, chosen.card)
      : catalog.bang.characters[seat.copies ?? seat.character];
    const aiming = next.some((move) => move.target !== null);
    return h(
      'div.reminder',
      { 'data-say': true },
      h('p', {}, h('strong', {}, title), ` ${help} `, aiming && h('em', {}, t.bang.chooseTarget)),
    );
  }
  const { role } = seat;
  if (!role) return null;
  const { title, help } = roleOf(scene, role);
  return h(
    'div.reminder',
    {},
    art('emblems', role),
    h('p', {}, h('strong', {}, title), h('span.goal', {}, ` ${help}`)),
    bullets(seat),
  );
}

/**
 * The hand, and beside it the green cards that can be used now, since the dock may hide their seat.
 * @param {BangScene} scene
 * @param {BangSeat} seat
 */
function withinReach(scene, { hand, in_play: laid }) {
  const usable = laid.filter((card) => choosable(scene, { row: 'laid', card }));
  return h(
    'div.within-reach',
    {},
    usable.length > 0 &&
      h(
        'div.mat',
        {},
        cardRow(scene, 'laid', usable),
        h('small', { 'aria-hidden': true }, t.bang.rows.laid),
      ),
    hand?.length ? cardRow(scene, 'hand', hand) : h('p.no-cards', {}, t.bang.emptyHand),
  );
}

/** @param {Scene<BangView>} scene */
function briefing(scene) {
  const { catalog, view, table } = scene;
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
    part(t.bang.yourRole, seat.role, roleOf(scene, seat.role)),
    part(
      t.bang.yourCharacter,
      seat.character,
      catalog.bang.characters[seat.character],
      bullets(seat),
    ),
  );
}

/**
 * An attack can be met in one click, since the first card that answers it starts out chosen,
 * unless there are several kinds to choose from.
 * @param {Scene<BangView>} scene
 * @param {Move[]} moves
 */
function firstAnswer({ catalog, view, table }, moves) {
  const answers = moves.flatMap(({ verb, source }) =>
    verb === 'answer' && source ? [source] : [],
  );
  if (new Set(answers.map(({ card }) => entryOf(catalog, card ?? ''))).size !== 1) return null;
  const [{ row, card }] = answers;
  const hand = view.seats[table.viewer ?? 0].hand ?? [];
  return { row, card, place: row === 'hand' ? hand.indexOf(card ?? '') : 0 };
}

const showTarget = () => find('[data-target]')?.scrollIntoView({ block: 'nearest' });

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
    if (now !== chosenAt) {
      chosen = firstAnswer(scene, moves);
      // A Brawl goes round the table, and a phone shows only a part of that.
      if (moves.some(({ verb }) => verb === 'take')) queueMicrotask(showTarget);
    }
    chosenAt = now;
    return {
      moves,
      chosen,
      next: moves.filter((move) => move.source === null || isSame(move.source, chosen)),
      choose(source, place, { detail: clicks }) {
        const again = isSame(chosen, source) && chosen?.place === place;
        chosen = again && clicks === 1 ? null : { ...source, place };
        scene.redraw();
        if (clicks === 0) (find('[data-target]') ?? find('.confirm'))?.focus();
        else showTarget();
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
            withinReach(scene, mine),
            reminder(scene, mine),
          ),
      ),
    );
  }

  return {
    hasSecrets: (view) => !view.open,
    turnOf: (view) => view.turn,
    // A trade, a cost or the end of a turn can be cancelled until its last card is chosen, and
    // a Brawl until its first card falls.
    keepsDraft: ({ view }) => !!view?.legal.every((move) => /^(discard|take) /.test(move)),
    briefing,
    tips: () => t.bang.tips,
    draw,
    onKey(scene, event) {
      for (const group of ['[data-target]', '.within-reach button', '.offered button'])
        arrowsAmong(event, group);
      if (event.key !== 'Escape' || !chosen) return;
      find(':is(.card, .ability)[aria-pressed="true"]')?.focus();
      chosen = null;
      scene.redraw();
    },
  };
}
