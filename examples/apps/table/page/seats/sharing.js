// Links for other devices: at an address that they can reach, to copy or as a QR code.
import { askTable, asRefusal } from '../client/api.js';
import { art } from '../ui/art.js';
import { bound, button, field } from '../ui/controls.js';
import { find, h } from '../ui/dom.js';
import { announce } from '../ui/focus.js';
import { t } from '../words/language.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Link } from '../types.js' */

const LOOPBACK = /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/**
 * Over plain HTTP a browser has no clipboard API, but it still copies a selection.
 * @param {HTMLInputElement} input
 */
async function copy(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.select();
    return document.execCommand('copy');
  }
}

/** @type {(rows: string[], label: string) => Child} */
function qrCode(rows, label) {
  const QUIET = 4;
  const side = rows.length + 2 * QUIET;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === '1' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  const props = {
    viewBox: `${-QUIET} ${-QUIET} ${side} ${side}`,
    role: 'img',
    'aria-label': label,
  };
  return h('svg.qr', props, h('path', { d: squares.join('') }));
}

/** @param {() => void} redraw */
export function linkSharing(redraw) {
  const here = location.origin + location.pathname;
  /** @type {{ addresses: string[], why_none: 'loopback' | 'no_network' | null }} */
  let reach = { addresses: [here], why_none: null };
  let address = here;
  /** @type {{ player: Link, hash: string } | null} What the QR code is of, and who asks for it. */
  let coded = null;
  /** @type {string[] | null} */
  let rows = null;
  let copied = '';

  /** @param {string} chosen */
  async function useAddress(chosen) {
    [address, copied, rows] = [chosen, '', null];
    if (!coded || reach.why_none) return;
    const answer = await askTable(coded.player, '/qr', { body: { text: address + coded.hash } });
    if (address === chosen) rows = answer.rows;
  }

  /** @type {(player: Link, hash?: string) => Promise<void>} With a hash, it makes its QR code. */
  async function prepare(player, hash) {
    coded = hash ? { player, hash } : null;
    if (LOOPBACK.test(location.hostname)) reach = await askTable(player, '/addresses');
    await useAddress(reach.addresses[0] ?? here);
  }

  /** @type {(icon: string, name: string, hash: string, action?: Child) => Child} */
  function row(icon, name, hash, action) {
    const onclick = async () => {
      const worked = await copy(/** @type {HTMLInputElement} */ (find(`[name="${hash}"]`)));
      copied = worked ? hash : '';
      announce(worked ? t.copied : t.copyYourself);
      redraw();
    };
    const done = copied === hash;
    const onfocus = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
    return h(
      'li',
      {},
      h('strong', {}, art('icons', icon), h('span', {}, name)),
      h('input', {
        name: hash,
        readonly: true,
        value: address + hash,
        'aria-label': t.linkOf(name),
        onfocus,
      }),
      button(
        '.copy',
        { onclick, icon: done ? 'tick' : 'copy' },
        done ? t.copied : t.copy,
        whose(name),
      ),
      action,
    );
  }

  function addressField() {
    if (reach.why_none)
      return h(
        'p.aside',
        {},
        t.noAddress[reach.why_none],
        reach.why_none === 'loopback' && h('code', {}, 'games-table --listen 0.0.0.0'),
      );
    const choose = (/** @type {string} */ chosen) =>
      useAddress(chosen)
        .catch((failure) => announce(asRefusal(failure).message))
        .then(redraw);
    const options = reach.addresses.map((each) => h('option', { value: each }, each));
    return options.length > 1 && field(t.address, h('select', bound(address, choose), options));
  }

  return {
    prepare,
    row,
    addressField,
    code: (/** @type {string} */ label) => rows && qrCode(rows, label),
  };
}

/** @type {(name: string) => Child} Tells a screen reader which row a button is in. */
export const whose = (name) => h('span.unseen', {}, ` (${name})`);
