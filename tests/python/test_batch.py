import copy
import gc
import pickle
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pytest

from libgames import IDLE, Batch, Bot, Dictionary, Error, Record, State


def same(a, b):
    return all(np.array_equal(x, y) for x, y in zip(a, b))


def test_a_batch_matches_single_states(spec):
    batch = Batch(spec, 3, seed=1)
    step = batch.reset()
    assert [(array.shape, array.dtype) for array in step] == [
        ((3, batch.observation_size), "uint8"), ((3, batch.index_count), "uint8"), ((3,), "int8"),
        ((3, batch.players), "float32"), ((3,), "uint8")]
    random = np.random.default_rng(1)
    while not step.ended.any():
        states = [batch.state(row) for row in range(len(batch))]
        indexes = (step.masks * (1 + random.random(step.masks.shape))).argmax(axis=1)
        for row, state in enumerate(states):
            assert step.seats[row] == state.to_move
            assert step.observations[row].tobytes() == state.observe(state.to_move)
            assert step.masks[row].tobytes() == state.mask()
            state.apply(state.move_at(indexes[row]))
        step = batch.step(indexes)
        assert step.ended.tolist() == [state.over for state in states]
        assert step.rewards.tolist() == [state.scores for state in states]


def deals(batch):
    return [batch.state(row).key("everything") for row in range(len(batch))]


def play(batch, step, count):
    steps = [step]
    for _ in range(count):
        steps.append(batch.step(steps[-1].masks.argmax(axis=1)))
    return steps


def test_a_seeds_first_deals_never_change():
    batch = Batch("hangman", 2, seed=1)
    batch.reset()
    assert [batch.state(row).view("everything")["word"] for row in (0, 1)] == ["GRAVEL", "FLORAL"]


def test_each_reset_goes_on_to_new_deals():
    batch, seen = Batch("bang", 8, seed=1), set()
    for _ in range(20):
        step = batch.reset()
        assert not step.rewards.any() and not step.ended.any()
        seen.update(deals(batch))
        play(batch, step, 30)
    assert len(seen) == 20 * 8


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_a_seed_repeats_the_run_of_a_new_batch(spec, seed):
    def run(batch, first):
        return play(batch, first, 20) + play(batch, batch.reset(), 20)

    bots = {1: "random"} if Batch(spec, 1).players > 1 else {}
    new, used = Batch(spec, 3, seed, bots), Batch(spec, 3, 7, bots)
    expected = run(new, new.reset())
    for _ in range(2):
        assert all(map(same, run(used, used.reset(seed=seed)), expected))


@pytest.mark.parametrize("seed, fault", [(-1, Error), (2**64, Error), (1.5, TypeError)])
def test_a_bad_seed_changes_nothing(seed, fault):
    batch = Batch("ttt", 1)
    batch.reset()
    batch.step([4])
    with pytest.raises(fault):
        batch.reset(seed=seed)
    assert batch.step([0]).masks.sum() == 7


KEEPERS = {
    "array": lambda array: array, "slice": lambda array: array[1:][::2], "flat": np.ravel,
    "memoryview": memoryview, "subclass": np.ma.asarray, "dlpack": np.from_dlpack,
    "buffer": lambda array: np.frombuffer(array, "uint8"),
    "strided": np.lib.stride_tricks.as_strided,
}


@pytest.mark.parametrize("keep", KEEPERS.values(), ids=KEEPERS)
def test_nothing_changes_what_is_kept_of_a_step(keep):
    batch, random = Batch("ttt", 16, seed=0), np.random.default_rng(0)
    kept, copies = [], []
    step = batch.reset()
    for turn in range(40):
        if turn % 3:
            kept += map(keep, step)
            copies += map(np.array, kept[-5:])
        indexes = (step.masks * (1 + random.random(step.masks.shape))).argmax(axis=1)
        del step
        step = batch.reset() if turn % 10 == 9 else batch.step(indexes)
    del batch, step
    gc.collect()
    play(other := Batch("ttt", 16), other.reset(), 9)
    assert same(kept, copies)


def test_a_loop_takes_no_new_memory_and_kept_rewards_hold_no_other_array():
    batch = Batch("battleship", 256, seed=0)
    step, rewards = play(batch, batch.reset(), 3)[-1], []
    tracemalloc.start()
    try:
        for _ in range(20):
            step = batch.step(step.masks.argmax(axis=1))
            rewards.append(step.rewards)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < step.observations.nbytes


def test_a_step_shows_nothing_of_what_was_done_to_a_dropped_one(spec):
    def spoil(step, expected):
        assert same(step, expected)
        for array in step:
            array.fill(99)
            array.flags.writeable = False

    clean, batch = Batch(spec, 3, seed=1), Batch(spec, 3, seed=1)
    for _ in range(2):
        steps = play(clean, clean.reset(), 30)
        spoil(batch.reset(), steps[0])
        for before, after in zip(steps, steps[1:]):
            spoil(batch.step(before.masks.argmax(axis=1)), after)


