// The move that the computer suggests, at the table's position or after a draft's steps.
import { askTable } from '../client/api.js';

/** @import { Draft, Link } from '../types.js' */

/**
 * @param {Link} link
 * @param {number} position
 * @param {Draft | null} draft
 * @returns {Promise<string>}
 */
export async function fetchHint(link, position, draft) {
  if (!draft) return (await askTable(link, '/hint')).move;
  const body = { position, moves: draft.moves, hint: true };
  return (await askTable(link, '/draft', { body })).hint;
}

/** Scrolls to the hint's words, and then to what it points at, which matters more. */
export function showHint() {
  for (const part of ['.prompt .advice', '[data-hinted]'])
    document.querySelector(part)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
