// The data of each page, which a script carries, since a page on disk can fetch nothing.

/** @typedef {'standings' | 'bot' | 'game'} Kind */

const KEPT = 32;
/** A report that is written again numbers its files anew, so none may come from a cache. */
const VISIT = Date.now();

/** @type {Map<string, string[] | null | undefined>} */
const loaded = new Map();

/** @param {string} src */
async function load(src) {
  const script = Object.assign(document.createElement('script'), { src });
  await new Promise((resolve) =>
    document.head.append(Object.assign(script, { onload: resolve, onerror: resolve })),
  );
  script.remove();
  const bytes = Uint8Array.from(atob(script.dataset.lines ?? ''), (byte) => byte.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return (await new Response(text).text()).split('\n').slice(0, -1);
}

/**
 * A page's lines of JSON: null if its file is missing or damaged, and undefined until a `loaded`
 * event.
 * @param {Kind} kind
 * @param {number} number
 */
export function linesOf(kind, number) {
  const src = `pages/${kind}-${number}.js?${VISIT}`;
  if (!loaded.has(src)) {
    loaded.set(src, undefined);
    load(src)
      .catch(() => null)
      .then((lines) => (loaded.set(src, lines), dispatchEvent(new Event('loaded'))));
  }
  return loaded.get(src);
}

/** Call it between screens: a long game takes megabytes. */
export function forgetOldPages() {
  if (loaded.size > KEPT) loaded.clear();
}
