// Hasty fingers, and a server that is slow, down or stuck.
import assert from 'node:assert/strict';
import { mkdirSync, renameSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, lobbyFor, ownServer, server, visit } from './support/browser.js';
import { bot, button, click, clickFirstMove, isAsked, reaches, sees } from './support/player.js';

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A click that says when it was made, so that a slow machine does not stretch the gesture. */
async function clickAt(page, { x, y }, timestamp, clickCount = 1) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'])
    await session.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      timestamp,
      clickCount,
      button: 'left',
    });
}

const isUnder = (page, { x, y }, selector) =>
  page.evaluate(
    ([x, y, selector]) => !!document.elementFromPoint(x, y).closest(selector),
    [x, y, selector],
  );

test('a double click on Start plays no move', async () => {
  const page = await lobbyFor('Tic-tac-toe', { viewport: { width: 360, height: 440 } });
  const spot = await centreOf(button(page, 'Start the game'));
  const now = Date.now() / 1000;
  await clickAt(page, spot, now);
  await isAsked(page);
  await page.locator('[data-move="1,1"]').evaluate((cell, y) => {
    const { top, height } = cell.getBoundingClientRect();
    document.body.style.translate = `0 ${y - top - height / 2}px`;
  }, spot.y);
  assert(await isUnder(page, spot, '[data-move="1,1"]'));
  await clickAt(page, spot, now + 0.2, 2);
  await click(page.locator('[data-move="0,0"]'));
  await sees(page, 'You mark the top left');
  assert.doesNotMatch(await page.locator('.log').textContent(), /You mark the centre/);
});

test('a second tap 450 ms after Play ends no turn, and answers no second shot', async () => {
  const people = ['Ann', 'Bob', 'Cy', 'Di'];
  const { seats } = await server.bang(people, [
    'character=slab_the_killer hand=mustang:8H,bang:2C',
    'hand=missed:2S,missed:3S',
  ]);
  const ann = await visit(seats[0], { ...PHONE, returning: true });
  await button(ann, 'Mustang 8♥').tap();
  const { x, width } = await button(ann, 'Play Mustang 8♥').boundingBox();
  await button(ann, 'Play Mustang 8♥').tap();
  await reaches(ann, 1);
  assert((await button(ann, 'End your turn').boundingBox()).x >= x + width);
  await button(ann, 'BANG! 2♣').tap();
  await button(ann, 'Play BANG! 2♣ on Bob').tap();
  await ann.locator('.confirm').tap();

  const bob = await visit(seats[1], PHONE);
  const spot = await centreOf(bob.locator('.confirm'));
  const now = Date.now() / 1000;
  await clickAt(bob, spot, now);
  await reaches(bob, 3);
  assert(await isUnder(bob, spot, '.confirm'));
  await clickAt(bob, spot, now + 0.45);
  await click(button(bob, /^Pass/));
  await sees(bob, 'You lose a life point');
});

test('letters typed while a move is in flight are all played', async () => {
  const page = await visit((await server.table('hangman(word=JUKEBOX)', ['Ann'])).seats[0]);
  await isAsked(page);
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route('**/moves?*', (route) => typed.then(() => route.continue()));
  await page.keyboard.type('jukkebox');
  release();
  await sees(page, 'You have won');
  await reaches(page, 7);
});

test('a server that did not answer is forgiven once it does', async (t) => {
  const flaky = await ownServer(t);
  const page = await visit((await flaky.table('ttt', ['Ann', 'Bob'])).seats[0], {
    expected: FAILED_REQUEST,
  });
  const lobby = await visit(flaky.url, { expected: FAILED_REQUEST });
  await isAsked(page);
  await button(lobby, 'Start the game').waitFor();
  await flaky.kill();
  await clickFirstMove(page);
  await button(lobby, 'Start the game').click();
  for (const each of [page, lobby]) await sees(each, 'The server did not answer');
  await flaky.start();
  for (const each of [page, lobby])
    await each.getByText('did not answer').waitFor({ state: 'detached' });
});

test('a stalled server is said to be slow, until it goes on', async (t) => {
  const stalled = await ownServer(t);
  const page = await visit((await stalled.table('ttt', ['Ann', 'Bob'])).seats[0]);
  await isAsked(page);
  stalled.process.kill('SIGSTOP');
  await clickFirstMove(page);
  const banner = page.getByText('The server is slow to answer');
  await banner.waitFor();
  stalled.process.kill('SIGCONT');
  await reaches(page, 1);
  await banner.waitFor({ state: 'detached' });
});

test('a bot that cannot save says so, and goes on when it can', async () => {
  const { id, seats } = await server.table('ttt', [bot('Bo'), 'Ann'], { pace: 10000 });
  const page = await visit(seats[1]);
  await reaches(page, 0);
  const record = join(server.data, `${id}.record`);
  renameSync(record, `${record}.aside`);
  mkdirSync(record);
  await button(page, 'Players and pace').click();
  await page.getByRole('radio', { name: 'Instant' }).click();
  await sees(page, 'The bot cannot move, and will try again. The server cannot use its disk.');
  rmdirSync(record);
  renameSync(`${record}.aside`, record);
  await reaches(page, 1);
  assert.equal(await page.locator('.error').count(), 0);
});

test('the lobby offers a program, and the page says when it fails', async (t) => {
  const own = await ownServer(t, '--program', 'mine=exit 1');
  const page = await visit(own.url, PHONE);
  await page.getByRole('radio', { name: 'Tic-tac-toe' }).check();
  await page.locator('select[name=player1]').selectOption({ label: 'mine' });
  await button(page, 'Start the game').click();
  await isAsked(page);
  await clickFirstMove(page);
  await page
    .getByText('The program mine has stopped, so the normal bot plays for')
    .first()
    .waitFor();
  await isAsked(page);
});
