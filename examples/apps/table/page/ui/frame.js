// What surrounds every screen, and the screens that only carry a message.
import { art } from './art.js';
import { button, group } from './controls.js';
import { h } from './dom.js';
import { LANGUAGES, language, t } from '../words/language.js';

/** @import { Refusal } from '../client/api.js' */

/**
 * @param {(tag: string) => void} switchLanguage
 * @param {import('./dom.js').Child} tools The screen's own.
 */
export function masthead(switchLanguage, tools, site = t.site) {
  const choices = Object.entries(LANGUAGES).map(([tag, name]) =>
    h(
      'button',
      {
        lang: tag,
        'aria-label': name,
        'aria-pressed': tag === language,
        onclick: () => switchLanguage(tag),
      },
      tag.toUpperCase(),
    ),
  );
  return h(
    'header.masthead',
    {},
    h('a.brand', { href: '#' }, art('icons', 'logo'), h('span', {}, site)),
    tools && h('nav', {}, tools),
    group('div.languages', t.language, choices),
  );
}

/** @type {(text: string) => import('./dom.js').Child} */
const banner = (text) => h('p.reconnecting', { role: 'alert' }, h('span.spinner'), text);

export const slowness = () => banner(t.slow);

/** @param {Refusal} why */
export const reconnecting = (why) => banner(why.status === 0 ? t.reconnecting : why.message);

/** @param {Refusal | null} offline */
export function waiting(offline) {
  if (offline?.awaitsGame()) return badLink(offline.message, t.noGame.title, t.noGame.help);
  return offline ? reconnecting(offline) : h('p.loading', {}, t.loading);
}

/** @param {Refusal} why */
export const refused = ({ code, message }) =>
  code === 'seat_recovered' || code === 'seat_freed'
    ? badLink(message, t.lost.title, t.lost.help)
    : badLink(message);

/** @param {string} [reason] The server's own words. */
export function badLink(reason, title = t.badLink, help = t.badLinkHelp) {
  return h(
    'section.paper.notice',
    { 'data-title': title },
    art('covers', 'lost'),
    h('h1', {}, title),
    reason && h('p.reason', {}, reason),
    h('p', {}, help),
    button('.primary', { href: '#', 'data-home': true }, t.newGame),
  );
}
