// People who are invited, leave, and come back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import {
  FAILED_REQUEST,
  PHONE,
  eavesdropOn,
  lobbyFor,
  ownServer,
  server,
  twoPeopleFor,
  visit,
} from './support/browser.js';
import {
  bot,
  button,
  click,
  clickFirstMove,
  isAsked,
  join,
  link,
  reaches,
  sees,
} from './support/player.js';

test('one invitation seats everybody, and the host is sent nothing of theirs', async () => {
  const { prepare, heard } = eavesdropOn();
  const ann = await twoPeopleFor('Bang!', null, { prepare });
  await sees(ann, 'the server listens to this computer alone');
  const invitation = await ann.getByLabel('Link for Invitation').inputValue();
  const bob = await visit(invitation, { ...PHONE, expected: FAILED_REQUEST });
  await join(bob, 'ANN');
  await sees(bob, 'has that name already');
  await join(bob, 'Bob');
  await sees(bob, 'Your role');
  await sees(ann, 'Bob');
  const late = await visit(invitation);
  await sees(late, 'Every seat is taken');
  await button(late, 'Watch').click();
  await sees(late, 'Watching');

  await link(ann, 'Go to the table').click();
  for (const page of [ann, bob]) await click(button(page, 'I am ready'));
  await ann.locator('.table').waitFor();
  await link(ann, 'Links').click();
  await sees(ann, 'The table is set');
  const bodies = await heard();
  assert(!bodies.some((body) => body.includes(bob.url().split('/').at(-1))));
  const seats = bodies.flatMap((body) => JSON.parse(body).view?.seats[1] ?? []);
  assert(seats.length > 2);
  assert.deepEqual(new Set(seats.map(({ hand }) => hand)), new Set([null]));

  const seat = bob.url();
  await bob.goto(invitation);
  await link(bob, 'Back to Bob’s seat').click();
  assert.equal(bob.url(), seat);
});

test('the QR code holds the invitation, at the address that the host picks', async () => {
  // These addresses are only ever text.
  const addresses = ['http://192.0.2.1:8080/', 'http://192.0.2.2:8080/'];
  const prepare = (page) =>
    page.route('**/addresses?*', (route) => route.fulfill({ json: { addresses, why_none: null } }));
  const { host, id, tokens } = await server.table('ttt', ['A', 'B'], { invite: true });
  const page = await visit(`${host}/links`, { ...PHONE, prepare });
  const drawn = await page.locator('.qr path').getAttribute('d');
  await page.getByLabel('This computer’s address').selectOption(addresses[1]);
  await page.locator(`.qr path:not([d="${drawn}"])`).waitFor();
  const input = await page.locator('.qr').screenshot();
  const read = execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', 'png:-'], { input });
  const wanted = `${addresses[1]}#${id}/${tokens.invitation}`;
  assert.equal(String(read).trim(), wanted);
  assert.equal(await page.getByLabel('Link for Invitation').inputValue(), wanted);
});

test('a closed browser is away, a bot stands in unseen, and the seat is taken back', async (t) => {
  const strict = await ownServer(t, '--away', '1');
  const { seats, tokens } = await strict.bang(
    ['Ann', 'Cy', 'Di', 'Ed'],
    ['', 'hand=missed:2S'],
    'turn 1 play',
  );
  const { prepare, heard } = eavesdropOn();
  const ann = await visit(seats[0], { prepare, returning: true });
  const cy = await visit(seats[1], { returning: true });
  await isAsked(cy);
  await ann.locator('.seat[aria-label="Cy"]:not(.away)').waitFor();
  await cy.close();
  await sees(ann, 'Cy is away.');
  await button(ann, 'Let a bot play for Cy').click();
  await sees(ann, 'Cy ends the turn');
  await sees(ann, 'Bot stands in');
  for (const secret of ['missed:2S', 'Missed! 2♠', tokens.seats[1]])
    assert(!(await heard()).some((body) => body.includes(secret)), secret);

  const back = await visit(seats[1], PHONE);
  await sees(back, 'A bot is playing for you.');
  await button(back, 'Take my seat back').tap();
  await ann.getByText('Bot stands in').waitFor({ state: 'detached' });
});

test('a player hands their own seat to a bot, and a rematch keeps it there', async () => {
  const page = await visit((await server.table('ttt', ['Ann', bot('Bo')])).host);
  await button(page, 'Players and pace').click();
  await button(page, 'Let a bot play for me').click();
  await page.keyboard.press('Escape');
  const first = page.url();
  await button(page, 'Rematch').click();
  await page.waitForURL((url) => url.href !== first);
  await page.locator('.prompt.over').waitFor();
  await sees(page, 'Bot stands in');
});

