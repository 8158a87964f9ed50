// No move that the player did not mean, and none lost that they did.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAILED_REQUEST, ownServer, server, visit } from './support/browser.js';
import { button, click, isAsked, join, link, reaches, sees, tabTo } from './support/player.js';

const FLEETS = ['moves', 'place A0 h', 'place A0 h'];
const ownCell = (page, name) => page.getByRole('grid', { name: 'Your fleet' }).getByLabel(name);
const target = (page, name) => page.locator('.main').getByLabel(name);

/** Holds back the page's moves until the function that it gives is called. */
async function holdMoves(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/moves?*', (route) => released.then(() => route.continue()));
  return release;
}

async function draftedFleet(options) {
  const page = await visit((await server.table('battleship', ['Ann', 'Bob'])).seats[0], options);
  for (const row of [0, 1, 2, 3, 4]) {
    await click(ownCell(page, `A${row}`));
    await ownCell(page, `A${row}, ship`).waitFor();
  }
  return page;
}

test('hangman: Enter guesses no letter but one that was chosen', async () => {
  const page = await visit((await server.table('hangman(word=JUKEBOX)', ['Ann'])).seats[0]);
  await isAsked(page);
  await page.keyboard.press('Enter');
  await tabTo(page, '[data-letter=W]');
  for (const key of ['e', 'Enter', 'Enter', 'j']) await page.keyboard.press(key);
  await button(page, 'J, in the word').waitFor();
  assert.deepEqual(await page.locator('[data-fate]').allTextContents(), ['E', 'J']);
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await button(page, 'K, in the word').waitFor();
});

test('hangman: nor does it after the page has put the focus there', async () => {
  const page = await visit(server.url);
  await page.getByRole('radio', { name: 'Hangman' }).check();
  await button(page, 'Start the game').press('Enter');
  await isAsked(page);
  for (const key of ['Enter', 'e', 'Enter', 'a']) await page.keyboard.press(key);
  await page.locator('[data-letter=A][data-fate]').waitFor();
  assert.deepEqual(await page.locator('[data-fate]').allTextContents(), ['E', 'A']);
});

test('hangman: the friend waits while the author types, but not for ever', async (t) => {
  const hasty = await ownServer(t, '--away', '1');
  const ann = await visit(hasty.url);
  await ann.getByRole('radio', { name: 'Hangman' }).check();
  await ann.getByLabel('A word for a friend').fill('a');
  await button(ann, 'Start the game').click();
  const bob = await visit(await ann.getByLabel('Link for Invitation').inputValue());
  await link(ann, 'Go to the table').click();
  await join(bob, 'Bob');
  await click(button(bob, 'A'));
  const atRandom = button(bob, 'Rematch with a random word');
  await sees(bob, 'Waiting for the next word');
  await atRandom.waitFor();
  await ann.getByPlaceholder('The next word').press('y');
  await atRandom.waitFor({ state: 'detached' });
  await ann.keyboard.type('ak\n');
  await click(button(bob, 'Join the rematch'));
  await reaches(bob, 0);
  await bob.keyboard.type('yak');
  await sees(bob, 'You have won');
});

test('a ship that is being moved turns red on another, and Cancel puts it back', async () => {
  const page = await draftedFleet();
  await click(ownCell(page, 'A1'));
  await sees(page, 'choose its new place');
  for (const [cell, look] of [
    ['B0', '.blocked'],
    ['B1', ':not(.blocked)'],
    ['A4', '.blocked'],
    ['A6', ':not(.blocked)'],
  ]) {
    await ownCell(page, cell).hover();
    await page.locator(`.preview${look}`).waitFor();
  }
  await click(button(page, 'Cancel'));
  await ownCell(page, 'D1, ship').waitFor();
  assert.equal(await page.locator('.ship').count(), 5);
  await click(button(page, 'Clear'));
  await ownCell(page, 'A0, ship').waitFor({ state: 'detached' });
});

test('Confirm fleet is all or nothing, wherever the request is cut', async () => {
  const page = await draftedFleet({ expected: FAILED_REQUEST });
  await page.route('**/moves?*', (route) => route.abort(), { times: 1 });
  await click(button(page, 'Confirm fleet'));
  await sees(page, 'The server did not answer');
  await reaches(page, 0);
  assert.equal(await page.locator('.ship').count(), 5);
  await page.route('**/moves?*', (route) => route.fetch().then(() => route.abort()));
  await click(button(page, 'Confirm fleet'));
  await reaches(page, 5);
  assert.equal(await page.locator('.error').count(), 0);
});

test('a move that is on the screen before its answer is lost shows no error', async () => {
  const page = await draftedFleet({ expected: FAILED_REQUEST });
  await page.route('**/moves?*', async (route) => {
    await route.fetch();
    await page.locator('[data-position="5"]').waitFor();
    await route.abort();
  });
  await click(button(page, 'Confirm fleet'));
  await reaches(page, 5);
  assert.equal(await page.locator('.error').count(), 0);
});

test('shots tapped while another is in flight are all fired', async () => {
  const page = await visit((await server.table('battleship(players=1)', ['Ann'])).seats[0]);
  const release = await holdMoves(page);
  for (const cell of ['A0', 'B0', 'C0']) await click(target(page, cell));
  release();
  await reaches(page, 3);
  await sees(page, 'You shoot at C0');
});

test('such a shot waits in sight for its turn, and a tap takes it back', async () => {
  const table = await server.tableFrom('battleship(fleet=2)', ['Ann', 'Bob'], FLEETS);
  const page = await visit(table.seats[0]);
  const release = await holdMoves(page);
  for (const cell of ['E5', 'F5', 'G5']) await click(target(page, cell));
  release();
  await reaches(page, 3);
  await click(target(page, 'F5, your next shot'));
  await server.play(table, 3, 'J9');
  await reaches(page, 5);
  assert.equal(await target(page, 'G5').getAttribute('data-result'), 'miss');
  assert.equal(await target(page, 'F5').getAttribute('aria-label'), 'F5');
});

test('on a shared screen, it is never fired for the next person', async () => {
  const table = await server.tableFrom('battleship(fleet=2)', ['Ann', 'Bob'], FLEETS);
  const page = await visit(table.host);
  await click(button(page, 'I am Ann'));
  const release = await holdMoves(page);
  for (const cell of ['E5', 'F5']) await click(target(page, cell));
  release();
  await click(button(page, 'I am Bob'));
  await click(target(page, 'J9'));
  await click(button(page, 'I am Ann'));
  await isAsked(page);
  await reaches(page, 4);
  assert.doesNotMatch(await page.locator('.log').textContent(), /F5/);
});
