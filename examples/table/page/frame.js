// What surrounds every screen, and the screens that only carry a message.
import { art } from './art.js';
import { button, group } from './controls.js';
import { h } from './dom.js';
import { LANGUAGES, language, t } from './language.js';

/** @param {(tag: string) => void} switchLanguage */
export function masthead(switchLanguage) {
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
    h('a.brand', { href: '#' }, art('icons', 'logo'), t.site),
    group('div.languages', t.language, choices),
  );
}

/** @param {boolean} offline */
export function waiting(offline) {
  return offline ? reconnecting() : h('p.loading', {}, t.loading);
}

export function reconnecting() {
  return h('p.reconnecting', { role: 'alert' }, h('span.spinner'), t.reconnecting);
}

/** @param {string} [reason] The server's own words. */
export function badLink(reason) {
  return h(
    'section.paper.notice',
    { 'data-title': t.badLink },
    art('covers', 'lost'),
    h('h1', {}, t.badLink),
    reason && h('p.reason', {}, reason),
    h('p', {}, t.badLinkHelp),
    button('.primary', { href: '#', 'data-home': true }, t.newGame),
  );
}
