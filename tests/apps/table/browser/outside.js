// Games from outside: the lobby, grids, buttons by the thousand, secrets, and a game that is missing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, FAILED_REQUEST, PHONE, ownServer, visit } from './support/browser.js';
import {
  assertFits,
  assertInSight,
  bot,
  button,
  click,
  clickFirstMove,
  focused,
  join,
  playOut,
  reaches,
  sees,
  tabTo,
  tap,
} from './support/player.js';
import { gameFlags } from './support/server.js';

const GAMES = gameFlags('nim', 'liars_dice', 'rows', 'high_card');
const bots = (count) => Array.from({ length: count }, (_, i) => bot(`Bot ${i + 1}`));
const cell = (page, row, column) => page.getByLabel(new RegExp(`^Row ${row}, column ${column},`));
const count = (page, selector) => page.locator(selector).count();

async function shoot(page, name) {
  await assertFits(page);
  const path = `${process.env.SHOTS}/outside-${name}.png`;
  if (process.env.SHOTS) await page.screenshot({ path, fullPage: !name.includes('grid') });
}

test('eight seats are set in the lobby, a friend is invited, and markup stays text', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const page = await visit(server.url);
  await page.getByRole('radio', { name: '<i>High card' }).check();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await page.getByLabel('Rivals').fill('7');
  await page.getByLabel('Who plays seat 8').selectOption('Person');
  await page.getByLabel('Name of seat 1').fill('Ann');
  await page.getByRole('radio', { name: 'Instant' }).check();
  assert(await page.getByRole('radio', { name: '<i>High card' }).isChecked());
  await shoot(page, 'lobby');
  const made = page.waitForResponse(/api\/tables\?/);
  await button(page, 'Start the game').click();
  const { id, tokens, token } = await (await made).json();
  const friend = await visit(server.links(id, tokens).invitation, PHONE);
  const french = await visit(server.links(id, tokens).invitation, { ...PHONE, locale: 'fr-FR' });
  await sees(french, 'Joueur 8');
  await join(friend, 'Bob');
  await page.goto(`${server.url}#${id}/${token}`);
  for (const each of [page, friend, page, friend]) {
    await button(each, '<i>Swap').waitFor();
    assert.deepEqual([await count(each, '.face-down'), await count(each, '.value')], [7, 1]);
    await shoot(each, each === page ? 'eight' : 'eight-phone');
    await click(button(each, '<i>Swap'));
  }
  await click(button(page, 'Review'));
  await sees(page, 'Move 0 of 16');
  assert.equal(await count(page, '.value'), 8);
  await click(button(page, 'How to play'));
  assert.equal(await count(page, '.rules li'), 2);
  assert.equal(await count(page, 'i'), 0);
  await click(button(friend, 'Rematch'));
  await reaches(friend, 0);
});

test('a grid is played by keyboard and mouse, and shows what changed and what won', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const page = await visit((await server.table('rows', ['Ann', 'Bob'])).host);
  await reaches(page, 0);
  assert.equal(await count(page, '.squares [data-move]'), 24);
  await tabTo(page, '.squares button');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await reaches(page, 1);
  assert.equal(await focused(page), 'Row 2, column b, X (Ann), just played');
  await click(cell(page, 4, 'd'));
  await reaches(page, 2);
  await click(cell(page, 2, 'c'));
  await reaches(page, 3);
  await click(button(page, 'Hint'));
  await page.locator('[data-hinted]').waitFor();
  await shoot(page, 'grid');
  await click(page.locator('.prompt [data-move=pass]'));
  await reaches(page, 4);
  await click(cell(page, 2, 'd'));
  await reaches(page, 5);
  await page.reload();
  await reaches(page, 5);
  assert.deepEqual([await count(page, '.squares .won'), await count(page, '.last')], [3, 1]);
  assert.equal(await cell(page, 1, 'a').textContent(), '#');
  await shoot(page, 'grid-won');
  const { host } = await server.table('rows(size=8)', ['Ann', bot('Al')]);
  for (const viewport of [PHONE.viewport, { width: 740, height: 340 }]) {
    const phone = await visit(host, { ...PHONE, viewport, locale: 'fr-FR' });
    await tap(phone.locator('.squares [data-move]').last());
    await phone.locator('.table:not(.busy) .asked').waitFor();
    await assertInSight(phone, '.squares button');
    await shoot(phone, `grid-${viewport.width}`);
  }
});

test('a desktop shows the whole game, the seats’ titles and the cell that was played', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const table = await server.table('rows(size=8)', ['Ann', 'Bob']);
  const page = await visit(table.host, { ...DESKTOP, locale: 'fr-FR' });
  async function assertWhole(shown, selector) {
    for (const [width, height] of [
      [1024, 768],
      [1280, 720],
      [1280, 800],
      [1366, 650],
      [1920, 1080],
    ]) {
      await shown.setViewportSize({ width, height });
      await assertInSight(shown, `${selector}, .plates li, .shared, .prompt`);
      assert.equal(await shown.locator('html').evaluate((root) => root.scrollHeight), height);
    }
  }
  for (const [i, move] of ['mark 2 1', 'mark 2 2'].entries()) await server.play(table, i, move);
  await reaches(page, 2);
  assert.deepEqual([await count(page, '.squares .last'), await count(page, '.played')], [2, 1]);
  assert.match(await page.locator('.played').getAttribute('aria-label'), /b, O .*jouée$/);
  assert.match(await page.locator('.plates').textContent(), /AnnCroix · .*BobRonds · /);
  await assertWhole(page, '.squares');
  for (const [i, move] of ['pass', 'mark 2 3'].entries()) await server.play(table, 2 + i, move);
  await reaches(page, 4);
  await assertWhole(page, '.squares');
  for (const spec of ['rows(size=12,clicks=false)', 'liars_dice']) {
    const other = await visit((await server.table(spec, ['Ann', bot('Al')])).seats[0], DESKTOP);
    await reaches(other, 0);
    await assertWhole(other, '.pad');
  }
});

