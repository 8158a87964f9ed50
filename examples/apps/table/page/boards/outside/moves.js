// Buttons for the moves that no cell plays, of which there may be thousands.
import { bound, button, moveLabel } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { scrolls } from '../../ui/scroll.js';
import { t } from '../../words/language.js';

/** @import { Child } from '../../ui/dom.js' */
/** @import { Scene } from '../../types.js' */

/** Moves of one word, such as `pass`, go in the prompt's bar if they are this few. */
const MOST_IN_BAR = 4;
const MOST_COLUMNS = 8;
/** More moves than this are searched, or shown this many at a time. */
const PAGE = 240;

/** @type {(moves: string[]) => string[][]} Those that start with the same word go together. */
function familiesOf(moves) {
  /** @type {Map<string, string[]>} */
  const families = new Map();
  for (const move of moves) {
    const verb = move.slice(0, move.indexOf(' ') + 1);
    if (!families.has(verb)) families.set(verb, []);
    families.get(verb)?.push(move);
  }
  return [...families.values()];
}

/** @type {(names: string[]) => string[]} */
const distinct = (names) =>
  [...new Set(names)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

/**
 * Moves such as `bid 3 5` make a table, with a column for each last word.
 * @param {string[]} moves
 * @param {(move: string, place?: { row: number, column: number }) => Child} draw
 * @param {boolean} mayTable
 */
function family(moves, draw, mayTable) {
  const parts = moves.map((move) => /^(.* .*) (.*)$/.exec(move) ?? [move, '', '']);
  const [rows, columns] = [1, 2].map((i) => distinct(parts.map((part) => part[i])));
  const isSparse = moves.length * 3 < rows.length * columns.length;
  if (!mayTable || rows.includes('') || columns.length > MOST_COLUMNS || isSparse) {
    const buttons = moves.map((move) => draw(move));
    return h('div.family', {}, buttons);
  }
  const buttons = parts
    .map(([move, start, end]) => ({
      move,
      row: rows.indexOf(start) + 1,
      column: columns.indexOf(end) + 1,
    }))
    .sort((a, b) => a.row - b.row || a.column - b.column)
    .map(({ move, ...place }) => draw(move, place));
  return h('div.family.tabled', { vars: { columns: columns.length } }, buttons);
}

export function movePad() {
  let search = { position: -1, text: '', most: PAGE };

  /** @type {(scene: Scene<unknown>, moves: string[]) => string[]} Those that have every word typed. */
  function matching({ table, advice }, moves) {
    const isAdvised = (/** @type {string} */ move) => !!advice?.ratings.get(move)?.rank;
    const words = search.text.toLowerCase().split(' ');
    const found = moves.filter((move) => {
      const text = `${table.labels[move]} ${move}`.toLowerCase();
      return isAdvised(move) || words.every((word) => text.includes(word));
    });
    // What is typed in full must not be left among those that are not shown.
    const exact = (/** @type {string} */ move) =>
      isAdvised(move) || [move, table.labels[move]].includes(search.text.trim());
    return found.length > search.most ? [...new Set([...found.filter(exact), ...found])] : found;
  }

  /** @type {(scene: Scene<unknown>, moves: string[]) => Child} */
  function panel(scene, moves) {
    const { position, labels } = scene.table;
    if (search.position !== position) search = { position, text: '', most: PAGE };
    const found = matching(scene, moves);
    const shown = found.slice(0, search.most);
    /** @type {Parameters<typeof family>[1]} */
    const draw = (move, vars) =>
      button(
        '.move',
        { key: move, vars, 'data-home': move === shown[0], ...scene.control(move) },
        moveLabel(labels[move]),
      );
    const change = (/** @type {Partial<typeof search>} */ edit) => {
      Object.assign(search, edit);
      scene.redraw();
    };
    const finder = h('input', {
      type: 'search',
      'aria-label': t.outside.find(moves.length),
      placeholder: t.outside.find(moves.length),
      ...bound(search.text, (text) => change({ text, most: PAGE })),
    });
    const left = found.length - shown.length;
    const onclick = () => change({ most: search.most + PAGE });
    const list = [
      familiesOf(shown).map((each) => family(each, draw, search.text === '')),
      left > 0 && button('.more', { onclick }, t.outside.more(left)),
      found.length === 0 && h('p', { role: 'status' }, t.outside.noMatch),
    ];
    return h(
      'section.paper.pad',
      { key: position, 'aria-label': t.outside.moves },
      moves.length > PAGE && finder,
      scrolls(h('div.families', {}, list)),
    );
  }

  return (/** @type {Scene<unknown>} */ scene, /** @type {string[]} */ moves) => {
    const short = moves.filter((move) => !move.includes(' '));
    const inBar = short.length <= MOST_IN_BAR ? short : [];
    const others = moves.filter((move) => !inBar.includes(move));
    const stopped = scene.table.position >= scene.table.max_moves;
    return { inBar, panel: others.length > 0 && !stopped && panel(scene, others) };
  };
}
