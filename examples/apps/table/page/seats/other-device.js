// The panel that takes a person's seat with them to another device.
import { hashOf } from '../client/address.js';
import { asRefusal } from '../client/api.js';
import { errorLine } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';
import { linkSharing } from './sharing.js';

/** @import { Link, Table } from '../types.js' */

/**
 * @param {Link} link
 * @param {() => void} redraw
 */
export function otherDevice(link, redraw) {
  const sharing = linkSharing(redraw);
  let error = '';

  async function prepare() {
    error = '';
    await sharing
      .prepare(link, hashOf(link))
      .catch((failure) => (error = asRefusal(failure).message));
    redraw();
  }

  const draw = (/** @type {Table} */ { own, names }) =>
    h(
      'div.other-device',
      {},
      h('p', {}, t.otherDevice.help),
      sharing.code(t.otherDevice.code),
      sharing.addressField(),
      errorLine(error),
      h(
        'ul.links',
        {},
        sharing.row('person', own.map((seat) => names[seat]).join(', '), hashOf(link)),
      ),
    );

  return { prepare, draw };
}
