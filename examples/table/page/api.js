// Requests to the server.
import { language, t } from './language.js';

/** @import { Link } from './types.js' */

/** Longer than the server holds a request that waits for a move. */
const PATIENCE_MS = 35_000;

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
  }
}

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {Record<string, number | null>} [query]
 * @property {object} [body]
 * @property {boolean} [text] Whether the answer is text rather than JSON.
 * @property {AbortController} [control]
 */

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options = {}) {
  const { token, query = {}, body, text, control = new AbortController() } = options;
  const search = new URLSearchParams({ lang: language });
  for (const name in query) if (query[name] !== null) search.set(name, String(query[name]));
  const timer = setTimeout(() => control.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`api/${path}?${search}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: control.signal,
    });
    if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
    return await (text ? response.text() : response.json());
  } catch (error) {
    throw asRefusal(error);
  } finally {
    clearTimeout(timer);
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
