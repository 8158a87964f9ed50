// What a hint shows on each board, who is told, and a table without hints. With $SHOTS, a folder,
// each board is pictured there on a phone and a desktop, in both languages.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { DESKTOP, PHONE, lobbyFor, ownServer, server, visit } from './support/browser.js';
import { assertFits, assertInSight, button, click, isAsked, sees } from './support/player.js';
import { gameFlags } from './support/server.js';

const { SHOTS } = process.env;
const TWO = ['Ann', 'Bob'];
const FLEET = [0, 2, 4, 6, 8].map((row) => `place A${row} h`);

const after = (spec, seats, moves) => server.tableFrom(spec, seats, ['moves', ...moves]);
const texts = (page, selector) => page.locator(selector).allTextContents();

async function askHint(table, options) {
  const page = await visit(table.seats[0], { returning: true, ...options });
  const answer = page.waitForResponse(/\/hint\?/);
  await click(page.locator('.hint'));
  await page.locator('.advice').waitFor();
  await assertFits(page);
  await assertInSight(page, '.advice');
  return { page, hint: await (await answer).json() };
}

/** Gives the page of the first seat on a phone, with its hint, and what the server said. */
async function hinted(name, table) {
  for (const [size, screen] of Object.entries(SHOTS ? { phone: PHONE, desktop: DESKTOP } : {})) {
    for (const locale of ['en', 'fr']) {
      const { page } = await askHint(table, { ...screen, locale });
      await page.screenshot({ path: join(SHOTS, `hint-${name}-${size}-${locale}.png`) });
      await page.context().close();
    }
  }
  return askHint(table, PHONE);
}

test('a hint in tic-tac-toe names the outcome of each cell, and follows the language', async () => {
  const { page } = await hinted('ttt', await after('ttt', TWO, ['0,0', '1,0', '0,1', '1,1']));
  assert.deepEqual(await texts(page, '.shading .odds'), ['Win', 'Draw', 'Loss', 'Loss', 'Loss']);
  await sees(page, /proven win\. .*win/);
  assert.match((await texts(page, '.runners-up p')).join(), /^2 .*draw.*Every other move loses/);
  assert.deepEqual(await texts(page, '.shading .rank'), ['1', '2']);
  await click(page.getByRole('button', { name: /Français|FR/i }));
  await sees(page, /gain prouvé\. .*gagne/);
});

test('a hint shades the cells of five and four in a row, and numbers the best', async () => {
  const five = await hinted('five', await after('mnk', TWO, ['7,7', '7,8', '8,8', '6,6']));
  assert.equal(await five.page.locator('.shading').count(), 221);
  for (const [i, { move }] of five.hint.evaluation.slice(0, 3).entries())
    assert.deepEqual(await texts(five.page, `[data-move="${move}"] .rank`), [String(i + 1)]);
  await sees(five.page, `${Math.round((five.hint.evaluation[0].value + 1) * 50)}% to win`);
  const spec = 'mnk(width=7,height=6,line=4,gravity=true)';
  const { page } = await hinted('four', await after(spec, TWO, []));
  const results = ['Loss', 'Loss', 'Draw', 'Win', 'Draw', 'Loss', 'Loss'];
  assert.deepEqual(await texts(page, '.odds:visible'), results);
  await sees(page, /proven win/);
});

test('a hint in hangman marks the letters, and counts the words', async () => {
  const { page, hint } = await hinted(
    'hangman',
    await after('hangman(word=GARDEN)', ['Ann'], ['E', 'Z']),
  );
  await sees(page, new RegExp(`^${hint.beliefs.words.toLocaleString('en')} words? fits?$`));
  assert.equal(await page.locator('.keyboard .odds:visible').count(), 24);
  const [shown] = await texts(page, '[data-hinted] .odds');
  assert(Math.abs(shown - hint.beliefs.letters[hint.move] * 100) < 1);
});

