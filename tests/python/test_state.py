import contextlib
import copy
import gc
import inspect
import json
import pickle
import sys
import threading
from random import Random

import pytest

from libgames import Bot, Dictionary, Error, Record, State, Voice, catalog, languages


def under_way(spec):
    state = State(spec, seed=1)
    state.playout(seed=2, max_moves=3)
    return state


def test_a_game_is_played_by_names():
    state = State("ttt")
    assert (state.game, state.spec, state.players, state.to_move) == ("ttt", "ttt", 2, 0)
    assert repr(state) == "<State ttt moves=0 to_move=0>"
    for move in ["0,0", "1,0", "0,1", "1,1", "0,2"]:
        assert not state.over and state.scores == [0, 0]
        state.apply(move)
    assert (state.over, state.to_move, state.scores, state.legal()) == (True, None, [1, -1], [])
    assert repr(state) == "<State ttt moves=5 scores=[1.0, -1.0]>"


def test_a_bot_plays_to_the_end_and_the_view_agrees(spec):
    state, bot = State(spec, seed=1), Bot("normal")
    while not state.over:
        assert state.legal() == state.view(state.to_move)["legal"]
        state.apply(bot.choose(state, seed=state.moves))
    assert state.view()["winners"] == [seat for seat, won in enumerate(state.scores) if won == 1]


def test_a_seed_fixes_the_deal_and_none_draws_one():
    assert State("bang", 2**64 - 1) == State("bang", 2**64 - 1) != State("bang", 2**32 - 1)
    assert State("bang") != State("bang")


@pytest.mark.parametrize("duplicate", [
    State.clone, copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
def test_a_copy_is_equal_and_independent(spec, duplicate):
    state = under_way(spec)
    twin = duplicate(state)
    assert twin == state
    twin.playout(seed=3)
    assert twin != state
    state.playout(seed=3)
    assert twin == state


@pytest.mark.parametrize("viewer", [0, None, "everything"])
def test_a_view_makes_a_state(spec, viewer):
    view = under_way(spec).view(viewer)
    assert view["viewer"] == viewer
    for form in view, json.dumps(view), json.dumps(view).encode():
        assert State.from_view(form, seed=3).view(viewer) == view


def test_secrets_are_dealt_from_the_seed():
    state = under_way("bang")
    view = state.view(0)
    assert State.from_view(view, 3) == State.from_view(view, 3) != State.from_view(view, 4)
    other = state.clone()
    other.resample(0, seed=5)
    assert other.key(0) == state.key(0) and other.key("everything") != state.key("everything")


def test_a_text_longer_than_the_first_buffer_comes_whole():
    state = State("battleship(width=26,height=26)", seed=1)
    view = state.view(0)
    assert len(json.dumps(view)) > 16384 and view["legal"] == state.legal()


def test_indexes_go_there_and_back(spec):
    state = under_way(spec)
    legal = {index for index, allowed in enumerate(state.mask()) if allowed}
    assert legal == {state.index_of(move) for move in state.legal()}
    assert all(state.index_of(state.move_at(index)) == index for index in legal)


def test_the_layout_covers_the_observation(spec):
    state = under_way(spec)
    seen = state.observe(0)
    assert any(seen) and len(seen) == state.observation_size
    assert b"".join(seen[part.span] for part in state.layout.values()) == seen


def test_an_illegal_move_names_its_cause_and_changes_nothing():
    state = State("ttt")
    state.apply("1,1")
    before = state.clone()
    for call in state.apply, state.check, state.index_of:
        with pytest.raises(ValueError, match="^That cell is taken$") as caught:
            call("1,1")
    state.check("0,0")
    assert state == before
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), error.status, error.name) == (Error, 100, "cell_taken")
    assert error.text("fr") == "Cette case est déjà prise"


@pytest.mark.parametrize("call, name, words", [
    (lambda: State("chess"), "unknown_name", "chess"),
    (lambda: State("bang(players=9)"), "option_value", "players"),
    (lambda: State("ttt\0chess"), "syntax", "NUL"),
    (lambda: State("ttt\udcff"), "encoding", ""),
    (lambda: State("ttt", seed=-1), "argument", "seed"),
    (lambda: State("ttt", seed=2**64), "argument", "seed"),
    (lambda: State("bang", names=["x" * 65]), "name_too_long", ""),
    (lambda: State("ttt").view(2), "argument", "from 0 to 1, not 2"),
    (lambda: State("ttt").view(-2), "argument", "seat"),
    (lambda: State("ttt").view(2**32), "argument", "seat"),
    (lambda: State("ttt").view("all"), "argument", "'everything'"),
    (lambda: State("ttt").observe(2), "argument", "seat"),
    (lambda: State("ttt").apply("up"), "not_a_move", ""),
    (lambda: State("ttt").move_at(2**32), "not_a_move", "from 0 to 8"),
    (lambda: State("ttt").playout(max_moves=-1), "argument", "moves"),
    (lambda: State("ttt").rules("xx"), "unknown_name", "xx"),
    (lambda: State.from_view({"game": "ttt"}), "bad_view", ""),
    (lambda: Bot("easy"), "unknown_name", "easy"),
    (lambda: Voice(names=["x" * 65]), "name_too_long", ""),
])
def test_a_bad_value_is_refused(call, name, words):
    with pytest.raises(Error, match=words or ".") as caught:
        call()
    assert caught.value.name == name


