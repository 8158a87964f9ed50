// Hangman.
import { h, times } from './dom.js';
import { arrowsAmong } from './focus.js';
import { language, t } from './language.js';

/** @import { Board, Scene } from './types.js' */
/** @typedef {{ pattern: string, tried: string, wrong: string, tries: number, tries_left: number, word: string | null }} HangmanView */
/** @typedef {{ type: string, seat: number, letter: string, count: number }} HangmanEvent */
/** @typedef {Scene<HangmanView, HangmanEvent>} HangmanScene */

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
    'svg.gallows',
    { viewBox: '0 0 320 210', role: 'img', 'aria-label': t.hangman.gallows(tries - left, tries) },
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
    h('p.unseen', { 'data-say': true }, t.hangman.word(letters.length, spoken)),
    h(
      'p.letters',
      { 'aria-hidden': true, vars: { count: letters.length } },
      letters.map((letter, i) =>
        h('span', { is: { missed: pattern[i] === '_' } }, letter !== '_' && h('b', {}, letter)),
      ),
    ),
  );
}

/**
 * @param {HangmanScene} scene
 * @param {string} letter
 */
function key({ view, hint, play }, letter) {
  const legal = view.legal.includes(letter);
  const wrong = view.wrong.includes(letter);
  const right = !wrong && view.tried.includes(letter);
  return h(
    'button',
    {
      'aria-label': wrong ? t.hangman.wrong(letter) : right ? t.hangman.right(letter) : letter,
      'aria-disabled': !legal,
      'data-move': legal && letter,
      'data-home': legal,
      is: { wrong, right, hinted: letter === hint },
      onclick: () => legal && play(letter),
    },
    letter,
  );
}

/** @param {HangmanScene} scene */
function question({ view, name }) {
  if (view.over)
    return (view.winners.length > 0 ? t.hangman.won : t.hangman.lost)(name(0), view.word ?? '');
  return view.legal.length > 0 ? t.hangman.ask(name(0)) : t.waitingFor(name(0));
}

/** @returns {Board<HangmanView, HangmanEvent>} */
export function hangmanBoard() {
  return {
    hasSecrets: () => false,
    draw(scene) {
      const { view } = scene;
      const rows = language === 'fr' ? AZERTY : QWERTY;
      return [
        scene.prompt(question(scene)),
        h(
          'div.paper.hangman',
          {},
          gallows(view),
          h(
            'div.guessing',
            {},
            word(view),
            h(
              'p.tries',
              {},
              h(
                'span.pips',
                {},
                times(view.tries, (i) => h('i', { is: { used: i >= view.tries_left } })),
              ),
              h('span', { 'data-say': true }, t.hangman.left(view.tries_left)),
            ),
          ),
          h(
            'div.keyboard',
            { role: 'group', 'aria-label': t.hangman.keyboard },
            rows.map((row) =>
              h(
                'div',
                {},
                [...row].map((letter) => key(scene, letter)),
              ),
            ),
          ),
        ),
      ];
    },
    tell({ events, name, view }, index) {
      const { type, seat, letter, count } = events[index];
      if (type === 'hit') return { text: t.hangman.hit(name(seat), letter, count), tone: 'good' };
      if (type === 'miss') return { text: t.hangman.miss(name(seat), letter) };
      if (type === 'win') return { text: t.hangman.won(name(seat), view.word ?? ''), tone: 'good' };
      return type === 'loss'
        ? { text: t.hangman.lost(name(seat), view.word ?? ''), tone: 'bad' }
        : null;
    },
    advise: (_, move) => move,
    onKey({ view, play }, event) {
      arrowsAmong(event, '.keyboard button');
      const letter = event.key.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
      if (view.legal.includes(letter)) play(letter);
    },
  };
}
