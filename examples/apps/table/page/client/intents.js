// Requests for a table or a seat whose answer has not come. Each is stored with a random key before
// it is first sent, so that a retry gets the same table or seat, even after a reload.
import { recallJson, remember } from './storage.js';

/** @typedef {{ name?: string, seat?: number, number?: number, withdraw?: boolean }} Details */
/** @typedef {Details & { key: string }} Intent */

/** @returns {Record<string, Intent | undefined>} */
export const intents = () => recallJson('intents') ?? {};

const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** @type {(name: string, details?: Details) => Intent} Stores an intent, or adds to it. */
export function intend(name, details) {
  const intent = { key: newKey(), ...intents()[name], ...details };
  remember('intents', JSON.stringify({ ...intents(), [name]: intent }));
  return intent;
}

/** @param {string} name */
export function settle(name) {
  remember('intents', JSON.stringify({ ...intents(), [name]: undefined }));
}