@pytest.mark.parametrize("call", [
    lambda: State(None),
    lambda: State("ttt", seed=1.5),
    lambda: State("bang", names="Ann"),
    lambda: State("ttt").apply(4.0),
    lambda: State("ttt").apply(True),
    lambda: State("ttt").apply(),
    lambda: State("ttt").apply("1,1", "0,0"),
    lambda: State("ttt").apply("1,1", move="0,0"),
    lambda: State("ttt").view(seat=0),
    lambda: State("ttt").__init__("bang"),
    lambda: State("hangman", words="garden"),
    lambda: State("hangman", words=[7]),
    lambda: State("ttt").rules(Bot("random")),
    lambda: State.from_view(7),
    lambda: Bot("random").choose(Record(State("ttt"))),
    lambda: Record(Voice()),
])
def test_a_wrong_type_never_reaches_the_library(call):
    with pytest.raises(TypeError):
        call()


def test_a_bot_has_no_move_at_the_end():
    state = State("ttt")
    state.playout()
    with pytest.raises(Error) as caught:
        Bot("hard").choose(state)
    assert caught.value.name == "game_over"


@pytest.mark.parametrize("kind", [State, Record, Bot, Voice, Dictionary])
def test_an_object_that_was_never_made_does_no_harm(kind):
    blank, state, tried = kind.__new__(kind), State("ttt"), 0
    for name in set(dir(kind)) - set(dir(object)) | {"__repr__", "__str__", "__reduce__"}:
        for arguments in (), (0,), ("1,1",), (state,), (state, 0), (blank,), (blank, 0):
            tried += 1
            with contextlib.suppress(Exception):
                getattr(blank, name)(*arguments)
            with contextlib.suppress(Exception):
                getattr(Bot("hard"), name)(*arguments)
    assert tried > 0 and state == State("ttt")


class Named(State):
    def __init__(self, title):
        super().__init__("ttt")
        self.title = title


def test_a_subclass_keeps_its_type_and_its_attributes():
    state = Named("first")
    state.apply(move="1,1")
    twin = pickle.loads(pickle.dumps(state))
    assert (type(twin), twin.title, twin, type(state.clone())) == (Named, "first", state, Named)


def test_a_copy_of_a_subclass_shares_its_attributes_and_a_deep_copy_does_not():
    state = Named(["first"])
    state.itself = state
    shallow, deep = copy.copy(state), copy.deepcopy(state)
    assert (type(shallow), type(deep), shallow, deep) == (Named, Named, state, state)
    assert shallow.title is state.title and shallow.itself is state
    assert deep.title == state.title and deep.title is not state.title and deep.itself is deep


def test_every_public_name_has_a_docstring_and_its_signature():
    for kind in State, Record, Bot, Voice, Dictionary:
        for name in (name for name in dir(kind) if not name.startswith("_")):
            assert getattr(kind, name).__doc__, name
    assert str(inspect.signature(State("ttt").playout)) == "(seed=None, max_moves=1000000)"
    assert list(inspect.signature(State).parameters) == ["spec", "seed", "names", "words"]


