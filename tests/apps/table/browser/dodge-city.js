// Dodge City on a phone: its verbs from set positions, and whole games.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, server, visit } from './support/browser.js';
import {
  assertFits,
  button,
  click,
  clickBangMove,
  downloadRecord,
  follow,
  isAsked,
  playOut,
  sees,
} from './support/player.js';
import { replay } from './support/server.js';

/** Whoever dies at a shared screen is told, and then taps this. */
const PASS_ON = 'Pass the device on';

async function position(seats, step = 'play') {
  const names = ['Ann', 'Bob', 'Cy', 'Di'];
  const table = await server.bang(names, seats, `turn 0 ${step}`, { open: true, dodgeCity: true });
  return visit(table.host, { ...PHONE, returning: true });
}

const SCRIPTS = {
  'green cards are used, and answer shots as Elena’s cards do': [
    [
      'in_play=knife:8H,can_can:JC,howitzer:9S',
      'character=elena_fuente hand=panic:JH,duel:JS in_play=bible:10H',
      'in_play=barrel:KS',
    ],
    'play',
    ['Knife 8♥', { name: /^Use Knife.*Bob/ }, 'Bible 10♥', 'Answer with Bible'],
    ['Can Can J♣', { name: /^Use Can Can.*Barrel/ }, 'Howitzer 9♠', 'Use Howitzer'],
    ['Duel J♠', 'Answer with Duel', 'End your turn'],
  ],
  'a cost is cancelled, and then each is paid': [
    [
      'life=1 hand=whisky:QH,tequila:9C,rag_time:9H,springfield:KS,missed:2S,missed:3S,missed:4S',
      'in_play=barrel:KS',
    ],
    'play',
    ['Whisky Q♥', 'Play Whisky', 'Cancel', 'Whisky Q♥', 'Play Whisky'],
    ['Missed! 2♠', 'Discard Missed!', 'Tequila 9♣', { name: /^Play Tequila.*yourself/ }],
    ['Missed! 3♠', 'Discard Missed!', 'Rag Time 9♥', { name: /^Play Rag Time.*Barrel/ }],
    ['Missed! 4♠', 'Discard Missed!', 'Springfield K♠', { name: /^Play Springfield.*Cy/ }],
    ['Barrel K♠', 'Discard Barrel', /Cy loses a life point/],
  ],
  'a Brawl can be cancelled until its first pick': [
    ['hand=brawl:JS,missed:2S', 'hand=bang:2C in_play=barrel:KS', 'hand=bang:3C in_play=knife:8H'],
    'play',
    ['Brawl J♠', 'Play Brawl', 'Missed! 2♠', 'Discard Missed!', 'Cancel'],
    ['Brawl J♠', 'Play Brawl', 'Missed! 2♠', 'Discard Missed!'],
    ["Discard Bob's Barrel", "Discard a random card from Cy's hand", 'End your turn'],
  ],
  'Pat, Vera, Doc and Chuck use their abilities': [
    [
      'character=pat_brennan',
      'character=vera_custer',
      'character=chuck_wengam in_play=barrel:KS',
      'character=doc_holyday',
    ],
    'start',
    ["Take Cy's Barrel", 'End your turn', 'Copy Doc Holyday', /^Copies$/],
    ['Use your ability', 'Discard two cards to shoot at Cy', 'Beer 6♥', 'Discard Beer', 'Cancel'],
    ['Use your ability', 'Discard two cards to shoot at Cy', 'Beer 6♥', 'Discard Beer'],
    ['Duel 8♣', 'Discard Duel', 'End your turn', 'Trade a life point', 'Jail 4♥'],
  ],
  'José trades, and two Vulture Sams share a dead seat’s cards': [
    [
      'character=jose_delgado hand=barrel:QS,punch:10S',
      'life=1 in_play=knife:8H,scope:2S,canteen:7H',
      'character=vulture_sam',
      'character=vera_custer copies=vulture_sam',
    ],
    'play',
    ['Trade a blue card', 'Barrel Q♠', 'Discard Barrel', 'Punch 10♠', { name: /^Play Punch.*Bob/ }],
    [PASS_ON, "Take Bob's Knife", "Take Bob's Canteen", 'End your turn'],
  ],
};

for (const [name, [seats, step, ...lines]] of Object.entries(SCRIPTS)) {
  test(name, async () => {
    const page = await position(seats, step);
    for (const action of lines.flat())
      await (action === PASS_ON ? click(button(page, action)) : follow(page, action));
    await assertFits(page);
  });
}

test('a green card waits for a turn and says so, while a ready one is used from its seat', async () => {
  const page = await position(['hand=canteen:7H in_play=knife:8H,sombrero:7C']);
  for (const action of ['Canteen 7♥', 'Play Canteen']) await follow(page, action);
  const reason = async (chip) => {
    await page.mouse.move(0, 0);
    await chip.tap();
    return page.locator('#tip:visible em').textContent();
  };
  assert.match(await reason(page.locator('.chip.green[data-fresh]')), /not ready until/);
  assert.match(await reason(button(page, 'Sombrero 7♣')), /answer to a shot/);
  await page.locator('.seat').getByRole('button', { name: 'Knife 8♥' }).tap();
  await follow(page, { name: /^Use Knife.*Bob/ });
  await sees(page, /Bob loses a life point/);
});

for (const players of [3, 5]) {
  test(`Dodge City for ${players} starts from the lobby and is clicked to its end`, async () => {
    const page = await visit(server.url, players === 3 ? PHONE : {});
    await page.getByRole('radio', { name: String(players), exact: true }).check();
    await page.locator('[name=option-dodge_city]').check();
    await page.getByRole('radio', { name: 'Instant' }).check();
    await button(page, 'Start the game').click();
    const goal = await page.locator('.identity p').first().textContent();
    if (players === 3) assert.match(goal, /^Kill the \w+ yourself/);
    await click(button(page, 'I am ready'));
    await isAsked(page);
    if (players === 3) assert.equal(await page.locator('.role.secret').count(), 0);
    await playOut(page, clickBangMove);
    const { over, winners, spec } = replay(await downloadRecord(page));
    assert(over);
    assert.match(spec, new RegExp(`players=${players}.*dodge_city=true`));
    assert.equal(await page.locator('.seat.winner').count(), winners.length);
    assert.equal(await page.locator('.ring .from-cards [href="#icons-logo"]').count(), 0);
    assert.doesNotMatch(await page.locator('main').textContent(), /undefined|null/);
    await assertFits(page);
  });
}
