// The keyboard's focus, and what a screen reader is told.
import { find, h, render } from './dom.js';

/** Whether the focused element went away, and no control has taken its place yet. */
let adrift = false;

/**
 * Runs an update. If that removes the focused element, the focus waits on the element marked
 * `data-rest` until there is a `data-home` control to take it.
 * @param {() => void} update
 */
export function keepingFocus(update) {
  const before = document.activeElement;
  update();
  if (before && !before.isConnected) adrift = true;
  else if (before !== document.body && !before?.matches('[data-rest]')) adrift = false;
  if (adrift) (find('[data-home]') ?? find('[data-rest]'))?.focus({ preventScroll: true });
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A key handler that lets the arrows walk the buttons of a grid.
 * @param {number} width
 */
export function arrowsInGrid(width) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (!ARROWS[event.key] || event.altKey) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const cells = [.../** @type {Element} */ (event.currentTarget).querySelectorAll('button')];
    const at = cells.findIndex((cell) => cell === event.target);
    const x = (at % width) + dx;
    if (x >= 0 && x < width) cells[at + dx + dy * width]?.focus();
  };
}

/**
 * Lets the arrows go round the elements that match a selector, if one of them has the focus.
 * @param {KeyboardEvent} event
 * @param {string} selector
 */
export function arrowsAmong(event, selector) {
  const items = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const at = items.findIndex((item) => item === event.target);
  if (at < 0 || !ARROWS[event.key] || event.altKey) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key];
  items.at((at + dx + dy) % items.length)?.focus();
}

let announcements = 0;

/** @param {string} text */
export function announce(text) {
  // A new element each time, so that the same words are read again.
  render(/** @type {HTMLElement} */ (find('#live')), h('p', { key: announcements++ }, text));
}
