// The page's language, and its words.
import { recall, remember } from '../client/storage.js';
import { en } from './en.js';
import { fr } from './fr.js';

/** @type {Record<string, typeof en>} */
const WORDS = { en, fr };

export const LANGUAGES = { en: 'English', fr: 'Français' };

export let language =
  [recall('language') ?? '', ...navigator.languages]
    .map((tag) => tag.split('-')[0])
    .find((tag) => Object.hasOwn(WORDS, tag)) ?? 'en';

export let t = WORDS[language];

/** @param {string} tag */
export function setLanguage(tag) {
  language = tag;
  t = WORDS[tag];
  remember('language', tag);
  dispatchEvent(new Event('languagechange'));
}