test('a shared screen lends a seat to a bot, with the curtain down, and gets it back', async () => {
  const { host } = await server.table('battleship', ['Ann', 'Bob']);
  const page = await visit(host, { expected: FAILED_REQUEST });
  await button(page, 'I am Ann').click();
  await button(page, 'Players and pace').click();
  await button(page, 'Let a bot play for Ann').click();
  await sees(page, 'Pass the device to Bob');
  await page.reload();
  await button(page, 'Players and pace').click();
  await click(button(page, 'Ann is back'));
  await button(page, 'Let a bot play for Ann').waitFor();
});

test('the lobby lists my games with whose turn it is, and forgets one', async () => {
  const [mine, theirs] = [
    await server.table('ttt', ['Ann', 'Bob']),
    await server.table('battleship', ['Cy', 'Ann']),
  ];
  const page = await visit(mine.seats[0], PHONE);
  await isAsked(page);
  await page.goto(theirs.seats[1]);
  await sees(page, 'Cy is placing');
  await page.locator('.brand').click();
  const rows = page.locator('.my-games li');
  await rows.nth(1).waitFor();
  assert.deepEqual(await rows.locator('em').allTextContents(), ['Your turn', 'Cy to play']);
  page.once('dialog', (question) => question.accept());
  await button(page, 'Forget this game (Battleship)').tap();
  await page.reload();
  await link(page, /Tic-tac-toe Your turn/).click();
  await isAsked(page);
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.visits).length), 1);
});

test('the host keeps Links after Sit here, with no way into another seat', async () => {
  const page = await twoPeopleFor('Battleship', 'With a link each');
  await click(link(page, 'Sit here (Ann)'));
  await link(page, 'Links').click();
  await button(page, 'Copy (Player 2)').waitFor();
  assert.deepEqual(await page.locator('main a').allTextContents(), ['Go to the table']);
  await link(page, 'Go to the table').click();
  await sees(page, 'Playing as Ann');
});

test('on a shared screen, Links does not lead round the curtain', async () => {
  const page = await twoPeopleFor('Battleship', 'On this device');
  await sees(page, 'Pass the device to Ann');
  await link(page, 'Links').click();
  await button(page, 'Copy (Spectators)').waitFor();
  assert.equal(await page.locator('.links li').count(), 1);
});

test('Back keeps the lobby, a bot has its own name, and two seats cannot share one', async () => {
  const page = await lobbyFor('Battleship');
  const [first, second] = [page.getByLabel('Name of seat 1'), page.getByLabel('Name of seat 2')];
  await page.getByLabel('Width').fill('7');
  await first.fill('Ann');
  await second.fill('ann');
  await button(page, 'Start the game').click();
  await sees(page, 'Two seats are named ann');
  await second.fill('Robby');
  await button(page, 'Start the game').click();
  await isAsked(page);
  await page.goBack();
  assert.equal(await page.getByLabel('Width').inputValue(), '7');
  assert.deepEqual([await first.inputValue(), await second.inputValue()], ['Ann', 'Robby']);
  await page.getByLabel('Who plays seat 1').selectOption('Normal bot');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await click(button(page, 'Start the game'));
  await sees(page, 'Playing as Ann');
  await sees(page, 'Sprocket’s fleet');
});

test('a word for a friend seats the friend, and its rematch asks for the next', async () => {
  const ann = await lobbyFor('Hangman');
  await ann.getByLabel('Name of seat 1').fill('Ann');
  await ann.getByLabel('A word for a friend').fill('a');
  await button(ann, 'Start the game').click();
  const bob = await visit(await ann.getByLabel('Link for Invitation').inputValue());
  await link(ann, 'Go to the table').click();
  await join(bob, 'Bob');
  await sees(ann, 'Bob is to guess');
  assert.equal(await ann.locator('[data-move]').count(), 0);
  await click(button(bob, 'A'));
  await sees(bob, 'Waiting for the next word');
  await ann.getByPlaceholder('The next word').fill('été');
  await button(ann, 'Rematch').click();
  await click(button(bob, 'Join the rematch'));
  await reaches(bob, 0);
  await bob.keyboard.type('et');
  await sees(ann, 'Bob found every letter of ETE');
  assert.doesNotMatch(await ann.evaluate(() => localStorage.setup), /"word"/);
});

test('eight windows on one server all keep up', async () => {
  const table = await server.table('ttt', ['Ann', 'Bob']);
  const windows = [await visit(table.seats[0])];
  while (windows.length < 8) {
    await reaches(windows.at(-1), 0);
    windows.push(await windows[0].context().newPage());
    await windows.at(-1).goto(table.spectator);
  }
  await reaches(windows.at(-1), 0);
  // No window may be left holding one of the browser's six connections.
  const waits = [];
  windows[0]
    .context()
    .on('request', (request) => request.url().includes('after=') && waits.push(request));
  await clickFirstMove(windows[0]);
  for (const page of windows) await reaches(page, 1);
  assert.deepEqual(waits, []);
});
