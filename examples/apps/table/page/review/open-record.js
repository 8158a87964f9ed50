// The lobby's way to review a record file.
import { hashOf, RECORD_SCREEN } from '../client/address.js';
import { asRefusal, request } from '../client/api.js';
import { art } from '../ui/art.js';
import { errorLine } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { language, t } from '../words/language.js';

/** Well past the server's limit, so a huge file is refused without being sent whole. */
const MOST_SENT = 2 ** 20;

/**
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 */
export function recordOpener(redraw, leaving) {
  let refused = { text: '', language };

  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    refused = { text: '', language };
    redraw();
    try {
      const link = await request('records', { body: file.slice(0, MOST_SENT), signal: leaving });
      location.hash = hashOf(link, `${RECORD_SCREEN}0`);
    } catch (failure) {
      refused = { text: t.review.notOpened(file.name, asRefusal(failure).message), language };
      // The same file can be chosen again, once it is mended.
      target.value = '';
      if (!leaving.aborted) redraw();
      document.querySelector('.open-record .error')?.scrollIntoView({ block: 'nearest' });
    }
  }

  return () =>
    h(
      'div.open-record',
      {},
      h(
        'label',
        {},
        h('input.cover', { type: 'file', onchange }),
        h('span.button.small', {}, art('icons', 'eye'), t.review.openFile),
      ),
      errorLine(refused.language === language ? refused.text : null),
    );
}
