// The drawings. Their sheets are brought into the document, because under a strict content
// security policy not every browser lets `use` reach into another file.
import { find, h } from './dom.js';

const SHEETS = /** @type {const} */ (['icons', 'cards', 'emblems', 'covers']);
/** An expansion's file adds drawings to those sheets. */
const FILES = [...SHEETS, 'dodge-city'];

/** @param {string} sheet */
async function loadSheet(sheet) {
  if (find(`#sheet-${sheet}`)) return;
  const response = await fetch(`art/${sheet}.svg`);
  if (!response.ok) throw new Error(`${sheet}.svg: ${response.status}`);
  const drawing = new DOMParser().parseFromString(await response.text(), 'image/svg+xml');
  find('#sheets')?.append(drawing.documentElement);
}

export function loadArt() {
  return Promise.all(FILES.map(loadSheet));
}

/** @type {(sheet: (typeof SHEETS)[number], name: string, props?: object) => import('./dom.js').Shape} */
export function art(sheet, name, props) {
  // A new card or character is playable before it has been drawn.
  const id = document.getElementById(`${sheet}-${name}`) ? `${sheet}-${name}` : 'icons-logo';
  return h(
    `svg.art.from-${sheet}`,
    { 'aria-hidden': true, ...props },
    h('use', { href: `#${id}` }),
  );
}
