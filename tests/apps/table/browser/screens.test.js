// Every screen fits a small phone, in both languages. With $SHOTS, a folder, each is also pictured
// there, on the phone and on a desktop.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, PHONE, ownServer, server, visit } from './support/browser.js';
import { assertFits, assertInSight, bot, button, click, link, reaches } from './support/player.js';

const { SHOTS } = process.env;
const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di'];
const LONG_NAME = 'W'.repeat(64);
const TEN_CARDS =
  'bang:2C,bang:3D,missed:2S,beer:7H,panic:JH,general_store:9C,duel:JS,barrel:QS,jail:10S,winchester:8S';

const sizeOf = (page, selector) => page.locator(selector).first().boundingBox();
const colourOf = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((each) => getComputedStyle(each).backgroundColor);

const shootOut = () =>
  server.bang(
    PEOPLE,
    ['life=1', 'hand=beer:2H', 'hand=duel:JS,barrel:QS', 'hand=bang:2C'],
    'turn 3 play',
    {},
    ['play bang:2C 0'],
  );

const battle = (size) =>
  server.tableFrom(
    `battleship(width=${size},height=${size},fleet=3;2)`,
    ['Ann', 'Bob'],
    [
      'moves',
      'place A0 h',
      'place E4 v',
      'place B1 v',
      'place F5 h',
      'B1',
      'A0',
      'C3',
      'D2',
      'F5',
      'E4',
      'G5',
      'E5',
    ],
  );

const FOUR = 'mnk(width=7,height=6,line=4,gravity=true)';
const lineUp = (spec, moves) =>
  server.tableFrom(spec, ['Ann', 'Bob'], ['moves', ...moves.split(' ')]);

