// The first screen: the games under way, then a new game, its options and its seats.
import { asRefusal, request } from '../client/api.js';
import { art } from '../ui/art.js';
import { bound, button, choices, errorLine, radio, tick } from '../ui/controls.js';
import { cover } from '../boards/games.js';
import { h } from '../ui/dom.js';
import { t } from '../words/language.js';
import { optionField, presetField } from './options.js';
import { nameGivenTwice, placesOf, recallSetup, rememberSetup, setTable } from './setup.js';
import { askOfSeats, isOffered } from './seats.js';
import { myGames } from './my-games.js';
import { recordOpener } from '../review/open-record.js';
import { paceChoices } from '../seats/players.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Place } from './setup.js' */
/** @import { Catalog, Game, Screen } from '../types.js' */

const RETRY_MS = 1000;

/**
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {Screen}
 */
export function lobby(redraw, leaving) {
  const setup = recallSetup();
  const gamesUnderWay = myGames(redraw, leaving);
  const openRecord = recordOpener(redraw, leaving);
  /** @type {Game[]} */
  let games = [];
  let error = '';
  let starting = false;

  /** @type {(store: Record<any, any>, key: string | number) => (value: unknown) => void} */
  const into = (store, key) => (value) => {
    [store[key], error] = [value, ''];
    rememberSetup(setup, games);
    redraw();
  };

  /** Takes the complaint down once the server is back. */
  function awaitServer() {
    const isBack = () => ((error = error === t.noAnswer ? '' : error), redraw());
    const again = () => leaving.aborted || request('catalog').then(isBack, awaitServer);
    setTimeout(again, RETRY_MS);
  }

  /** @param {Game} game */
  async function start(game) {
    await askOfSeats(game, setup.options[game.name], redraw, true);
    const twice = nameGivenTwice(placesOf(setup, game));
    error = twice ? t.nameTwice(twice) : '';
    if (twice || starting) return redraw();
    starting = true;
    try {
      location.hash = await setTable(setup, game);
    } catch (failure) {
      const { message, status } = asRefusal(failure);
      [error, starting] = [message, false];
      if (status === 0) awaitServer();
      redraw();
    }
  }

  /** @type {(game: Game, checked: boolean) => Child} */
  const tile = ({ name, title, help }, checked) =>
    h(
      'label.tile',
      {},
      radio('game', name, checked, () => into(setup, 'game')(name)),
      h('span.box', {}, cover(name), h('strong', {}, title), h('small', {}, help)),
    );

  /** @type {(bots: Catalog['bots'], place: Place, index: number) => Child} */
  function seatRow(bots, { bot, key, name, invited }, index) {
    const naming = {
      name: `name${index}`,
      'aria-label': t.seatName(index + 1),
      placeholder: invited ? t.invited : key === 'me' ? t.yourName : name,
      disabled: invited,
      maxlength: 32,
      ...bound(invited ? '' : (setup.names[key] ?? ''), into(setup.names, key)),
    };
    const playing = {
      name: `player${index}`,
      'aria-label': t.seatPlayer(index + 1),
      ...bound(bot ?? '', into(setup.players, index)),
    };
    const kinds = [{ name: '', title: t.person }, ...bots];
    const options = kinds.map((kind) => h('option', { value: kind.name }, kind.title));
    return h(
      'li',
      { is: { bot } },
      art('icons', bot ? 'bot' : 'person'),
      h('input', naming),
      h('select', playing, options),
    );
  }

  /** @param {Catalog} catalog */
  function draw(catalog) {
    games = catalog.games;
    const game = games.find(({ name }) => name === setup.game) ?? games[0];
    const values = (setup.options[game.name] ??= {});
    askOfSeats(game, values, redraw);
    const places = placesOf(setup, game);
    const tiles = games.map((each) => tile(each, each === game));
    const fields = game.options.map((option) =>
      optionField(option, values, into(values, option.name)),
    );
    const presets = presetField(game, values, (preset) =>
      into(setup.options, game.name)({ ...preset }),
    );
    const bots = catalog.bots.filter(({ name }) => isOffered(game, name));
    const rows = places.map((place, index) => seatRow(bots, place, index));
    const paces = places.some((place) => place.bot) && paceChoices(setup.pace, into(setup, 'pace'));
    const company =
      places.filter((place) => !place.bot).length > 1 &&
      choices(
        { name: 'company', title: t.company },
        Object.entries(t.companies),
        setup.company,
        into(setup, 'company'),
      );
    const hints =
      places.some((place) => !place.bot) &&
      tick({ name: 'hints', ...t.hints.allow }, setup.hints, into(setup, 'hints'));
    const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), start(game));
    return h(
      'form.lobby',
      { onsubmit },
      h('h1', {}, t.welcome),
      h('p.lede', {}, t.lede),
      gamesUnderWay(catalog),
      h('div.tiles', { role: 'radiogroup', 'aria-label': t.game }, tiles),
      h(
        'div.paper.setup',
        {},
        h('section.options', {}, h('h2', {}, game.title), presets, fields, paces),
        h('section.options', {}, h('h2', {}, t.seats), h('ol.seat-list', {}, rows), company, hints),
        h('div.go', {}, errorLine(error), button('.primary.large', { type: 'submit' }, t.start)),
      ),
      openRecord(),
    );
  }

  return { draw };
}
