// Bang!: the seats round a table, the question, and the viewer's hand.
import { entryOf, roleOf } from './card.js';
import { cardRow, middle } from './middle.js';
import { choosable, describeMove, isSame } from './moves.js';
import { bullets, seatPanel } from './seat.js';
import { art } from '../../ui/art.js';
import { button, moveLabel } from '../../ui/controls.js';
import { find, h } from '../../ui/dom.js';
import { arrowsAmong } from '../../ui/focus.js';
import { t } from '../../words/language.js';
import { scrolls } from '../../ui/scroll.js';

/** @import { BangScene, BangSeat, BangView, Choice, Move } from './types.js' */
/** @import { Child } from '../../ui/dom.js' */
/** @import { Board, Entry, Scene } from '../../types.js' */

/** @type {Record<number, string>} Points of the compass, clockwise from the nearest seat. */
const PLACES = {
  3: 's w e',
  4: 's w n e',
  5: 's w nnw nne e',
  6: 's w nw n ne e',
  7: 's sw w nnw nne e se',
};

/**
 * While only these are legal, a choice can still be cancelled: a trade, a cost or the end of a turn
 * until its last card is chosen, and a Brawl until its first card is discarded.
 */
const DRAFT_VERBS = ['discard', 'take_hand', 'take_card'];

/**
 * The prompt bar. Only its buttons play a move: one confirms what is chosen, and each move that has
 * nothing to choose gets its own.
 * @param {BangScene} scene
 */
function prompt(scene) {
  const { next, aimed, table, control, prompt } = scene;
  const confirm = next
    .filter(({ source, target }) => target === aimed && (source || target))
    .map(({ name }) => button('.primary.confirm', control(name), moveLabel(table.labels[name])));
  const you = table.own.length > 1 ? table.names[table.viewer ?? -1] : undefined;
  const ability = choosable(scene, { row: 'ability', card: null });
  return prompt(
    next.flatMap(({ source, target, name }) => (source || target ? [] : [name])),
    [confirm, ability && confirm.length === 0 && button('.ability', ability, t.bang.useAbility)],
    you && `${t.bang.youAre(you)} ${table.prompt}`,
  );
}

/**
 * What the chosen card or ability does, or else what the viewer is playing for.
 * @param {BangScene} scene
 * @param {BangSeat} seat
 */
function reminder(scene, seat) {
  const { catalog, chosen, aimed, next } = scene;
  if (chosen) {
    const { title, help } = chosen.card
      ? entryOf(catalog, chosen.card)
      : catalog.bang.characters[seat.copies ?? seat.character];
    const aiming = !aimed && next.some((move) => move.target !== null);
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
    h('p', {}, h('strong', {}, title), ` ${help}`),
    bullets(seat),
  );
}

/**
 * The hand, and beside it the green cards that can be used now, since their seat may be out of sight.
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
 * The card that starts out chosen, so that an attack is answered in one click. There is none if
 * several kinds of card could answer.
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

/** Scrolls to the choices, since a phone shows only a part of a large table. */
const showChoices = () =>
  (find('.ring [data-hinted]') ?? find('[data-target], .offered [data-card]'))?.scrollIntoView({
    block: 'nearest',
  });

/** @returns {Board<BangView>} */
export function bangBoard() {
  /** @type {Choice['chosen']} */
  let chosen = null;
  /** @type {Choice['aimed']} */
  let aimed = null;
  let chosenAt = '';

  /**
   * @param {Scene<BangView>} scene
   * @returns {Choice}
   */
  function choiceIn(scene) {
    const { view, table } = scene;
    const moves = view.legal.map((name) => describeMove(name, (table.parts ?? {})[name], view));
    const now = `${table.position} ${table.viewer} ${scene.draft?.moves} ${moves.length}`;
    if (now !== chosenAt) {
      [chosen, aimed] = [firstAnswer(scene, moves), null];
      queueMicrotask(showChoices);
    }
    chosenAt = now;
    return {
      moves,
      chosen,
      aimed,
      next: moves.filter((move) => move.source === null || isSame(move.source, chosen)),
      choose(source, place, { detail: clicks }) {
        const again = isSame(chosen, source) && chosen?.place === place;
        chosen = again && clicks === 1 ? null : { ...source, place };
        aimed = null;
        scene.redraw();
        if (clicks === 0) (find('[data-target]') ?? find('.confirm'))?.focus();
        else if (source.row !== 'offered') showChoices();
      },
      aim(target, { detail: clicks }) {
        aimed = aimed === target && clicks === 1 ? null : target;
        scene.redraw();
        if (clicks === 0) find('.confirm')?.focus();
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
    const ring = h(
      'div.ring',
      { 'data-seats': count },
      PLACES[count].split(' ').map((place, i) => seatPanel(scene, (nearest + i) % count, place)),
      middle(scene),
    );
    return h(
      'div.bang',
      {},
      scrolls(h('div.felt', {}, ring)),
      h(
        'div.dock',
        { 'data-tip-above': true, is: { seated: table.controls.length > 0 && !view.over } },
        scrolls(h('div.talk', {}, prompt(scene), mine?.alive && reminder(scene, mine))),
        mine?.alive && withinReach(scene, mine),
      ),
    );
  }

  return {
    hasSecrets: (view) => !view.open,
    turnOf: (view) => view.turn,
    keepsDraft: ({ parts }) =>
      !!parts && Object.values(parts).every(({ verb }) => DRAFT_VERBS.includes(verb)),
    briefing,
    tips: () => t.bang.tips,
    draw,
    onKey(scene, event) {
      for (const group of ['[data-target]', '.within-reach button', '.offered button'])
        arrowsAmong(event, group);
      if (event.key !== 'Escape' || !(aimed || chosen)) return;
      find(`${aimed ? '[data-target]' : ':is(.card, .ability)'}[aria-pressed="true"]`)?.focus();
      if (aimed) aimed = null;
      else chosen = null;
      scene.redraw();
    },
  };
}
