// All of it in sight: what scrolls, hints, the review and accents.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAILED_REQUEST, PHONE, server, visit } from './support/browser.js';
import { assertFits, assertInSight, button, click, isAsked, sees } from './support/player.js';

const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di'];
const MOVES = ['moves', 'place A0 h', 'place A0 h', 'A0', 'J9', 'B0'];
const battle = () => server.tableFrom('battleship(fleet=2)', ['Ann', 'Bob'], MOVES);

test('a grid that scrolls says which way, and a hint scrolls to its cell', async () => {
  const { seats } = await server.table('battleship(players=1,width=26,height=26)', ['Ann']);
  const page = await visit(seats[0], PHONE);
  const says = (edges) => page.locator(`.chart-room [data-more="${edges}"]`).waitFor();
  await says('right bottom');
  await page.locator('.chart').evaluate((chart) => chart.scrollTo(9999, 9999));
  await says('left top');
  const evaluation = [{ move: 'C3', value: 1, proven: false, ends_in: 99 }];
  const json = { position: 0, move: 'C3', evaluation, reason: '', beliefs: {} };
  await page.route('**/hint?*', (route) => route.fulfill({ json }));
  await button(page, 'Hint').tap();
  await says('left right top bottom');
  await assertInSight(page, '[data-hinted]');
});

test('rules that scroll say so', async () => {
  const page = await visit((await server.bang(PEOPLE, [])).seats[0], { ...PHONE, returning: true });
  await button(page, 'How to play').tap();
  await page.locator('dialog [data-more=bottom]').waitFor();
});

test('the review lights the grid of each shot, and outlasts a reload', async () => {
  const page = await visit((await battle()).seats[0], PHONE);
  await click(button(page, 'Review'));
  await page.getByRole('slider').fill('3');
  await sees(page, /Move 3 of 5. Ann shoots at A0/);
  assert.equal(await page.locator('.sea.active h2').textContent(), 'Bob’s fleet');
  await click(button(page, 'Next move'));
  await sees(page, 'Move 4 of 5');
  await page.reload();
  await sees(page, /Move 4 of 5. Bob shoots at J9/);
  assert.equal(await page.locator('.sea.active h2').textContent(), 'Ann’s fleet');
  await assertInSight(page, '[data-last]');
  await click(button(page, 'Close'));
  await page.reload();
  await button(page, 'Review').waitFor();
});

test('the review never puts one move’s number over another’s board', async () => {
  const page = await visit(`${(await battle()).seats[0]}/review/3`, { expected: FAILED_REQUEST });
  await sees(page, 'Move 3 of 5');
  const asked = new Promise((resolve) => page.route('**/review?*', resolve, { times: 1 }));
  await click(button(page, 'Next move'));
  const route = await asked;
  assert.match(await page.locator('.review .says').textContent(), /^Move 3 of 5/);
  await route.abort();
  await sees(page, /Move 3 of 5.*did not answer/);
  await click(button(page, 'Next move'));
  await sees(page, /Move 4 of 5. Bob shoots at J9/);
});

test('the review shows all of a long move', async () => {
  const has = ['life=1', 'hand=beer:2H', 'hand=duel:JS', 'hand=bang:2C'];
  const names = PEOPLE.map((name) => `${name} of the very long name`);
  const table = await server.bang(names, has, 'turn 3 play', {}, ['play bang:2C 0']);
  const page = await visit(`${table.spectator}/review/1`, PHONE);
  await sees(page, 'Move 1 of 1');
  const cut = await page.locator('.review .says').evaluate((p) => p.scrollHeight - p.clientHeight);
  assert.equal(cut, 0);
  await assertInSight(page, '.review .says');
});

test('a review’s address shows a game that is not over as it stands', async () => {
  const page = await visit(`${(await server.table('ttt', ['Ann', 'Bob'])).seats[0]}/review/1`);
  assert(await isAsked(page));
  assert.doesNotMatch(page.url(), /review/);
});

test('no accent on a capital is clipped', async () => {
  const names = ['Émile', 'Åsa', 'Île', 'Öz'];
  const tables = [
    await server.bang(names, []),
    await server.table('battleship', names.slice(0, 2)),
  ];
  for (const { seats } of tables) {
    const page = await visit(seats[0], { ...PHONE, returning: true, locale: 'fr' });
    await isAsked(page);
    const clipped = await page.locator('main *').evaluateAll((all) => {
      const pen = document.createElement('canvas').getContext('2d');
      return all.flatMap((each) => {
        const { overflowY, fontWeight, fontSize, fontFamily } = getComputedStyle(each);
        const text = each.firstChild;
        if (overflowY === 'visible' || !(text instanceof Text) || each.clientWidth < 2) return [];
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        const ink = pen.measureText('ÉÅÎ');
        const range = new Range();
        range.selectNode(text);
        const baseline = range.getBoundingClientRect().top + ink.fontBoundingBoxAscent;
        const room = baseline - each.getBoundingClientRect().top;
        return ink.actualBoundingBoxAscent > room + 0.5 ? [text.data] : [];
      });
    });
    assert.deepEqual(clipped, []);
  }
});

for (const [width, height] of [
  [320, 568],
  [740, 340],
])
  test(`a host and a guest get to the board with no scrolling at ${width}×${height}`, async () => {
    const phone = { ...PHONE, viewport: { width, height }, locale: 'fr-FR' };
    const { id, tokens, invitation } = await server.bang(
      PEOPLE,
      ['character=doc_holyday'],
      'turn 0 play',
      {
        dodgeCity: true,
        invite: true,
        briefing: true,
      },
    );
    const { token } = await server.post(id, tokens.invitation, 'claim', { name: 'Ann' });
    const guest = await visit(invitation, phone);
    await guest.locator('.join').waitFor();
    await assertInSight(guest, '.join input, .join [type=submit]');

    // This address is only ever text.
    const json = { addresses: ['http://192.0.2.1:8080/'], why_none: null };
    const prepare = (page) => page.route('**/addresses?*', (route) => route.fulfill({ json }));
    const links = `${server.url}#${id}/${token}-${tokens.host}/links`;
    const host = await visit(links, { ...phone, prepare });
    await host.locator('.call').waitFor();
    await assertInSight(host, '.qr, .call, .go .button');
    await click(host.locator('.go .button'));
    await host.locator('.briefing').waitFor();
    await host.evaluate(() => scrollTo(0, 9999));
    await click(host.locator('.briefing .button'));
    await isAsked(host);
    assert.equal(await host.evaluate(() => scrollY), 0);
    await assertInSight(host, '.masthead .button, .seat, .hand .card');
    const mastheadHeight = async (page) => (await page.locator('.masthead').boundingBox()).height;
    assert.equal(await mastheadHeight(host), await mastheadHeight(guest), 'Links takes no height');
    await assertFits(host);
    await click(button(host, 'Joueurs et rythme'));
    await click(button(host, 'Continuer sur un autre appareil'));
    await host.locator('.qr').waitFor();
    await assertInSight(host, '.qr');
  });
