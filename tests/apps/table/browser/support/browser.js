// One Chromium and one server for all the tests, and a context for each visitor.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { Server, programPath } from './server.js';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
export const FAILED_REQUEST = /Failed to load resource/;
export const server = new Server();

let browser;
let complaints = [];

before(async () => {
  const executablePath = programPath('chromium');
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
 * content security policy included, unless it matches `expected`. A visitor who is `returning` has
 * been to the table before, and so is not shown their role first.
 */
export async function visit(url, { expected, prepare, returning, ...options } = {}) {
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
  if (returning && new URL(url).hash) {
    const [id, token] = new URL(url).hash.slice(1).split('/');
    await page.addInitScript(
      (known) => (localStorage.visits ??= known),
      JSON.stringify([{ id, token, seated: false }]),
    );
  }
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export async function lobbyFor(game, options) {
  const page = await visit(server.url, options);
  await page.getByRole('radio', { name: game }).check();
  return page;
}

export async function twoPeopleFor(game, company, options) {
  const page = await lobbyFor(game, options);
  await page.getByLabel('Name of seat 1').fill('Ann');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  if (company) await page.getByRole('radio', { name: company }).check();
  await page.getByRole('button', { name: 'Start the game' }).click();
  return page;
}

/** A server for this test alone, to start with flags or to break. */
export async function ownServer(t, ...flags) {
  const own = new Server();
  await own.start(...flags);
  t.after(() => own.close());
  return own;
}

/** Keeps the body of every answer about a table that reaches the page which it prepares. */
export function eavesdropOn() {
  const bodies = [];
  const prepare = (page) =>
    page.on('requestfinished', (request) => {
      if (request.url().includes('/api/tables'))
        bodies.push(request.response().then((response) => response.text()));
    });
  return { prepare, heard: () => Promise.all(bodies) };
}
