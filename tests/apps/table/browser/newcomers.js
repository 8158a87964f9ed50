// What somebody who has never played is told, and may take back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, lobbyFor, server, visit } from './support/browser.js';
import { bot, button, click, isAsked, reaches, sees, tap } from './support/player.js';

const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di'];
const BOTS = PEOPLE.map((name) => bot(name, 'normal'));

test('the role comes first, the bots wait for it, and the rules are one click away', async () => {
  const table = await server.bang(
    [...BOTS.slice(0, 3), 'Di'],
    ['', '', '', 'character=rose_doolan'],
  );
  const page = await visit(table.seats[3], PHONE);
  await sees(page, /Renegade/);
  const { bang } = await (await fetch(`${server.url}api/catalog`)).json();
  for (const { help } of [bang.roles.renegade, bang.characters.rose_doolan]) await sees(page, help);
  await button(page, 'How to play').tap();
  await sees(page, 'You may play only one BANG! a turn.');
  await button(page, 'Close').tap();
  const watcher = await visit(table.spectator);
  await sees(watcher, 'Waiting for Di to be ready');
  await reaches(watcher, 0);
  await tap(button(page, 'I am ready'));
  await sees(watcher, 'Ann ends the turn');
});

test('on a shared screen each reads in turn, and a hand goes down with its turn', async () => {
  const table = await server.bang(
    ['Ann', BOTS[1], 'Cy', BOTS[3]],
    ['hand=beer:2H'],
    'turn 0 play',
    { pace: 10000 },
  );
  const page = await visit(table.host);
  for (const [name, role] of Object.entries({ Ann: 'Sheriff', Cy: 'Outlaw' })) {
    await click(button(page, `I am ${name}`));
    assert.equal(await page.locator('.identity strong').first().textContent(), role);
    await click(button(page, 'I am ready'));
  }
  await click(button(page, 'I am Ann'));
  await page.locator('.hand').waitFor();
  await click(button(page, 'End your turn'));
  await reaches(page, 1);
  assert.equal(await page.locator('.hand, .reminder').count(), 0);
  assert.equal(await page.locator('.role.secret').count(), 3);
});

test('the end says who has lost and why, names the survivors, and can be reviewed', async () => {
  const table = await server.bang(
    PEOPLE,
    ['life=1', 'hand=beer:2H', 'hand=duel:JS', 'hand=bang:2C'],
    'turn 3 play',
  );
  const [di, bob] = [
    await visit(table.seats[3], { returning: true }),
    await visit(table.seats[1], { returning: true }),
  ];
  await button(di, 'BANG! 2♣').click();
  await button(di, 'Play BANG! 2♣ on Ann').click();
  await di.locator('.confirm').click();
  await sees(di, /You have lost.*The Outlaws win.*A Renegade wins only as the last one alive/);
  await sees(bob, 'You have won!');
  const cups = (page) => page.locator('use[href="#icons-cup"]').count();
  assert.deepEqual([await cups(di), await cups(bob)], [0, 1]);
  assert.deepEqual((await di.locator('.was').allTextContents()).sort(), [
    'Outlaw',
    'Outlaw',
    'Renegade',
    'Sheriff',
  ]);

  await button(di, 'Review').click();
  await sees(di, 'Move 0 of 1');
  assert.deepEqual(await di.locator('.shown .title').allTextContents(), ['BANG!', 'Beer', 'Duel']);
  assert.equal(await di.locator('.role.secret, .seat.dead, [data-move]').count(), 0);
  await click(button(di, 'Next move'));
  await sees(di, /Move 1 of 1. Di shoots at Ann/);
  await di.getByRole('slider').fill('0');
  await di.locator('.seat.dead').waitFor({ state: 'detached' });
  await button(di, 'Close').click();
  await sees(di, 'You have lost');
});

test('a greyed card says why on a tap', async () => {
  const table = await server.bang(PEOPLE, ['hand=bang:2C,bang:3C,missed:2S']);
  const page = await visit(table.seats[0], { ...PHONE, returning: true });
  await button(page, 'Missed! 2♠').tap({ force: true });
  assert.equal(
    await page.locator('#tip em').textContent(),
    'That card only serves as an answer to a shot.',
  );
  await button(page, 'BANG! 2♣').tap();
  await button(page, 'Play BANG! 2♣ on Bob').tap();
  await page.locator('.confirm').tap();
  await reaches(page, 1);
  await button(page, 'BANG! 3♣').tap({ force: true });
  assert.match(await page.locator('#tip em').textContent(), /already played a BANG!/);
});

