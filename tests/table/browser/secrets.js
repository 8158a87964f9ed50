// Nobody is sent, or shown, another seat's secrets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { server, visit } from './browser.js';
import { bot, button, clickBangMove, downloadRecord, playOut, reaches, sees } from './player.js';
import { replay } from './server.js';

const TABLE_FIELDS = [
  'id',
  'revision',
  'position',
  'max_moves',
  'seats',
  'controls',
  'viewer',
  'view',
  'events',
  'event_count',
  'rematch',
  ...['holder', 'pace', 'can_skip', 'trouble', 'presence', 'unplayable', 'open'],
  ...['names', 'rules', 'overview', 'prompt', 'verdict', 'labels', 'story', 'sentences'],
];

/** Keeps the body of every answer about a table that reaches the page. */
async function eavesdropOn(url) {
  const bodies = [];
  const prepare = (page) =>
    page.on('requestfinished', (request) => {
      if (request.url().includes('/api/tables/'))
        bodies.push(request.response().then((response) => response.text()));
    });
  return { page: await visit(url, { prepare }), heard: () => Promise.all(bodies) };
}

function assertEventsKeepSecrets(events, seat) {
  for (const event of events.filter((each) => each.seat !== seat)) {
    const stolenFromThird = event.type === 'take' && event.other !== null && event.other !== seat;
    if (['deal', 'draw'].includes(event.type) || event.verb === 'return' || stolenFromThird)
      assert.deepEqual([event.card, event.move ?? null], [null, null], JSON.stringify(event));
  }
}

function assertViewKeepsSecrets(view, seat, record) {
  assert.deepEqual(view, replay(record, '--view', seat, '--moves', view.moves));
  if (view.over) return;
  const other = view.seats[1 - seat];
  assert.equal(other.hand, null);
  if (other.alive && other.role !== 'sheriff') assert.equal(other.role, null);
}

test('two people play Bang! apart, and each is sent only their own view', async () => {
  const table = await server.table('bang', [
    'Ann',
    'Bob',
    bot('Cy', 'normal'),
    bot('Di', 'normal'),
  ]);
  const people = [await eavesdropOn(table.seats[0]), await eavesdropOn(table.seats[1])];
  await Promise.all(people.map(({ page }) => playOut(page, clickBangMove)));
  const heard = await Promise.all(people.map((person) => person.heard()));
  const record = await downloadRecord(people[0].page);
  const seed = /^seed (\d+)$/m.exec(record)[1];

  for (const [seat, bodies] of heard.entries()) {
    for (const secret of [seed, table.tokens.host, table.tokens.seats[1 - seat]])
      assert(!bodies.some((body) => body.includes(secret)));
    const answers = bodies.map((body) => JSON.parse(body));
    assert(answers.some(({ view }) => view && !view.over));
    const events = answers.flatMap((answer) => answer.events ?? []);
    assert(events.some((event) => event.type === 'draw' && event.seat !== seat));
    assertEventsKeepSecrets(events, seat);
    for (const answer of answers) {
      assert.deepEqual(
        Object.keys(answer).filter((field) => !TABLE_FIELDS.includes(field)),
        [],
      );
      if (answer.view) assertViewKeepsSecrets(answer.view, seat, record);
    }
  }
});

test('a curtain falls between two people, with no fleet behind it', async () => {
  const page = await visit((await server.table('battleship', ['Ann', 'Bob'])).host);
  await button(page, 'I am Ann').click();
  await button(page, 'At random').click();
  await sees(page, 'Pass the device to Bob');
  assert.equal(await page.locator('.ship').count(), 0);
  await button(page, 'I am Bob').click();
  await button(page, 'At random').click();
  await button(page, 'I am Ann').click();
  await page.getByRole('grid', { name: 'Bob’s fleet' }).getByLabel('C3').click();
  await reaches(page, 11);
  assert.match(await page.locator('.curtain').textContent(), /Ann shoots at C3/);
  assert.equal(await page.locator('.ship').count(), 0);
});

test('a spectator of Bang! sees no hand and can play nothing', async () => {
  const names = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
  const page = await visit((await server.table('bang(players=7)', names)).spectator);
  await sees(page, 'Watching');
  assert.equal(await page.locator('.role.secret').count(), 6);
  assert.equal(await page.locator('.hand, [data-move], .hint').count(), 0);
});
