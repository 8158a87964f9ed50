// The page's addresses: `#ID/TOKEN`, then `/links`, `/review/N` or `/record/N` for those screens. A
// host who sits or watches has `TOKEN-HOST`, so that the address is all that another device needs.

/** @import { Link } from '../types.js' */

/** These come before the number of the move that is shown. */
export const REVIEW_SCREEN = '/review/';
export const RECORD_SCREEN = '/record/';

/** Whether the address is that of a record file, which the server keeps only for a while. */
export const showsRecord = () => location.hash.includes(RECORD_SCREEN);

/** @type {(link: Link, screen?: string) => string} */
export const hashOf = ({ id, token, host }, screen = '') =>
  `#${id}/${token}${host && host !== token ? `-${host}` : ''}${screen}`;

/** @type {(hash: string) => { link: Link, screen: string } | null} */
export function readHash(hash) {
  const [, id, token, host, screen = ''] =
    /^#(\w+)\/(\w+)(?:-(\w+))?(\/links|\/(?:review|record)\/\d+)?$/.exec(hash) ?? [];
  return id ? { link: { id, token, host }, screen } : null;
}
