// What a person does at a table, knowing only what the page shows.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

export const bot = (name, level = 'random') => ({ name, bot: level });

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function link(page, name) {
  return page.getByRole('link', { name, exact: true });
}

/** These aim afresh, so that the page does not take a robot's haste for a double click. */
export async function click(locator) {
  await locator.page().mouse.move(0, 0);
  await locator.click();
}

export async function tap(locator) {
  await locator.page().locator('.busy').waitFor({ state: 'detached' });
  await locator.page().mouse.move(0, 0);
  await locator.tap();
}

export async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await click(button(page, 'Take a seat'));
}

export function sees(page, text) {
  return page.locator('main').getByText(text).first().waitFor();
}

export function reaches(page, position) {
  return page.locator(`[data-position="${position}"]:not(.busy)`).waitFor();
}

/** Waits for a question or the end, and says whether the game goes on. */
export async function isAsked(page) {
  const prompt = page.locator('.table:not(.busy) .prompt:is(.asked, .over)');
  // A player who is out waits here while the others finish the game.
  return !(await prompt.getAttribute('class', { timeout: 120_000 })).includes('over');
}

/** A step of a Bang! script: a pattern for what the page must say, or else a button to tap. */
export async function follow(page, step) {
  await isAsked(page);
  if (step instanceof RegExp) return sees(page, step);
  const live = page.locator('[data-move], [data-card], [data-target], .ability, .cancel');
  const control = page
    .getByRole('button', { name: step.name ?? step })
    .and(live)
    .last();
  const onlyAims = (await control.getAttribute('data-target')) !== null;
  await tap(control);
  if (onlyAims) await tap(page.locator('.confirm'));
}

export async function playOut(page, move) {
  while (await isAsked(page)) await move(page);
}

export function clickFirstMove(page) {
  return click(page.locator('[data-move]').first());
}

/** Plays a card whenever it can, so that games are short. */
export async function clickBangMove(page) {
  for (const choice of ['[data-card]', '[data-target]'].map((each) => page.locator(each)))
    if ((await page.locator('.confirm').count()) === 0 && (await choice.count()) > 0)
      await click(choice.first());
  return click(page.locator('[data-move]').first());
}

export async function downloadRecord(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    click(page.locator('.record')),
  ]);
  return readFile(await download.path(), 'utf8');
}

export async function assertFits(page) {
  const width = await page.locator('html').evaluate((root) => root.scrollWidth);
  assert.equal(width, page.viewportSize().width, 'the page must not scroll sideways');
}

export function focused(page) {
  return page.evaluate(
    () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
  );
}

export async function tabTo(page, selector) {
  for (let presses = 0; presses < 100; presses++) {
    if ((await page.locator(`:is(${selector}):focus`).count()) > 0) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** Those of the matching elements that are not whole in the window, or have something over them. */
function outOfSight(page, selector) {
  return page.locator(selector).evaluateAll((all) => {
    if (all.length === 0) return ['nothing matches'];
    return all.flatMap((each) => {
      const { left, right, top, bottom, width, height } = each.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const [dx, dy] = [width, height].map((side) => Math.min(4, side / 3));
      const shows = (point) => each.contains(document.elementFromPoint(...point));
      const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
      const points = [
        [x, top + dy],
        [x, bottom - dy],
        [left + dx, y],
        [right - dx, y],
      ];
      return inside && points.every(shows) ? [] : [each.ariaLabel ?? each.textContent];
    });
  });
}

export async function assertInSight(page, selector) {
  assert.deepEqual(await outOfSight(page, selector), [], selector);
}
