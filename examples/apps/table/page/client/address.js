// The page's addresses: `#ID/TOKEN`, then `/links` or `/review/N` for those screens. A host who sits
// or watches has `TOKEN-HOST`, so that the address is all that another device needs.

/** @import { Link } from '../types.js' */

/** @type {(link: Link, screen?: string) => string} */
export const hashOf = ({ id, token, host }, screen = '') =>
  `#${id}/${token}${host && host !== token ? `-${host}` : ''}${screen}`;

/** @type {(hash: string) => { link: Link, screen: string } | null} */
export function readHash(hash) {
  const [, id, token, host, screen = ''] =
    /^#(\w+)\/(\w+)(?:-(\w+))?(\/links|\/review\/\d+)?$/.exec(hash) ?? [];
  return id ? { link: { id, token, host }, screen } : null;
}
