// Each player's chances through the game, as they could see them at each of their moves.
import { chanceOf } from '../hint/advice.js';
import { h, times } from '../ui/dom.js';
import { t } from '../words/language.js';
import { isRace, resultOf } from './wording.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Evaluation, Judged, Mark } from './chances.js' */

/**
 * @typedef {object} Plot
 * @property {Judged[]} moves
 * @property {Mark[]} marks
 * @property {number} players
 * @property {number} last The game's last position.
 * @property {number[] | null} winners
 * @property {number} at The position that is shown.
 * @property {number | null} chosen The seat whose line stands out.
 * @property {(position: number) => void} goTo
 */

/** A click this near a mark means that mark. */
const SNAP_PIXELS = 12;

/** @type {(moves: Judged[], players: number) => boolean} Whether to draw moves to come instead. */
export const isAllRace = (moves, players) =>
  moves.length > 0 && moves.every((move) => isRace(move, players));

/**
 * The labels of the axis from the top, and the height from 0 to 1 of a move that has been played or
 * is still to be.
 * @param {Plot} plot
 * @returns {{ labels: string[], height: (move: Evaluation, isPlayed: boolean) => number }}
 */
function scaleOf({ moves, players }) {
  if (!isAllRace(moves, players))
    return { labels: [100, 50, 0].map(t.hints.percent), height: chanceOf };
  const longest = Math.max(...moves.flatMap(({ played, best }) => [played.ends_in, best.ends_in]));
  const top = Math.ceil(longest / 10) * 10;
  return {
    labels: [top, top / 2, 0].map(String),
    height: ({ ends_in: left }, isPlayed) => (left - Number(isPlayed)) / top,
  };
}

/** @type {(plot: Plot) => Child} */
export function chart(plot) {
  const { moves, marks, players, last, winners, at, chosen, goTo } = plot;
  const { labels, height } = scaleOf(plot);
  const x = (/** @type {number} */ position) => position / Math.max(last, 1);
  /** @type {(position: number, y: number) => string} */
  const point = (position, y) => `${x(position).toFixed(4)},${(1 - y).toFixed(3)}`;
  /** @type {(seat: number) => object} */
  const look = (seat) => ({
    'data-seat': seat,
    is: { chosen: seat === chosen, faint: chosen !== null && seat !== chosen },
  });

  /** @type {(seat: number) => Child} A move falls from what the best one would have kept. */
  function line(seat) {
    const points = moves.flatMap((move, i) => {
      if (move.seat !== seat) return [];
      const resumes = moves[i - 1]?.seat !== seat;
      const before = resumes || move.mistake ? [point(i, height(move.best, false))] : [];
      return [...before, point(i + 1, height(move.played, true))];
    });
    const ends = winners && moves.length === last && players > 1;
    const ending = ends && [...points.slice(-1), point(last, chanceOf(resultOf(winners, seat)))];
    return [
      h('polyline', { key: seat, points: points.join(' '), ...look(seat) }),
      ending && h('polyline.ending', { key: seat, points: ending.join(' '), ...look(seat) }),
    ];
  }

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function onclick({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const aimed = ((clientX - left) / width) * last;
    const away = (/** @type {Mark} */ { position }) => Math.abs(position - aimed);
    const [nearest] = [...marks].sort((a, b) => away(a) - away(b));
    const snaps = nearest && x(away(nearest)) * width <= SNAP_PIXELS;
    goTo(snaps ? nearest.position : Math.min(Math.max(Math.round(aimed), 0), last));
  }

  const seats = times(players, (seat) => seat);
  seats.sort((a, b) => Number(a === chosen) - Number(b === chosen));
  const dots = marks.map(({ position, played, seat }) =>
    h('span.dot', {
      key: position,
      vars: { x: x(position), y: height(played, true) },
      ...look(seat),
    }),
  );
  return h(
    'div.graph',
    { role: 'img', 'aria-label': t.review.chart },
    h(
      'div.axis',
      {},
      labels.map((label) => h('span', {}, label)),
    ),
    h(
      'div.plot',
      { onclick },
      h('span.cursor', { vars: { x: x(at) } }),
      h('svg', { viewBox: '0 0 1 1', preserveAspectRatio: 'none' }, seats.map(line)),
      dots,
    ),
  );
}
