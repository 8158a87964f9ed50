// A browser opens six connections to a server, for all its windows together. So windows that follow
// a table tell each other, and once there are many, none holds a connection open.

const MOST_HOLDERS = 4;
/** Longer than a window goes between two requests. */
const GONE_MS = 8000;

const channel = new BroadcastChannel('windows');
const me = Math.random();
/** @type {Map<number, number>} When each other window last spoke. */
const others = new Map();
let following = false;

export function isCrowded() {
  for (const [other, heard] of others)
    if (performance.now() - heard > GONE_MS) others.delete(other);
  return others.size >= MOST_HOLDERS;
}

/** @param {boolean} now Whether this window follows a table. */
export function tellWindows(now) {
  following = now;
  channel.postMessage({ from: me, following });
}

channel.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const wasCrowded = isCrowded();
  if (data.following && following && !others.has(data.from)) tellWindows(true);
  if (data.following) others.set(data.from, performance.now());
  else others.delete(data.from);
  if (!wasCrowded && isCrowded()) dispatchEvent(new Event('crowded'));
};
addEventListener('pagehide', () => tellWindows(false));