test('the pace changes in mid-game, and the dead skip to the end', async () => {
  const slow = await server.table('ttt', [bot('Bo'), 'Ann'], { pace: 10000 });
  const page = await visit(slow.seats[1], PHONE);
  await button(page, 'Players and pace').tap();
  await Promise.all([
    page.waitForResponse(/\/pace/),
    page.getByRole('radio', { name: 'Instant' }).click(),
  ]);
  await reaches(page, 1);
  assert(await page.getByRole('radio', { name: 'Instant' }).isChecked());

  const seats = ['hand=gatling:2C', 'life=1', 'life=1', 'life=0'];
  await page.goto(
    (await server.bang([...BOTS.slice(0, 3), 'Di'], seats, 'turn 0 play', { pace: 10000 }))
      .seats[3],
  );
  await tap(button(page, 'I am ready'));
  await sees(page, 'You are dead');
  await tap(button(page, 'Skip to the end'));
  await page.locator('.prompt.over').waitFor({ timeout: 9000 });
});

test('the log keeps the whole of a long game', async () => {
  const shots = Array.from({ length: 300 }, () => 'B0');
  const spec = 'battleship(players=1,width=2,height=1,fleet=1,repeats=true)';
  const page = await visit(
    (await server.tableFrom(spec, ['Ann'], ['ship A0 h', 'moves', ...shots])).host,
  );
  await page.getByLabel('A0').click();
  await sees(page, 'You have won');
  assert.equal(await page.locator('.log li').count(), 302);
});

test('Sid Ketchum’s trade and the end of a turn can be cancelled until their last card', async () => {
  const table = await server.bang(PEOPLE, [
    'character=sid_ketchum life=1 hand=missed:2S,missed:3S,duel:JS',
  ]);
  const page = await visit(table.seats[0], { ...PHONE, returning: true });
  for (const start of [/Trade two cards/, /End your turn/]) {
    for (const name of [start, 'Missed! 2♠', 'Discard Missed! 2♠']) await tap(button(page, name));
    await page.locator('.hand .card').nth(2).waitFor({ state: 'detached' });
    await tap(button(page, 'Cancel'));
    await page.locator('.hand .card').nth(2).waitFor();
    await reaches(page, 0);
  }
  await tap(button(page, /Trade two cards/));
  await sees(page, 'Discard 2 cards to regain');
  await button(page, 'Français').tap();
  await sees(page, 'Défaussez 2 cartes');
  assert.equal(await button(page, 'Duel V♠').locator('.index').textContent(), 'V');
});

test('a finger tries a ship, moves it, and is told when the fleet no longer fits', async () => {
  const page = await lobbyFor('Battleship', { ...PHONE, expected: FAILED_REQUEST });
  for (const [label, value] of Object.entries({ Width: '3', Height: '2', Lengths: '1 2 3' }))
    await page.getByLabel(label).fill(value);
  await button(page, 'Start the game').tap();
  const cell = (name) => page.getByRole('grid', { name: 'Your fleet' }).getByLabel(name);
  const placed = page.locator('.ship:not(.preview)');
  await tap(cell('A0'));
  await page.locator('.preview').waitFor();
  assert.equal(await placed.count(), 0);
  await tap(cell('B0'));
  await tap(cell('B0'));
  await sees(page, 'The rest of the fleet no longer fits');
  for (const name of ['B0', 'A0', 'A0']) await tap(cell(name));
  await sees(page, 'Place a ship of 2 cells');
  await tap(button(page, 'At random'));
  await button(page, 'Confirm fleet').waitFor();
  await reaches(page, 0);
  await tap(button(page, 'Confirm fleet'));
  await sees(page, 'You place the 1-cell ship at A0');
});

test('a move that has no control of its own is a labelled button', async () => {
  const labels = { 'use knife:8H 1': 'Use Knife 8♥ on Bob', 'swap 2': 'Swap with Cy' };
  const prepare = (page) =>
    page.route(/tables\/\w+\?(?!.*after)/, async (route) => {
      const json = await (await route.fetch()).json();
      json.view.legal.push(...Object.keys(labels));
      json.parts['use knife:8H 1'] = { verb: 'use_at_seat', card: 'knife:8H', target: 1 };
      json.parts['swap 2'] = { verb: 'swap', card: null, target: 2 };
      await route.fulfill({ json: { ...json, labels: { ...json.labels, ...labels } } });
    });
  const page = await visit((await server.bang(PEOPLE, [])).seats[0], { prepare, returning: true });
  await isAsked(page);
  for (const [move, label] of Object.entries(labels))
    assert.equal(await button(page, label).getAttribute('data-move'), move);
});
