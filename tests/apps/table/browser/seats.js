// A seat belongs to its person: on another device, after a lost link, and in a browser that two use.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import {
  FAILED_REQUEST,
  PHONE,
  ownServer,
  server,
  twoPeopleFor,
  visit,
} from './support/browser.js';
import { bot, button, click, isAsked, join, link, reaches, sees } from './support/player.js';

const REFUSED = { expected: FAILED_REQUEST };
const WON = ['0,0', '1,0', '0,1', '1,1', '0,2'];

const logOf = (page, text) => page.locator('.log').getByText(text).waitFor();
const stateIn = (page, text) => page.locator('.my-games em').getByText(text).first().waitFor();

test('a player goes on on another device by a QR code, and so does the host', async () => {
  // This address is only ever text.
  const json = { addresses: ['http://192.0.2.1:8080/'], why_none: null };
  const ann = await twoPeopleFor('Tic-tac-toe');
  const invitation = await ann.getByLabel('Link for Invitation').inputValue();
  const laptop = await visit(ann.url());
  assert.equal(await laptop.getByLabel('Link for Invitation').inputValue(), invitation);
  await sees(laptop, 'It is your turn.');
  assert.match(await laptop.title(), /^●/);
  await link(laptop, 'Go to the table').click();
  await sees(laptop, 'Playing as Ann');

  const bob = await visit(invitation, PHONE);
  await bob.route('**/addresses?*', (route) => route.fulfill({ json }));
  await join(bob, 'Bob');
  await reaches(bob, 0);
  await click(button(bob, 'Players and pace'));
  await click(button(bob, 'Go on on another device'));
  const input = await bob.locator('.qr').screenshot();
  const read = execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', 'png:-'], { input });
  const shown = await bob.getByLabel('Link for Bob').inputValue();
  assert.equal(String(read).trim(), shown);
  const tablet = await visit(server.url + new URL(shown).hash);
  await sees(tablet, 'Playing as Bob');
  assert.equal(await link(tablet, 'Links').count(), 0);
});

test('a page left on screen is away, and “I am Bob” moves its seat once Ann agrees', async (t) => {
  const strict = await ownServer(t, '--away', '1');
  const table = await strict.seated('ttt', ['Bob', 'Ann']);
  const [phone, ann] = [await visit(table.seats[0], REFUSED), await visit(table.seats[1])];
  await sees(ann, 'Bob is away.');
  await phone.mouse.move(9, 9);
  await ann.getByText('Bob is away.').first().waitFor({ state: 'detached' });

  const laptop = await visit(table.invitation, { ...PHONE, ...REFUSED });
  await click(button(laptop, 'I am Bob'));
  await click(button(ann, 'Refuse'));
  await sees(laptop, 'The request was turned down');
  await click(button(laptop, 'I am Bob'));
  await sees(
    ann,
    await laptop
      .getByText(/^Request \d+/)
      .first()
      .textContent(),
  );
  await laptop.reload();
  await click(button(ann, 'Yes, it is Bob'));
  await sees(phone, 'This seat is no longer yours');
  await isAsked(laptop);
  await click(laptop.locator('[data-move="1,1"]'));
  for (const page of [ann, laptop]) {
    await reaches(page, 1);
    const lines = await page.locator('.log li').allTextContents();
    assert.match(
      lines.join('|'),
      /Ann agrees that someone on another device is Bob.*\|.* the centre/,
    );
  }
});

test('a browser cannot agree to its own request', async (t) => {
  const strict = await ownServer(t, '--away', '1');
  const table = await strict.seated('ttt', ['Ann', 'Bob']);
  const page = await visit(table.seats[0]);
  await reaches(page, 0);
  await page.goto(table.invitation);
  await click(button(page, 'I am Bob'));
  await sees(page, /^Request \d+/);
  await click(link(page, 'Back to Ann’s seat'));
  await sees(page, 'someone on another device must agree');
  assert.deepEqual(await page.locator('.requests button').allTextContents(), ['Refuse']);
});

test('the host frees a seat that was taken by mistake, and everyone is told', async () => {
  const ann = await twoPeopleFor('Tic-tac-toe');
  const invitation = await ann.getByLabel('Link for Invitation').inputValue();
  const [bob, cy] = [await visit(invitation, REFUSED), await visit(invitation)];
  await join(bob, 'Bob2');
  await sees(cy, 'Every seat is taken');
  await link(ann, 'Go to the table').click();
  await click(button(ann, 'Players and pace'));
  ann.once('dialog', (question) => question.accept());
  await click(button(ann, 'Free Bob2’s seat'));
  await sees(bob, 'This seat has been freed');
  await join(cy, 'Cy');
  await logOf(cy, 'The host frees Bob2’s seat. Whoever sat there may have seen its secrets.');
});

