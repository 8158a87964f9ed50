// What a board is given to draw from: the table as this screen may act on it, under any draft.
import { adviceOf } from '../hint/advice.js';

/** @import { Actions } from './actions.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Board, Catalog, Scene, Table } from '../types.js' */

/**
 * @param {Table} actual
 * @param {{ board: Board<any>, actions: Actions, catalog: Catalog, fresh: number, redraw: () => void, better?: string }} context
 *   In a review, `better` is the move that should have been played.
 * @param {(scene: Scene<any>, moves: string[], buttons: Child, cancel: Child) => Child} bar
 * @returns {Scene<any>}
 */
export function sceneOf(actual, { board, actions, better, ...rest }, bar) {
  const mayMove = actual.controls.includes(actual.view.to_move ?? -1);
  const draft = mayMove ? actions.draft() : null;
  // A seat that a bot plays, like a review, is sent moves that are not the screen's to make.
  const table = mayMove
    ? { ...actual, ...draft?.tried }
    : { ...actual, labels: {}, view: { ...actual.view, legal: [] } };

  /** @param {string} move */
  function play(move) {
    if (board.typesAhead) actions.enqueue(move);
    else if (board.keepsDraft)
      actions.redraft(() => [...(draft?.moves ?? []), move], board.keepsDraft);
    else actions.play(move);
  }

  const hint = table.view.legal.length > 0 && actions.hint();
  const advice = hint ? adviceOf(hint, table, board) : null;

  /** @type {Scene<any>} */
  const scene = {
    ...rest,
    table,
    actual,
    draft,
    actions,
    play,
    view: table.view,
    hint: advice?.best[0].move ?? better ?? null,
    advice,
    legend: advice ? board.legend?.(advice, table.view) : undefined,
    control(move) {
      const legal = Object.hasOwn(table.labels, move);
      const rating = advice?.ratings.get(move);
      const onclick = () => legal && play(move);
      return {
        'aria-disabled': !legal,
        'data-move': legal && move,
        'data-hinted': move === scene.hint,
        'data-rank': rating?.rank,
        'aria-description': rating?.worth,
        onclick,
      };
    },
    prompt: (moves, buttons, text, cancel) =>
      bar(text ? { ...scene, table: { ...table, prompt: text } } : scene, moves, buttons, cancel),
  };
  return scene;
}
