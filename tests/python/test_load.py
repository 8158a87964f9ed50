"""Games from outside. Each test has a process of its own, since a game stays loaded."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

PRELUDE = """
import copy, os, pathlib, pickle, shutil, libgames

def games():
    return [game["name"] for game in libgames.catalog()["games"]]

def refusal(call, *arguments, kind=libgames.Error):
    before = games()
    try:
        call(*arguments)
    except kind as fault:
        assert games() == before
        return str(fault)
    raise AssertionError("It was not refused")
"""


@pytest.fixture
def run(tmp_path):
    if "PROGRAM_DIR" not in os.environ:
        pytest.skip("PROGRAM_DIR does not say where the games are")
    programs = Path(os.environ["PROGRAM_DIR"])
    for file in [*programs.glob("*.so"), *programs.parent.glob("tests/python/*.so")]:
        shutil.copy(file, tmp_path)

    def run(code):
        done = subprocess.run([sys.executable, "-c", PRELUDE + textwrap.dedent(code)],
                              cwd=tmp_path, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
    return run


def test_a_loaded_game_works_like_a_built_in_one(run):
    run("""
        assert "nim" in refusal(libgames.State, "nim")
        assert libgames.load("nim.so") == "nim"
        assert libgames.load(pathlib.Path("liars_dice.so")) == "liars_dice"
        for spec in ["nim(heaps=2;6;7)", "liars_dice(players=3)"]:
            record = libgames.Record(libgames.State(spec, 1))
            while not (state := record.state).over:
                assert pickle.loads(pickle.dumps(state)) == copy.deepcopy(state) == state
                seen = state.view(state.to_move)
                assert libgames.State.from_view(seen).view(state.to_move) == seen
                record.apply(libgames.Bot("random").choose(state, state.moves))
            assert max(state.scores) == 1 and record.story(0, "fr")
            assert libgames.Record.parse(str(record)).state == state
            assert pickle.loads(pickle.dumps(record)) == record

            batch = libgames.Batch(spec, 8, 1, bots={1: "random"})
            step, ended = batch.reset(), 0
            for _ in range(200):
                step = batch.step(step.masks.argmax(axis=1))
                ended += step.ended.sum()
            assert ended > 0 and batch.state(0).spec == state.spec
    """)


def test_the_catalogue_lists_a_game_once_and_in_any_voice(run):
    run("""
        voice, built_in = libgames.Voice("fr"), games()
        os.symlink("nim.so", "link.so")
        for path in ["./nim.so", "nim.so", os.path.abspath("nim.so"), "link.so"]:
            assert libgames.load(path) == "nim"
        assert games() == built_in + ["nim"]
        assert libgames.catalog(voice) == libgames.catalog("fr") != libgames.catalog()
    """)


@pytest.mark.parametrize("adapter, code", [("gymnasium", """
        env = libgames.gymnasium.Env(libgames.load("liars_dice.so"), bots="random")
        (seen, info), done = env.reset(seed=1), False
        while not done:
            assert seen in env.observation_space
            seen, reward, done, _, info = env.step(info["action_mask"].argmax())
        assert env.game.over and abs(reward) == 1
    """), ("pettingzoo", """
        env = libgames.pettingzoo.env(libgames.load("nim.so"))
        env.reset(seed=1)
        for agent in env.agent_iter():
            seen, reward, done, _, _ = env.last()
            assert seen in env.observation_space(agent)
            env.step(None if done else seen["action_mask"].argmax())
        assert env.game.scores == [-1, 1]
    """)], ids=["gymnasium", "pettingzoo"])
def test_an_adapter_plays_a_loaded_game(run, adapter, code):
    pytest.importorskip(adapter)
    run(code)


def test_a_refusal_names_its_cause_and_changes_nothing(run):
    run("""
        libgames.load("nim.so")
        shutil.copy("nim.so", "twin.so")
        pathlib.Path("notes.so").write_text("These are notes.")
        assert "absent.so" in refusal(libgames.load, "absent.so", kind=FileNotFoundError)
        refusal(libgames.load, None, kind=TypeError)
        for file, cause in [("notes.so", "Cannot load"), ("no_export.so", "GAMES_EXPORT"),
                            ("later_table.so", "later"), ("no_legal.so", "legal'"),
                            ("twin.so", "'nim'")]:
            message = refusal(libgames.load, file)
            assert file in message and cause in message.replace(file, ""), message
        assert libgames.State("nim").legal()
    """)


def test_a_refused_file_loads_once_it_is_mended(run):
    run("""
        refusal(libgames.load, "no_legal.so")
        os.replace("nim.so", "no_legal.so")
        assert libgames.load("no_legal.so") == "nim"
    """)
