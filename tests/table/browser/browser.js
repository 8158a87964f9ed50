// One Chromium and one server for all the tests, and a context for each visitor.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { Server } from './server.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const server = new Server();

let browser;
let complaints = [];

before(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  assert(executablePath, 'chromium is not on the PATH');
  await server.start();
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

afterEach(async () => {
  const seen = complaints;
  for (const context of browser.contexts()) await context.close();
  complaints = [];
  assert.deepEqual(seen, [], 'the console must stay clean');
});

after(async () => {
  await browser?.close();
  await server.close();
});

/**
 * Opens a page in a context of its own. Anything on its console fails the test, a breach of the
 * content security policy included, unless it matches `expected`.
 */
export async function visit(url, { expected, prepare, ...options } = {}) {
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  const page = await context.newPage();
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on(
    'console',
    (message) => expected?.test(message.text()) || complaints.push(message.text()),
  );
  page.on(
    'request',
    (request) => request.url().includes(new URL(url).host) || complaints.push(request.url()),
  );
  await prepare?.(page);
  await page.goto(url);
  return page;
}
