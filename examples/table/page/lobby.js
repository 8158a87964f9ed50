// The first screen: a game, its options and its seats.
import { asRefusal, request } from './api.js';
import { art } from './art.js';
import { h, times } from './dom.js';
import { GAMES } from './games.js';
import { t, wordFor } from './language.js';
import {
  choices,
  optionFields,
  parseSpec,
  seatCount,
  specText,
  withChoices,
} from './lobby-options.js';
import { recall, remember } from './storage.js';

/** @import { Spec } from './lobby-options.js' */
/** @import { Catalog, Screen, Seat } from './types.js' */

const BOT_NAMES = ['Sprocket', 'Dusty', 'Pepper', 'Rivet', 'Juniper', 'Copper', 'Domino'];
const PACES = { slow: 2200, steady: 1200, quick: 450, instant: 0 };

/**
 * @param {() => void} redraw
 * @returns {Screen}
 */
export function lobby(redraw) {
  let game = recall('game') ?? 'bang';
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

  /** @param {Spec} spec */
  async function start(spec) {
    if (starting) return;
    starting = true;
    const seats = times(seatCount(spec), seatAt);
    const body = {
      spec: specText(spec),
      seats: seats.map(({ name, bot }) => (bot ? { name, bot } : { name })),
      pace: PACES[/** @type {keyof PACES} */ (pace)],
    };
    try {
      const { id, tokens } = await request('tables', { body });
      remember('game', spec.game);
      remember('name', names[0]);
      const toInvite = seats.filter((seat) => !seat.bot).length > 1 || spec.options.word;
      location.hash = `${id}/${tokens.host}${toInvite ? '/links' : ''}`;
    } catch (failure) {
      error = asRefusal(failure).message;
      starting = false;
      redraw();
    }
  }

  /**
   * @param {string} id
   * @param {boolean} checked
   */
  function tile(id, checked) {
    const { title, blurb } = t.games[/** @type {keyof GAMES} */ (id)];
    return h(
      'label.tile',
      {},
      h('input.cover', {
        type: 'radio',
        name: 'game',
        value: id,
        checked,
        'data-home': checked,
        onchange: () => change(() => (game = id)),
      }),
      h('span.box', {}, art('covers', id), h('strong', {}, title), h('small', {}, blurb)),
    );
  }

  /**
   * @param {Catalog} catalog
   * @param {number} index
   */
  function seatRow(catalog, index) {
    const { name, bot } = seatAt(index);
    /** @type {(store: Record<number, string>) => (event: { target: HTMLInputElement }) => void} */
    const into =
      (store) =>
      ({ target }) =>
        change(() => (store[index] = target.value));
    return h(
      'li',
      { is: { bot } },
      art('icons', bot ? 'bot' : 'person'),
      h('input', {
        name: `name${index}`,
        'aria-label': t.seatName(index + 1),
        placeholder: name,
        value: names[index] ?? '',
        maxlength: 32,
        autocomplete: 'off',
        oninput: into(names),
      }),
      h(
        'select',
        {
          name: `player${index}`,
          'aria-label': t.seatPlayer(index + 1),
          value: bot ?? '',
          onchange: into(players),
        },
        h('option', { value: '' }, t.person),
        catalog.bots.map((level) => h('option', { value: level }, wordFor(t.bots, level))),
      ),
    );
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    const specs = catalog.games.map(parseSpec).filter((spec) => spec.game in GAMES);
    const defaults = specs.find((spec) => spec.game === game) ?? specs[0];
    const mine = (chosen[defaults.game] ??= {});
    const spec = withChoices(defaults, mine);
    const count = seatCount(spec);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      start(spec);
    };
    return h(
      'form.lobby',
      { onsubmit },
      h('h1', {}, t.welcome),
      h('p.lede', {}, t.lede),
      h(
        'div.tiles',
        { role: 'radiogroup', 'aria-label': t.game },
        specs.map((each) => tile(each.game, each === defaults)),
      ),
      h(
        'div.paper.setup',
        {},
        h(
          'section.options',
          {},
          h('h2', {}, t.games[/** @type {keyof GAMES} */ (spec.game)].title),
          optionFields(spec, catalog, (name, value) => change(() => (mine[name] = value))),
          times(count, seatAt).some((seat) => seat.bot) &&
            choices('pace', t.pace, t.paces, pace, (value) => change(() => (pace = value))),
        ),
        h(
          'section',
          {},
          h('h2', {}, t.seats),
          h(
            'ol.seat-list',
            {},
            times(count, (index) => seatRow(catalog, index)),
          ),
        ),
        h(
          'div.go',
          {},
          error && h('p.error', { role: 'alert' }, error),
          h('button.button.primary.large', { type: 'submit' }, t.start),
        ),
      ),
    );
  }

  return { draw };
}
