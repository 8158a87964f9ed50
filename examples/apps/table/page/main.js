// Shows the screen that the address names.
import { hashOf, readHash } from './client/address.js';
import { asRefusal, isSlow, request } from './client/api.js';
import { loadArt } from './ui/art.js';
import { find, h, render } from './ui/dom.js';
import { keepingFocus } from './ui/focus.js';
import { badLink, masthead, slowness, waiting } from './ui/frame.js';
import { invitations } from './seats/invitations.js';
import { language, setLanguage, t } from './words/language.js';
import { lobby } from './lobby/lobby.js';
import { entitle } from './lobby/options.js';
import { markScrolls } from './ui/scroll.js';
import { tableScreen } from './table/table.js';
import { refreshTip } from './ui/tip.js';
import { visitOf } from './client/visits.js';

/** @import { Catalog, Screen } from './types.js' */

const RETRY_MS = 2000;

/** @type {Catalog | null} */
let catalog = null;
/** @type {import('./client/api.js').Refusal | null} */
let unreachable = null;
let visit = new AbortController();
let screen = route();
/** Where the screen was opened. A review goes on to change the address under it. */
let address = location.hash;

/** @returns {Screen} */
function route() {
  if (location.hash === '') return lobby(redraw, visit.signal);
  const named = readHash(location.hash);
  if (!named) return { draw: () => badLink() };
  // A link that this browser knows to be the host's gets its whole address back.
  const link = { ...named.link, host: named.link.host ?? visitOf(named.link)?.host };
  history.replaceState(null, '', hashOf(link, named.screen));
  return (named.screen === '/links' ? invitations : tableScreen)(link, redraw, visit.signal);
}

/** Whether all that the screen shows has arrived, in the page's language. */
const isUpToDate = () => catalog?.language === language && (screen.isUpToDate?.() ?? true);

function redraw() {
  document.documentElement.lang = language;
  const content = catalog ? screen.draw(catalog) : waiting(unreachable);
  keepingFocus(() =>
    render(/** @type {HTMLElement} */ (find('#app')), [
      masthead(switchLanguage, catalog && screen.toolbar?.()),
      isSlow() && slowness(),
      h('main', { key: address, 'aria-busy': !isUpToDate() }, content),
    ]),
  );
  document.title = [find('[data-title]')?.dataset.title, t.site].filter(Boolean).join(' · ');
  refreshTip();
  if (catalog) screen.drawn?.();
  markScrolls();
}

async function loadCatalog() {
  const asked = language;
  try {
    const [answer] = await Promise.all([request('catalog'), loadArt()]);
    answer.catalog.games.forEach(entitle);
    if (asked === language) catalog = { ...answer.catalog, bang: answer.bang, language };
  } catch (failure) {
    unreachable = asRefusal(failure);
    if (asked === language) setTimeout(loadCatalog, RETRY_MS);
  }
  redraw();
}

/** @param {string} tag */
function switchLanguage(tag) {
  setLanguage(tag);
  redraw();
  loadCatalog();
}

addEventListener('catalog', loadCatalog);
addEventListener('slowness', redraw);
addEventListener('hashchange', () => {
  visit.abort();
  visit = new AbortController();
  [screen, address] = [route(), location.hash];
  redraw();
  scrollTo(0, 0);
});
redraw();
loadCatalog();