/** Each gives the address; then what to do there, and what must hold on the phone. */
const SCREENS = {
  lobby: [
    async () => (await server.table('ttt', ['Ann', 'Bob'])).seats[0],
    async (page) => {
      await reaches(page, 0);
      await page.locator('.brand').click();
      await page.getByLabel('Who plays seat 2').selectOption('Person');
      await page.locator('.my-games').waitFor();
    },
  ],
  'seats in the lobby': [
    async () => server.url,
    async (page) => {
      await page.getByLabel('Who plays seat 2').selectOption('Person');
      await page
        .locator('.masthead, .lobby > :not(.setup), .options:first-child')
        .evaluateAll((all) => all.forEach((each) => (each.style.display = 'none')));
    },
  ],
  invitation: [
    async () =>
      `${(await server.table('bang', ['Ann', 'Bob', bot('Cy'), bot('Di')], { invite: true })).host}/links`,
    async (page) => {
      const json = { addresses: ['http://192.0.2.1:8080/'], why_none: null };
      await page.locator('.aside').waitFor();
      await page.route('**/addresses?*', (route) => route.fulfill({ json }));
      await page.reload();
    },
    (page) => assertInSight(page, '.qr, .go a'),
  ],
  links: [
    async () =>
      `${(await server.table('ttt', ['Ann', LONG_NAME], { company: 'links' })).host}/links`,
    (page) => link(page, 'Sit here (Ann)').waitFor(),
  ],
  join: [
    async () => (await server.table('bang', PEOPLE, { invite: true })).invitation,
    null,
    (page) => assertInSight(page, 'input, [type=submit]'),
  ],
  'a lost seat': [
    async (t) => (await (await ownServer(t, '--away', '1')).seated('bang', PEOPLE)).invitation,
    (page) => button(page, 'I am Bob').waitFor(),
    (page) => assertInSight(page, '.lost .button'),
  ],
  'a request for a seat': [
    async (t) => {
      const strict = await ownServer(t, '--away', '1');
      const { id, tokens, seats } = await strict.seated('ttt', ['Ann', 'Maximilienne']);
      await button(await visit(strict.links(id, tokens).invitation), 'I am Maximilienne').click();
      return seats[0];
    },
    (page) => button(page, 'Refuse').hover(),
    (page) => assertInSight(page, '.requests :is(p, .button)'),
  ],
  'a seat to free': [
    async () => (await server.seated('ttt', ['Ann', 'Bob2'])).seats[1],
    (page) => click(button(page, 'Players and pace')),
    (page) => assertInSight(page, 'dialog .button'),
  ],
  'another device': [
    async () => (await server.seated('ttt', ['Ann', 'Bob'])).seats[1],
    async (page) => {
      const json = { addresses: ['http://192.0.2.1:8080/'], why_none: null };
      await page.route('**/addresses?*', (route) => route.fulfill({ json }));
      for (const name of ['Players and pace', 'Go on on another device'])
        await click(button(page, name));
      await page.locator('.qr').waitFor();
    },
    (page) => assertInSight(page, '.qr'),
  ],
  briefing: [
    async () =>
      (
        await server.bang(PEOPLE, ['', '', '', 'character=calamity_janet'], 'turn 0 play', {
          briefing: true,
        })
      ).seats[3],
    null,
    (page) => assertInSight(page, '.identity p, .briefing .button'),
  ],
  rules: [
    async () => (await server.bang(PEOPLE, [])).seats[0],
    (page) => click(button(page, 'How to play')),
  ],
  players: [
    async () => (await server.bang(['Ann', LONG_NAME, bot('Cy'), bot('Di')], [])).seats[0],
    (page) => click(button(page, 'Players and pace')),
  ],
  away: [
    async (t) => {
      const strict = await ownServer(t, '--away', '1');
      return (
        await strict.bang(['Ann', 'Maximilienne', 'Cy', 'Di'], ['hand=beer:6H'], 'turn 1 play')
      ).seats[0];
    },
    (page) => page.locator('.buttons .button').waitFor(),
    (page) => assertInSight(page, '.advice, .buttons .button'),
  ],
  'the next word': [
    async () => server.url,
    async (page) => {
      await page.getByRole('radio', { name: 'Hangman' }).check();
      await page.getByLabel('A word for a friend').fill('jukebox');
      await page.getByLabel('Who plays seat 1').selectOption('Random bot');
      await page.getByRole('radio', { name: 'Instant' }).check();
      await button(page, 'Start the game').click();
      await page.locator('.next-secret').waitFor();
    },
    (page) => assertInSight(page, '.next-secret *, .buttons > .button'),
  ],
  'a greyed card': [
    async () => (await server.bang(PEOPLE, ['hand=panic:JH', 'in_play=mustang:8H'])).seats[0],
    (page) => page.locator('.idle').waitFor(),
    async (page) => {
      await page.locator('.idle').tap({ force: true });
      const { x, y, width } = await sizeOf(page, '#tip');
      assert(x >= 0 && y >= 0 && x + width <= PHONE.viewport.width);
      if (SHOTS) await page.screenshot({ path: join(SHOTS, 'greyed-tip.png') });
    },
  ],
  curtain: [
    async () => (await server.table('battleship', [LONG_NAME, 'Bob'])).host,
    null,
    (page) => assertInSight(page, '.curtain :is(h2, .button)'),
  ],
  'ten cards': [
    async () =>
      (await server.bang(PEOPLE, [`hand=${TEN_CARDS}`, 'in_play=mustang:8H,volcanic:10S']))
        .seats[0],
    null,
    async (page) => {
      await assertInSight(page, '.hand .card, .buttons .button, .seat');
    },
  ],
  'a card chosen': [
    async () => (await server.bang(PEOPLE, ['hand=beer:7H,bang:2C,missed:2S'])).seats[0],
    (page) => button(page, 'Beer 7♥').click(),
  ],
  'seven seats and the General Store': [
    async () => {
      const roles = ['sheriff', 'outlaw', 'outlaw', 'outlaw', 'deputy', 'deputy', 'renegade'];
      const seats = roles.map(
        (role, i) => `seat ${i} role=${role}${i ? '' : ' hand=general_store:QS,bang:5C,beer:6H'}`,
      );
      const lines = [
        ...seats,
        `draw ${TEN_CARDS}`,
        'turn 0 play',
        'moves',
        'play general_store:QS',
      ];
      return (await server.tableFrom('bang(players=7)', [...PEOPLE, 'Ed', 'Flo', LONG_NAME], lines))
        .seats[0];
    },
    null,
    (page) => assertInSight(page, '.offered .card'),
  ],
  'open game': [
    async () => (await server.table('bang(open=true)', PEOPLE)).host,
    null,
    async (page) => assert((await sizeOf(page, '.shown .face')).width >= 50),
  ],
  end: [
    async () => (await shootOut()).seats[3],
    null,
    (page) => assertInSight(page, '.question, .buttons .button'),
  ],
  review: [
    async () => (await shootOut()).seats[1],
    async (page) => (await click(button(page, 'Review')), page.locator('.review').waitFor()),
    (page) => assertInSight(page, '.review :is(.button, input)'),
  ],
  'review of a mistake': [
    async () => {
      const moves = ['moves', '0,0', '1,1', '0,1', '2,2', '0,2'];
      return `${(await server.tableFrom('ttt', ['Ann', 'Bob'], moves)).seats[1]}/review/4`;
    },
    (page) => page.locator('.mistakes').waitFor(),
    (page) => assertInSight(page, '.biggest, .review :is(.button, input, .remark)'),
  ],
  'tic-tac-toe': [
    async () => (await server.tableFrom('ttt', ['Ann', 'Bob'], ['moves', '1,1', '0,0'])).seats[0],
    null,
    (page) => assertInSight(page, '.cells button'),
  ],
  'five in a row': [
    async () => (await lineUp('mnk', '7,7 7,8 8,8 6,6 8,6 6,8 8,7 8,5')).seats[0],
    null,
    (page) => assertInSight(page, '.targets, .question, .plates'),
  ],
  'aiming on the largest board': [
    async () => (await lineUp('mnk(width=19,height=19)', '9,9 9,10 10,10 8,8 18,18 0,0')).seats[0],
    async (page) => page.viewportSize().width < 400 && page.getByLabel('Row 10, column 8,').tap(),
    (page) => assertInSight(page, '.targets, .question, .aim-bar .button'),
  ],
  'four in a row': [
    async () => (await lineUp(FOUR, '5,3 5,4 4,3 5,2 4,4 3,3')).seats[0],
    null,
    (page) => assertInSight(page, '.targets, .question, .plates'),
  ],
  'four in a row, won': [
    async () => (await lineUp(FOUR, '5,1 5,2 4,2 5,3 4,3 5,4 3,3 4,4 5,6 3,4 2,4')).seats[0],
    null,
    (page) => assertInSight(page, '.targets, .question'),
  ],
  hangman: [
    async () =>
      (
        await server.tableFrom(
          'hangman',
          ['Ann'],
          ['word EXTRAORDINARY', 'moves', 'A', 'Z', 'S', 'E'],
        )
      ).seats[0],
    null,
    async (page) => {
      for (const viewport of [{ width: 560, height: 320 }, PHONE.viewport]) {
        await page.setViewportSize(viewport);
        await assertInSight(page, '.keyboard button, .letters, .gallows, .question');
        if (SHOTS && viewport.width > viewport.height)
          await page.screenshot({ path: join(SHOTS, 'hangman-sideways.png') });
      }
    },
  ],
  fleet: [
    async () => (await server.table('battleship', ['Ann', 'Bob'])).seats[0],
    async (page) => (
      await click(button(page, 'At random')),
      button(page, 'Confirm fleet').waitFor()
    ),
    (page) => assertInSight(page, '.confirm, .sea.active .water'),
  ],
  battle: [
    async () => (await battle(10)).seats[0],
    null,
    async (page) => {
      const [given, taken] = ['.sea:not(.own) [data-result=hit]', '.own [data-result=hit]'];
      assert.notEqual(await colourOf(page, given), await colourOf(page, taken));
      const icons = await page
        .locator(`:is(${given}, ${taken}) use`)
        .evaluateAll((all) => all.map((use) => use.href.baseVal));
      assert.equal(new Set(icons).size, 2);
      assert.deepEqual(
        await page
          .locator('.caption span')
          .evaluateAll((all) => all.map((line) => line.dataset.tone)),
        ['good', 'bad'],
      );
    },
  ],
  'largest grid': [
    async () => (await battle(26)).seats[0],
    null,
    async (page) => assert((await sizeOf(page, '.sea.active [role=gridcell]')).width >= 30),
  ],
  'bad link': [async () => `${server.url}#nonsense`],
};

const DEVICES = SHOTS ? { phone: PHONE, desktop: DESKTOP } : { phone: PHONE };

for (const [name, [address, act, check]] of Object.entries(SCREENS)) {
  test(`screen: ${name}`, async (t) => {
    for (const [device, options] of Object.entries(DEVICES)) {
      const page = await visit(await address(t), { ...options, returning: true });
      await act?.(page);
      for (const language of ['en', 'fr']) {
        // A dialog is over the switch.
        await page.locator(`button[lang=${language}]`).dispatchEvent('click');
        await page.locator(`[lang=${language}] main[aria-busy=false]`).waitFor();
        await page.evaluate(() => scrollTo(0, 0));
        if (SHOTS)
          await page.screenshot({ path: join(SHOTS, `${name}-${device}-${language}.png`) });
        await assertFits(page);
        if (device === 'phone') await check?.(page);
      }
    }
  });
}
