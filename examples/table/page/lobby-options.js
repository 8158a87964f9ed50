// The options that the lobby offers. Their defaults come from the catalog's specs, and the server
// is the judge of what is typed.
import { h, times } from './dom.js';
import { LANGUAGES, language, t } from './language.js';

/** @import { Catalog } from './types.js' */
/** @typedef {{ game: string, options: Record<string, string> }} Spec */

/**
 * @param {string} text
 * @returns {Spec}
 */
export function parseSpec(text) {
  const [game, list] = text.split(/[()]/);
  const pairs = list ? list.split(',').map((pair) => pair.split('=')) : [];
  return { game, options: Object.fromEntries(pairs) };
}

/**
 * A game's defaults, under the choices that were made.
 * @param {Spec} defaults
 * @param {Record<string, string>} chosen
 * @returns {Spec}
 */
export function withChoices({ game, options }, chosen) {
  return { game, options: { ...options, ...('lang' in options && { lang: language }), ...chosen } };
}

/** @param {Spec} spec */
export function specText({ game, options }) {
  const pairs = Object.entries(options)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${name}=${name === 'fleet' ? value.match(/\d+/g)?.join(';') : value}`);
  return pairs.length > 0 ? `${game}(${pairs.join(',')})` : game;
}

/** @param {Spec} spec */
export function seatCount({ game, options }) {
  return Number(options.players ?? (game === 'hangman' ? 1 : 2));
}

/**
 * A row of radio buttons.
 * @param {string} name
 * @param {string} legend
 * @param {Record<string, string>} labels By value.
 * @param {string} current
 * @param {(value: string) => void} choose
 */
export function choices(name, legend, labels, current, choose) {
  const buttons = Object.entries(labels).map(([value, label]) =>
    h(
      'label',
      {},
      h('input.cover', {
        type: 'radio',
        name,
        value,
        checked: value === current,
        onchange: () => choose(value),
      }),
      h('span', {}, label),
    ),
  );
  return h('fieldset.field', { key: name }, h('legend', {}, legend), h('div.choices', {}, buttons));
}

/**
 * @param {Spec} spec
 * @param {Catalog} catalog
 * @param {(name: string, value: string) => void} set
 */
export function optionFields({ game, options }, catalog, set) {
  /** @typedef {keyof typeof t.options} Name */
  /** @type {(name: Name, labels: Record<string, string>) => import('./dom.js').Shape} */
  const pick = (name, labels) =>
    choices(name, t.options[name], labels, options[name], (value) => set(name, value));
  /** @type {(name: Name, props: object) => import('./dom.js').Shape} */
  const type = (name, props) =>
    h(
      'label.field',
      { key: name },
      h('span', {}, t.options[name]),
      h('input', {
        name,
        value: options[name] ?? '',
        autocomplete: 'off',
        ...props,
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
          set(name, target.value),
      }),
    );
  const tick = (/** @type {Name} */ name) =>
    h(
      'label.tick',
      { key: name },
      h('input', {
        type: 'checkbox',
        name,
        checked: options[name] === 'true',
        onchange: () => set(name, String(options[name] !== 'true')),
      }),
      t.options[name],
    );
  const number = { type: 'number', min: 1, required: true };

  switch (game) {
    case 'hangman':
      return [
        pick('difficulty', t.difficulties),
        pick('lang', LANGUAGES),
        type('tries', number),
        type('word', { placeholder: t.optional, pattern: '[^,=\\(\\)]*', spellcheck: 'false' }),
      ];
    case 'battleship':
      return [
        pick('players', { 1: t.solo, 2: t.match }),
        type('width', number),
        type('height', number),
        type('fleet', { required: true, pattern: '[ ,;]*\\d[\\d ,;]*' }),
        tick('repeats'),
      ];
    case 'bang': {
      const { min_players: least, max_players: most } = catalog.bang;
      const counts = times(most - least + 1, (i) => [least + i, String(least + i)]);
      return [pick('players', Object.fromEntries(counts)), tick('open'), tick('sid')];
    }
    default:
      return [];
  }
}
