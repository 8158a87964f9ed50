// Takes the manual's picture of the table, from a golden record.
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { server, visit } from './support/browser.js';
import { bot, click, reaches } from './support/player.js';

const RECORD = new URL('../../../engine/golden/bang-dodge-city-5.txt', import.meta.url);
const PICTURE = new URL('../../../../docs/images/table.png', import.meta.url);
const MOVES = 39;
const SEATS = ['Cy', 'Ann', bot('Pepper'), bot('Rivet'), bot('Juniper')];

test('the picture of the table', async () => {
  const [, game, seed, , ...moves] = readFileSync(RECORD, 'utf8').split('\n');
  const names = SEATS.map((seat, index) => `name ${index} "${seat.name ?? seat}"`);
  const lines = [seed, ...names, 'moves', ...moves.slice(0, MOVES)];
  const table = await server.tableFrom(game.slice('game '.length), SEATS, lines);
  const page = await visit(table.seats[1], { returning: true });
  await reaches(page, MOVES);
  await click(page.locator('[data-card^="bang"]').first());
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(PICTURE) });
});
