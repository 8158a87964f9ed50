// One seat at the Bang! table.
import { chip } from './bang-card.js';
import { aimedAt } from './bang-moves.js';
import { art } from './art.js';
import { group } from './controls.js';
import { h, times } from './dom.js';
import { t } from './language.js';
import { playerKind } from './players.js';
import { explained } from './tip.js';

/** @import { BangScene, BangSeat } from './bang-types.js' */

/**
 * @param {BangScene} scene
 * @param {string | null} role
 */
function badge({ catalog }, role) {
  const { title, help } = role ? catalog.bang.roles[role] : t.bang.secretRole;
  return h(
    'button.role',
    { key: role, is: { secret: !role }, ...explained(title, help) },
    art('emblems', role ?? 'secret'),
  );
}

/** @param {BangSeat} seat */
export function bullets({ life, max_life: most }) {
  return h(
    'span.life',
    { role: 'img', 'aria-label': t.bang.life(Math.max(life, 0), most) },
    times(most, (i) => h('i', { is: { spent: i >= life } })),
  );
}

/**
 * The life points that a seat has just lost or won, to float above it.
 * @param {BangScene} scene
 * @param {number} index
 */
function change({ table, fresh }, index) {
  /** @type {Record<string, number>} */
  const signs = { hurt: -1, heal: 1 };
  const points = table.events
    .slice(fresh)
    .filter((event) => event.seat === index)
    .reduce((sum, { type, count = 0 }) => sum + (signs[type] ?? 0) * count, 0);
  return (
    points !== 0 &&
    h(
      'span.change',
      { key: fresh, 'aria-hidden': true, is: { gain: points > 0 } },
      points > 0 ? `+${points}` : `−${-points}`,
    )
  );
}

/**
 * @param {BangScene} scene
 * @param {number} index
 */
function belongings(scene, index) {
  const { catalog, table, view } = scene;
  const seat = view.seats[index];
  const words = t.bang;
  const known = index === table.viewer ? [] : (seat.hand ?? seat.known);
  const held = {
    ...explained(words.inHand, words.cards(seat.hand_count)),
    ...aimedAt(scene, `${index} hand`),
  };
  const inPlay = seat.in_play.map((card) =>
    chip(catalog, card, aimedAt(scene, `${index} ${card}`)),
  );
  const inHand = known.map((card) => chip(catalog, card));
  return [
    h(
      'div.kit',
      {},
      h('button.held', held, art('icons', 'hand'), String(seat.hand_count)),
      group('div.chips', words.inPlay, inPlay),
    ),
    known.length > 0 && h('div.chips.known', {}, h('small', {}, words.inHand), inHand),
  ];
}

/** @param {BangSeat} seat */
function reach({ distance, range }) {
  /** @type {(about: import('./types.js').Entry, icon: string, n: number | null) => any} */
  const measure = ({ title, help }, icon, n) =>
    n !== null && h('button', explained(`${title} ${n}`, help), art('icons', icon), String(n));
  const words = t.bang.reach;
  return h(
    'span.reach',
    {},
    measure(words.distance, 'distance', distance),
    measure(words.range, 'sight', range),
  );
}

/**
 * @param {BangScene} scene
 * @param {number} index
 * @param {string} place Where it sits round the table.
 */
export function seatPanel(scene, index, place) {
  const { view, table, catalog } = scene;
  const seat = view.seats[index];
  const name = table.names[index];
  const kind = { role: 'img', 'aria-label': playerKind(catalog, table.seats[index]) };
  const machine = table.seats[index].bot && h('span.machine', kind, art('icons', 'bot'));
  const character = catalog.bang.characters[seat.character] ?? { title: '', help: '' };
  const aim = aimedAt(scene, String(index));
  const is = {
    dead: !seat.alive,
    asked: index === view.to_move,
    winner: view.winners.includes(index),
  };
  const { tags } = t.bang;
  const tag = is.winner
    ? tags.winner
    : is.dead
      ? tags.dead
      : !view.over && index === view.turn
        ? tags.turn
        : is.asked && tags.asked;
  return h(
    'section.seat',
    { key: index, is, 'data-place': place, vars: { place }, 'aria-label': name },
    tag && h('span.tag', {}, tag),
    h(
      'button.portrait',
      explained(character.title, character.help),
      art('emblems', seat.character),
    ),
    h('div.who', {}, h('h2', {}, h('span', {}, name), machine), h('p', {}, character.title)),
    badge(scene, seat.role),
    h('div.vitals', {}, bullets(seat), seat.alive && reach(seat)),
    seat.alive
      ? belongings(scene, index)
      : h('p.was', {}, seat.role && catalog.bang.roles[seat.role].title),
    change(scene, index),
    aim && h('button.aim', aim, art('icons', 'sight')),
  );
}
