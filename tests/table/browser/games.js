// Each game, from the lobby to its end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, server, visit } from './browser.js';
import {
  assertFits,
  bot,
  button,
  clickBangMove,
  clickFirstMove,
  downloadRecord,
  focused,
  isAsked,
  playOut,
  reaches,
  sees,
  tabTo,
} from './player.js';
import { replay } from './server.js';

async function lobbyFor(game, options) {
  const page = await visit(server.url, options);
  await page.getByRole('radio', { name: game }).check();
  return page;
}

test('tic-tac-toe on one screen ends with both winning lines drawn', async () => {
  const page = await lobbyFor('Tic-tac-toe');
  await page.getByLabel('Name of seat 1').fill('Ann');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await button(page, 'Start the game').click();
  await page.getByRole('link', { name: 'Play every seat on this screen' }).click();
  for (const move of ['0,1', '1,1', '0,2', '1,2', '1,0', '2,1', '2,0', '2,2', '0,0'])
    await page.locator(`.table:not(.busy) [data-move="${move}"]`).click();
  await sees(page, 'Ann wins with three marks');
  const lines = await page
    .locator('.winning')
    .evaluateAll((all) => all.map((line) => line.getAttribute('d')));
  assert.deepEqual(lines.sort(), ['M50 50L250 50', 'M50 50L50 250']);
  assert.deepEqual(replay(await downloadRecord(page)).winners, [0]);
});

test('hangman is lost by clicks and keys, with the whole figure drawn and the word shown', async () => {
  const page = await lobbyFor('Hangman', PHONE);
  await assertFits(page);
  await page.getByLabel('Tries', { exact: true }).fill('2');
  await page.getByLabel('A word for a friend').fill('élève');
  await button(page, 'Start the game').click();
  await page.getByRole('link', { name: 'Go to the table' }).click();
  await button(page, 'E').click();
  await reaches(page, 1);
  assert.equal(await page.locator('.letters').textContent(), 'EEE');
  await page.keyboard.press('z');
  await sees(page, '1 try left');
  assert.equal(await page.locator('.undrawn').count(), 4);
  await button(page, 'Q').click();
  await sees(page, 'The word was ELEVE.');
  assert.equal(await page.locator('.undrawn').count(), 0);
  await assertFits(page);
});

test('battleship: ships are turned and placed by pointer or at random, then shot at', async () => {
  const page = await lobbyFor('Battleship');
  await page.getByLabel('Width').fill('5');
  await page.getByLabel('Height').fill('4');
  await page.getByLabel('Lengths of the ships').fill('3, 2, 1');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await button(page, 'Start the game').click();
  const mine = page.getByRole('grid', { name: 'Your fleet' });
  await page.locator('.turn').click();
  await mine.getByLabel('B3').click();
  await reaches(page, 1);
  await mine.getByLabel('B2, ship').hover();
  await page.locator('.preview.blocked').waitFor();
  await button(page, 'At random').click();
  await playOut(page, clickFirstMove);
  const record = await downloadRecord(page);
  assert.match(record, /^moves\nplace B1 v$/m);
  assert(replay(record).over);
  assert.equal(await page.locator('.ship').count(), 6);
});

test('a finger tries a ship before placing it, and a fleet with no room is taken back', async () => {
  const { seats } = await server.table('battleship(width=3,height=2,fleet=2;3)', [
    'Ann',
    bot('Bo'),
  ]);
  const page = await visit(seats[0], PHONE);
  await page.locator('.turn').tap();
  const cell = page.getByRole('grid', { name: 'Your fleet' }).getByLabel('B0');
  await cell.tap();
  assert.equal(await page.locator('[data-position="0"]:not(.busy)').count(), 1);
  await cell.tap();
  await button(page, 'Take the ships back').tap();
  await sees(page, 'You take the ships back');
});

test('solo battleship is clicked to its end, and counts the shots', async () => {
  const { host } = await server.table('battleship(players=1,width=3,height=1,fleet=3)', ['Ann']);
  const page = await visit(host);
  await playOut(page, clickFirstMove);
  await sees(page, 'You sank the whole fleet in 3 shots');
});

test('the largest solo battleship fits a phone', async () => {
  const { host } = await server.table('battleship(players=1,width=26,height=26)', ['Ann']);
  const page = await visit(host, PHONE);
  await page.getByLabel('Z25').tap();
  await sees(page, 'You shoot at Z25');
  await assertFits(page);
});

test('Bang! starts from the lobby and is clicked to its end', async () => {
  const page = await visit(server.url);
  await page.getByRole('radio', { name: 'Instant' }).check();
  await button(page, 'Start the game').click();
  await playOut(page, clickBangMove);
  const { over, winners } = replay(await downloadRecord(page));
  assert(over);
  assert.equal(await page.locator('.seat.winner').count(), winners.length);
  assert.equal(await page.locator('.role.secret').count(), 0);
  assert.doesNotMatch(await page.locator('.log').textContent(), /undefined|null/);
});

test('battleship is played from the lobby to its end by keyboard alone', async () => {
  const page = await visit(server.url);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator('.lobby').waitFor();
  await tabTo(page, '[name=game]');
  await press('ArrowLeft');
  for (const [name, value] of Object.entries({ width: '2', height: '2', fleet: '2' })) {
    await tabTo(page, `[name=${name}]`);
    await page.keyboard.type(value);
  }
  await tabTo(page, '[name=pace]');
  await press('ArrowRight', 'ArrowRight');
  await tabTo(page, '[type=submit]');
  await press('Enter');
  await isAsked(page);
  await press('ArrowRight', 'r', 'Enter');
  const shots = [
    ['A0', 'ArrowRight'],
    ['B0', 'ArrowDown'],
    ['B1', 'ArrowLeft'],
    ['A1', 'ArrowUp'],
  ];
  for (const [cell, arrow] of shots) {
    if (!(await isAsked(page))) break;
    assert.equal(await focused(page), cell);
    await press('Enter', arrow);
  }
  assert(!(await isAsked(page)));
  assert.match(await page.locator('#live').textContent(), /shoots? at .* in \d shots/);
  assert.match(await downloadRecord(page), /^moves\nplace B0 v$/m);
});
