// Bang! under a finger: reading plays nothing, and all of the table is in sight and stays put.
// With $SHOTS, a folder, each size is also pictured there.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, lobbyFor, server, visit } from './support/browser.js';
import {
  assertFits,
  assertInSight,
  button,
  follow,
  isAsked,
  reaches,
  sees,
  tap,
} from './support/player.js';

const { SHOTS } = process.env;
const ALL_OF_IT = '.seat, .middle .card, .hand .card, .question, .reminder p, .dock .button';
const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di'];
const RETURNING = { ...PHONE, returning: true };
const SIZES = [
  '320x568',
  '390x844',
  '740x340',
  '844x390',
  '932x430',
  '768x1024',
  '1000x600',
  '1280x800',
];

async function seat(index, has, turn, moves, options) {
  const { seats } = await server.bang(PEOPLE, has, turn, { dodgeCity: true }, moves);
  const page = await visit(seats[index], { ...RETURNING, ...options });
  await isAsked(page);
  return page;
}

const placesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const SCOPE = 'hand=bang:2C in_play=scope:2S';
const HEIRS = [
  'hand=punch:10S',
  'life=1 in_play=knife:8H,scope:2S',
  'character=vulture_sam',
  'character=vera_custer copies=vulture_sam',
];

/** Who is asked; the position; and the card to choose first, if any. */
const LIT_SCOPES = {
  'as Pat Brennan': [0, ['character=pat_brennan', SCOPE], 'start', []],
  'in a Brawl': [0, ['hand=brawl:JS,duel:JS', SCOPE], 'play', ['play brawl:JS', 'discard duel:JS']],
  'as an heir': [2, HEIRS, 'play', ['play punch:10S 1']],
  'with a Panic!': [0, ['hand=panic:JH', SCOPE], 'play', [], 'Panic! J♥'],
};

for (const [name, [who, has, step, moves, card]] of Object.entries(LIT_SCOPES)) {
  test(`a lit card is read without being taken ${name}`, async () => {
    const page = await seat(who, has, `turn 0 ${step}`, moves);
    const sent = [];
    page.on(
      'request',
      (request) => /\/(moves|draft)/.test(request.url()) && sent.push(request.url()),
    );
    if (card) await tap(button(page, card));
    const scope = page.locator('.seat').getByRole('button', { name: /Scope/ });
    await tap(scope);
    assert.match(await page.locator('#tip:visible').textContent(), /Scope.*step/);
    await page.keyboard.press('Escape');
    assert.deepEqual([sent, await page.locator('.confirm').count()], [[], 0]);
    await tap(scope);
    await tap(page.locator('.confirm'));
    await reaches(page, moves.length + 1);
    await page
      .locator('.log')
      .getByText(/[Yy]ou .*Scope/)
      .waitFor();
  });
}

test('Pedro Ramirez reads the top discard without taking it', async () => {
  const page = await seat(0, ['character=pedro_ramirez'], 'turn 0 start');
  await tap(page.locator('.piles').getByRole('button', { name: /Gatling/ }));
  await page.locator('#tip:visible').waitFor();
  await tap(button(page, 'Draw from the draw pile'));
  await sees(page, 'You choose the draw pile');
});

test('the warning about Apache Kid is on the button that would play the diamond', async () => {
  const page = await seat(0, ['hand=bang:5D', 'character=apache_kid']);
  await tap(button(page, 'BANG! 5♦'));
  await tap(button(page, /on Bob/));
  assert.match(await page.locator('.confirm').innerText(), /a diamond does nothing to Bob/);
  await assertInSight(page, '.confirm');
  await follow(page, { name: /on Di/ });
  await sees(page, 'You shoot at Di');
});

test('on one screen the bar says who "you" is, and that a Beer saves the last life point', async () => {
  const has = ['hand=bang:5D', 'life=1 hand=beer:7H'];
  const { host } = await server.bang(PEOPLE, has, 'turn 0 play', { open: true });
  const page = await visit(host, RETURNING);
  const steps = [/^You are Ann\. It is your turn/, 'BANG! 5♦', 'Play BANG! 5♦ on Bob'];
  steps.push(
    /^You are Bob\. Ann shoots at you.*your Beer would save you/,
    'your Beer saves you',
    /Bob drinks Beer/,
  );
  for (const step of steps) await follow(page, step);
});

test('a phone shows the goal, which in the game for three changes with the first death', async () => {
  const lines = [
    'seat 0 role=deputy hand=bang:2C',
    'seat 1 role=outlaw life=1',
    'seat 2 role=renegade',
    'draw beer:6H,duel:8C,saloon:5H',
    'turn 0 play',
    'moves',
  ];
  const { seats } = await server.tableFrom('bang(players=3)', PEOPLE.slice(0, 3), lines);
  const page = await visit(seats[0], RETURNING);
  for (const step of [
    /Kill the Renegade yourself/,
    'BANG! 2♣',
    'Play BANG! 2♣ on Bob',
    /The hunt ended/,
  ])
    await follow(page, step);
  await assertInSight(page, '.reminder p');
});

