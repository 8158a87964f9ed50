"""A child that is forked while another thread is inside the library must not wait for it."""

import os
import signal
import sys
import threading

import pytest

from libgames import IDLE, Batch, Bot, Error, State

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def child_passes(busy, check):
    """Forks at the moment when `busy` lets go of the GIL, since nothing else makes it."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    thread = threading.Thread(target=busy)
    thread.start()
    child = os.fork()
    if child == 0:
        signal.alarm(20)
        try:
            os._exit(not check())
        finally:
            os._exit(1)
    sys.setswitchinterval(interval)
    thread.join()
    return os.waitpid(child, 0)[1] == 0


def test_a_child_can_use_a_bot_that_was_thinking():
    bot, small = Bot("hard"), State("ttt")
    expected = bot.choose(small, 1)
    assert child_passes(lambda: bot.choose(State("bang", 1), 1),
                        lambda: bot.choose(small, 1) == expected)


def test_a_child_is_refused_a_batch_that_was_stepping_but_not_an_idle_one():
    busy, idle = Batch("bang", 1, 1, dict.fromkeys([1, 2, 3], "hard")), Batch("ttt", 1)
    idle.reset()

    def check():
        with pytest.raises(Error, match="forked"):
            busy.step([IDLE])
        return idle.step([4]).masks.sum() == 8

    busy.reset()
    assert child_passes(lambda: busy.reset(seed=2), check)
