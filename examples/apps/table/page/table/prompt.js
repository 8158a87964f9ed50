// The bar that says who is asked what, who holds the game up, or how it ended.
import { art } from '../ui/art.js';
import { bestMove, runnersUp } from '../hint/marks.js';
import { button, errorLine, moveLabel } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { isPlayer } from '../client/identity.js';
import { t } from '../words/language.js';
import { WORD_PATTERN } from '../lobby/options.js';
import { waiting } from '../seats/waiting.js';

/** @import { Actions } from './actions.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Option, Scene } from '../types.js' */
/** @typedef {{ actions: Actions, review: { open: () => void, error: () => string }, author: boolean }} Means */
/** @typedef {{ text: string, advice?: Child, more?: Child, buttons: Child }} Content */

/** @type {(scene: Scene<unknown>, actions: Actions, secret: Option) => Child} */
function nextSecretForm({ view }, actions, { name, title }) {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    const typed = String(new FormData(event.target).get(name)).trim();
    actions.rematch(view.spec.replace(/\)$/, () => `,${name}=${typed})`));
  }
  actions.keepWriting(false);
  const field = {
    name,
    oninput: () => actions.keepWriting(),
    required: true,
    pattern: WORD_PATTERN,
    autocomplete: 'off',
    spellcheck: 'false',
  };
  return h(
    'form.next-secret',
    { onsubmit },
    h('input', { ...field, 'aria-label': title, placeholder: t.nextWord }),
    button('.primary', { type: 'submit' }, t.rematch),
  );
}

/** @type {(scene: Scene<unknown>, means: Means) => Content} */
function ending(scene, { actions, review, author }) {
  const { table, view, catalog } = scene;
  // A secret is not played twice, so a rematch says that it deals one, or asks its author.
  const options = catalog.games.find(({ name }) => name === view.game)?.options;
  const secret = table.rematch ? undefined : options?.find((option) => option.secret);
  const asksAuthor = secret && author;
  const waitsForAuthor = table.awaits_author && !author;
  const label = table.rematch ? t.joinRematch : secret ? t.randomRematch : t.rematch;
  const again = {
    onclick: () => actions.rematch(undefined),
    icon: 'turn',
    is: { primary: !asksAuthor },
  };
  const record = { onclick: actions.saveRecord, icon: 'download', title: t.record };
  const buttons = [
    asksAuthor && nextSecretForm(scene, actions, secret),
    (table.rematch || (isPlayer(table) && !waitsForAuthor)) && button('.rematch', again, label),
    button('', { onclick: review.open, icon: 'eye' }, t.review.open),
    button('.record.terse', record, h('span', {}, t.record)),
  ];
  const advice = table.rematch ? t.rematchBegun : waitsForAuthor && t.awaitingWord;
  return { text: table.verdict, advice, buttons };
}

/** @type {(scene: Scene<unknown>, actions: Actions, moves: string[], own: Child, cancel: Child) => Content} */
function asking({ table, view, advice, legend, draft, control }, actions, moves, own, cancel) {
  const only = moves.length === view.legal.length;
  const labelled = moves.map((move) =>
    button(
      '.move',
      { key: move, is: { primary: only }, 'data-home': only, ...control(move) },
      moveLabel(table.labels[move]),
    ),
  );
  const hinter = { onclick: actions.askHint, icon: 'bulb' };
  // A board with its own Cancel edits its draft freely, and has no one next step to hint at.
  const last = [
    draft && (cancel ?? button('.cancel', { onclick: actions.dropDraft }, t.cancel)),
    table.hints && !(draft && cancel) && button('.hint.terse', hinter, h('span', {}, t.hint)),
  ];
  return {
    text: table.prompt,
    advice: advice && bestMove(advice, table.labels),
    more: advice && runnersUp(advice, table.labels, legend),
    buttons: [own, labelled, last],
  };
}

/**
 * @param {Scene<unknown>} scene
 * @param {Means} means
 * @param {string[]} moves Those that need a button.
 * @param {Child} buttons The board's own.
 * @param {Child} cancel The board's own way out of a draft.
 */
export function promptBar(scene, means, moves, buttons, cancel) {
  const { table, view } = scene;
  const { actions } = means;
  const { over } = view;
  const stopped = !over && table.position >= table.max_moves;
  const asked = view.legal.length > 0 && !stopped;
  /** @type {Content} */
  let content = { text: t.stopped, buttons: null };
  if (over) content = ending(scene, means);
  else if (asked) content = asking(scene, actions, moves, buttons, cancel);
  else if (!stopped) content = waiting(scene, actions);
  const won = over && table.own.some((seat) => view.winners.includes(seat));
  const error =
    actions.error() ||
    means.review.error() ||
    (table.stalled && t.botIsStuck(table.stalled.message));
  return h(
    'section.prompt',
    { is: { asked, over, won } },
    over ? art('icons', won ? 'cup' : 'flag') : h('span.lamp'),
    h(
      'div.says',
      {},
      h('p.question', { tabindex: -1, 'data-rest': true, 'data-say': true }, content.text),
      content.advice && h('p.advice', { 'data-say': true }, content.advice),
      table.seats.map(
        ({ program_failure: failure }) =>
          failure && h('p.advice', { role: 'status' }, failure.message),
      ),
      errorLine(error),
    ),
    content.more,
    h('div.buttons', {}, content.buttons),
  );
}