test('a hint in battleship gives the odds of each cell, and alone the shots to come', async () => {
  const match = await after('battleship', TWO, [...FLEET, ...FLEET, 'J9', 'J9', 'C4', 'J8']);
  const { page, hint } = await hinted('battleship', match);
  assert.equal(await page.locator('.main .odds:visible').count(), 98);
  const [shown] = await texts(page, '[data-move=B4] .odds');
  assert(Math.abs(shown - hint.beliefs.cells[4][1] * 100) < 1);
  assert.equal(await page.locator('.own .shading').count(), 0);
  const solo = await hinted('solo', await server.table('battleship(players=1)', ['Ann']));
  await sees(solo.page, /about [\d.]+ shots to come/);
  const fleet = await hinted('fleet', await server.table('battleship', TWO));
  assert.equal(await fleet.page.locator('.ship[data-hinted]').count(), 1);
  assert.equal(await fleet.page.locator('.runners-up').count(), 0);
});

test('a hint in Bang! numbers the cards, and puts odds on each secret role', async () => {
  const has = ['hand=bang:2C,beer:7H,barrel:QS,panic:JH', 'hand=missed:2S', 'life=2', ''];
  const { page } = await hinted('bang', await server.bang([...TWO, 'Cy', 'Di'], has));
  assert.equal(await page.locator('.seat:has(.secret) .role-odds').count(), 3);
  assert.equal(await page.locator('.role-odds').count(), 3);
  assert.match(
    await page.locator('.role-odds').first().getAttribute('aria-label'),
    /^Outlaw \d\d%, Renegade \d\d%$/,
  );
  assert.equal(await page.locator('.hand [data-hinted][data-rank="1"]').count(), 1);
  await hinted('bang7', await server.table('bang(players=7)', [...'ABCDEFG']).then(asTheMover));
});

async function asTheMover(table) {
  const headers = { Authorization: `Bearer ${table.tokens.host}` };
  const summary = await fetch(`${server.url}api/tables/${table.id}/summary`, { headers });
  return { seats: [table.seats[(await summary.json()).to_move]] };
}

test('a hint in a game from outside shades its grid, or numbers its buttons', async (t) => {
  const own = await ownServer(t, ...gameFlags('rows', 'liars_dice'));
  const grid = await hinted('grid', await own.table('rows', TWO));
  const cells = await grid.page.locator('.squares [data-move]').count();
  assert.equal(await grid.page.locator('.squares .odds:visible').count(), cells);
  const { page, hint } = await hinted('buttons', await own.table('liars_dice', TWO));
  for (const [i, { move }] of hint.evaluation.slice(0, 3).entries())
    assert.equal(await page.locator(`[data-move="${move}"]`).getAttribute('data-rank'), `${i + 1}`);
});

test('the others are told of a hint, and shown nothing of it', async () => {
  const table = await server.seated('ttt', TWO);
  const bob = await visit(table.seats[1], PHONE);
  await bob.locator('.prompt').waitFor();
  await askHint(table);
  for (const part of ['.prompt', '.log'])
    await bob.locator(part).getByText('Ann takes a hint.').waitFor();
  await bob.locator('.plates').getByText('1 hint').waitFor();
  if (SHOTS) await bob.screenshot({ path: join(SHOTS, 'hint-told.png'), fullPage: true });
  assert.equal(await bob.locator('.shading, [data-hinted], [data-rank]').count(), 0);
});

test('the lobby turns hints off, and remembers it', async () => {
  const page = await lobbyFor('Tic-tac-toe', PHONE);
  await page.getByLabel('Allow hints').uncheck();
  await page.reload();
  assert.equal(await page.getByLabel('Allow hints').isChecked(), false);
  if (SHOTS) await page.screenshot({ path: join(SHOTS, 'hint-lobby.png'), fullPage: true });
  await click(button(page, 'Start the game'));
  assert(await isAsked(page));
  assert.equal(await page.locator('.hint').count(), 0);
  await click(button(page, 'Players and pace'));
  await sees(page, 'This table plays without hints.');
});
