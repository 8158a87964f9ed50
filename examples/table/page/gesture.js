// One gesture does one thing. A double click or a held key may outlast the server's answer, and
// its second half must not play in the next position, or lift the next person's curtain.

let spent = false;

addEventListener('click', (event) => (spent &&= event.detail > 1), true);
addEventListener(
  'keydown',
  (event) => {
    if (!event.repeat) spent = false;
    else if (event.key === 'Enter') event.preventDefault();
  },
  true,
);

/** Returns true at most once for each gesture. */
export function claimGesture() {
  const free = !spent;
  spent = true;
  return free;
}
