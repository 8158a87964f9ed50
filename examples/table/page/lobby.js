// The first screen: a game, its options and its seats.
import { asRefusal, request } from './api.js';
import { art } from './art.js';
import { bound, button, choices, radio } from './controls.js';
import { h, times } from './dom.js';
import { t } from './language.js';
import { hasSecret, optionField, seatCount, specText } from './lobby-options.js';
import { recall, remember } from './storage.js';

/** @import { Catalog, Game, Screen, Seat } from './types.js' */

const BOT_NAMES = ['Sprocket', 'Dusty', 'Pepper', 'Rivet', 'Juniper', 'Copper', 'Domino'];
/** @type {Record<string, number>} */
const PACES = { slow: 2200, steady: 1200, quick: 450, instant: 0 };

/**
 * @param {() => void} redraw
 * @returns {Screen}
 */
export function lobby(redraw) {
  let picked = recall('game') ?? 'bang';
  let pace = 'steady';
  let error = '';
  let starting = false;
  /** @type {Record<string, Record<string, string>>} */
  const chosen = {};
  /** @type {Record<number, string>} */
  const names = { 0: recall('name') ?? '' };
  /** @type {Record<number, string>} The bot of each seat, or '' for a person. */
  const players = { 0: '' };

  /** @param {() => void} edit */
  function change(edit) {
    edit();
    error = '';
    redraw();
  }

  /**
   * @param {number} index
   * @returns {Seat}
   */
  function seatAt(index) {
    const bot = (players[index] ?? 'normal') || null;
    const fallback = bot ? BOT_NAMES[index % BOT_NAMES.length] : t.player(index + 1);
    return { name: names[index]?.trim() || fallback, bot };
  }

  /** @param {Game} game */
  async function start(game) {
    if (starting) return;
    starting = true;
    const values = chosen[game.name];
    const seats = times(seatCount(game, values), seatAt);
    const body = { spec: specText(game, values), seats, pace: PACES[pace] };
    try {
      const { id, tokens } = await request('tables', { body });
      remember('game', game.name);
      remember('name', names[0]);
      const toInvite = seats.filter((seat) => !seat.bot).length > 1 || hasSecret(game, values);
      location.hash = `${id}/${tokens.host}${toInvite ? '/links' : ''}`;
    } catch (failure) {
      error = asRefusal(failure).message;
      starting = false;
      redraw();
    }
  }

  /** @type {(game: Game, checked: boolean) => import('./dom.js').Child} */
  const tile = ({ name, title, help }, checked) =>
    h(
      'label.tile',
      {},
      radio('game', name, checked, () => change(() => (picked = name))),
      h('span.box', {}, art('covers', name), h('strong', {}, title), h('small', {}, help)),
    );

  /**
   * @param {Catalog} catalog
   * @param {number} index
   */
  function seatRow(catalog, index) {
    const { name, bot } = seatAt(index);
    const into = (/** @type {Record<number, string>} */ store, value = store[index] ?? '') =>
      bound(value, (typed) => change(() => (store[index] = typed)));
    return h(
      'li',
      { is: { bot } },
      art('icons', bot ? 'bot' : 'person'),
      h('input', {
        name: `name${index}`,
        'aria-label': t.seatName(index + 1),
        placeholder: name,
        maxlength: 32,
        ...into(names),
      }),
      h(
        'select',
        {
          name: `player${index}`,
          'aria-label': t.seatPlayer(index + 1),
          ...into(players, bot ?? ''),
        },
        h('option', { value: '' }, t.person),
        catalog.bots.map((level) => h('option', { value: level.name }, level.title)),
      ),
    );
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    const game = catalog.games.find(({ name }) => name === picked) ?? catalog.games[0];
    const values = (chosen[game.name] ??= {});
    const seats = times(seatCount(game, values), seatAt);
    const tiles = catalog.games.map((each) => tile(each, each === game));
    const rows = seats.map((_, index) => seatRow(catalog, index));
    const fields = game.options.map((option) =>
      optionField(option, values, (value) => change(() => (values[option.name] = value))),
    );
    const paces = choices({ name: 'pace', title: t.pace }, Object.entries(t.paces), pace, (value) =>
      change(() => (pace = value)),
    );
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      start(game);
    };
    return h(
      'form.lobby',
      { onsubmit },
      h('h1', {}, t.welcome),
      h('p.lede', {}, t.lede),
      h('div.tiles', { role: 'radiogroup', 'aria-label': t.game }, tiles),
      h(
        'div.paper.setup',
        {},
        h(
          'section.options',
          {},
          h('h2', {}, game.title),
          fields,
          seats.some((seat) => seat.bot) && paces,
        ),
        h('section', {}, h('h2', {}, t.seats), h('ol.seat-list', {}, rows)),
        h(
          'div.go',
          {},
          error && h('p.error', { role: 'alert' }, error),
          button('.primary.large', { type: 'submit' }, t.start),
        ),
      ),
    );
  }

  return { draw };
}
