// The first page: the ratings, the cross-table and the win rates.
import { h, times } from '../../../table/page/ui/dom.js';
import {
  botLink,
  catalogOf,
  cell,
  figure,
  footnote,
  gameTitle,
  hashOf,
  head,
  listing,
  percentage,
  sheet,
  shortcuts,
  signed,
} from './parts.js';
import { words } from './words.js';

/** @import { Child } from '../../../table/page/ui/dom.js' */
/** @import { Estimate, Mean, Rate, Run, Standing } from './types.js' */
/** @typedef {{ from: number, to: number, ticks: number[] }} Scale */

/** @type {Scale} */
const SHARES = { from: 0, to: 1, ticks: [0, 0.5, 1] };

/** @type {(rows: Estimate[]) => Scale} With room at each side for the infinite ends. */
function eloScale(rows) {
  const ends = rows.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const [least, most] = [Math.min(...ends, -50), Math.max(...ends, 50)];
  const step = [50, 100, 200, 500, 1000].find((each) => most - least < 6 * each) ?? 2000;
  const ticks = times(13, (i) => (i - 6) * step);
  const margin = (most - least) / 10;
  return {
    from: least - margin,
    to: most + margin,
    ticks: ticks.filter((tick) => tick >= least && tick <= most),
  };
}

/** @type {(scale: Scale, value: number) => number} */
const along = ({ from, to }, value) => (value - from) / (to - from);

/** @type {(scale: Scale, label: (tick: number) => string) => Child} */
const axis = (scale, label) =>
  h(
    'th.interval',
    { 'aria-hidden': true },
    h(
      'div',
      {},
      scale.ticks.map((tick) => h('span', { vars: { x: along(scale, tick) } }, label(tick))),
    ),
  );

/** @type {(scale: Scale, estimate: Estimate) => Child} An infinite end is an arrow. */
function whiskers(scale, { value, low, high }) {
  const vars = { x: along(scale, low ?? scale.from), end: along(scale, high ?? scale.to) };
  return h(
    'td.interval',
    { 'aria-hidden': true },
    h(
      'div',
      {},
      scale.ticks.map((tick) => h('u', { vars: { x: along(scale, tick) } })),
      h('i', { vars, is: { bottomless: low === null, topless: high === null } }),
      h('b', { vars: { x: along(scale, value) } }),
    ),
  );
}

/** @type {(estimate: Estimate, write: (end: number) => string) => string} */
export const rangeText = ({ low, high }, write) =>
  words().range(low === null ? '−∞' : write(low), high === null ? '+∞' : write(high));

/** @type {(run: Run, bot: number) => Child} */
const nameCell = (run, bot) => h('th.name', { scope: 'row' }, botLink(run, bot));

/**
 * One bot that always loses would leave every interval without a bound. So a bot in a group that is
 * rated by itself gets the margins that it has there.
 * @type {(run: Run) => (Standing & { group: Standing[] | undefined })[]}
 */
export function ranking({ leagues: [all = [], ...groups] }) {
  return all.map((row) => {
    const group = groups.find((rows) => rows.some(({ bot }) => bot === row.bot));
    const within = group?.find(({ bot }) => bot === row.bot) ?? row;
    /** @type {(end: number | null) => number | null} */
    const moved = (end) => (end === null ? null : end + row.value - within.value);
    return { ...row, group, low: moved(within.low), high: moved(within.high) };
  });
}

/** @type {(run: Run) => Child} */
function ratings(run) {
  const { columns } = words();
  const rows = ranking(run);
  const scale = eloScale(rows);
  const heads = [
    head('#'),
    head(columns.bot, '.name'),
    head('Elo'),
    axis(scale, signed),
    head(columns.interval, '.wide'),
  ];
  const lines = rows.map((row, rank) =>
    h(
      'tr',
      { is: { parted: rank > 0 && row.group !== rows[rank - 1].group } },
      cell(`${rank + 1}`),
      nameCell(run, row.bot),
      cell(signed(row.value)),
      whiskers(scale, row),
      cell(rangeText(row, signed), '.wide'),
    ),
  );
  return listing('.ratings', heads, lines);
}

