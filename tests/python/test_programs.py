"""serve(), the examples and the manual, as processes."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from libgames import State

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True,
                          encoding="utf-8", timeout=300, **options)


def serve(choose, *states):
    views = "".join(json.dumps(state.view(0), ensure_ascii=False) + "\n" for state in states)
    return python("-c", f"import libgames; libgames.serve({choose})", input=views)


def test_serve_answers_each_view_but_the_last_of_a_game():
    end = State("ttt")
    end.playout()
    run = serve("lambda view: print('hm') or view['legal'][-1]", State("ttt"), end, State("ttt"))
    assert (run.returncode, run.stdout, run.stderr) == (0, "2,2\n2,2\n", "hm\nhm\n")


@pytest.mark.parametrize("answer", ["None", "''", r"'1,1\n0,0'"])
def test_serve_refuses_what_is_not_one_name(answer):
    run = serve(f"lambda view: {answer}", State("ttt"))
    assert (run.returncode, run.stdout) == (1, "")
    assert f"must return a move's name, not {answer}" in run.stderr


def test_only_a_batch_needs_numpy():
    run = python("-c", "import sys; sys.modules['numpy'] = None; from libgames import *\n"
                 "print(sum(State('ttt').mask())); Batch('ttt', 1)")
    assert run.stdout == "9\n" and "Batch needs NumPy" in run.stderr


def test_the_example_bot_beats_random_in_the_arena(arena):
    bot = shlex.join([sys.executable, str(ROOT / "examples/python/own_bot.py")])
    rows = subprocess.check_output([arena, "ttt", "--program", f"mine={bot}", "--bots",
                                    "mine,random", "--seeds", "1..20", "--csv", "-"], text=True)
    assert len(re.findall(r"^\d+,(mine;random,\d,0|random;mine,\d,1),", rows, re.M)) >= 15


def test_the_trainer_shows_progress_and_enters_the_arena(arena, tmp_path):
    run = python(ROOT / "examples/python/train_bang.py", "--rounds", 4, "--games", 5,
                 "--arena", arena, "--weights", "Jo's player", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    assert re.search(r"^ +\d+ +8192 +\d+ +[\d.]+%$", run.stdout, re.M)
    assert re.search(r"^trained .*%", run.stdout, re.M)


BLOCKS = re.findall(r"^```python\n(.*?)^```\n(?:\n```output\n(.*?)^```)?",
                    (ROOT / "docs/python.md").read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("code, output", BLOCKS, ids=range(len(BLOCKS)))
def test_the_manual_prints_what_it_says(code, output, tmp_path):
    for adapter in re.findall(r"gymnasium|pettingzoo", code):
        pytest.importorskip(adapter)
    run = python("-X", "utf8", "-c", code, cwd=tmp_path, input="")
    assert (run.returncode, run.stderr, run.stdout) == (0, "", output)
