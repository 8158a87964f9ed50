"""Python's calls, each beside C's, a trivial call, and making the objects that it returns."""

import functools
import itertools
import marshal
import os
import time
from typing import Any, Callable

import libgames
import numpy
from bench import MOVE_CAP, Bench, Position, Rows
from in_c import ROWS as C_ROWS, SIMULATIONS
from libgames import Bot, Record, State

STEPS = 200  # As in calls.c.
SEEDS = itertools.count()
RANDOM, NORMAL = Bot("random"), Bot("normal")
HARD = Bot(f"hard(simulations={SIMULATIONS})")


@functools.cache
def view_of(state_of: Bench, number: int) -> dict[str, Any]:
    at = next(at for at in state_of.positions if id(at) == number)
    return at.state.view(at.seat)


def undo(_: Bench, at: Position) -> None:
    at.record.apply(at.move)
    at.record.undo()


# For each row, the calls of calls.c that do its work, and the call itself.
CALLS: dict[str, tuple[str, Callable[[Bench, Position], object]]] = {
    "new": ("new", lambda b, at: State(b.spec, next(SEEDS), (), b.words)),
    "spec": ("spec", lambda b, at: at.state.spec),
    "playout": ("playout", lambda b, at: at.state.clone().playout(next(SEEDS), MOVE_CAP)),
    "legal": ("legal", lambda b, at: at.state.legal()),
    "indexes": ("legal", lambda b, at: at.state.indexes()),
    "apply": ("parse clone", lambda b, at: at.state.clone().apply(at.move)),
    "index": ("index", lambda b, at: at.state.move_at(at.state.index_of(at.move))),
    "view": ("view", lambda b, at: at.state.view(at.seat)),
    "read": ("read", lambda b, at: State.from_view(view_of(b, id(at)), next(SEEDS), b.words)),
    "key": ("key", lambda b, at: at.state.key(at.seat)),
    "observe": ("observe", lambda b, at: at.state.observe(at.seat)),
    "mask": ("mask", lambda b, at: at.state.mask()),
    "overview": ("overview", lambda b, at: at.state.overview(at.seat)),
    "label": ("label", lambda b, at: at.state.label(at.move)),
    "story": ("story", lambda b, at: at.record.story(at.seat)),
    "save": ("save", lambda b, at: str(at.record)),
    "load": ("load", lambda b, at: Record.parse(at.text, b.words)),
    "events": ("events", lambda b, at: at.record.events(at.seat)),
    "undo": ("undo", undo),
    "resample": ("resample", lambda b, at: at.state.clone().resample(at.seat, next(SEEDS))),
    "random": ("random", lambda b, at: RANDOM.choose(at.state, next(SEEDS))),
    "normal": ("normal", lambda b, at: NORMAL.choose(at.state, next(SEEDS))),
    "evaluate": ("evaluate", lambda b, at: HARD.evaluate(at.state, next(SEEDS))),
    "beliefs": ("beliefs", lambda b, at: HARD.beliefs(at.state, at.seat, next(SEEDS))),
}
OWN_FAMILIES = {"legal": "moves", "indexes": "moves", "apply": "moves"}


def maker(result: object) -> Callable[[], object]:
    """The quickest way that Python has to make such a result."""
    if isinstance(result, (State, Record, int, type(None))):
        return object
    if isinstance(result, list) and result and isinstance(result[0], (str, int)):
        return result.copy  # Names can be made once.
    if isinstance(result, list) and result and isinstance(result[0], tuple):
        result = [tuple(item) for item in result]
    return functools.partial(marshal.loads, marshal.dumps(result))  # type: ignore[arg-type]


def compare(name: str, bench: Bench) -> tuple[float, float]:
    in_c, call = CALLS[name]
    makers = {id(at): maker(call(bench, at)) for at in bench.positions}
    return (bench.python(functools.partial(call, bench)),
            bench.python(lambda at: makers[id(at)]()) + sum(map(bench.c, in_c.split())))


def unseeded(bench: Bench) -> tuple[float, float]:
    return (bench.python(lambda at: State(bench.spec, None, (), bench.words)),
            bench.python(lambda at: os.urandom(8)) + bench.c("new"))


def steps(call: str, rows: int, bench: Bench) -> tuple[float, float]:
    batch = libgames.Batch(bench.spec, rows, words=bench.words)
    dice, step, chosen = numpy.random.default_rng(1), batch.reset(1), []
    for _ in range(STEPS):
        chosen.append((step.masks * dice.integers(1, 256, step.masks.shape, "uint8")).argmax(1))
        step = batch.step(chosen[-1])
    start = time.thread_time()
    batch.reset(1)
    for indexes in chosen:
        batch.step(indexes)
    middle = time.thread_time()
    for _ in chosen:
        tuple(map(numpy.empty_like, step))
    return middle - start, time.thread_time() - middle + bench.c(call)


BASELINE = "C, a call, the objects"
ROWS: Rows = {
    **{name: (OWN_FAMILIES.get(name) or C_ROWS[name][0], BASELINE, functools.partial(compare, name))
       for name in CALLS},
    "unseeded": ("start", "C, the system's random bytes", unseeded),
    "step": ("batches", BASELINE, functools.partial(steps, "step", 64)),
    "step1": ("batches", BASELINE, functools.partial(steps, "step1", 1)),
}
