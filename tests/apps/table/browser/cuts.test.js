// Each request of each flow is cut once before the server acts, and once after. A person who only
// clicks again what is still offered gets to the end, with nothing lost or half done on the way.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { FAILED_REQUEST, lobbyFor, ownServer, server, visit } from './support/browser.js';
import { bot, button, click, isAsked, link } from './support/player.js';

const CUT = { expected: FAILED_REQUEST };
const PATIENCE_MS = 2 * Number(process.env.PATIENCE_MS ?? 60_000);
const WON = ['moves', '0,0', '1,0', '0,1', '1,1', '0,2'];

const fileOf = (id, kind, at = server) => readFileSync(join(at.data, `${id}.${kind}`), 'utf8');
const seatingOf = (id, at) => JSON.parse(fileOf(id, 'json', at));
const movesOf = (id) => fileOf(id, 'record').split('\nmoves\n')[1].split('\n').filter(Boolean);
const noticesOf = (id, at) => seatingOf(id, at).notices.map(({ kind }) => kind);
const text = (page, words) => page.locator('main').getByText(words);
const at = (page, position) => page.locator(`[data-position="${position}"]:not(.busy)`);

/** Gives a function that lists the tables made since. */
function watchTables() {
  const ids = () =>
    readdirSync(server.data).flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? []);
  const before = ids();
  return () => ids().filter((id) => !before.includes(id));
}

