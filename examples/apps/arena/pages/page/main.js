// Shows the page that the address names: the standings, a bot or a game.
import { entitle } from '../../../table/page/lobby/options.js';
import { button } from '../../../table/page/ui/controls.js';
import { find, h, render } from '../../../table/page/ui/dom.js';
import { keepingFocus } from '../../../table/page/ui/focus.js';
import { masthead } from '../../../table/page/ui/frame.js';
import { markScrolls } from '../../../table/page/ui/scroll.js';
import { refreshTip } from '../../../table/page/ui/tip.js';
import { language, setLanguage } from '../../../table/page/words/language.js';
import { botScreen } from './bot.js';
import { forgetOldPages, linesOf } from './data.js';
import { gameScreen } from './game.js';
import { absence, gameTitle, notice } from './parts.js';
import { standings } from './standings.js';
import { words } from './words.js';

/** @import { Child } from '../../../table/page/ui/dom.js' */
/** @import { Run } from './types.js' */
/** @typedef {{ title?: () => string, draw: () => Child, onKey?: (event: KeyboardEvent) => void }} Screen */

/** @type {Run | undefined} */
let run;
/** @type {Screen | undefined} */
let screen;
let visits = 0;

/** @type {(run: Run) => Screen} */
function route(run) {
  const place = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const bot = run.bots.findIndex(({ name, rate }) => rate && name === place.bot);
  const game = Number(place.game);
  if (Number.isInteger(game) && game >= 1 && game <= run.games)
    return gameScreen(run, game, place, redraw);
  if (bot >= 0 && !place.game) return botScreen(run, bot, place, redraw);
  if (place.game || place.bot) return { draw: () => notice(words().noPage) };
  return { draw: () => standings(run) };
}

function content() {
  if (!run) {
    const lines = linesOf('standings', 1);
    if (!lines) return absence(lines);
    run = /** @type {Run} */ (JSON.parse(lines[0]));
    for (const { games } of Object.values(run.catalogs)) games.forEach(entitle);
  }
  screen ??= route(run);
  return screen.draw();
}

function redraw() {
  document.documentElement.lang = language;
  const shown = content();
  const site = run ? words().site(gameTitle(run)) : 'games-arena';
  const home = screen?.title && button('.small', { href: '#', icon: 'cup' }, words().standings);
  keepingFocus(() =>
    render(/** @type {HTMLElement} */ (find('#app')), [
      masthead((tag) => (setLanguage(tag), redraw()), home, site),
      h('main.report', { key: visits }, shown),
    ]),
  );
  document.title = [screen?.title?.(), site].filter(Boolean).join(' · ');
  refreshTip();
  markScrolls();
}

addEventListener('loaded', redraw);
addEventListener('keydown', (event) => screen?.onKey?.(event));
addEventListener('hashchange', () => {
  forgetOldPages();
  [screen, visits] = [undefined, visits + 1];
  redraw();
  scrollTo(0, 0);
});
redraw();