/** @type {(run: Run, rows: Standing[]) => Child} */
function crossTable(run, rows) {
  const names = rows.map(({ bot }) => run.bots[bot].name);
  /** @type {(rank: number, other: number) => Child} */
  function square(rank, other) {
    const points = rows[rank].points[other];
    const all = points + rows[other].points[rank];
    if (all === 0) return h('td');
    const title = words().scored(names[rank], names[other], points, all);
    const href = hashOf({ bot: names[rank], against: run.players === 2 ? names[other] : '' });
    const share = points / all;
    return h(
      'td',
      { is: { ahead: share > 0.5, behind: share < 0.5 }, vars: { lead: Math.abs(2 * share - 1) } },
      h('a', { href, title, tabindex: -1 }, `${Math.round(100 * share)}`),
    );
  }
  const heads = names.map((name, rank) => head(h('span', {}, `${rank + 1} ${name}`)));
  const lines = rows.map(({ bot }, rank) =>
    h(
      'tr',
      {},
      h('th.name', { scope: 'row' }, `${rank + 1} `, botLink(run, bot)),
      rows.map((_, other) => square(rank, other)),
    ),
  );
  return listing('.cross', [h('td.name'), heads], lines, { is: { crowded: rows.length > 24 } });
}

/** @type {(mean: Mean | undefined, digits: number) => string} */
const meanText = (mean, digits) =>
  mean ? `${figure(mean.value, digits)} ± ${figure(mean.error ?? 0, digits)}` : '';

/** @type {(run: Run) => Child} */
function winRates(run) {
  const { columns, percent } = words();
  const [hasScores, hasMoves] = [run.bots.some((bot) => bot.score), run.players === 1];
  const hasForfeits = run.bots.some((bot) => bot.forfeits > 0);
  /** @type {(rate: Rate) => Child} */
  const figures = (rate) => [
    cell(percentage(rate.value)),
    whiskers(SHARES, rate),
    cell(rangeText(rate, percentage), '.wide'),
    cell(figure(rate.games), '.wide'),
  ];
  const lines = run.bots
    .flatMap(({ rate, ...rest }, bot) => (rate ? [{ ...rest, rate, bot }] : []))
    .sort((a, b) => b.rate.value - a.rate.value)
    .map(({ bot, rate, roles, score, moves, forfeits }) => [
      h(
        'tr',
        {},
        nameCell(run, bot),
        figures(rate),
        hasScores && cell(meanText(score, 3)),
        hasMoves && cell(meanText(moves, 2)),
        hasForfeits && cell(forfeits > 0 && figure(forfeits), '.error'),
      ),
      Object.entries(roles).map(([role, its]) =>
        h(
          'tr.by-role',
          {},
          h('th.name', { scope: 'row' }, catalogOf(run).bang.roles[role].title),
          figures(its),
          hasForfeits && cell(''),
        ),
      ),
    ]);
  const heads = [
    head(columns.bot, '.name'),
    head(columns.wins),
    axis(SHARES, (tick) => percent(`${100 * tick}`)),
    head(columns.interval, '.wide'),
    head(columns.games, '.wide'),
    hasScores && head(columns.score),
    hasMoves && head(columns.moves),
    hasForfeits && head(columns.forfeits),
  ];
  return listing('.rates', heads, lines);
}

/** @type {(run: Run) => Child} */
function baselineLine({ baseline, bots }) {
  if (!baseline) return null;
  const points = (/** @type {number} */ gain) => figure(100 * gain, 1, 'exceptZero');
  const [bot, other] = [bots[baseline.bot].name, bots[baseline.other].name];
  return h('p', {}, words().gain(bot, other, points(baseline.value), rangeText(baseline, points)));
}

/** @type {(run: Run) => Child} */
export function standings(run) {
  const say = words();
  const [all] = run.leagues;
  const isUnbounded = all?.some(({ low, high }) => low === null || high === null);
  const counts = [
    say.games(run.games),
    run.players > 1 && run.drawn > 0 && say.drawn(run.drawn),
    run.variety && say.differed(run.variety.distinct, run.variety.games, run.variety.at_least),
    run.capped > 0 && say.capped(run.capped),
  ];
  return [
    h(
      'header.title',
      {},
      h('h1', {}, gameTitle(run)),
      h('p', {}, h('code', {}, run.spec), ` · ${counts.filter(Boolean).join(' · ')}`),
      run.variety?.few && h('p.warning', {}, say.fewDiffered),
      run.unshown > 0 && h('p.warning', {}, say.unshown(run.unshown)),
      all && shortcuts([say.ratings, say.crossTable, say.winRates]),
    ),
    all && [
      sheet(
        say.ratings,
        footnote([say.ratingsHelp, isUnbounded && ` ${say.unbounded}`]),
        ratings(run),
      ),
      sheet(say.crossTable, footnote(say.crossHelp), crossTable(run, all)),
    ],
    sheet(say.winRates, footnote(say.ratesHelp), winRates(run), baselineLine(run)),
  ];
}
