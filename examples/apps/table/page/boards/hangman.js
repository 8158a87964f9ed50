// Hangman.
import { find, h, times } from '../ui/dom.js';
import { arrowsAmong } from '../ui/focus.js';
import { percent } from '../hint/advice.js';
import { shading } from '../hint/marks.js';
import { language, t } from '../words/language.js';
import { playArea } from './layout.js';

/** @import { Board, Scene } from '../types.js' */
/** @typedef {{ pattern: string, tried: string, wrong: string, tries: number, tries_left: number, word: string | null }} HangmanView */

const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];
const AZERTY = ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'];

/** The rope, then a scarecrow from his head to his boots. */
const FIGURE = [
  { d: 'M194 34h4v34h-4z', fill: '#ecd3a0' },
  { d: 'M196 63a15 15 0 0 1 0 30a15 15 0 0 1 0-30', fill: '#f6e3b4' },
  { d: 'M171 63q8 4 13 3l3-15q5-2 9 1q4-3 9-1l3 15q5 1 13-3q-3 10-25 10t-25-10z', fill: '#9a5f2f' },
  { d: 'M185 93q11 5 22 0l2 38h-26z', fill: '#c2392b' },
  { d: 'M185 93q-12 8-17 29l-3 7 5-2 2 5 4-8 8-15z', fill: '#c2392b' },
  { d: 'M207 93q12 8 17 29l3 7-5-2-2 5-4-8-8-15z', fill: '#c2392b' },
  { d: 'M183 131h13l-3 39h-17q0-5 7-7z', fill: '#4f8fbf' },
  { d: 'M209 131h-13l3 39h17q0-5-7-7z', fill: '#4f8fbf' },
];
const WORRIED = 'M190 78v2m12-2v2m-10 7h8';
const BEATEN = 'M188 77l4 4m0-4l-4 4m12-4l4 4m0-4l-4 4m-8 7q4-3 8 0';

/**
 * However many tries there are, each miss draws its share of the figure.
 * @param {HangmanView} view
 */
function gallows({ tries, tries_left: left }) {
  const strokes = (FIGURE.length * (tries - left)) / tries;
  return h(
    'svg.art.gallows',
    { viewBox: '0 0 320 210', 'aria-hidden': true },
    h('use', { href: '#covers-gallows' }),
    h(
      'g.figure',
      { is: { swinging: left === 0 } },
      FIGURE.map((part, i) =>
        h('path', {
          ...part,
          pathLength: 1,
          is: { undrawn: strokes <= i },
          vars: { rest: Math.min(Math.max(i + 1 - strokes, 0), 1) },
        }),
      ),
      strokes >= 2 && h('path.expression', { d: left > 0 ? WORRIED : BEATEN }),
    ),
  );
}

/** @param {HangmanView} view */
function word({ pattern, word: answer }) {
  const letters = [...(answer ?? pattern)];
  const spoken = letters.map((letter) => (letter === '_' ? t.hangman.blank : letter)).join(', ');
  return h(
    'div.word',
    {},
    h('p.unseen', { 'data-say': true }, `${t.hangman.letters(letters.length)}. ${spoken}.`),
    h(
      'p.letters',
      { 'aria-hidden': true, vars: { count: letters.length } },
      letters.map((letter, i) =>
        h('span', { is: { missed: pattern[i] === '_' } }, letter !== '_' && h('b', {}, letter)),
      ),
    ),
  );
}

/** @type {(scene: Scene<HangmanView>, letter: string) => import('../ui/dom.js').Child} */
function key({ view, advice, control }, letter) {
  const fate = view.wrong.includes(letter) ? 'wrong' : view.tried.includes(letter) && 'right';
  const props = {
    'aria-label': fate ? `${letter}, ${t.hangman[fate]}` : letter,
    'data-fate': fate,
    'data-letter': letter,
  };
  const rating = advice?.ratings.get(letter);
  const chance = rating && advice?.beliefs.letters?.[letter];
  if (chance === undefined) return h('button', { ...props, ...control(letter) }, letter);
  const description = `${t.hints.letter(percent(chance))}, ${rating?.worth}`;
  return h(
    'button',
    { ...props, ...control(letter), 'aria-description': description, vars: { chance } },
    letter,
    shading({ ...rating, shade: chance, figure: String(percent(chance)) }),
  );
}

/** @param {HangmanView} view */
function triesLeft({ tries, tries_left: left }) {
  const pips = times(tries, (i) => h('i', { is: { used: i >= left } }));
  return h('p.tries', {}, h('span.pips', {}, pips), h('span.count', {}, t.hangman.left(left)));
}

/** @returns {Board<HangmanView>} */
export function hangmanBoard() {
  return {
    typesAhead: true,
    legend: ({ beliefs }) => beliefs.letters && t.hints.legends.letters,
    draw(scene) {
      const { view } = scene;
      const words = scene.advice?.beliefs.words;
      const keys = (/** @type {string} */ row) => [...row].map((letter) => key(scene, letter));
      const rows = (language === 'fr' ? AZERTY : QWERTY).map((row) => h('div', {}, keys(row)));
      // The focus comes to the keyboard as a whole: on a key, Enter would guess it unasked.
      const keyboard = {
        role: 'group',
        'aria-label': t.hangman.keyboard,
        tabindex: -1,
        'data-home': view.legal.length > 0,
      };
      return playArea(
        h(
          'div.paper.hangman',
          {},
          gallows(view),
          words !== undefined && h('p.fitting', { 'data-say': true }, t.hints.words(words)),
          h('div.guessing', {}, word(view), triesLeft(view)),
          h('div.keyboard', keyboard, rows),
        ),
        scene.prompt([]),
      );
    },
    onKey({ view, play }, event) {
      if (event.target === find('.keyboard') && event.key.startsWith('Arrow')) {
        event.preventDefault();
        find('.keyboard [data-move]')?.focus();
      }
      arrowsAmong(event, '.keyboard button');
      const letter = event.key.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
      if (!/^[A-Z]$/.test(letter) || view.legal.length === 0) return;
      // An Enter that follows the letter then falls on the same key.
      find(`[data-letter=${letter}]`)?.focus({ preventScroll: true });
      if (view.legal.includes(letter)) play(letter);
    },
  };
}
