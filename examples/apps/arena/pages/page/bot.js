// A bot's page: its forfeits, its games, its thinking times and its standard error.
import { costText } from '../../../table/page/review/wording.js';
import { button, field } from '../../../table/page/ui/controls.js';
import { h } from '../../../table/page/ui/dom.js';
import { linesOf } from './data.js';
import {
  absence,
  botLink,
  catalogOf,
  cell,
  duration,
  figure,
  footnote,
  forfeitText,
  hashOf,
  head,
  listing,
  noteInAddress,
  outcome,
  percentage,
  sheet,
  signed,
  verbatim,
} from './parts.js';
import { ranking, rangeText } from './standings.js';
import { longestOf, thinkingTimes } from './times.js';
import { words } from './words.js';

/** @import { Child } from '../../../table/page/ui/dom.js' */
/** @import { Entry, NotedSeat, Run } from './types.js' */

/** How many items each list starts with. */
const FIRST = { games: 25, forfeits: 5, errors: 5, mistakes: 5 };

/**
 * @param {Run} run
 * @param {number} bot
 * @param {Record<string, string>} place
 * @param {() => void} redraw
 */
export function botScreen(run, bot, place, redraw) {
  const { name, rate } = run.bots[bot];
  const filters = { result: place.result ?? '', against: place.against ?? '' };
  const limits = { ...FIRST };
  /** @type {Map<string, boolean>} Which items were opened or closed. */
  const opened = new Map();
  /** @type {Entry[] | undefined} One for each seat that it had. */
  let entries;

  /** @type {(entry: Entry) => number[]} */
  const opponentsOf = ({ bots, seat }) => [...new Set(bots.filter((_, other) => other !== seat))];

  /** @type {(entry: Entry, text: Child, move?: number) => Child} */
  const gameLink = ({ game }, text, move) =>
    h('a', { href: hashOf({ game, move, bot: name }) }, text);

  /** @param {Entry} entry */
  function gameText(entry) {
    const others = opponentsOf(entry).map((other) => run.bots[other].name);
    return words().gameAgainst(entry.game, others.join(', '));
  }

  /** @type {(list: keyof FIRST, count: number) => Child} */
  function more(list, count) {
    const onclick = () => ((limits[list] *= 4), redraw());
    return count > limits[list] && button('.more', { onclick }, words().more(limits[list], count));
  }

  /**
   * Items that open on texts which are loaded only then. The first starts open.
   * @param {'forfeits' | 'errors'} list
   * @param {Entry[]} items
   * @param {(entry: Entry) => Child} summary
   * @param {(seat: NotedSeat, entry: Entry) => Child} body
   */
  function folding(list, items, summary, body) {
    const shown = items.slice(0, limits[list]).map((entry, i) => {
      const key = `${list} ${i}`;
      const open = opened.get(key) ?? i === 0;
      const onclick = (/** @type {Event} */ event) => {
        event.preventDefault();
        opened.set(key, !open);
        redraw();
      };
      const lines = open ? linesOf('game', entry.game) : undefined;
      const inside = lines
        ? body(JSON.parse(lines[0]).seats[entry.seat], entry)
        : footnote(lines === null ? words().noFile : words().loading);
      return h('details', { key, open }, h('summary', { onclick }, summary(entry)), open && inside);
    });
    return [shown, more(list, items.length)];
  }

  /** @type {(all: Entry[]) => Child} */
  function forfeits(all) {
    const say = words();
    const items = all.flatMap((entry) => (entry.forfeit ? [entry] : []));
    const causeOf = (/** @type {Entry} */ { forfeit }) => forfeit?.cause ?? '';
    // A withdrawal only follows from the other forfeits, so they come first.
    const isWithdrawal = (/** @type {Entry} */ entry) => causeOf(entry) === 'withdrawn';
    items.sort((a, b) => Number(isWithdrawal(a)) - Number(isWithdrawal(b)));
    const causes = [...new Set(items.map(causeOf))].map((cause) => {
      const count = items.filter((entry) => causeOf(entry) === cause).length;
      const text = forfeitText(name, cause);
      return h('li', {}, h('strong', {}, `${say.games(count)} — `), text, ' ', say.remedies[cause]);
    });
    const list = folding(
      'forfeits',
      items,
      (entry) => [
        h('strong', {}, gameText(entry)),
        ` — ${say.causes[causeOf(entry)] ?? causeOf(entry)}`,
      ],
      ({ forfeit, view, errors }, entry) => [
        forfeit?.detail && h('p.detail', { lang: 'en' }, `${name} ${forfeit.detail}`),
        view ? verbatim(say.viewSent, view) : !isWithdrawal(entry) && footnote(say.noView),
        errors && verbatim(say.errors, errors),
        h('p', {}, gameLink(entry, say.seePosition, forfeit?.position)),
      ],
    );
    return items.length > 0 && sheet(say.columns.forfeits, h('ul.causes', {}, causes), list);
  }

  /** @type {(all: Entry[]) => Child} */
  function errors(all) {
    const say = words();
    const items = all.filter((entry) => entry.has_errors);
    const list = folding(
      'errors',
      items,
      (entry) => [h('strong', {}, gameText(entry)), ' ', outcome(entry)],
      (seat, entry) => [
        verbatim(say.errors, seat.errors ?? ''),
        h('p', {}, gameLink(entry, say.seeGame)),
      ],
    );
    return items.length > 0 && sheet(say.errors, footnote(say.errorsHelp), list);
  }

  /** @type {(all: Entry[]) => Child} */
  function mistakes(all) {
    const items = all
      .flatMap((entry) => (entry.costliest ? [{ entry, ...entry.costliest }] : []))
      .sort((a, b) => b.cost - a.cost);
    const shown = items
      .slice(0, limits.mistakes)
      .map(({ entry, position, played, best }) =>
        h(
          'li',
          {},
          gameLink(entry, words().atMove(gameText(entry), position), position),
          ` (${costText({ seat: entry.seat, played, best }, run.players)})`,
        ),
      );
    const list = items.length > 0 ? h('ul.causes', {}, shown) : h('p', {}, words().noMistake);
    return sheet(
      words().costliest,
      footnote(words().costliestHelp),
      list,
      more('mistakes', items.length),
    );
  }

  /** @type {(filter: keyof filters, choices: string[][]) => Child} */
  function chooser(filter, choices) {
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
      filters[filter] = target.value;
      noteInAddress({ bot: name, ...filters });
      redraw();
    };
    const options = [['', words().any], ...choices].map(([value, text]) =>
      h('option', { key: value, value }, text),
    );
    return field(
      words().columns[filter],
      h('select', { name: filter, value: filters[filter], onchange }, options),
    );
  }

  /** @type {(all: Entry[]) => Child} */
  function games(all) {
    const { columns, outcomes } = words();
    const met = [...new Set(all.flatMap(opponentsOf))].map((other) => run.bots[other].name).sort();
    const against = run.bots.findIndex((other) => other.name === filters.against);
    const pool = all.filter((entry) => !filters.against || opponentsOf(entry).includes(against));
    const results = Object.entries(outcomes).flatMap(([result, text]) => {
      const count = pool.filter((entry) => entry.outcome === result).length;
      return count > 0 || result === filters.result ? [[result, `${text} (${figure(count)})`]] : [];
    });
    const found = pool.filter((entry) => !filters.result || entry.outcome === filters.result);
    const [isTimed, hasWords] = [all.some((one) => one.times.length), all.some((one) => one.word)];
    const hasCompany = run.players > 1;
    const seatLook = run.players > 2 ? '.name' : '.name.wide';
    const heads = [
      head(columns.game, '.name'),
      head(columns.result, '.name'),
      hasCompany && [head(columns.against, '.name'), head(columns.seat, seatLook)],
      hasWords && head(columns.word, '.name'),
      head(columns.moves),
      isTimed && head(words().times.longest, '.wide'),
      head(columns.seed, '.wide'),
    ];
    const rows = found.slice(0, limits.games).map((entry) => {
      const { game, seat, role, score, times, problem } = entry;
      const others = opponentsOf(entry).map((other, i) => [i > 0 && ', ', botLink(run, other)]);
      const seatText = `${seat} ${role ? catalogOf(run).bang.roles[role].title : ''}`;
      return h(
        'tr',
        { key: `${game} ${seat}` },
        cell(
          [gameLink(entry, words().game(game)), problem && h('small', {}, ` ${words().notShown}`)],
          '.name',
        ),
        cell(
          [outcome(entry), !Number.isInteger(score ?? 0) && ` ${figure(score ?? 0, 2)}`],
          '.name',
        ),
        hasCompany && [cell(others, '.name'), cell(seatText, seatLook)],
        hasWords && cell(entry.word, '.name'),
        cell(figure(entry.moves)),
        isTimed && cell(times.length > 0 && duration(longestOf(times)), '.wide'),
        cell(entry.seed, '.wide'),
      );
    });
    return sheet(
      columns.games,
      all.length > (rate?.games ?? 0) && footnote(words().severalSeats),
      h(
        'div.filters',
        {},
        chooser('result', results),
        hasCompany &&
          chooser(
            'against',
            met.map((other) => [other, other]),
          ),
      ),
      found.length > 0 ? listing('.games', heads, rows) : h('p', {}, words().noGame),
      more('games', found.length),
    );
  }

  function title() {
    const say = words();
    const rows = ranking(run);
    const rank = rows.findIndex((row) => row.bot === bot);
    const rating = rank >= 0 && [
      say.rank(rank + 1, rows.length),
      `Elo ${signed(rows[rank].value)} (${rangeText(rows[rank], signed)})`,
    ];
    const facts = [rating || [], rate ? say.wonOf(percentage(rate.value), rate.games) : []].flat();
    return h('header.title', {}, h('h1', {}, name), h('p', {}, facts.join(' · ')));
  }

  function draw() {
    if (!entries) {
      const lines = linesOf('bot', bot + 1);
      if (!lines) return absence(lines);
      entries = lines.map((line) => JSON.parse(line));
    }
    const times = thinkingTimes(entries, name);
    // Someone who came from the cross-table wants the games first.
    const first = place.against
      ? [games(entries), forfeits(entries)]
      : [forfeits(entries), games(entries)];
    return [
      title(),
      first,
      run.evaluated && mistakes(entries),
      times && sheet(words().times.title, times),
      errors(entries),
    ];
  }

  return { title: () => name, draw };
}
