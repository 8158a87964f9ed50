// The review's chart, mistakes and jumps, and a record file opened from the lobby.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, ownServer, server, visit } from './support/browser.js';
import { assertFits, assertInSight, button, click, sees } from './support/player.js';
import { gameFlags } from './support/server.js';

/** Bob does not block at his second move. */
const MOVES = ['moves', '0,0', '1,1', '0,1', '2,2', '0,2'];
const lost = () => server.tableFrom('ttt', ['Ann', 'Bob'], MOVES);
const record = (spec, ...lines) => ['libgames 2', `game ${spec}`, ...lines].join('\n');
const says = (page, text) => page.locator('.review .says').getByText(text).first().waitFor();
const judged = (page) => page.locator('.chances.judged').waitFor();

function open(page, content, name = 'game.txt') {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.getByLabel(/record file|partie enregistrée/).setInputFiles(file);
}

test('one click goes to my biggest mistake, or says that there was none', async () => {
  const { seats } = await lost();
  const bob = await visit(seats[1]);
  await click(button(bob, 'My biggest mistake'));
  await says(bob, 'Move 4 of 5');
  await says(bob, /A mistake \(draw → loss\)\. Better: .*top right.*block/);
  assert.equal(await bob.locator('[data-hinted]').count(), 1);
  await bob.locator('button[lang=fr]').click();
  await says(bob, /Une erreur \(nul → défaite\)\. Mieux.*bloque/);

  const ann = await visit(seats[0], PHONE);
  await button(ann, 'My biggest mistake').tap();
  await says(ann, 'Well played!');
  await assertInSight(ann, '.review .remark');
  await assertFits(ann);
});

test('progress shows, and the biggest mistake is not named before the last move is judged', async () => {
  const partial = { judged: 0, total: 5, moves: [], costliest: [[], []] };
  const prepare = (page) => page.route('**/chances?*', (route) => route.fulfill({ json: partial }));
  const page = await visit((await lost()).seats[1], { prepare });
  await click(button(page, 'My biggest mistake'));
  await says(page, 'Judging the moves: 0 of 5');
  await page.getByRole('progressbar').waitFor();
  await page.unroute('**/chances?*');
  await says(page, 'Move 4 of 5');
  assert.equal(await page.getByRole('progressbar').count(), 0);
});

test('the chart, the list, a player and the arrows each lead to a move', async () => {
  const page = await visit(`${(await lost()).spectator}/review/0`);
  await judged(page);
  assert.equal(await page.locator('.plot polyline:not(.ending)').count(), 2);
  const { width } = await page.locator('.plot').boundingBox();
  const steps = [
    [() => page.locator('.plot').click({ position: { x: width * 0.4, y: 9 } }), 2],
    [() => page.keyboard.press('ArrowLeft'), 1],
    [() => page.keyboard.press('ArrowRight'), 2],
    [() => click(page.locator('.mistakes button')), 4],
    [() => click(page.getByRole('button', { name: /^Ann/ })), 5],
    [() => click(button(page, 'Previous move by Ann')), 3],
    [() => click(button(page, 'Previous turn')), 2],
  ];
  for (const [act, move] of steps) {
    await act();
    await says(page, `Move ${move} of 5`);
  }
  await sees(page, 'The review finds no mistake by Ann');
});

test('a player who moves no more has no chance beside their name, until the result', async () => {
  const moves = ['play bang:2C 1', 'pass', 'end'];
  const has = ['hand=bang:2C', 'life=1 hand=stagecoach:9S'];
  const table = await server.bang(['Ann', 'Bob', 'Cy', 'Di'], has, 'turn 0 play', {}, moves);
  const page = await visit(server.url);
  await open(page, readFileSync(`${server.data}/${table.id}.record`));
  await judged(page);
  const chance = page.locator('.legend [data-seat="1"] small');
  await page.getByRole('slider').fill('2');
  await says(page, 'Move 2 of 3');
  assert.notEqual(await chance.textContent(), '');
  await page.getByRole('slider').fill('3');
  await says(page, 'Move 3 of 3');
  assert.equal(await chance.textContent(), '');

  const ended = await visit(`${(await lost()).spectator}/review/5`);
  await judged(ended);
  assert.deepEqual(await ended.locator('.legend small').allTextContents(), ['win', 'loss']);
});

test('a turn of Bang! is one jump, with the answers in it', async () => {
  const has = ['hand=bang:2C', 'hand=missed:2S'];
  const moves = ['play bang:2C 1', 'answer missed:2S', 'end'];
  const table = await server.bang(['Ann', 'Bob', 'Cy', 'Di'], has, 'turn 0 play', {}, moves);
  const page = await visit(server.url);
  await open(page, readFileSync(`${server.data}/${table.id}.record`));
  await says(page, 'Move 0 of 3');
  await page.keyboard.press('Shift+ArrowRight');
  await says(page, 'Move 3 of 3');
  await click(button(page, 'Previous turn'));
  await says(page, 'Move 0 of 3');
  await page.getByRole('slider').press('Shift+ArrowRight');
  await says(page, 'Move 3 of 3');
});

test('a record file opens with its names as text, and outlasts a reload but not its server', async (t) => {
  const own = await ownServer(t);
  const page = await visit(own.url, { ...PHONE, expected: FAILED_REQUEST });
  const golden = new URL('../../../engine/golden/bang-position.txt', import.meta.url);
  await open(page, readFileSync(golden, 'utf8').replace('Zoë', '<img src=x>'));
  await page.locator('.legend').getByText('<img src=x>').waitFor();
  await button(page, 'Next move').tap();
  await says(page, 'Move 1 of');
  await page.reload();
  await says(page, /<img src=x>/);
  assert.equal(await page.locator('main img').count(), 0);
  assert.equal(await page.evaluate(() => localStorage.visits), undefined);
  await assertFits(page);
  await own.kill();
  await own.start();
  await sees(page, 'This record is no longer open');
});

test('a file that cannot be opened says why, and one of a loaded game opens', async (t) => {
  const own = await ownServer(t, ...gameFlags('nim'));
  const page = await visit(own.url, { ...PHONE, locale: 'fr', expected: FAILED_REQUEST });
  for (const [content, why] of [
    ['Dear Ann', /<b>.txt.*pas une partie enregistrée/],
    [Buffer.alloc(5_000_000, 'x'), /trop gros/],
    [Buffer.from(`\ufeff${record('ttt', 'moves')}`, 'utf16le'), /UTF-16/],
    [record('liars_dice', 'version 1', 'moves'), /liars_dice.*pas été chargé/],
  ]) {
    await open(page, content, '<b>.txt');
    await page.getByRole('alert').getByText(why).waitFor();
    await assertInSight(page, '.open-record .error');
  }
  await open(page, record('nim(heaps=3)', 'version 1', 'moves', 'take 1 from 1'));
  await button(page, 'La plus grosse erreur').tap();
  await says(page, /Coup 1 sur 1/);
  await says(page, /Une erreur.*3/);
});