/** The tokens of the claimed seats must be the ones in these pages' addresses. */
function assertHeld(id, pages, where) {
  const tokens = seatingOf(id, where).tokens.seats.filter(Boolean);
  assert.deepEqual(
    tokens,
    pages.map((page) => /#\w+\/(\w+)/.exec(page.url())[1]),
  );
}

async function makingATable(company, kept, goal) {
  const page = await lobbyFor('Battleship', CUT);
  await page.getByLabel('Name of seat 1').fill('Ann');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await page.getByRole('radio', { name: company }).check();
  const made = watchTables();
  return {
    steps: [
      button(page, 'Start the game'),
      ...(kept === 'links' ? [link(page, 'Sit here (Ann)')] : []),
    ],
    goal: text(page, goal),
    states: () => made().map((id) => seatingOf(id).company),
    passes: [[], [kept]],
    check() {
      if (kept === 'invitation') assertHeld(made()[0], [page]);
      if (kept === 'links') assert.deepEqual(noticesOf(made()[0]), ['host_sat']);
    },
  };
}

async function handingOver(label, passes, goal) {
  const { id, tokens, seats } = await server.table('ttt', ['Ann', 'Bob']);
  if (passes[0].length > 0) await server.post(id, tokens.seats[1], 'seats/1', { bot: 'normal' });
  const page = await visit(seats[1], CUT);
  await click(button(page, 'Players and pace'));
  const inDialog = (name) => button(page.getByRole('dialog'), name);
  return { steps: [inDialog(label)], goal: inDialog(goal), states: () => noticesOf(id), passes };
}

function rematch(page, id, dealt) {
  const made = watchTables();
  return {
    steps: [button(page, 'Rematch'), button(page, 'Join the rematch')],
    goal: at(page, 0),
    states: () => made().map((next) => dealt.test(fileOf(next, 'record'))),
    passes: [[], [true]],
    check: () => assert(page.url().includes(seatingOf(id).rematch)),
  };
}

/**
 * Each gives the `steps` to click, the `goal` that then shows, and the only `states` that the
 * server's files may be in: those that it `passes`, ending with the last.
 */
const FLOWS = {
  'making a table with an invitation': () =>
    makingATable('With one invitation', 'invitation', 'It is your turn'),
  'making a table with a link each': () =>
    makingATable('With a link each', 'links', 'Playing as Ann'),
  'making a table on this device': () =>
    makingATable('On this device', 'shared', 'Pass the device to Ann'),
  async 'claiming the last seat'() {
    const { id, invitation } = await server.table('ttt', ['', bot('Bo')], { invite: true });
    const page = await visit(invitation, CUT);
    await page.getByLabel('Your name').fill('Ann');
    return {
      steps: [button(page, 'Take a seat')],
      goal: text(page, 'Playing as Ann'),
      states: () => noticesOf(id),
      passes: [[], ['joined']],
      check: () => assertHeld(id, [page]),
    };
  },
  async '“I am Bob”, and agreeing'(t) {
    const strict = await ownServer(t, '--away', '1');
    const { id, invitation, seats } = await strict.seated('ttt', ['Ann', 'Bob']);
    const [ann, bob] = [await visit(seats[0], CUT), await visit(invitation, CUT)];
    return {
      steps: [button(bob, 'I am Bob'), button(ann, 'Yes, it is Bob')],
      goal: text(bob, 'Playing as Bob'),
      states: () => noticesOf(id, strict).slice(2),
      passes: [[], ['recovered']],
      check: () => assertHeld(id, [ann, bob], strict),
    };
  },
  async 'freeing a seat'() {
    const { id, host } = await server.seated('ttt', ['Ann', 'Bob2']);
    const page = await visit(host, CUT);
    page.on('dialog', (question) => question.accept());
    await click(button(page, 'Players and pace'));
    return {
      steps: [button(page, 'Free Bob2’s seat')],
      goal: page.getByRole('dialog').getByText('Not joined'),
      states: () => [noticesOf(id).at(-1), seatingOf(id).tokens.seats[1] !== null],
      passes: [
        ['joined', true],
        ['freed', false],
      ],
    };
  },
  async 'being ready'() {
    const { id, seats } = await server.bang(
      ['Ann', bot('B'), bot('C'), bot('D')],
      [],
      'turn 0 play',
      { briefing: true },
    );
    const page = await visit(seats[0], CUT);
    return {
      steps: [button(page, 'I am ready')],
      goal: page.locator('.prompt.asked'),
      states: () => seatingOf(id).seats[0].reading,
      passes: [true, false],
    };
  },
  async 'a move'() {
    const { id, seats } = await server.table('ttt', ['Ann', 'Bob']);
    const page = await visit(seats[0], CUT);
    const steps = [page.locator('[data-move="1,1"]')];
    return { steps, goal: at(page, 1), states: () => movesOf(id), passes: [[], ['1,1']] };
  },
  async 'a draft in Bang!'() {
    const has = ['character=sid_ketchum life=1 hand=missed:2S,missed:3S,duel:JS'];
    const { id, seats } = await server.bang(['Ann', 'Bob', 'Cy', 'Di'], has);
    const page = await visit(seats[0], { ...CUT, returning: true });
    const card = (name) => page.locator(`[data-card]`).and(page.getByRole('button', { name }));
    return {
      steps: [
        page.getByRole('button', { name: 'Trade two cards' }),
        card('Missed! 3♠'),
        card('Missed! 2♠'),
        page.locator('.confirm'),
      ],
      goal: at(page, 3),
      states: () => movesOf(id),
      passes: [[], ['heal', 'discard missed:2S', 'discard missed:3S']],
    };
  },
  'handing a seat over': () =>
    handingOver('Let a bot play for me', [[], ['handed_over']], 'Take my seat back'),
  'taking it back': () =>
    handingOver(
      'Take my seat back',
      [['handed_over'], ['handed_over', 'taken_back']],
      'Let a bot play for me',
    ),
  async 'a rematch'() {
    const { id, seats } = await server.tableFrom('ttt', ['Ann', 'Bob'], WON);
    return rematch(await visit(seats[0], CUT), id, /^game ttt/m);
  },
  async 'a rematch with a word'() {
    const { id, host } = await server.tableFrom('hangman', ['Bob'], ['word A', 'moves', 'A'], {
      invite: true,
    });
    const page = await visit(host, CUT);
    await page.getByPlaceholder('The next word').fill('yak');
    return rematch(page, id, /\bYAK\b/);
  },
  async 'confirming a fleet'() {
    const { id, seats } = await server.table('battleship', ['Ann', 'Bob']);
    const page = await visit(seats[0], CUT);
    await isAsked(page);
    return {
      steps: [button(page, 'At random'), button(page, 'Confirm fleet')],
      goal: at(page, 5),
      states: () => movesOf(id).length,
      passes: [0, 5],
    };
  },
};

/** Cuts each kind of request twice, and calls `afterCut` each time. Gives what is in flight. */
async function cutRequests(page, afterCut) {
  const tries = new Map();
  const flight = { posts: 0 };
  await page.route('**/api/tables**', async (route) => {
    const request = route.request();
    const { pathname, searchParams } = new URL(request.url());
    // A fleet at random is another one at each try.
    const body = request.postData()?.replace(/place \w+ \w/g, '');
    const kind = [pathname, searchParams.has('after'), body].join();
    const count = tries.get(kind) ?? 0;
    tries.set(kind, count + 1);
    const isPost = request.method() === 'POST' && !pathname.endsWith('/touch');
    flight.posts += isPost;
    try {
      const response = count > 0 && (await route.fetch());
      if (count > 1) return await route.fulfill({ response });
      await route.abort();
      await afterCut(isPost && count === 1);
      // The page need not wait out its pause before it tries again.
      await page.evaluate(() => dispatchEvent(new Event('online')));
    } catch {
      // The page has moved on, or closed.
    } finally {
      flight.posts -= isPost;
    }
  });
  return flight;
}

async function walk({ steps, goal, states, passes, check }, reloads) {
  const pages = [...new Set(steps.map((step) => step.page()))];
  const seen = new Set();
  const noteState = () => seen.add(JSON.stringify(states()));
  let lostAnswers = 0;
  const flights = [];
  for (const page of pages) {
    await page.locator('main[aria-busy=false]').waitFor();
    const afterCut = async (wasActedOn) => {
      noteState();
      lostAnswers += wasActedOn;
      if (reloads && wasActedOn) await page.reload();
    };
    flights.push(await cutRequests(page, afterCut));
  }
  for (const deadline = Date.now() + PATIENCE_MS; (await goal.count()) === 0; await pause(50)) {
    assert(Date.now() < deadline, `stuck at: ${await goal.page().locator('main').innerText()}`);
    for (const step of steps.toReversed()) {
      if (flights.some(({ posts }) => posts > 0) || (await step.count()) === 0) continue;
      await step.page().mouse.move(0, 0);
      // It may go away meanwhile.
      await step.click({ timeout: 500 }).catch(() => {});
      await pause(100);
      break;
    }
  }
  noteState();
  assert(lostAnswers > 0);
  assert.deepEqual(
    [...seen],
    passes.map((state) => JSON.stringify(state)),
  );
  check?.();
}

for (const [name, flow] of Object.entries(FLOWS)) {
  test(`cut: ${name}`, async (t) => walk(await flow(t), false));
  // These have nothing but the answer to find their table or seat by.
  if (/invitation|claiming|Bob/.test(name))
    test(`cut, then reloaded: ${name}`, async (t) => walk(await flow(t), true));
}
