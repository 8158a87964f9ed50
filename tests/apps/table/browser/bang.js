// Every question and verb of Bang!, from set positions of an open game on one screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, server, visit } from './support/browser.js';
import { assertFits, button, focused, follow, isAsked, sees, tabTo } from './support/player.js';

async function position(seats, step = 'play') {
  return (await server.bang(['Ann', 'Bob', 'Cy', 'Di'], seats, `turn 0 ${step}`, { open: true }))
    .host;
}

const ON_A_PHONE = { ...PHONE, returning: true };

const SCRIPTS = {
  'a shot is dodged, Indians hurt, and a duel is fought': [
    ['hand=bang:5D,indians:KD,duel:JS', 'hand=missed:2S,bang:2C'],
    'play',
    ['BANG! 5♦', 'Play BANG! 5♦ on Bob', /Ann shoots at you!/, 'Answer with Missed! 2♠'],
    ['Indians! K♦', 'Play Indians! K♦', /attack you! Answer with a BANG!/, 'Pass'],
    ['Duel J♠', 'Play Duel J♠ on Bob', /in a Duel with Ann/, 'Answer with BANG! 2♣'],
    [/You lose a life point/],
  ],
  'cards are taken from a hand, from play and from the Store': [
    ['hand=panic:JH,cat_balou:9D,general_store:9C', 'hand=missed:2S', 'in_play=barrel:KS'],
    'play',
    ['Panic! J♥', "Play Panic! J♥ on Bob's hand", /You take Missed!.* from Bob/],
    ['Cat Balou 9♦', /Now choose/, "Play Cat Balou 9♦ on Cy's Barrel K♠"],
    ['General Store 9♣', 'Play General Store', 'Duel 8♣', 'Pick Duel', /Ann picks .*Duel/],
  ],
  'Sid Ketchum heals, discards, and survives': [
    [
      'character=sid_ketchum life=1 hand=duel:JS,missed:2S,missed:3S,missed:4S,missed:5S',
      'hand=bang:2C',
    ],
    'play',
    ['Trade two cards', /Discard 2 cards to regain/, 'Missed! 2♠', 'Discard Missed!'],
    ['Missed! 3♠', 'Discard Missed!', /You regain a life point/],
    ['End your turn', /Discard a card to end the turn/, 'Duel J♠', 'Discard Duel'],
    ['Duel 8♣', 'Play Duel 8♣ on Ann', 'Pass', 'BANG! 2♣', 'Play BANG! 2♣ on Ann', 'Pass'],
    [/Discard 2 cards to stay alive/, 'Missed! 4♠', 'Discard Missed!', /one more card to stay/],
  ],
  'Kit, Jesse, Pedro and Lucky Duke start their turns': [
    [
      'character=kit_carlson',
      'character=jesse_jones',
      'character=pedro_ramirez',
      'character=lucky_duke in_play=jail:JS',
    ],
    'start',
    [/Put one of three cards back/, 'Saloon 5♥', 'Put back Saloon', 'End your turn'],
    ["Take a card from Ann's hand", /You take .* from Ann/, 'End your turn'],
    ['Take the top discard', /You take .*Gatling/, 'End your turn'],
    [/counts for the Jail/, 'Jail 4♥', 'Pick Jail', /you get out of Jail/],
  ],
};

for (const [name, [seats, step, ...lines]] of Object.entries(SCRIPTS)) {
  test(name, async () => {
    const page = await visit(await position(seats, step), ON_A_PHONE);
    for (const action of lines.flat()) await follow(page, action);
    await assertFits(page);
  });
}

test('the keyboard lights a card’s legal targets, and keeps its place after the move', async () => {
  const page = await visit(await position(['hand=bang:5D,beer:7H']), { returning: true });
  await isAsked(page);
  await tabTo(page, '[data-card]');
  assert.match(await page.locator('#tip').textContent(), /Shoot a player within your range/);
  await page.keyboard.press('Enter');
  const lit = await page
    .locator('[data-target]')
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  assert.deepEqual(lit, ['Play BANG! 5♦ on Bob', 'Play BANG! 5♦ on Di']);
  await page.keyboard.press('Escape');
  assert.equal(await page.locator('[data-target]').count(), 0);
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'Enter']) await page.keyboard.press(key);
  await sees(page, 'You shoot at Di');
  assert.equal(await focused(page), 'Beer 7♥');
});

test('a tap explains a character or a card in play', async () => {
  const page = await visit(
    await position(['', 'character=willy_the_kid in_play=mustang:8H']),
    ON_A_PHONE,
  );
  await button(page, 'Willy the Kid').tap();
  assert.match(await page.locator('#tip:visible').textContent(), /limit of one BANG!/);
  await button(page, 'Mustang 8♥').tap();
  assert.match(await page.locator('#tip:visible').textContent(), /one step further/);
});

test('every card, character and role of the catalog has a drawing of its own', async () => {
  const { bang } = await (await fetch(`${server.url}api/catalog`)).json();
  const page = await visit(server.url);
  await page.locator('.lobby').waitFor();
  const drawn = new Map(
    await page
      .locator('symbol')
      .evaluateAll((all) =>
        all.map((symbol) => [
          symbol.id,
          [...symbol.querySelectorAll('path')].map((path) => path.getAttribute('d')).join(),
        ]),
      ),
  );
  const wanted = [
    ...Object.keys(bang.cards).map((kind) => `cards-${kind}`),
    ...Object.keys({ ...bang.characters, ...bang.roles }).map((name) => `emblems-${name}`),
  ];
  assert.deepEqual(
    wanted.filter((id) => !drawn.get(id)),
    [],
  );
  assert.equal(new Set(wanted.map((id) => drawn.get(id))).size, wanted.length);
});
