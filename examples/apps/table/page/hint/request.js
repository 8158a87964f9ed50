// Asks for a hint, at the table's position or after a draft's steps.
import { askTable } from '../client/api.js';

/** @import { Draft, Hint, Link } from '../types.js' */

/**
 * @param {Link} link
 * @param {number} position
 * @param {Draft | null} draft
 * @returns {Promise<Hint>}
 */
export function fetchHint(link, position, draft) {
  if (!draft) return askTable(link, '/hint');
  return askTable(link, '/draft', { body: { position, moves: draft.moves, hint: true } });
}

/** Scrolls to the hint's words, and then to what it points at, which matters more. */
export function showHint() {
  for (const part of ['.prompt .advice', '[data-hinted]'])
    document.querySelector(part)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