def test_bots_play_their_seats():
    batch = Batch("ttt", 16, seed=0, bots={0: Bot("hard")})
    assert repr(batch) == "<Batch ttt count=16 bots={0: 'hard'}>"
    step, total = batch.reset(), 0
    for _ in range(10):
        assert (step.seats == 1).all()
        step = batch.step(step.masks.argmax(axis=1))
        assert (step.rewards[:, 1] <= 0).all()
        total += step.rewards[:, 0].sum()
    assert total > 0


@pytest.mark.parametrize("indexes", [
    [0, 1, 2], (0, 1, 2), range(3), np.arange(3, dtype="int32"), np.arange(3, dtype="uint8"),
    np.arange(3, dtype="uint64"), np.arange(3, dtype=">i4"), np.arange(3, dtype=">i8"),
    np.array([0, 9, 1, 9, 2, 9], "int32")[::2], np.array([2, 1, 0], "int32")[::-1],
    np.frombuffer(b"\0" + np.arange(3, dtype="int32").tobytes(), "int32", offset=1),
    np.array([0, 9, 1, 9, 2, 9], "int64")[::2], np.frombuffer(np.arange(3).tobytes(), int),
], ids=repr)
def test_indexes_are_any_row_of_integers(indexes):
    batch = Batch("ttt", 3)
    batch.reset()
    assert batch.step(indexes).masks.argmin(axis=1).tolist() == [0, 1, 2]


@pytest.mark.parametrize("indexes, words", [
    ([0, 4], "^Game 1, index 4: That cell is taken$"),
    ([0, 9], "Game 1, index 9"), ([-1, 0], "Game 0, index -1"),
    ([0, 2**32], "Game 1, index 4294967296"), ([0, -2**32], "Game 1"),
    (np.array([0, 2**63], "uint64"), "Game 1"), (np.array([0, 2**32 - 1], "uint32"), "Game 1"),
    (np.array([0, 2**32], ">i8"), "Game 1"), ([0, 2**70], "integers"),
    ([0], "shape"), ([0, 0, 0], "shape"), ([[0, 0]], "shape"), (0, "shape"), (None, "shape"),
    (np.zeros(1, "int32"), "shape"), ([0.0, 1.0], "integers"), ([True, False], "integers"),
    (["0", "1"], "integers"),
], ids=repr)
def test_a_wrong_array_changes_nothing(indexes, words):
    batch = Batch("ttt", 2)
    batch.reset()
    step = batch.step([4, 4])
    before = step.copy()
    with pytest.raises(Error, match=words):
        batch.step(indexes)
    assert same(step, before) and batch.state(0).moves == 1
    assert batch.step([0, 1]).masks.sum() == 2 * 7


@pytest.mark.parametrize("call, words", [
    (lambda: Batch("chess", 1), "chess"),
    (lambda: Batch("ttt", 0), "1.?048.?576"),
    (lambda: Batch("ttt", -1), "1.?048.?576"),
    (lambda: Batch("ttt", 2**64 + 1), "1.?048.?576"),
    (lambda: Batch("ttt", 1, bots={2: "hard"}), "seat"),
    (lambda: Batch("ttt", 1, bots={1: "easy"}), "easy"),
    (lambda: Batch("ttt", 1, bots={0: "hard", 1: "hard"}), "leave a seat"),
    (lambda: Batch("ttt", 1).step([0]), "reset"),
    (lambda: Batch("ttt", 1).state(1), "row"),
])
def test_a_bad_batch_is_refused(call, words):
    with pytest.raises(Error, match=words):
        call()


def test_nothing_done_to_an_array_frees_the_batchs_memory():
    batch = Batch("ttt", 1000)
    step = batch.reset()
    for array in step:
        with pytest.raises(ValueError):
            array.resize(1, refcheck=False)
    step.masks.fill(0)
    assert batch.step([0] * 1000).masks.sum() == 8000


@pytest.mark.parametrize("duplicate", [copy.copy, pickle.dumps])
def test_a_batch_says_that_it_cannot_be_copied(duplicate):
    with pytest.raises(TypeError, match="each worker"):
        duplicate(Batch("ttt", 1))


