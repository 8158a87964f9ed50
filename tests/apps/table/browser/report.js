// The arena's report, opened from disk. It draws with the table's boards.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { FAILED_REQUEST, PHONE, visit } from './support/browser.js';
import { gameFlags, PROGRAMS } from './support/server.js';

const MARKUP = `</script></textarea><img src=x onerror="alert(1)"> : ' &amp;`;

function report(t, ...flags) {
  const parent = mkdtempSync(join(tmpdir(), 'games-report-'));
  const folder = join(parent, 'site');
  t.after(() => rmSync(parent, { recursive: true }));
  execFileSync(join(PROGRAMS, 'games-arena'), [...flags, '--seeds', '1', '--report', folder], {
    env: { ...process.env, MARKUP },
  });
  return { folder, url: pathToFileURL(join(folder, 'index.html')).href };
}

const position = (page, n) => page.locator(`.table[data-position="${n}"]`).waitFor();

test('a bot that always loses leaves the others their intervals', async (t) => {
  const bots = ['--bots', 'gone,normal,hard', '--program', 'gone=read view'];
  const page = await visit(report(t, 'ttt', ...bots, '--round-robin').url);
  await page.locator('.ratings .parted').waitFor();
  const unbounded = page.locator('.ratings tbody tr', { hasText: '∞' });
  assert.deepEqual(await unbounded.locator('.name').allTextContents(), ['gone']);
  await page.getByRole('link', { name: 'hard' }).first().click();
  assert.doesNotMatch(await page.getByText(/^Rank /).textContent(), /∞/);
});

test('a student finds a forfeit and steps through a lost game, and all text stays text', async (t) => {
  const rude = 'rude=read view; printf "%s\\n" "$MARKUP" >&2; printf "%s\\n" "$MARKUP"; read view';
  const bots = ['--bots', 'rude,random,hard', '--program', rude];
  const { url, folder } = report(t, 'ttt', ...bots, '--round-robin', '--evaluate');
  const page = await visit(url, { ...PHONE, expected: FAILED_REQUEST });
  await page.locator('.ratings .topless').first().waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await page.getByRole('link', { name: 'rude' }).first().click();
  const forfeits = page.getByRole('region', { name: 'Forfeits' });
  assert.match(await forfeits.getByLabel('The view that it was sent').inputValue(), /^{"game"/);
  assert.equal((await forfeits.getByLabel('Standard error').inputValue()).trim(), MARKUP);
  assert.match(await forfeits.locator('.detail').textContent(), /<\/script><\/textarea><img/);
  assert.equal(await page.locator('img').count(), 0);

  await page.getByRole('link', { name: 'random' }).first().click();
  await page.getByLabel('Opponent').selectOption('hard');
  assert.equal(await page.locator('.games tbody tr').count(), 2);
  await page.getByLabel('Result').selectOption('lost');
  await page
    .getByRole('link', { name: /^Game \d$/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'Next move', exact: true }).click();
  await position(page, 1);
  await page.keyboard.press('ArrowRight');
  await position(page, 2);
  await page.getByRole('slider').fill('4');
  await page.reload();
  await position(page, 4);
  assert.equal(await page.locator('.log li').count(), 4);
  await page.locator('.mistakes button').first().click();
  assert.match(await page.locator('.remark').textContent(), /^ A mistake .* Better/);

  await page.goto(`${url}#bot=random&against=${encodeURIComponent(MARKUP)}`);
  await page.getByText('No game is like that.').waitFor();
  assert.equal(await page.locator('img').count(), 0);

  rmSync(join(folder, 'pages/game-6.js'));
  await page.goto(`${url}#game=6`);
  await page.getByRole('heading', { name: /missing or damaged/ }).waitFor();
});

test('a report draws every game from its start to its end, in French too', async (t) => {
  const specs = ['hangman', 'battleship', 'mnk', 'bang(dodge_city=true)'].map((spec) => [spec]);
  const page = await visit(report(t, 'ttt').url, { locale: 'fr' });
  for (const game of [...specs, gameFlags('liars_dice'), gameFlags('rows')]) {
    await page.goto(`${report(t, ...game).url}#game=1`);
    await position(page, 0);
    const last = await page.getByRole('slider').getAttribute('max');
    for (const move of [3, last]) {
      await page.getByRole('slider').fill(`${move}`);
      await position(page, move);
      assert.match(await page.locator('.told').textContent(), /^Coup \d+ sur \d+\. \S/);
    }
    assert.match(await page.locator('.remark').textContent(), /\S/);
  }
});
