// Bang!: the seats round a table, the question, and the viewer's hand.
import { cardName, entryOf, kindTitle } from './bang-card.js';
import { tell } from './bang-log.js';
import { cardRow, middle } from './bang-middle.js';
import { moveLabel, parseMove } from './bang-moves.js';
import { bullets, seatPanel } from './bang-seat.js';
import { art } from './art.js';
import { find, h } from './dom.js';
import { arrowsAmong } from './focus.js';
import { listOf, t, wordFor } from './language.js';

/** @import { BangEvent, BangScene, BangSeat, BangView, Choice, Move } from './bang-types.js' */
/** @import { Board } from './types.js' */

/** @type {Record<number, string[]>} Points of the compass, clockwise from the nearest seat. */
const PLACES = {
  4: ['s', 'w', 'n', 'e'],
  5: ['s', 'w', 'nnw', 'nne', 'e'],
  6: ['s', 'w', 'nw', 'n', 'ne', 'e'],
  7: ['s', 'sw', 'w', 'nnw', 'nne', 'e', 'se'],
};

/** @param {BangScene} scene */
function question({ view, name, catalog, events }) {
  const words = t.bang;
  if (!view.question) {
    const side = events.findLast((event) => event.type === 'win')?.role ?? 'nobody';
    const cheer = view.winners.length > 0 ? words.cheer(listOf(view.winners.map(name))) : '';
    return `${wordFor(words.victories, side)} ${cheer}`;
  }
  const { type, seat, other, cause, count } = view.question;
  const facts = {
    who: name(seat),
    other: name(other),
    cause: cause ? kindTitle(catalog, cause) : '',
    count,
  };
  return (
    (view.legal.length > 0 ? words.asks : words.waits)[type]?.(facts) ?? t.waitingFor(facts.who)
  );
}

/**
 * A button for each move that has nothing on the table to click, and for the piles.
 * @param {BangScene} scene
 * @param {Choice} choice
 */
function buttons(scene, choice) {
  const onlyButtons = choice.moves.every((move) => move.card === null);
  return choice.next
    .filter((move) => !/^\d/.test(move.target ?? ''))
    .sort((a, b) => Number(a.card === null) - Number(b.card === null))
    .map((move) =>
      h(
        'button.button',
        {
          key: move.card ? 'confirm' : move.name,
          is: { primary: move.card !== null || onlyButtons, confirm: move.card !== null },
          'data-move': move.name,
          'data-home': onlyButtons,
          'data-hinted': move.name === scene.hint,
          onclick: () => scene.play(move.name),
        },
        moveLabel(scene, move),
      ),
    );
}

/**
 * What the chosen card does, or else what the viewer is playing for.
 * @param {BangScene} scene
 * @param {Choice} choice
 * @param {BangSeat} seat
 */
function reminder({ catalog }, { chosen, next }, seat) {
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
    h('p', {}, h('strong', {}, title), ` ${help}`),
    bullets(seat),
  );
}

/**
 * An attack can be met in one click, since the first card that answers it starts out chosen.
 * @param {BangScene} scene
 * @param {Move[]} moves
 */
function firstAnswer({ view, table }, moves) {
  const card = moves.find((move) => move.verb === 'answer')?.card;
  return card ? { card, place: `hand ${view.seats[table.viewer ?? 0].hand?.indexOf(card)}` } : null;
}

/** @returns {Board<BangView, BangEvent>} */
export function bangBoard() {
  /** @type {Choice['chosen']} */
  let chosen = null;
  let chosenAt = '';

  /**
   * @param {BangScene} scene
   * @returns {Choice}
   */
  function choiceIn(scene) {
    const moves = scene.view.legal.map(parseMove);
    const now = `${scene.table.position} ${scene.table.viewer}`;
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

  /** @param {BangScene} scene */
  function draw(scene) {
    const { view, table } = scene;
    const choice = choiceIn(scene);
    const count = view.seats.length;
    const nearest = table.controls[0] ?? 0;
    const mine = table.viewer === null || view.over ? null : view.seats[table.viewer];
    return h(
      'div.bang',
      {},
      h(
        'div.ring',
        { 'data-seats': count },
        PLACES[count].map((place, i) => seatPanel(scene, choice, (nearest + i) % count, place)),
        middle(scene, choice),
      ),
      h(
        'div.dock',
        { 'data-tip-above': true },
        scene.prompt(question(scene), buttons(scene, choice)),
        mine?.alive &&
          h(
            'div.mine',
            {},
            mine.hand?.length
              ? cardRow(scene, choice, 'hand', mine.hand)
              : h('p.no-cards', {}, t.bang.emptyHand),
            reminder(scene, choice, mine),
          ),
      ),
    );
  }

  return {
    hasSecrets: (view) => !view.open,
    draw,
    tell,
    advise: (scene, move) => moveLabel(scene, parseMove(move), cardName),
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
