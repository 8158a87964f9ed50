// Nobody is sent, or shown, another seat's secrets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eavesdropOn, server, visit } from './support/browser.js';
import {
  bot,
  button,
  click,
  clickBangMove,
  downloadRecord,
  playOut,
  reaches,
  sees,
} from './support/player.js';
import { replay } from './support/server.js';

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
  'awaits_author',
  'hints',
  'hint_notices',
  ...['company', 'own', 'recoverable', 'freeable', 'requests', 'notices', 'again'],
  ...[
    'holder',
    'pace',
    'can_skip',
    'stalled',
    'presence',
    'parts',
    'unplayable',
    'unfinished',
    'game',
    'to_move',
  ],
  ...['names', 'rules', 'overview', 'prompt', 'verdict', 'labels', 'story', 'sentences', 'goals'],
];

async function sitDown(url) {
  const { prepare, heard } = eavesdropOn();
  const page = await visit(url, { prepare });
  await button(page, 'I am ready').waitFor();
  return { page, heard };
}

function assertEventsKeepSecrets(events, seat) {
  // Everybody sees Vulture Sam take a card that was in play.
  const laid = new Set(
    events.filter(({ verb }) => verb?.startsWith('play')).map(({ card }) => card),
  );
  const dead = new Set();
  for (const event of events.filter((each) => each.seat !== seat)) {
    if (event.type === 'death') dead.add(event.seat);
    const inherited = dead.has(event.other) && laid.has(event.card);
    const stolenFromThird =
      event.type === 'take' && event.other !== null && event.other !== seat && !inherited;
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
  const table = await server.table(
    'bang',
    ['Ann', 'Bob', bot('Cy', 'normal'), bot('Di', 'normal')],
    { briefing: true },
  );
  const people = [await sitDown(table.seats[0]), await sitDown(table.seats[1])];
  for (const { page } of people) await button(page, 'I am ready').click();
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
      // A draft's view is of moves that were not played.
      if (answer.view && !answer.unfinished) assertViewKeepsSecrets(answer.view, seat, record);
    }
  }
});

test('a curtain falls between two people, with no fleet behind it', async () => {
  const page = await visit((await server.table('battleship', ['Ann', 'Bob'])).host);
  const placeFleet = async (name) => {
    for (const label of [`I am ${name}`, 'At random', 'Confirm fleet'])
      await click(button(page, label));
  };
  await placeFleet('Ann');
  await sees(page, 'Pass the device to Bob');
  assert.equal(await page.locator('.ship').count(), 0);
  await placeFleet('Bob');
  await click(button(page, 'I am Ann'));
  await click(page.getByRole('grid', { name: 'Bob’s fleet' }).getByLabel('C3'));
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
