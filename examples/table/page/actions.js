// What a person can ask of a table.
import { askTable, asRefusal } from './api.js';
import { claimGesture } from './gesture.js';

/** @import { Feed } from './feed.js' */
/** @import { Link } from './types.js' */

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * @param {Link} link
 * @param {Feed} feed
 * @param {() => void} redraw
 */
export function tableActions(link, feed, redraw) {
  const position = () => feed.table?.position ?? 0;
  /** No move is sent until the table has reached this position. */
  let awaited = 0;
  let hint = { position: -1, move: '' };
  let error = { position: -1, message: '' };

  /** @param {() => Promise<void>} task */
  async function attempt(task) {
    if (!claimGesture()) return;
    error = { position: -1, message: '' };
    try {
      await task();
    } catch (failure) {
      const { code, message } = asRefusal(failure);
      if (code !== 'stale_position') error = { position: position(), message };
      awaited = 0;
      feed.refresh();
    }
    redraw();
  }

  /** @param {() => Promise<{ position: number, moves: string[] }>} choose */
  function send(choose) {
    if (position() < awaited) return;
    attempt(async () => {
      awaited = Infinity;
      redraw();
      const { position: first, moves } = await choose();
      for (const [i, move] of moves.entries())
        await askTable(link, '/moves', { body: { position: first + i, move } });
      awaited = first + moves.length;
      if (feed.offline) feed.refresh();
    });
  }

  return {
    busy: () => position() < awaited,
    hint: () => (hint.position === position() ? hint.move : null),
    error: () => (error.position === position() ? error.message : ''),
    play: (/** @type {string} */ move) =>
      send(async () => ({ position: position(), moves: [move] })),
    placeAtRandom: () => send(() => askTable(link, '/placements')),
    askHint: () =>
      attempt(async () => {
        hint = await askTable(link, '/hint');
      }),
    rematch: () =>
      attempt(async () => {
        const id = feed.table?.rematch ?? (await askTable(link, '/rematch', { body: {} })).id;
        location.hash = `${id}/${link.token}`;
      }),
    saveRecord: () =>
      attempt(async () => {
        const record = await askTable(link, '/record', { text: true });
        download(`${feed.table?.view.game}-${link.id}.txt`, record);
      }),
  };
}
