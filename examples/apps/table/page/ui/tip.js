// The bubble in which a thing explains itself, to a pointer, a finger or the keyboard.
import { find, h, render } from './dom.js';

const MARGIN = 8;
const bubble = /** @type {HTMLElement} */ (find('#tip'));

/** A card that can be chosen is explained beside the hand, where it hides none of its targets. */
const CHOOSABLE = '[aria-pressed]:not([data-target])';

/** @type {HTMLElement | null} */
let subject = null;

/**
 * The attributes of a button that explains itself.
 * @param {string} title
 * @param {string} help
 * @param {string} [why] Why it cannot be used now.
 */
export function explained(title, help, why) {
  const description = [why, help].filter(Boolean).join(' ');
  return {
    'aria-label': title,
    'aria-description': description,
    'data-tip': help,
    'data-why': why,
  };
}

/** Brings the bubble up to date with its subject, which may have moved or gone. */
export function refreshTip() {
  if (!subject?.isConnected || subject.matches(`${CHOOSABLE}[aria-pressed="true"]`)) subject = null;
  bubble.hidden = !subject;
  if (!subject) return;
  render(bubble, [
    h('strong', {}, subject.getAttribute('aria-label')),
    subject.dataset.why && h('em', {}, subject.dataset.why),
    subject.dataset.tip,
  ]);
  const box = subject.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const rightmost = document.documentElement.clientWidth - width - MARGIN;
  const left = Math.max(MARGIN, Math.min(box.left + (box.width - width) / 2, rightmost));
  // The bubble keeps clear of a part of the screen that must stay readable, if there is room.
  const clear = subject.closest('[data-tip-above]')?.getBoundingClientRect();
  const { top } = clear && clear.top >= height + 2 * MARGIN ? clear : box;
  const above = top - height - MARGIN;
  const below = Math.min(box.bottom + MARGIN, innerHeight - height);
  bubble.style.setProperty('--x', `${left}px`);
  bubble.style.setProperty('--y', `${above < MARGIN ? below : above}px`);
}

/** @param {EventTarget | null} target */
function explain(target) {
  subject = target instanceof Element ? target.closest('[data-tip]') : null;
  refreshTip();
}

addEventListener('pointerover', (event) => event.pointerType === 'mouse' && explain(event.target));
addEventListener('focusin', () => explain(find(':focus-visible')));
addEventListener('keydown', (event) => event.key === 'Escape' && explain(null));
addEventListener('scroll', refreshTip, true);
addEventListener('resize', refreshTip);
addEventListener(
  'click',
  ({ target }) => explain(target instanceof Element && target.closest(CHOOSABLE) ? null : target),
  true,
);
