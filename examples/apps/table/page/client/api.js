// Requests to the server.
import { language, t } from '../words/language.js';

/** @import { Link } from '../types.js' */

const PATIENCE_MS = 30_000;
/** An answer that is this late is worth a word. */
const SLOW_MS = 2500;
/** That a request was lost is shown for this long at least, even if the next one gets through. */
const READING_MS = 1500;

let answeredAt = 0;
let overdue = 0;

/** Whether an answer is late. The event `slowness` says when this changes. */
export const isSlow = () => overdue > 0;

/** @param {number} change */
function countOverdue(change) {
  overdue += change;
  dispatchEvent(new Event('slowness'));
}

/** A request that failed. Its status is 0 if the server gave no answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{ code: string, message: string }} error
   */
  constructor(status, { code, message }) {
    super(message);
    this.status = status;
    this.code = code;
    this.at = performance.now();
  }

  /** Whether asking again would be of no use. */
  isFinal() {
    const { status, code } = this;
    if (code === 'damaged_table') return true;
    return status >= 400 && status < 500 && status !== 408 && status !== 429;
  }

  /** Whether the table will open once the server has loaded its game. */
  awaitsGame() {
    return this.code === 'game_not_loaded' || this.code === 'game_version';
  }

  /** Whether it says that the server did not answer, and it has since. */
  isOutdated() {
    return this.status === 0 && answeredAt > this.at + READING_MS;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {Record<string, number | null>} [query]
 * @property {object} [body] A file goes as it is, and anything else as JSON.
 * @property {boolean} [text] Whether the answer is text rather than JSON.
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  const { token, query = {}, body, text, signal } = options;
  const search = new URLSearchParams({ lang: language });
  for (const name in query) if (query[name] !== null) search.set(name, String(query[name]));
  const isFile = body instanceof Blob;
  const control = new AbortController();
  const abort = () => control.abort();
  let late = false;
  const due = (query.wait ?? 0) * 1000;
  const timers = [
    setTimeout(abort, due + PATIENCE_MS),
    setTimeout(() => ((late = true), countOverdue(1)), due + SLOW_MS),
  ];
  signal?.addEventListener('abort', abort);
  if (signal?.aborted) abort();
  try {
    const response = await fetch(`api/${path}?${search}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      body: isFile ? body : body && JSON.stringify(body),
      cache: 'no-store',
      signal: control.signal,
    });
    answeredAt = performance.now();
    if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
    return await (text ? response.text() : response.json());
  } catch (error) {
    throw asRefusal(error);
  } finally {
    timers.forEach(clearTimeout);
    signal?.removeEventListener('abort', abort);
    if (late) countOverdue(-1);
  }
}

/**
 * @param {Link} link
 * @param {string} path What follows the table's own path.
 * @param {Options} [options]
 */
export function askTable({ id, token }, path, options) {
  return request(`tables/${id}${path}`, { ...options, token });
}

/** @param {unknown} error */
export function asRefusal(error) {
  return error instanceof Refusal
    ? error
    : new Refusal(0, { code: 'no_answer', message: t.noAnswer });
}