def test_lists_of_moves_stay_right_as_games_take_turns_and_callers_spoil_them(spec):
    states, random = [State(spec, seed) for seed in range(3)], Random(1)
    for turn in range(400):
        state = states[turn // 25 % 3]
        names, indexes = state.legal(), state.indexes()
        assert names == state.view(state.to_move)["legal"]
        assert indexes == [index for index, allowed in enumerate(state.mask()) if allowed]
        if not state.over:
            twin, index = state.clone(), random.choice(indexes)
            twin.apply(twin.move_at(index))
            state.apply(index)
            assert (twin, twin.over) == (state, state.to_move is None)
        names.reverse()
        indexes.clear()


def test_an_index_is_refused_like_its_move():
    state = State("ttt")
    state.apply(4)
    for index, words in (4, "That cell is taken"), (9, "0 to 8, not 9"), (-1, "not -1"):
        with pytest.raises(Error, match=words):
            state.apply(index)
    record = Record(state)
    record.apply(0)
    assert record.history == ["0,0"]


def test_calls_keep_no_memory():
    def use():
        state, bot = State("hangman", 1, ["Ann"], ["quokka", "wombat"]), Bot("hard(simulations=2)")
        record = Record(state)
        record.apply(state.indexes()[0])
        bot.reason(state, bot.evaluate(state)[0], voice="fr"), bot.judge(state, "E")
        bot.beliefs(state, 0), bot.imagine(state, 0), bot.choose(state), state.legal()
        pickle.loads(pickle.dumps([state, record, bot, Voice("fr", ["Zoé"])]))
        State.from_view(state.view(0), words=["quokka"]), record.story(), record.events()
        state.layout, state.observe(0), state.scores, state._repr_html_(), catalog("fr")
        for call in state.apply, state.view, state.rules, State, Bot, Voice, Record.parse:
            with pytest.raises(Error):
                call("no such thing")

    def blocks_after(rounds):
        for _ in range(rounds):
            use()
        gc.collect()
        return sys.getallocatedblocks()

    # Python's own caches fill for a while, but a leak would go on in every round.
    counts = [blocks_after(300) for _ in range(5)]
    assert min(after - before for before, after in zip(counts, counts[1:])) < 150


def test_a_notebook_shows_a_spectators_view_as_text():
    page = State("bang", 1, names=["<b>Ann"])._repr_html_()
    assert page.startswith("<pre><b>&lt;State bang") and "&lt;b&gt;Ann" in page
    assert "QUOKKA" not in State("hangman(word=quokka)")._repr_html_().replace(" ", "")


def test_hangman_deals_from_the_callers_words_and_keeps_them():
    state = State("hangman(tries=2)", 1, words=iter(["Quokka", "wombat", "zéphyr"]))
    gc.collect()
    record = Record(state)
    for each in [state, state.clone(), pickle.loads(pickle.dumps(state)), record.replay(0),
                 copy.copy(record).state, Bot("hard").imagine(state, 0)]:
        assert Bot("hard").beliefs(each, 0)["words"] == 3
    words = Dictionary(["quokka", "wombat"])
    for make in (lambda seed: State("hangman", seed, words=words),
                 lambda seed: State.from_view(state.view(0), seed, words)):
        assert {make(seed).view("everything")["word"] for seed in range(20)} == set(words)
    given = State("hangman(word=maison)", words=words).view("everything")
    assert State.from_view(given, 1, words).view("everything")["word"] == "MAISON"


def test_a_file_of_words_skips_what_a_list_refuses():
    words = Dictionary.parse("wombat\r\ncat\r\nZéphyr\r\n".encode())
    assert (list(words), words.skipped, "zephyr" in words) == (["WOMBAT", "ZEPHYR"], 1, True)
    for call, cause in [
        (lambda: Dictionary(["wombat", "cat"]), "Word 1, 'cat', is not one word of 6 to 32"),
        (lambda: State("ttt", words=words), "Only hangman"),
        (lambda: State("hangman(difficulty=master)", words=words), "[Nn]o word"),
    ]:
        with pytest.raises(Error, match=cause):
            call()


def test_threads_may_share_a_bot():
    bot, state = Bot("hard(simulations=20)"), State("bang", seed=1)
    expected = [bot.choose(state, seed) for seed in range(10)]
    found = []
    threads = [
        threading.Thread(target=lambda: found.append([bot.choose(state, n) for n in range(10)]))
        for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [expected] * 3


def test_bots_and_voices_pickle():
    for thing, text in [(Bot("hard(simulations=5)"), "Bot('hard(simulations=5)')"),
                        (Voice("fr", ["Zoé"]), "Voice('fr', names=['Zoé'])")]:
        assert repr(pickle.loads(pickle.dumps(thing))) == text


def test_every_text_speaks_each_language(spec):
    state = under_way(spec)
    move, end = state.legal()[0], state.clone()
    end.playout(seed=1)
    for text in [state.rules, lambda lang: state.prompt(0, lang),
                 lambda lang: end.verdict(0, lang), lambda lang: json.dumps(catalog(lang))]:
        assert len({text(lang) for lang in languages()}) == len(languages()) >= 2
    assert state.label(move, "fr") and state.overview(0) in state.text(0)
    assert (state.verdict(), end.prompt(), str(state)) == ("", "", state.text(None))


def test_a_voice_names_seats_over_the_state():
    state = State("bang", seed=1, names=["Ann", "Bo"])
    voice = Voice("fr", [None, "Zoé"])
    assert [state.player_name(seat, voice) for seat in range(3)] == ["Ann", "Zoé", "Joueur 3"]
