// A whole game of Bang! in Firefox, from the lobby to its review. Playwright drives only a Firefox
// of its own making, so this one test uses Puppeteer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { Server, programPath } from './support/server.js';

test('Firefox plays Bang! to its end', async (t) => {
  const server = new Server();
  await server.start();
  t.after(() => server.close());
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: programPath('firefox-esr'),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { 'intl.accept_languages': 'en', 'ui.prefersReducedMotion': 1 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  const sees = (text) => page.waitForSelector(`main ::-p-text(${text})`);
  async function click(selector) {
    // Aims afresh, so that the page does not take a robot's haste for a double click.
    await page.mouse.move(0, 0);
    await (await page.waitForSelector(selector)).click();
  }

  await page.goto(server.url);
  await (await page.waitForSelector('[value=instant]')).evaluate((radio) => radio.scrollIntoView());
  for (const control of ['[value=instant]', '[type=submit]', '::-p-text(How to play)'])
    await click(control);
  await sees('You may play only one BANG! a turn.');
  for (const control of ['dialog button', '::-p-text(I am ready)']) await click(control);
  for (;;) {
    await page.waitForSelector('.table:not(.busy) .prompt:is(.asked, .over)');
    if (await page.$('.prompt.over')) break;
    for (const choice of ['[data-card]', '[data-target]'])
      if ((await page.$(choice)) && !(await page.$('.confirm'))) await click(choice);
    await click('.buttons [data-move]');
  }
  assert.match(await page.$eval('.question', (each) => each.textContent), /^You have (won|lost)/);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/firefox.png` });
  await click('.buttons ::-p-text(Review)');
  await sees('Move 0 of');
  assert.equal((await page.$$('.shown')).length, 4);
  assert.deepEqual(errors, []);
});