test('with a link each, My games leads a host back to the links, which all stay', async () => {
  const host = await twoPeopleFor('Battleship', 'With a link each');
  const theirs = await host.getByLabel('Link for Player 2').inputValue();
  const lou = await visit(theirs);
  await click(button(lou, 'Players and pace'));
  await click(button(lou, 'Let a bot play for me'));
  await logOf(lou, 'Player 2 lets a bot play.');
  await click(host.locator('.brand'));
  await click(link(host, /^Battleship/));
  assert.equal(await host.getByLabel('Link for Player 2').inputValue(), theirs);
  await sees(host, 'It is Ann’s turn. Sit at your seat to play.');
  await click(link(host, 'Play every seat on this screen'));
  await sees(host, 'Pass the device to Ann');
  await logOf(lou, 'The host now plays every seat on one device');
});

test('with a link each, the log tells once of each browser that opens one', async () => {
  const host = await twoPeopleFor('Battleship', 'With a link each');
  const theirs = await host.getByLabel('Link for Player 2').inputValue();
  await click(link(host, 'Sit here (Ann)'));
  await isAsked(host);
  const lou = await visit(theirs);
  await reaches(lou, 0);
  await lou.reload();
  await reaches(lou, 0);
  await host.goto(theirs);
  await logOf(lou, 'another browser');
  assert.deepEqual(await lou.locator('.log li').allTextContents(), [
    'The host sits at Ann’s seat.',
    'Player 2’s link is opened for the first time.',
    'Player 2’s link is opened in another browser, which sees that seat too.',
  ]);
});

test('a link that is opened after the end is told of in the rematch', async () => {
  const fields = { company: 'links' };
  const table = await server.tableFrom('ttt', ['Ann', 'Bob'], ['moves', ...WON], fields);
  const page = await visit(table.seats[1]);
  await click(button(page, 'Rematch'));
  await reaches(page, 0);
  await logOf(page, 'Bob’s link is opened');
});

test('what 1.1 stored still leads to the links, and to no secret', async () => {
  const { id, tokens, host, seats } = await server.table('battleship', ['Ann', 'Lou'], {
    company: null,
  });
  const stored = (visits) => ({
    prepare: (page) =>
      page.addInitScript((text) => (localStorage.visits ??= text), JSON.stringify(visits)),
  });
  const made = { id, host: tokens.host, author: false };
  const standing = await visit(
    host,
    stored([{ ...made, token: tokens.host, seated: false, shared: true }]),
  );
  await link(standing, 'Sit here (Lou)').waitFor();
  const seated = await visit(
    `${seats[0]}/links`,
    stored([{ ...made, token: tokens.seats[0], seated: true }]),
  );
  await button(seated, 'Copy (Lou)').waitFor();
  await seated.evaluate(() => localStorage.clear());
  await seated.reload();
  await button(seated, 'Copy (Lou)').waitFor();
  await sees(await visit(`${seats[0]}/links`), 'Playing as Ann');
});

test('two people in one browser each get their own seat back, after a rematch too', async () => {
  const table = await server.table('ttt', ['', ''], { invite: true });
  const page = await visit(table.invitation);
  const seats = [];
  for (const name of ['Ann', 'Bob']) {
    await page.goto(table.invitation);
    await join(page, name);
    await sees(page, `Playing as ${name}`);
    seats.push(page.url().split('/').at(-1));
  }
  await click(page.locator('.brand'));
  for (const [position, move] of WON.entries())
    await server.post(table.id, seats[position % 2], 'moves', { position, move });
  await page.reload();
  await stateIn(page, 'Finished');
  await server.post(table.id, seats[0], 'rematch', {});
  await stateIn(page, 'Your turn');
  for (const name of ['Ann', 'Bob']) {
    await page.goto(table.invitation);
    await click(link(page, `Back to ${name}’s seat`));
    await sees(page, `Playing as ${name}`);
    await reaches(page, 0);
  }
});

test('My games keeps its links while the server is down, or on another folder', async (t) => {
  const moved = await ownServer(t);
  const page = await visit((await moved.table('ttt', ['Ann', bot('Bo')])).seats[0], REFUSED);
  await isAsked(page);
  await moved.kill();
  await click(page.locator('.brand'));
  await link(page, /^Tic-tac-toe No answer from the server/).waitFor();
  const [own, other] = [moved.data, mkdtempSync(joinPath(tmpdir(), 'games-table-'))];
  t.after(() => rmSync(other, { recursive: true }));
  for (const [data, state] of [
    [other, 'Not on the server'],
    [own, 'Your turn'],
  ]) {
    await moved.kill();
    moved.data = data;
    await moved.start();
    await page.reload();
    await stateIn(page, state);
  }
});

test('a finished game offers no seat', async () => {
  const table = await server.tableFrom('ttt', ['Ann', 'Bob'], ['moves', ...WON], { invite: true });
  const page = await visit(table.invitation);
  await sees(page, 'This game is over');
  assert.equal(await button(page, 'Take a seat').count(), 0);
});
