// The controls that every screen is made of.
import { art } from './art.js';
import { h, times } from './dom.js';
import { t } from '../words/language.js';
import { scrolls } from './scroll.js';

/** @import { Child, Props } from './dom.js' */
/** @typedef {Props & { icon?: string }} ButtonProps With an `href`, it is a link. */

/** @type {(classes: string, props: ButtonProps, ...label: Child[]) => Child} */
export const button = (classes, { icon, ...props }, ...label) =>
  h(`${props.href ? 'a' : 'button'}.button${classes}`, props, icon && art('icons', icon), label);

/** @type {(label: string) => Child} A move's label, with any closing remark in smaller type. */
export function moveLabel(label) {
  const [order, remark] = label.split(/(?= \(\D.*\)$)/);
  return h('span', {}, order, remark && h('small', {}, remark));
}

/** @type {(selector: string, label: string, ...members: Child[]) => Child} */
export const group = (selector, label, ...members) =>
  h(selector, { role: 'group', 'aria-label': label }, members);

/** @type {(text: string | null) => Child} Nothing, unless there is an error. */
export const errorLine = (text) => text && h('p.error', { role: 'alert' }, text);

/** @type {(label: string, input: Child, props?: Props) => Child} */
export const field = (label, input, props) => h('label.field', props, h('span', {}, label), input);

/** @type {(about: { name: string, title: string, help: string }, checked: boolean, set: (checked: boolean) => void) => Child} */
export function tick({ name, title, help }, checked, set) {
  const box = h('input', { type: 'checkbox', name, checked, onchange: () => set(!checked) });
  return h('label.tick', { key: name }, box, h('span', {}, title, h('small', {}, help)));
}

/** @type {(classes: string, count: number, name: (i: number) => string, lit?: number) => Child} */
export function ruler(classes, count, name, lit) {
  const marks = times(count, (i) => h('span', { is: { lit: i === lit } }, name(i)));
  return h(`div${classes}`, { 'aria-hidden': true }, marks);
}

/**
 * The attributes of a field that shows `value`, and reports each edit.
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function bound(value, set) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => set(target.value);
  return { value, oninput, autocomplete: 'off' };
}

/** @type {(title: string, close: () => void, content: Child) => Child} The screen opens it. */
export function dialog(title, onclose, content) {
  const close = () => document.querySelector('dialog')?.close();
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  const closer = h('button', { 'aria-label': t.close, onclick: close }, art('icons', 'cross'));
  return h(
    'dialog.paper',
    { 'aria-label': title, onclose, onclick },
    h('header', {}, h('h2', {}, title), closer),
    scrolls(h('div', { tabindex: 0 }, content)),
  );
}

/** @type {(name: string, value: string, checked: boolean, choose: () => void) => Child} */
export const radio = (name, value, checked, onchange) =>
  h('input.cover', { type: 'radio', name, value, checked, onchange });

/**
 * A row of radio buttons.
 * @param {{ name: string, title: string, help?: string }} about
 * @param {[string, string][]} labels Each value, and its label.
 * @param {string} current
 * @param {(value: string) => void} choose
 */
export function choices({ name, title, help }, labels, current, choose) {
  const buttons = labels.map(([value, label]) => {
    const input = radio(name, value, value === current, () => choose(value));
    return h('label', {}, input, h('span', {}, label));
  });
  const props = { key: name, title: help };
  return h('fieldset.field', props, h('legend', {}, title), h('div.choices', {}, buttons));
}