test('long lines leave one’s own hand and the moves in sight', async (t) => {
  const server = await ownServer(t, ...gameFlags('pile'));
  for (const [name, options, hidden] of [
    ['desktop', { ...DESKTOP, viewport: { width: 1280, height: 800 } }, 'hidden'],
    ['phone', { ...PHONE, viewport: { width: 390, height: 844 }, locale: 'fr-FR' }, 'caché'],
  ])
    for (const players of [4, 8]) {
      const table = await server.table(`pile(players=${players})`, ['Ann', ...bots(players - 1)]);
      const page = await visit(table.seats[0], options);
      await reaches(page, 0);
      await shoot(page, `pile-${players}-${name}`);
      await assertInSight(page, '.plates .value, .prompt, .pad [data-move]');
      assert.equal(await count(page, '.shared .long .value'), 50);
      assert((await page.locator('.shared .long').boundingBox()).height < 130);
      assert.equal(await page.locator('.face-down').first().textContent(), hidden);
    }
});

test('a phone reaches the last cell of 64 by 64, and is shown the answer', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const table = await server.table('rows(size=64)', ['Ann', 'Bob'], { company: 'links' });
  const page = await visit(table.seats[0], PHONE);
  await tap(page.locator('[data-move="mark 64 64"]'));
  await reaches(page, 1);
  await server.play(table, 1, 'mark 30 30');
  await reaches(page, 2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await assertInSight(page, '.squares .last');
  await assertInSight(page, '.ruler > :nth-child(30)');
  await shoot(page, 'grid-64');
});

test('any of 4,096 moves is found, and few are drawn', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const page = await visit((await server.table('rows(size=64,clicks=false)', ['Ann', 'Bob'])).host);
  await reaches(page, 0);
  assert.equal(await count(page, '.pad [data-move]'), 240);
  await click(page.locator('.pad .more'));
  assert.equal(await count(page, '.pad [data-move]'), 480);
  await page.getByRole('searchbox').fill('63 62');
  await shoot(page, 'search');
  await click(page.locator('[data-move="mark 63 62"]'));
  await reaches(page, 1);
});

test('Nim and 180 bids are played on a phone and a desktop, in both languages', async (t) => {
  const server = await ownServer(t, ...GAMES);
  for (const [name, options, call] of [
    ['phone', { ...PHONE, locale: 'fr-FR' }, 'Crier au mensonge'],
    ['desktop', DESKTOP, 'Call it a lie'],
  ]) {
    const seats = ['Ann', 'Bob', ...bots(4)];
    const table = await server.table('liars_dice(players=6)', seats, { company: 'links' });
    const page = await visit(table.seats[0], options);
    await reaches(page, 0);
    assert.equal(await count(page, '.pad [data-move]'), 180);
    const { width, height } = await button(page, '30 × 5').boundingBox();
    assert(width >= 40 && height >= 36);
    await shoot(page, `dice-${name}`);
    await click(button(page, '30 × 5'));
    const bob = await visit(table.seats[1], options);
    await click(button(bob, call));
    await bob.locator('.log').getByText(/30\.$/).waitFor();
    await shoot(bob, `called-${name}`);
    const nim = await visit((await server.table('nim', ['Ann', bot('Al')])).seats[0], options);
    await reaches(nim, 0);
    await shoot(nim, `nim-${name}`);
    await playOut(nim, clickFirstMove);
  }
});

test('a shared screen is hidden between people who have secrets', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const page = await visit((await server.table('liars_dice', ['Ann', 'Bob'])).host);
  await click(button(page, 'I am Ann'));
  await click(button(page, '2 × 3'));
  await button(page, 'I am Bob').waitFor();
  assert.equal(await count(page, '.value'), 0);
  await click(button(page, 'I am Bob'));
  await button(page, 'Call it a lie').waitFor();
  assert.match(await page.locator('.plates li:has(.face-down)').textContent(), /Ann/);
  await shoot(page, 'dice-two');
});

test('a table says that its game is not loaded, and opens once it is', async (t) => {
  const server = await ownServer(t, ...GAMES);
  const { seats } = await server.table('nim', ['Ann', bot('Al')]);
  await server.kill();
  await server.start();
  const page = await visit(seats[0], { ...PHONE, expected: FAILED_REQUEST });
  await sees(page, "has not loaded this table's game (nim, version 1)");
  await shoot(page, 'waiting');
  await server.kill();
  await server.start(...GAMES);
  await page.getByRole('heading', { name: 'Nim' }).waitFor();
  await clickFirstMove(page);
  await reaches(page, 2);
});
