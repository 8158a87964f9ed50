// Each game, from the lobby to its end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, lobbyFor, server, visit } from './support/browser.js';
import {
  assertFits,
  button,
  click,
  clickBangMove,
  clickFirstMove,
  downloadRecord,
  focused,
  isAsked,
  join,
  link,
  playOut,
  reaches,
  sees,
  tabTo,
} from './support/player.js';
import { replay } from './support/server.js';

test('tic-tac-toe on one screen ends with both winning lines drawn', async () => {
  const page = await lobbyFor('Tic-tac-toe');
  await page.getByLabel('Name of seat 1').fill('Ann');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await page.getByRole('radio', { name: 'On this device' }).check();
  await button(page, 'Start the game').click();
  for (const move of ['0,1', '1,1', '0,2', '1,2', '1,0', '2,1', '2,0', '2,2', '0,0'])
    await click(page.locator(`.table:not(.busy) [data-move="${move}"]`));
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
  await click(link(page, 'Join here (Invitation)'));
  await join(page, 'Bob');
  await click(button(page, 'E'));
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
  await click(mine.getByLabel('D3'));
  await click(mine.getByLabel('D2, ship'));
  await sees(page, 'choose its new place');
  await click(mine.getByLabel('B3'));
  await mine.getByLabel('B2, ship').hover();
  await page.locator('.preview.blocked').waitFor();
  await button(page, 'At random').click();
  await click(button(page, 'Confirm fleet'));
  await playOut(page, clickFirstMove);
  const record = await downloadRecord(page);
  assert.match(record, /^moves\nplace B1 v$/m);
  assert(replay(record).over);
  assert.equal(await page.locator('.ship').count(), 6);
});

test('a fleet that was left with no room is taken back', async () => {
  const spec = 'battleship(width=3,height=2,fleet=2;3)';
  const page = await visit(
    (await server.tableFrom(spec, ['Ann', 'Bob'], ['moves', 'place B0 v'])).seats[0],
  );
  await button(page, 'Take the ships back').click();
  await sees(page, 'You take the ships back');
});

test('solo battleship is clicked to its end, and counts the shots', async () => {
  const { host } = await server.table('battleship(players=1,width=3,height=1,fleet=3)', ['Ann']);
  const page = await visit(host);
  await playOut(page, clickFirstMove);
  await sees(page, 'You sank the whole fleet in 3 shots');
});

test('the largest solo battleship scrolls to its last cell on a phone', async () => {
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
  await click(button(page, 'I am ready'));
  await playOut(page, clickBangMove);
  const { over, winners } = replay(await downloadRecord(page));
  assert(over);
  assert.equal(await page.locator('.seat.winner').count(), winners.length);
  assert.equal(await page.locator('.role.secret').count(), 0);
  assert.doesNotMatch(await page.locator('.log').textContent(), /undefined|null/);
});

test('battleship is played from the lobby to its end by keyboard alone', async () => {
  // The lobby asks the server about options that are half typed.
  const page = await visit(server.url, { expected: FAILED_REQUEST });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator('.lobby').waitFor();
  await tabTo(page, '[name=game]');
  await press('ArrowLeft');
  for (const [name, value] of Object.entries({ width: '2', height: '2', fleet: '2' })) {
    await tabTo(page, `[name=option-${name}]`);
    await page.keyboard.type(value);
  }
  await tabTo(page, '[name=pace]');
  await press('ArrowRight', 'ArrowRight');
  await tabTo(page, '[type=submit]');
  await press('Enter');
  await isAsked(page);
  await press('ArrowRight', 'r', 'Enter');
  await button(page, 'Confirm fleet').waitFor();
  await tabTo(page, '.confirm');
  await press('Enter');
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

test('battleship by house rules keeps a draft apart, and the turn after a hit', async () => {
  const page = await lobbyFor('Battleship', { ...PHONE, expected: FAILED_REQUEST });
  await page.getByLabel('Width').fill('5');
  await page.getByLabel('Height').fill('4');
  await page.getByLabel('Lengths of the ships').fill('3, 2');
  await page.getByLabel('Ships may touch').uncheck();
  await page.getByLabel('Shoot again after a hit').check();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await button(page, 'Start the game').click();
  const mine = page.getByRole('grid', { name: 'Your fleet' });
  await click(mine.getByLabel('A0'));
  await mine.getByLabel('C0, ship').waitFor();
  await mine.getByLabel('D1').hover();
  await page.locator('.preview.blocked').waitFor();
  await click(mine.getByLabel('D1'));
  await sees(page, 'Ships may not touch');
  await button(page, 'At random').click();
  await click(button(page, 'Confirm fleet'));
  await reaches(page, 4);
  await playOut(page, clickFirstMove);
  await assertFits(page);
  assert.match(await page.locator('.log').textContent(), /gets? another shot/);
  const { over, spec } = replay(await downloadRecord(page));
  assert(over);
  assert.match(spec, /touching=false,again=true/);
});
