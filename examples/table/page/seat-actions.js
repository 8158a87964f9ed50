// What a person can ask about the seats of a table.
import { askTable } from './api.js';
import { hashOf, noteVisit, visitOf } from './visits.js';

/**
 * @param {import('./types.js').Link} link
 * @param {import('./feed.js').Feed} feed
 * @param {(task: () => Promise<unknown>) => Promise<void>} attempt Runs a task, and shows its error.
 */
export function seatActions(link, feed, attempt) {
  return {
    ready: () =>
      attempt(() =>
        askTable(link, '/ready', {
          body: { ready: true },
          query: { seat: feed.table?.viewer ?? null },
        }),
      ),
    /** @type {(seat: number, bot: string | null) => void} */
    handOver(seat, bot) {
      // A shared screen speaks for each of its seats, with that seat's own token.
      const lent = visitOf(link)?.lent ?? {};
      const token = feed.table?.tokens?.seats[seat] ?? lent[seat];
      if (token) noteVisit(link, { lent: { ...lent, [seat]: token } });
      const as = { id: link.id, token: token ?? link.token };
      attempt(() => askTable(as, `/seats/${seat}`, { body: { bot } }));
    },
    rematch: (/** @type {string | undefined} */ spec) =>
      attempt(async () => {
        const id = feed.table?.rematch ?? (await askTable(link, '/rematch', { body: { spec } })).id;
        location.hash = hashOf({ id, token: link.token });
      }),
  };
}
