// Five in a row and four in a row, by finger, mouse and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, lobbyFor, server, visit } from './support/browser.js';
import {
  assertFits,
  bot,
  button,
  click,
  clickFirstMove,
  downloadRecord,
  focused,
  playOut,
  reaches,
  sees,
  tabTo,
  tap,
} from './support/player.js';
import { replay } from './support/server.js';

const cell = (page, row, column) => page.getByLabel(`Row ${row}, column ${column},`);

test('four in a row is chosen in the lobby, and a tap anywhere in a column plays it', async () => {
  const page = await lobbyFor('Four or five in a row', PHONE);
  await page.getByRole('radio', { name: 'Four in a row', exact: true }).check();
  assert.equal(await page.getByLabel('Marks to line up').inputValue(), '4');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await button(page, 'Start the game').click();
  await page.getByLabel('Column 2,').tap({ position: { x: 10, y: 10 } });
  await reaches(page, 2);
  await playOut(page, clickFirstMove);
  assert((await page.locator('.square.won').count()) >= 4);
  await assertFits(page);
  const record = await downloadRecord(page);
  assert.match(record, /^moves\n5,2$/m);
  assert(replay(record).over);
});

test('the lobby offers the perfect bot only where it can play, and it wins', async () => {
  const page = await lobbyFor('Four or five in a row', PHONE);
  const perfect = page.locator('[name=player1] option[value=perfect]');
  await perfect.waitFor({ state: 'detached' });
  await page.getByRole('radio', { name: 'Four in a row', exact: true }).check();
  await page.locator('[name=player1]').selectOption('perfect');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await button(page, 'Start the game').click();
  await reaches(page, 0);
  await sees(page, 'Perfect bot');
  await playOut(page, clickFirstMove);
  await sees(page, 'You have lost.');
});

test('on small cells a finger aims before it plays, and the board stays put', async () => {
  const page = await visit((await server.table('mnk', ['Ann', 'Bob'])).host, PHONE);
  await reaches(page, 0);
  const place = await page.locator('.targets').boundingBox();
  await tap(cell(page, 3, 3));
  await tap(cell(page, 7, 7));
  assert.deepEqual(await page.locator('.targets').boundingBox(), place);
  await tap(button(page, 'Right'));
  await tap(button(page, 'Play here'));
  await reaches(page, 1);
  assert.equal(await cell(page, 7, 8).getAttribute('aria-label'), 'Row 7, column 8, X');
  await cell(page, 7, 8).tap({ force: true });
  assert.equal(await button(page, 'Play here').getAttribute('aria-disabled'), 'true');
  await tap(cell(page, 0, 14));
  await tap(cell(page, 0, 14));
  await reaches(page, 2);
  assert.equal(await page.locator('.last').count(), 1);
  assert.equal(await cell(page, 0, 14).locator('.last .O').first().isVisible(), true);
});

test('a mouse plays with one click, and the keyboard starts from the centre', async () => {
  const page = await visit((await server.table('mnk', ['Ann', bot('Bo', 'normal')])).seats[0]);
  await reaches(page, 0);
  await tabTo(page, '.targets button');
  await page.keyboard.press('ArrowUp');
  assert.equal(await focused(page), 'Row 6, column 7, empty');
  await page.keyboard.press('Enter');
  await reaches(page, 2);
  await click(cell(page, 14, 0));
  await sees(page, 'You mark row 14, column 0.');
});
