// One seat at the Bang! table.
import { chip, explainCard, face, roleOf } from './card.js';
import { aimedAt, choosable, targetKey } from './moves.js';
import { art } from '../../ui/art.js';
import { group } from '../../ui/controls.js';
import { h, times } from '../../ui/dom.js';
import { percent } from '../../hint/advice.js';
import { t } from '../../words/language.js';
import { playerKind, statusOf } from '../../seats/players.js';
import { scrolls } from '../../ui/scroll.js';
import { explained } from '../../ui/tip.js';

/** @import { BangScene, BangSeat } from './types.js' */

/**
 * What a hint makes of a seat's role, the likeliest first.
 * @param {BangScene} scene
 * @param {number} index
 */
function likelyRoles(scene, index) {
  return Object.entries(scene.advice?.beliefs.roles?.[index] ?? {})
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([role, chance]) => {
      const odds = t.hints.percent(percent(chance));
      return { role, odds, text: `${roleOf(scene, role).title} ${odds}` };
    });
}

/** @type {(scene: BangScene, index: number) => import('../../ui/dom.js').Child} */
function roleOdds(scene, index) {
  const roles = likelyRoles(scene, index);
  const props = { role: 'img', 'aria-label': roles.map(({ text }) => text).join(', ') };
  const items = roles.map(({ role, odds }) => h('span', {}, art('emblems', role), odds));
  return roles.length > 0 && h('p.role-odds', props, items);
}

/**
 * @param {BangScene} scene
 * @param {number} index
 */
function badge(scene, index) {
  const { role } = scene.view.seats[index];
  const odds = likelyRoles(scene, index).map(({ text }) => text);
  const secret = { ...t.bang.secretRole, ...(odds.length > 0 && { help: odds.join(', ') }) };
  const { title, help } = role ? roleOf(scene, role) : secret;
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
 * A card in play: a target, a green card to use, or else one that only shows its help.
 * @param {BangScene} scene
 * @param {number} index
 * @param {string} card
 */
function laidChip(scene, index, card) {
  const { catalog, table, view } = scene;
  const fresh = view.seats[index].fresh.includes(card);
  const aim = aimedAt(scene, targetKey(index, card));
  const choice = index === view.to_move ? choosable(scene, { row: 'laid', card }) : undefined;
  const why = !aim && (fresh || index === table.viewer) ? table.unusable?.[card] : undefined;
  return chip(catalog, card, {
    ...explainCard(catalog, card, why),
    'data-fresh': fresh,
    ...(aim ?? choice),
  });
}

/**
 * The ability that Vera Custer has copied.
 * @param {BangScene} scene
 * @param {BangSeat} seat
 */
function copied({ catalog }, { copies }) {
  if (!copies) return null;
  const { title, help } = catalog.bang.characters[copies];
  return h(
    'button.copies',
    explained(`${t.bang.copies} ${title}`, help),
    h('small', {}, t.bang.copies),
    art('emblems', copies),
    h('span', {}, title),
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
  const known = seat.hand ? [] : seat.known;
  const held = {
    ...explained(words.inHand, words.cards(seat.hand_count)),
    ...aimedAt(scene, targetKey(index, 'hand')),
  };
  const inPlay = seat.in_play.map((card) => laidChip(scene, index, card));
  const shown = (index === table.viewer ? [] : (seat.hand ?? [])).map((card) =>
    h('button.card', { key: card, ...explainCard(catalog, card) }, face(catalog, card)),
  );
  const inHand = known.map((card) => chip(catalog, card));
  // One row, however many cards there are, so that no seat pushes another.
  const row = h(
    'div.kit',
    {},
    h(
      'div.holding',
      {},
      h('button.held', held, art('icons', 'hand'), String(seat.hand_count)),
      known.length > 0 && group('div.chips.known', words.inHand, inHand),
    ),
    group('div.chips', words.inPlay, inPlay),
  );
  return [scrolls(row), shown.length > 0 && group('div.shown', words.inHand, shown)];
}

/** @param {BangSeat} seat */
function reach({ distance, range }) {
  /** @type {(about: import('../../types.js').Entry, icon: string, n: number | null) => any} */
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
  const aim = aimedAt(scene, targetKey(index));
  const ability = catalog.bang.characters[seat.copies ?? seat.character];
  const is = {
    dead: !seat.alive,
    away: table.seats[index].away,
    own: index === table.viewer,
    asked: index === view.to_move,
    winner: view.winners.includes(index),
  };
  const words = t.bang.tags;
  const playing = !view.over && index === view.turn;
  const state = is.winner
    ? words.winner
    : is.dead
      ? words.dead
      : playing
        ? words.turn
        : is.asked && words.asked;
  const tags = [state || (is.own && words.you), !view.over && statusOf(table.seats[index])].filter(
    Boolean,
  );
  // A role that everybody can see is also given in words.
  const isOpen = seat.hand || view.seats.every((each) => each.role);
  const isNamed = view.over || is.dead || (isOpen && !is.own);
  // A dead player keeps their cards until others have finished taking them.
  const hasKit = seat.alive || seat.hand_count + seat.in_play.length > 0;
  const role = isNamed && seat.role && h('p.was', {}, catalog.bang.roles[seat.role].title);
  return h(
    'section.seat',
    { key: index, is, 'data-place': place, vars: { place }, 'aria-label': name },
    tags.length > 0 && h('span.tag', {}, tags.join(' · ')),
    h(
      'button.portrait',
      explained(character.title, character.help),
      art('emblems', seat.character),
    ),
    h('div.who', {}, h('h2', {}, h('span', {}, name), machine), h('p', {}, character.title)),
    badge(scene, index),
    h('div.vitals', {}, bullets(seat), seat.alive && reach(seat)),
    role,
    hasKit && belongings(scene, index),
    copied(scene, seat),
    change(scene, index),
    !seat.role && roleOdds(scene, index),
    aim &&
      h(
        'button.aim',
        { ...explained(name, ability ? `${ability.title} — ${ability.help}` : ''), ...aim },
        art('icons', 'sight'),
      ),
  );
}
