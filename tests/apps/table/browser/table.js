// What holds for every game: links, reloads, lost connections, names and languages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, ownServer, server, visit } from './support/browser.js';
import {
  assertFits,
  bot,
  button,
  click,
  clickFirstMove,
  isAsked,
  playOut,
  reaches,
  sees,
} from './support/player.js';

test('a game comes back after a reload, and after the server is killed', async () => {
  const { seats } = await server.table('ttt', ['Ann', bot('Bo')]);
  const page = await visit(seats[0], { expected: FAILED_REQUEST });
  await clickFirstMove(page);
  await reaches(page, 2);
  const before = await page.locator('.table').textContent();
  await page.reload();
  assert.equal(await page.locator('.table').textContent(), before);

  await server.kill();
  await sees(page, 'Reconnecting');
  await server.start();
  await page.locator('.reconnecting').waitFor({ state: 'detached' });
  await clickFirstMove(page);
  await reaches(page, 4);
});

test('a hidden tab lets go of its connection, and catches up when shown', async () => {
  const { seats } = await server.table('ttt', ['Ann', 'Bob']);
  const [ann, bob] = [await visit(seats[0]), await visit(seats[1])];
  const setHidden = (hidden) =>
    bob.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await reaches(bob, 0);
  await Promise.all([bob.waitForEvent('requestfailed'), setHidden(true)]);
  await clickFirstMove(ann);
  await reaches(ann, 1);
  assert.equal(await bob.locator('.table').getAttribute('data-position'), '0');
  await setHidden(false);
  await reaches(bob, 1);
});

test('a double click plays once, even if the answer comes between its halves', async () => {
  const page = await visit(
    (await server.table('battleship(players=1,repeats=true)', ['Ann'])).host,
  );
  await page.getByLabel('A0').click();
  await reaches(page, 1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByLabel('B0').click();
  await sees(page, 'You shoot at B0');
  assert.equal(await page.locator('.table').getAttribute('data-position'), '2');
});

test('hints can be followed to the end, and everyone can follow a rematch', async () => {
  const table = await server.table('ttt', ['Ann', bot('Bo', 'hard')]);
  const [ann, watcher] = [await visit(table.seats[0]), await visit(table.spectator)];
  await playOut(ann, async () => {
    await click(button(ann, 'Hint'));
    await ann.locator('[data-hinted]').click();
  });
  await sees(watcher, 'It is a draw');
  await click(button(ann, 'Rematch'));
  await button(watcher, 'Join the rematch').click();
  await reaches(watcher, 0);
  await clickFirstMove(ann);
  await reaches(watcher, 2);
});

test('a link is copied, with or without the clipboard API', async () => {
  const table = await server.table('ttt', ['Ann', 'Bob'], { company: 'links' });
  const page = await visit(`${table.host}/links`, {
    ...PHONE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await button(page, 'Copy (Ann)').click();
  await button(page, 'Copied (Ann)').waitFor();
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  assert.equal(await clipboard.evaluate((api) => api.readText()), table.seats[0]);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await button(page, 'Copy (Bob)').click();
  await button(page, 'Copied (Bob)').waitFor();
  assert.equal(await clipboard.evaluate((api) => api.readText()), table.seats[1]);
  await assertFits(page);
});

test('a name that looks like markup stays text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { host } = await server.bang([name, name, name, name], [], undefined, { company: 'links' });
  const page = await visit(`${host}/links`, PHONE);
  await sees(page, name);
  await page.getByRole('link', { name: 'Play every seat' }).click();
  for (const seat of [1, 2, 3, 4]) {
    await click(button(page, `I am ${name} (${seat})`));
    await click(button(page, 'I am ready'));
  }
  await click(button(page, /^I am <img/));
  await isAsked(page);
  assert.equal(await page.locator('.seat h2').first().textContent(), `${name} (1)`);
  assert.equal(await page.locator('img').count(), 0);
  await assertFits(page);
});

test('French comes from the browser, and the switch outlasts a reload', async () => {
  const page = await visit(server.url, { ...PHONE, locale: 'fr-CA' });
  await page.getByRole('radio', { name: '7' }).check();
  await page.getByRole('radio', { name: 'Immédiat' }).check();
  await assertFits(page);
  await button(page, 'Commencer la partie').click();
  await click(button(page, 'C’est parti'));
  await sees(page, /votre tour|tour d/);
  await button(page, 'Shérif').waitFor();
  await assertFits(page);
  await button(page, 'English').click();
  await button(page, 'Sheriff').waitFor();
  await page.reload();
  await sees(page, 'The story so far');
  assert.equal(await page.locator('html').getAttribute('lang'), 'en');
});

test('a bad link and a refused set-up each say what is wrong', async () => {
  const { id, tokens } = await server.table('ttt', ['Ann', 'Bob']);
  const page = await visit(server.url, { expected: FAILED_REQUEST });
  for (const link of ['nonsense', `${id}/${id}`, `${[...id].reverse().join('')}/${tokens.host}`]) {
    await page.goto(`${server.url}#${link}`);
    await sees(page, 'This link leads to no table');
    await click(page.getByRole('link', { name: 'New game' }));
    await page.locator('.lobby').waitFor();
  }
  await page.getByRole('radio', { name: 'Battleship' }).check();
  await page.getByLabel('Lengths of the ships').fill('11');
  await button(page, 'Start the game').click();
  assert.match(await page.getByRole('alert').textContent(), /fleet|ship/i);
});

test('an option that the page has never heard of is offered from its words', async () => {
  const prepare = (page) =>
    page.route('**/api/**', async (route) => {
      const response = await route.fetch();
      const json = await response.json();
      json.catalog?.games[0].options.push({
        name: 'size',
        title: 'Size',
        type: 'int',
        default: '',
        min: 1,
        max: 19,
      });
      await route.fulfill({ response, json });
    });
  const page = await visit(server.url, { prepare, expected: FAILED_REQUEST });
  await page.getByRole('radio', { name: 'Tic-tac-toe' }).check();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.getByLabel('Size', { exact: true }).fill('4');
  await button(page, 'Start the game').click();
  assert.match(await page.getByRole('alert').textContent(), /size/);
  await page.getByLabel('Size', { exact: true }).clear();
  await click(button(page, 'Start the game'));
  await click(page.getByLabel('Row 2, column 2'));
  await reaches(page, 2);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a game says so when it stops at the limit on moves', async (t) => {
  const strict = await ownServer(t, '--max-moves', '3');
  const { spectator } = await strict.table('ttt', [bot('Al'), bot('Bo')]);
  const page = await visit(spectator);
  await sees(page, 'limit on moves');
  await page.close();
});
