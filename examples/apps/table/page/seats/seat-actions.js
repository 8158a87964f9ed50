// What a person can ask about the seats of a table.
import { hashOf } from '../client/address.js';
import { askTable } from '../client/api.js';
import { hostOf } from '../client/identity.js';
import { intend } from '../client/intents.js';

/**
 * @param {import('../types.js').Link} link
 * @param {import('../client/feed.js').Feed} feed
 * @param {(task: () => Promise<unknown>) => Promise<void>} attempt Runs a task, and shows its error.
 */
export function seatActions(link, feed, attempt) {
  /** @type {(path: string, body: object, query?: Record<string, number | null>) => Promise<void>} */
  const post = (path, body, query) => attempt(() => askTable(link, path, { body, query }));
  const host = () => (feed.table && hostOf(link, feed.table)) ?? link;

  return {
    ready: () => post('/ready', { ready: true }, { seat: feed.table?.viewer ?? null }),
    /** @type {(seat: number, bot: string | null) => Promise<void>} */
    handOver: (seat, bot) => post(`/seats/${seat}`, { bot }),
    /** @type {(request: import('../types.js').SeatRequest, agree: boolean) => Promise<void>} */
    answerRequest: (request, agree) => post('/agreement', { ...request, agree }),
    /** @type {(seat: number, name: string) => void} */
    free(seat, name) {
      const asker = feed.table?.own.includes(seat) ? link : host();
      attempt(() => askTable(asker, '/free', { body: { seat, name } }));
    },
    /** @type {(seat: number, token: string) => Promise<void>} */
    sit: (seat, token) =>
      attempt(async () => {
        // The arrival at the seat sends the same key, so the log tells of it only once.
        await askTable(host(), '/sit', { body: { ...intend(token), seat } });
        location.hash = hashOf({ id: link.id, token, host: host().token });
      }),
    setCompany: (/** @type {'shared' | 'links'} */ company) =>
      attempt(async () => {
        await askTable(host(), '/company', { body: { company } });
        if (company === 'shared') location.hash = hashOf(host());
      }),
    rematch: (/** @type {string | undefined} */ spec) =>
      attempt(async () => {
        const id = feed.table?.rematch ?? (await askTable(link, '/rematch', { body: { spec } })).id;
        location.hash = hashOf({ ...link, id });
      }),
  };
}