for (const locale of ['en-GB', 'fr-FR']) {
  test(`the table is whole and stays put at every size (${locale})`, async () => {
    const has = [
      'hand=bang:5D,beer:7H,panic:JH,duel:JS,jail:10S,general_store:9C',
      'character=apache_kid in_play=barrel:KS,scope:2S,volcanic:10S',
      'hand=missed:2S',
    ];
    const page = await visit(server.url, { ...PHONE, locale });
    for (const size of SIZES) {
      const [width, height] = size.split('x').map(Number);
      const { seats } = await server.bang(PEOPLE, has, 'turn 0 play', {
        dodgeCity: true,
        briefing: true,
      });
      await page.setViewportSize({ width, height });
      await page.goto(seats[0]);
      await tap(page.locator('.briefing .button'));
      await isAsked(page);
      const before = await placesOf(page, '.seat, .middle, .within-reach');
      const steps = [
        '.hand .card >> nth=0',
        '.aim >> nth=0',
        '.confirm',
        '.hand .card:has([href="#cards-general_store"])',
        '.confirm',
        '.offered .card >> nth=0',
      ];
      for (const [i, step] of steps.entries()) {
        await tap(page.locator(step));
        await isAsked(page);
        if (SHOTS) await page.screenshot({ path: join(SHOTS, `bang-${locale}-${size}-${i}.png`) });
        await assertInSight(page, ALL_OF_IT);
        assert.deepEqual(
          await placesOf(page, '.seat, .middle, .within-reach'),
          before,
          `${size}, ${step}`,
        );
      }
      await assertFits(page);
    }
  });
}

test('a hand and a seat that hold too many cards show that they scroll', async () => {
  const hand = [...'23456789'].flatMap((rank) => [`bang:${rank}C`, `missed:${rank}S`]);
  const laid = 'in_play=barrel:KS,scope:2S,volcanic:10S,mustang:8H,knife:8H,bible:10H';
  const page = await seat(0, [`hand=${hand}`, laid]);
  for (const row of ['.hand', '.seat[aria-label=Bob] .kit']) {
    await page.locator(`[data-more=right] > :is(${row})`).waitFor();
    await page.locator(row).evaluate((box) => box.scrollTo(box.scrollWidth, 0));
    await page.locator(`[data-more=left] > :is(${row})`).waitFor();
  }
});

test('a hint helps with a cost and with each discard, and is scrolled into sight', async () => {
  const duels = [...'23456789'].flatMap((rank) => [`duel:${rank}C`, `duel:${rank}S`]);
  const page = await seat(0, [`life=2 hand=whisky:QH,${duels}`], 'turn 0 play', [], {
    viewport: { width: 320, height: 568 },
  });
  const followHint = async () => {
    await page.locator('.hand').evaluate((hand) => hand.scrollTo(hand.scrollWidth, 0));
    await tap(button(page, 'Hint'));
    await sees(page, /Hint: 1 Discard Duel/);
    const { x } = await page.locator('.hand [data-hinted]').boundingBox();
    assert(x >= 0 && x < 300, `the hinted card is at ${x}`);
    await assertInSight(page, '.advice, .dock .button');
    await page.locator('.hand [data-hinted]').tap({ position: { x: 8, y: 30 } });
    await tap(page.locator('.confirm[data-hinted]'));
    await page.locator('[data-hinted]').first().waitFor({ state: 'detached' });
  };
  for (const step of ['Whisky Q♥', 'Play Whisky']) await follow(page, step);
  await followHint();
  await follow(page, 'End your turn');
  await followHint();
  await followHint();
  await sees(page, 'Discard 9 cards');
});

test('on a shared screen each who dies is told once, and sees no other hand', async () => {
  const has = ['hand=gatling:2C,stagecoach:9S', 'life=1 hand=duel:JS', 'hand=missed:2S', 'life=1'];
  const { host, seats } = await server.bang(PEOPLE, has);
  const page = await visit(host, RETURNING);
  const handTo = (name) => tap(button(page, `I am ${name}`));
  const isTold = async (words) => {
    await sees(page, words);
    assert.equal(await page.locator('.card').count(), 0);
    await tap(button(page, 'Pass the device on'));
  };
  await handTo('Ann');
  for (const step of ['Gatling 2♣', 'Play Gatling']) await follow(page, step);
  await handTo('Bob');
  await follow(page, 'you die');
  await isTold(/Ann kills you: you were an Outlaw! You are dead, but you still win/);
  await handTo('Cy');
  await follow(page, 'Answer with Missed!');
  // With no card to answer with, Di dies without having held the device.
  await handTo('Di');
  await isTold(/Ann kills you: you were a Renegade! You are dead, and can no longer win/);
  await sees(page, 'Pass the device to Ann');
  await page.reload();
  await handTo('Ann');
  await button(page, 'Stagecoach 9♠').waitFor();
  const alone = await visit(seats[3], RETURNING);
  await alone.locator('.prompt').getByText('You are dead').waitFor();
});

test('a long question leaves the goal, the hand and the buttons in sight on the smallest phone', async () => {
  const has = ['hand=bang:5D', 'life=1 hand=beer:7H,duel:JS'];
  const { seats } = await server.bang(PEOPLE, has, 'turn 0 play', {}, ['play bang:5D 1']);
  const page = await visit(seats[1], {
    ...RETURNING,
    viewport: { width: 320, height: 568 },
    locale: 'fr-FR',
  });
  await sees(page, 'votre Bière vous sauverait');
  if (SHOTS) await page.screenshot({ path: join(SHOTS, 'bang-last-life.png') });
  await assertInSight(page, ALL_OF_IT);
});

test('a refused option is called as its field is', async () => {
  const page = await lobbyFor('Pendu', { ...PHONE, locale: 'fr-FR', expected: FAILED_REQUEST });
  await page.getByLabel('Un mot à faire deviner').fill('r2d2');
  await tap(button(page, 'Commencer la partie'));
  await sees(page, /«.Un mot à faire deviner.» prend/);
});
