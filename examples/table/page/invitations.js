// The host's screen of links to hand out.
import { art } from './art.js';
import { button } from './controls.js';
import { find, h } from './dom.js';
import { follow } from './feed.js';
import { announce } from './focus.js';
import { badLink, waiting } from './frame.js';
import { t } from './language.js';

/** @import { Link, Screen } from './types.js' */

/**
 * Over plain HTTP a browser has no clipboard API, but it still copies a selection.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

/**
 * @param {Link} link
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {Screen}
 */
export function invitations(link, redraw, leaving) {
  const feed = follow(link, () => null, redraw, leaving);
  let copied = '';

  /**
   * @param {string} icon
   * @param {string} name
   * @param {string} token
   * @param {string} action
   */
  function row(icon, name, token, action) {
    const href = `${location.origin}${location.pathname}#${link.id}/${token}`;
    const onclick = async () => {
      const worked = await copy(/** @type {HTMLInputElement} */ (find(`[name="${token}"]`)));
      copied = worked ? token : '';
      announce(worked ? t.copied : t.copyYourself);
      redraw();
    };
    const done = copied === token;
    const whose = h('span.unseen', {}, ` (${name})`);
    return h(
      'li',
      {},
      h('strong', {}, art('icons', icon), h('span', {}, name)),
      h('input', {
        name: token,
        readonly: true,
        value: href,
        'aria-label': t.linkOf(name),
        onfocus: (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select(),
      }),
      button('.copy', { onclick, icon: done ? 'tick' : 'copy' }, done ? t.copied : t.copy, whose),
      button('', { href }, action, whose),
    );
  }

  function draw() {
    if (feed.refusal) return badLink(feed.refusal.message);
    if (!feed.table) return waiting(feed.offline);
    const { seats, tokens, controls } = feed.table;
    if (!tokens) return badLink();
    const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    return h(
      'section.paper.invitations',
      { 'data-title': t.links },
      h('h1', { tabindex: -1, 'data-rest': true }, t.tableIsSet),
      h('p', {}, t.linksHelp),
      h(
        'ul',
        {},
        tokens.seats.map(
          (token, seat) => token && row('person', seats[seat].name, token, t.sitHere),
        ),
        row('eye', t.spectators, tokens.spectator, t.watch),
      ),
      local && h('p.aside', {}, t.localOnly, h('code', {}, 'games-table --listen'), '.'),
      h(
        'div.go',
        {},
        controls.length > 1 && h('p', {}, t.oneDevice),
        button(
          '.primary.large',
          { href: `#${link.id}/${link.token}` },
          controls.length > 1 ? t.playAll : t.toTable,
        ),
      ),
    );
  }

  return { draw };
}
