// A game's options, as the catalogue describes them. The server is the judge of what is typed.
import { bound, choices, field, tick } from '../ui/controls.js';
import { h, times } from '../ui/dom.js';
import { PRESETS } from '../boards/games.js';
import { language, t } from '../words/language.js';

/** @import { Game, Option } from '../types.js' */
/** @typedef {Record<string, string>} Values By option, as a spec writes them. */

/** What cannot stand in a spec's value. */
export const WORD_PATTERN = '[^,=\\(\\)]*';

/** A number with more values than this is typed. */
const MOST_BUTTONS = 6;

/** @param {Game} game What it gives no title is called by its name, as words. */
export function entitle(game) {
  for (const each of [game, ...game.options])
    if (each.title === each.name)
      each.title = each.name[0].toUpperCase() + each.name.slice(1).replaceAll('_', ' ');
}

/** @type {(option: Option, chosen: Values) => string} */
const valueOf = (option, chosen) =>
  chosen[option.name] ?? (option.values?.includes(language) ? language : option.default);

/** @type {(game: Game, chosen: Values) => string} */
export function specText({ name, options }, chosen) {
  const pairs = options.flatMap((option) => {
    const typed = valueOf(option, chosen).trim();
    const value = option.type === 'list' ? typed.match(/\d+/g)?.join(';') : typed;
    return value ? [`${option.name}=${value}`] : [];
  });
  return pairs.length > 0 ? `${name}(${pairs.join(',')})` : name;
}

/** @type {(game: Game, chosen: Values) => boolean} */
export const hasSecret = (game, chosen) =>
  game.options.some((option) => option.secret && chosen[option.name]?.trim());

/** @type {(game: Game, chosen: Values, set: (values: Values) => void) => import('../ui/dom.js').Child} */
export function presetField({ name, options }, chosen, set) {
  if (!Object.hasOwn(PRESETS, name)) return null;
  const presets = PRESETS[name];
  const isChosen = (/** @type {string} */ key) =>
    options.every((option) => presets[key][option.name] === valueOf(option, chosen));
  const current = Object.keys(presets).find(isChosen) ?? '';
  const about = { name: 'preset', title: t.preset };
  return choices(about, Object.entries(t.presets[name]), current, (key) => set(presets[key]));
}

/**
 * @param {Option} option
 * @param {Values} chosen
 * @param {(value: string) => void} set
 */
export function optionField(option, chosen, set) {
  // A game may call an option anything, even what the form calls another field.
  const name = `option-${option.name}`;
  const { title, help, type, min = 0, max = 0, values, value_titles = [] } = option;
  const value = valueOf(option, chosen);
  const pick = (/** @type {[string, string][]} */ labels) =>
    choices({ name, title, help }, labels, value, set);
  if (values)
    return [pick(values.map((each, i) => [each, value_titles[i]])), h('small.help', {}, help)];
  if (type === 'int' && max - min < MOST_BUTTONS)
    return pick(times(max - min + 1, (i) => [String(min + i), String(min + i)]));
  if (type === 'bool')
    return tick({ name, title, help }, value === 'true', (on) => set(String(on)));
  const required = option.default !== '';
  const limits =
    type === 'int'
      ? { type: 'number', min, max }
      : { pattern: type === 'list' ? '[ ,;]*\\d[\\d ,;]*' : WORD_PATTERN, spellcheck: 'false' };
  const props = { name, required, placeholder: !required && t.optional, ...limits };
  const input = h('input', { ...props, ...bound(value, set) });
  return field(title, input, { key: name, title: help });
}
