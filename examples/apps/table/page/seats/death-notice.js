// On a shared screen, a person who dies would never get the device again. So it goes to them once
// more, to tell them.
import { art } from '../ui/art.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { spendGesture } from '../ui/gesture.js';
import { peopleAt } from '../client/identity.js';
import { t } from '../words/language.js';
import { recallJson, remember } from '../client/storage.js';

/** @import { Child, Props } from '../ui/dom.js' */
/** @import { Table } from '../types.js' */

const MOST_REMEMBERED = 50;

/** @type {() => string[]} Each a table and a seat, the latest first. */
const told = () => recallJson('deaths told') ?? [];

/** @type {(table: Table, seat: number | null) => number} The index of its event, or -1. */
const deathOf = ({ events }, seat) =>
  events.findIndex((event) => event.type === 'death' && event.seat === seat);

/** @type {(table: Table) => number | undefined} A seat of this screen that has still to be told. */
export function untoldDeath(table) {
  const isShared = table.holder === 'host' && peopleAt(table).length > 1;
  if (!isShared || table.view.over || table.view.game !== 'bang') return undefined;
  return table.controls.find(
    (seat) => deathOf(table, seat) >= 0 && !told().includes(`${table.id} ${seat}`),
  );
}

/**
 * How the viewer died, and what they may still hope for, in the library's words.
 * @param {Table} table
 * @param {Props} props
 * @param {() => void} goOn
 * @returns {Child}
 */
export function deathNotice(table, props, goOn) {
  const { id, viewer, names, sentences, prompt } = table;
  function onclick() {
    spendGesture();
    remember(
      'deaths told',
      JSON.stringify([`${id} ${viewer}`, ...told()].slice(0, MOST_REMEMBERED)),
    );
    goOn();
  }
  return h(
    'section.paper.notice',
    props,
    art('icons', 'flag'),
    h('h1', {}, t.playingAs(names[viewer ?? 0])),
    h('p', { 'data-say': true }, h('strong', {}, sentences[deathOf(table, viewer)]), ` ${prompt}`),
    button('.primary.large', { onclick, 'data-home': true }, t.passOn),
  );
}
