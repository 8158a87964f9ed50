// One gesture does one thing. A double click, a second tap or a held key may outlast the server's
// answer, and its second half must not land on whatever has taken the control's place.

/** How long a second tap still belongs to the first, and how far from it a finger may land. */
const ECHO_MS = 800;
const ECHO_PX = 40;
/** A mouse that has moved this far is aiming at something new. */
const AIM_PX = 10;

/** @type {MouseEvent | null} The click that began the gesture, if it was a pointer's. */
let first = null;
let spent = false;

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {MouseEvent} click */
function isEcho(click) {
  if (!first || !spent || click.detail === 0) return false;
  if (click.timeStamp - first.timeStamp > ECHO_MS && click.detail === 1) return false;
  // The next cell or key is near too, but it stood there all along.
  const [before, now] = [first.target, click.target].map((target) =>
    target instanceof Element ? (target.closest('button, a') ?? target) : null,
  );
  const stayed =
    before && document.elementsFromPoint(first.clientX, first.clientY).includes(before);
  return (!stayed || before === now) && distance(first, click) < ECHO_PX;
}

addEventListener(
  'click',
  (click) => {
    if (isEcho(click)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else if (click.detail > 0) {
      [first, spent] = [click, false];
    }
  },
  true,
);
addEventListener('pointermove', (move) => {
  if (first && move.pointerType === 'mouse' && distance(first, move) > AIM_PX) first = null;
});
addEventListener(
  'keydown',
  (event) => {
    if (!event.repeat) [first, spent] = [null, false];
    else if (event.key === 'Enter') event.preventDefault();
  },
  true,
);
// Whatever led to another screen has done its one thing.
addEventListener('hashchange', () => (spent = true));

/** Marks the gesture as having done its one thing, so that its echo is dropped. */
export function spendGesture() {
  spent = true;
}
