// The report's own words. Those of a board are the table's, and those of a game the library's.
import { language } from '../../../table/page/words/language.js';
import { en } from './en.js';
import { fr } from './fr.js';

/** @type {Record<string, typeof en>} */
const WORDS = { en, fr };

export const words = () => WORDS[language];
