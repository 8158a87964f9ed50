// Every game is walked through its default board at each size, and no cell may hide or move. With
// $SHOTS, a folder, each stage is also pictured there.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, server, visit } from './support/browser.js';
import { assertFits, assertInSight, click, reaches } from './support/player.js';

const { SHOTS } = process.env;

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
/** French has the longer words, so it gets the tighter screens. */
const SIZES = [
  { ...phone(320, 568), locale: 'fr' },
  { ...phone(740, 340), locale: 'fr' },
  phone(844, 390),
  DESKTOP,
];

const NAMES = ['Ann', 'Maximilienne-Éléonore'];
const FLEET = [0, 1, 2, 3, 4].map((row) => `place A${row} h`);
const HITS = [5, 4, 3, 3, 2].flatMap((length, row) =>
  [...'ABCDE'.slice(0, length)].map((column) => column + row),
);
const MISSES = [...'ABCDEFGHIJ'].flatMap((column) => [`${column}8`, `${column}9`]);

/**
 * `cells`, or those `aimedAt`, must be at least `least` pixels wide, and `moves` are a whole game.
 * Once that is over, a board that `spreads` takes the hand's room, and may scroll to show every hand.
 */
const GAMES = {
  'tic-tac-toe': {
    spec: 'ttt',
    cells: '.cells button',
    least: 60,
    moves: '0,0 1,0 0,1 1,1 0,2'.split(' '),
  },
  'five in a row': {
    spec: 'mnk',
    cells: '.targets button',
    least: 18,
    moves: [0, 1, 2, 3, 4].flatMap((column) => [`0,${column}`, `14,${column}`]).slice(0, -1),
  },
  'four in a row': {
    spec: 'mnk(width=7,height=6,line=4,gravity=true)',
    cells: '.targets button',
    least: 40,
    moves: '5,0 5,6 4,0 4,6 3,0 3,6 2,0'.split(' '),
  },
  hangman: {
    spec: 'hangman(word=EXTRAORDINARY)',
    seats: ['Ann'],
    cells: '.keyboard button, .letters > span',
    least: 16,
    moves: [...'EZQRBCFGHJ'],
  },
  battleship: {
    spec: 'battleship',
    cells: '[role=gridcell]',
    aimedAt: '.main [role=gridcell]',
    least: 25,
    async prepare(page, check) {
      await click(page.locator('.random'));
      await page.locator('.confirm').waitFor();
      await check('drafted');
      await click(page.locator('.cancel'));
    },
    moves: [...FLEET, ...FLEET, ...HITS.flatMap((hit, i) => [hit, MISSES[i]]).slice(0, -1)],
  },
  'Bang!': {
    deal: () =>
      server.bang(
        [...NAMES, 'Cy', 'Di'],
        [
          'hand=bang:2C,bang:3C,bang:4C,bang:5C,volcanic:10S',
          'life=1 hand=missed:2S',
          'life=1 in_play=scope:2S',
          'life=1',
        ],
      ),
    cells: '.seat',
    least: 100,
    spreads: true,
    moves: [
      'play volcanic:10S',
      'play bang:2C 1',
      'answer missed:2S',
      'play bang:3C 1',
      'play bang:4C 2',
      'play bang:5C 3',
    ],
  },
};

const placesOf = (page, cells) =>
  page.locator(cells).evaluateAll((all) =>
    all.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join(' ');
    }),
  );

for (const [name, game] of Object.entries(GAMES)) {
  const {
    spec,
    seats = NAMES,
    deal,
    cells,
    aimedAt = cells,
    least,
    prepare,
    moves,
    spreads,
  } = game;
  for (const size of SIZES) {
    const { width, height } = size.viewport;
    test(`${name} is whole and still at ${width}×${height}`, async () => {
      const table = await (deal?.() ?? server.table(spec, seats));
      const page = await visit(table.seats[0], { ...size, returning: true });
      await reaches(page, 0);
      const places = await placesOf(page, cells);
      const narrowest = Math.min(...(await placesOf(page, aimedAt)).map((at) => at.split(' ')[2]));
      const shoot = (stage) =>
        SHOTS && page.screenshot({ path: join(SHOTS, `${name}-${width}-${stage}.png`) });
      async function assertStill(stage) {
        const now = await placesOf(page, cells);
        const moved = places.findIndex((place, i) => place !== now[i]);
        assert.equal(now[moved], places[moved], `a cell has moved: ${stage}`);
      }
      async function check(stage, still = true) {
        await shoot(stage);
        await assertFits(page);
        await assertInSight(page, `${cells}, .prompt:not(.review) .says, .review .told`);
        if (still) await assertStill(stage);
      }

      await check('start');
      assert(narrowest >= least, `a cell is ${narrowest} pixels wide`);
      await assertInSight(page, '.prompt .button');
      await click(page.locator('.hint'));
      await page.locator('.advice').waitFor();
      await check('hint');
      await prepare?.(page, check);
      for (const [position, move] of moves.entries()) {
        await server.play(table, position, move);
        await reaches(page, position + 1);
        if (position < moves.length - 1 || !spreads) await assertStill(move);
        if (position === moves.length - 3) await check('late');
      }
      await page.locator('.prompt.over').waitFor();
      await check('end', !spreads);

      await page.goto(`${table.seats[0]}/review/${moves.length - 1}`);
      await page.locator('.chances.judged').waitFor();
      await (spreads ? assertInSight(page, '.review .says') : check('review', false));
      await assertInSight(page, '.review :is(.button, input)');
    });
  }
}
