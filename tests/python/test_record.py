import gc
import json
import pickle
from pathlib import Path

import pytest

from libgames import Error, Record, State

GOLDEN = sorted((Path(__file__).parents[1] / "engine/golden").glob("*.txt"))


def played(spec, moves):
    record = Record(State(spec, seed=1))
    for _ in range(moves):
        record.apply(record.state.legal()[0])
    return record


def test_a_record_is_saved_and_read(spec):
    record = played(spec, 3)
    for again in Record.parse(str(record)), pickle.loads(pickle.dumps(record)):
        assert again == record and again.state == record.state
    assert record != played(spec, 2)


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_a_golden_record_leads_to_its_last_view(path):
    view = Record.parse(path.read_bytes()).state.view("everything")
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert (view["moves"], view["winners"]) == (expected["moves"], expected["winners"])


def test_a_record_says_who_played_and_what_was_not_their_choice():
    record = Record.parse('libgames 2\ngame ttt\nplayer 1 "Zoé"\nforfeit 0 move 3 "timeout"\n'
                          "opening 1\nmoves\n1,1\n0,0\n")
    assert (record.played_by, record.opening_moves) == (["", "Zoé"], 1)
    assert record.forfeits == [{"seat": 0, "moves": 2, "cause": "timeout"}]
    assert played("ttt", 3).forfeits == []


def test_moves_are_listed_replayed_and_undone():
    record = played("ttt", 3)
    assert repr(record) == "<Record ttt moves=3>"
    first, *_ = moves = record.history
    after_one = State("ttt", seed=1)
    after_one.apply(first)
    assert record.replay(1) == after_one
    with pytest.raises(Error) as caught:
        record.undo(4)
    assert caught.value.name == "record_too_short" and record.history == moves
    record.undo(2)
    assert record.history == [first] and record.moves == 1


def test_its_state_is_a_copy_that_outlives_it():
    record = played("ttt", 1)
    state = record.state
    state.apply(state.legal()[0])
    assert record.state.moves == 1
    del record
    gc.collect()
    assert state.moves == 2


def test_the_story_and_the_events_keep_secrets_and_can_be_resumed():
    record = played("battleship", 2)
    assert record.events(0)[0]["move"] == record.history[0]
    assert record.events(1)[0]["move"] is None
    story, events = record.story(0, "fr"), record.events(0)
    record.apply(record.state.legal()[0])
    assert story + record.story(0, "fr", since=2) == record.story(0, "fr") != story
    assert events + record.events(0, since=2) == record.events(0) != events
    with pytest.raises(Error, match="from 0 to 3"):
        record.story(since=4)


def test_a_bad_line_is_named():
    text = str(played("ttt", 1))
    line = text.count("\n") + 1
    with pytest.raises(Error, match=f"^line {line}") as caught:
        Record.parse(text + text.splitlines()[-1] + "\n")
    assert (caught.value.name, caught.value.line) == ("cell_taken", line)
