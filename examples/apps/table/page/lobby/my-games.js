// The lobby's list of the games that this browser has been to, with whose turn it is.
import { hashOf } from '../client/address.js';
import { Refusal, asRefusal, isSlow } from '../client/api.js';
import { art } from '../ui/art.js';
import { cover } from '../boards/games.js';
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';
import { forgetVisit, lookUp, visits } from '../client/visits.js';

/** @import { Catalog, Summary } from '../types.js' */
/** @import { Visit } from '../client/visits.js' */
/** @typedef {Summary | Refusal | undefined} News */

const REFRESH_MS = 5000;
/** The others are folded away. */
const MOST_SHOWN = 3;
/** Older games that have ended or gone are only asked about now and then. */
const RECENT = 10;
const ROUNDS_FOR_OLD = 12;

/** @type {(news: News) => Summary | undefined} */
const summaryIn = (news) => (news instanceof Refusal ? undefined : news);

/** @type {(news: News) => boolean} */
const isMyTurn = (news) => !!summaryIn(news)?.controls.includes(summaryIn(news)?.to_move ?? -1);

/** @type {(news: News) => boolean} */
const isPast = (news) => (news instanceof Refusal ? news.isFinal() : news?.to_move === null);

/** @type {(news: News) => string} */
function stateOf(news) {
  if (news === undefined) return t.mine.noAnswer;
  if (news instanceof Refusal) {
    if (news.status === 401) return t.mine.notYours;
    if (news.awaitsGame()) return t.mine.awaitsGame;
    return news.code === 'no_such_table' ? t.mine.missing : t.mine.noAnswer;
  }
  const { to_move: mover, seats, controls } = news;
  if (mover === null) return t.mine.over;
  const name = seats[mover].name || t.player(mover + 1);
  return isMyTurn(news) && controls.length === 1 ? t.mine.yourTurn : t.mine.turnOf(name);
}

/**
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 */
export function myGames(redraw, leaving) {
  /** @type {Map<string, News>} By token. */
  const heard = new Map();

  /** No refusal drops a link: the server may have been started on another folder, just this once. */
  async function refresh(round = 0) {
    /** @type {Refusal | undefined} */
    let silence;
    for (const [i, visit] of visits().entries()) {
      if (leaving.aborted) return;
      const rests = i >= RECENT && round % ROUNDS_FOR_OLD > 0 && isPast(heard.get(visit.token));
      if (document.hidden || rests) continue;
      const news = silence ?? (await lookUp(visit).catch(asRefusal));
      if (news instanceof Refusal && news.status === 0) silence = news;
      heard.set(visit.token, news);
    }
    if (leaving.aborted) return;
    redraw();
    setTimeout(refresh, REFRESH_MS, round + 1);
  }

  /** @type {(catalog: Catalog, visit: Visit) => import('../ui/dom.js').Child} */
  function row({ games }, visit) {
    const news = heard.get(visit.token);
    const title = games.find(({ name }) => name === visit.game)?.title ?? visit.game ?? t.game;
    const who = [visit.whose && t.playingAs(visit.whose), visit.names].filter(Boolean).join(' · ');
    const onclick = () => {
      if (summaryIn(news)?.to_move === null || confirm(t.mine.reallyForget)) forgetVisit(visit);
      redraw();
    };
    return h(
      'li',
      { key: visit.token, is: { due: isMyTurn(news) } },
      h(
        'a',
        { href: hashOf(visit) },
        visit.game ? cover(visit.game) : art('covers', 'lost'),
        h('span', {}, h('strong', {}, title), ' ', h('em', {}, stateOf(news)), h('small', {}, who)),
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
    const rank = (/** @type {Visit} */ { token }) =>
      Number(isPast(heard.get(token))) - Number(isMyTurn(heard.get(token)));
    const rows = visits()
      .filter(({ token }) => heard.has(token) || isSlow())
      .sort((a, b) => rank(a) - rank(b))
      .map((visit) => row(catalog, visit));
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
