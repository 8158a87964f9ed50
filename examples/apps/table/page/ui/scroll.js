// Shows that something scrolls, since a phone draws no scroll bar until it is touched.
import { h } from './dom.js';

/** @import { Child } from './dom.js' */

/** @type {(box: Child) => Child} A frame with an arrow at each edge past which `box` has more. */
export const scrolls = (box) => h('div.scrolls', {}, box);

/** @param {Element} box */
function edgesWithMore(box) {
  const [across, down] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  const { flexDirection, overflow } = getComputedStyle(box);
  if (overflow === 'visible') return [];
  // A reversed column counts from its end.
  const top = box.scrollTop + (flexDirection === 'column-reverse' ? down : 0);
  const hidden = { left: box.scrollLeft, right: across - box.scrollLeft, top, bottom: down - top };
  return Object.entries(hidden).flatMap(([edge, pixels]) => (pixels > 2 ? [edge] : []));
}

/** Brings the arrows of every frame up to date. */
export function markScrolls() {
  for (const box of document.querySelectorAll('.scrolls > *'))
    box.parentElement?.setAttribute('data-more', edgesWithMore(box).join(' '));
}

addEventListener('scroll', markScrolls, { capture: true, passive: true });
addEventListener('resize', markScrolls);