def test_a_step_releases_the_gil():
    batch = Batch("bang", 64, seed=0, bots=dict.fromkeys([1, 2, 3], "normal"))
    step = batch.reset()
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: go.wait() and ran.append(True))
    other.start()
    interval = sys.getswitchinterval()
    # The other thread now runs only if this one lets go, which NumPy does not for so few items.
    sys.setswitchinterval(1000)
    try:
        go.set()
        for _ in range(2000):
            step = batch.step([bytes(mask).index(1) for mask in step.masks])
            if ran:
                break
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_threads_that_share_a_batch_take_turns():
    batch = Batch("ttt", 50000)
    batch.reset()
    threads = [threading.Thread(target=batch.step, args=(np.full(50000, cell),))
               for cell in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (batch.step(np.full(50000, 8)).masks.sum(axis=1) == 4).all()


FINALIZERS = """
import faulthandler, gc
from libgames import IDLE, Batch, Error, State
faulthandler.dump_traceback_later(20, exit=True)
batch, seen = Batch("ttt", 2, records=True), []
gc.callbacks.append(lambda *_: seen.append(batch.state(0)))
gc.set_threshold(1)

class Curious(State):
    def __repr__(self):
        return repr(batch.state(0))

for call in [lambda: batch.step([0, 0]), batch.reset, batch.observe, lambda: batch.step([9, 9]),
             lambda: batch.load(0, Curious("hangman")), lambda: batch.record(0),
             lambda: batch.copy_rows(0, 0, Batch("ttt", 1))]:
    try:
        call()
    except Error:
        pass
gc.collect()
assert seen
"""


def test_a_finalizer_may_use_a_batch_in_the_middle_of_any_of_its_calls():
    subprocess.run([sys.executable, "-c", FINALIZERS], check=True)


def test_a_search_expands_every_move_of_a_state_in_one_step(spec):
    root = State(spec, seed=1)
    root.playout(seed=1, max_moves=3)
    indexes = root.indexes()
    nodes, leaves = Batch(spec, 2), Batch(spec, len(indexes) + 1, restart="never")
    nodes.reset(), leaves.reset()
    nodes.load(1, root)
    assert nodes.observe().masks[1].tobytes() == root.mask()
    leaves.copy_rows(range(len(leaves)), 1, nodes)
    step = leaves.step([*indexes, IDLE])
    assert leaves.state(len(indexes)) == root
    for row, index in enumerate(indexes):
        child = root.clone()
        child.apply(index)
        assert leaves.state(row) == child
        assert step.observations[row].tobytes() == child.observe(step.seats[row])


def test_an_ended_game_can_be_seen_and_kept():
    batch = Batch("ttt", 2, restart="next_step", records=True)
    batch.reset()
    for cell in 0, 3, 1, 4, 2:
        step = batch.step([cell, IDLE])
    assert (step.ended.tolist(), step.rewards[0].tolist()) == ([1, 0], [1, -1])
    assert step.observations[0].tolist() == [1, 1, 1] + [0] * 9 + [1, 1] + [0] * 5
    batch.copy_rows([0, 1], [1, 0])
    assert batch.record(1).history == ["0,0", "1,0", "0,1", "1,1", "0,2"]
    with pytest.raises(Error, match="Game 0, index 9"):
        batch.step([9, 9])
    assert batch.step([4, 9]).masks.sum(axis=1).tolist() == [8, 9]


def test_a_batch_deals_hangman_from_the_callers_words():
    batch = Batch("hangman", 20, seed=1, words=["quokka", "wombat"])
    gc.collect()
    before = deals(batch)
    step = batch.reset()
    assert deals(batch) == before
    play(batch, step, 30)
    assert {batch.state(row).view("everything")["word"] for row in range(20)} == {
        "QUOKKA", "WOMBAT"}
    batch.load(0, copy.deepcopy(batch.state(1)))
    batch.reset()
    batch.load(0, copy.deepcopy(Record(batch.state(1))).state)
    with pytest.raises(Error, match="one Dictionary"):
        batch.load(0, State("hangman", words=Dictionary(["quokka"])))


@pytest.mark.parametrize("call, words", [
    (lambda batch: batch.load(0, State("hangman")), "<State hangman.* is not the batch's"),
    (lambda batch: batch.load(2, State("ttt")), "row"),
    (lambda batch: batch.copy_rows([0, 0], [1, 1]), "at most once"),
    (lambda batch: batch.copy_rows([0], [2**32]), "from 0 to 1"),
    (lambda batch: batch.copy_rows([0], [0, 1]), "shape"),
    (lambda batch: batch.copy_rows([True, False], [0, 1]), "integers"),
    (lambda batch: batch.copy_rows(0, 0, Batch("ttt", 1)), "reset"),
    (lambda batch: batch.record(0), "no records"),
    (lambda batch: Batch("ttt", 1, restart="later"), "'never'"),
    (lambda batch: Batch("ttt", 1, words=["quokka"]), "Only hangman"),
])
def test_a_bad_call_on_rows_is_refused(call, words):
    batch = Batch("ttt", 2)
    batch.reset()
    with pytest.raises(Error, match=words):
        call(batch)
