// The lobby's list of the games that this browser has been to, with whose turn it is.
import { askTable, asRefusal } from './api.js';
import { art } from './art.js';
import { h } from './dom.js';
import { t } from './language.js';
import { forgetVisit, hashOf, visits } from './visits.js';

/** @import { Catalog, Table } from './types.js' */
/** @import { Visit } from './visits.js' */
/** @typedef {Table & { game: string, to_move: number | null }} Summary */

const REFRESH_MS = 5000;
/** The others are folded away. */
const MOST_SHOWN = 3;

/** @type {(summary: Summary) => boolean} */
const isMyTurn = ({ controls, to_move }) => controls.includes(to_move ?? -1);

/** @type {(summary: Summary) => string} */
function stateOf(summary) {
  const { to_move: mover, seats, rematch, controls } = summary;
  if (mover === null) return rematch ? t.rematchBegun : t.mine.over;
  const name = seats[mover].name || t.player(mover + 1);
  return isMyTurn(summary) && controls.length === 1 ? t.mine.yourTurn : t.mine.turnOf(name);
}

/**
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 */
export function myGames(redraw, leaving) {
  /** @type {Map<string, Summary>} By token. */
  const summaries = new Map();

  async function refresh() {
    for (const visit of visits()) {
      if (leaving.aborted) return;
      if (document.hidden || summaries.get(visit.token)?.to_move === null) continue;
      try {
        summaries.set(visit.token, await askTable(visit, '/summary'));
      } catch (failure) {
        if (asRefusal(failure).code === 'no_such_table') forgetVisit(visit);
      }
    }
    if (leaving.aborted) return;
    redraw();
    setTimeout(refresh, REFRESH_MS);
  }

  /** @type {(catalog: Catalog, visit: Visit, summary: Summary) => import('./dom.js').Child} */
  function row({ games }, visit, summary) {
    const title = games.find(({ name }) => name === summary.game)?.title;
    const names = summary.seats
      .map((seat) => seat.name)
      .filter(Boolean)
      .join(', ');
    const onclick = () => {
      if (summary.to_move === null || confirm(t.mine.reallyForget)) forgetVisit(visit);
      redraw();
    };
    return h(
      'li',
      { key: visit.token, is: { due: isMyTurn(summary) } },
      h(
        'a',
        { href: hashOf(visit) },
        art('covers', summary.game),
        h(
          'span',
          {},
          h('strong', {}, title),
          ' ',
          h('em', {}, stateOf(summary)),
          h('small', {}, names),
        ),
      ),
      h(
        'button',
        { type: 'button', 'aria-label': `${t.mine.forget} (${title})`, onclick },
        art('icons', 'cross'),
      ),
    );
  }

  setTimeout(refresh);
  return (/** @type {Catalog} */ catalog) => {
    const rank = (/** @type {Summary} */ summary) =>
      Number(summary.to_move === null) - Number(isMyTurn(summary));
    const rows = visits()
      .flatMap((visit) => {
        const summary = summaries.get(visit.token);
        return summary ? [{ visit, summary }] : [];
      })
      .sort((a, b) => rank(a.summary) - rank(b.summary))
      .map(({ visit, summary }) => row(catalog, visit, summary));
    const more = rows.slice(MOST_SHOWN);
    return (
      rows.length > 0 &&
      h(
        'section.my-games',
        {},
        h('h2', {}, t.mine.title),
        h('ul', {}, rows.slice(0, MOST_SHOWN)),
        more.length > 0 &&
          h('details', {}, h('summary', {}, t.mine.more(more.length)), h('ul', {}, more)),
      )
    );
  };
}
