import pickle
import subprocess
import sys

import pytest

import libgames

gymnasium = pytest.importorskip("gymnasium")
checker = pytest.importorskip("gymnasium.utils.env_checker")
Env = libgames.gymnasium.Env


def play(env, seed):
    _, info = env.reset(seed=seed)
    rewards, terminated, truncated = [], False, False
    while not (terminated or truncated):
        assert env.game.to_move == env.seat
        assert (info["action_mask"] == env.action_masks()).all()
        seen, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
        assert seen in env.observation_space and seen.tobytes() == env.game.observe(env.seat)
        rewards.append(reward)
    last = env.game.mask() if truncated else bytes([1] * env.game.index_count)
    assert info["action_mask"].tobytes() == last == env.action_masks().tobytes()
    return rewards, terminated, truncated


@pytest.mark.filterwarnings("error", "ignore:.*not having a spec")
def test_check_env(spec):
    checker.check_env(Env(spec, render_mode="ansi"), skip_render_check=False)


def test_the_last_reward_is_the_score(spec):
    env = Env(spec)
    rewards, terminated, truncated = play(env, seed=1)
    assert (terminated, truncated) == (True, False)
    assert rewards == [0] * (len(rewards) - 1) + [env.game.scores[0]]
    with pytest.raises(libgames.Error, match="reset"):
        env.step(0)


@pytest.mark.parametrize("seating", [{"bots": {0: "hard"}}, {"bots": "hard", "seat": 1}])
def test_bots_fill_the_other_seats(seating):
    env = pickle.loads(pickle.dumps(Env("ttt", **seating)))
    assert env.seat == 1 and play(env, seed=1)[0][-1] == -1


@pytest.mark.parametrize("options", [
    {"bots": {}}, {"bots": {0: "hard", 1: "hard"}}, {"bots": {0: "hard"}, "seat": 0}, {"seat": 2},
    {"bots": "easy"}, {"render_mode": "rgb_array"}, {"mask_in_observation": True}, {"players": 2},
    {"words": ["planet"]}])
def test_a_bad_table_is_refused(options):
    with pytest.raises(libgames.Error):
        Env("ttt", **options)


def test_an_illegal_action_loses_and_one_outside_the_space_raises():
    env = Env("ttt")
    env.reset(seed=1)
    env.step(4)
    with pytest.raises(libgames.Error, match="from 0 to 8"):
        env.step(9)
    _, *outcome, info = env.step(4)
    assert outcome == [-1, True, False] and info["illegal"] == "That cell is taken"


def test_an_endless_game_is_cut_off_where_a_batch_does_it():
    endless = "battleship(players=1,width=3,height=1,fleet=2,repeats=true)"
    rewards, terminated, truncated = play(Env(endless), seed=1)
    assert (terminated, truncated, any(rewards)) == (False, True, False)
    batch = libgames.Batch(endless, 1)
    batch.reset()
    assert [batch.step([0]).ended[0] for _ in rewards][-2:] == [0, 2]


def test_a_cut_off_on_a_bots_turn_waits_for_the_agents(monkeypatch):
    monkeypatch.setattr("libgames._episode.MAX_BATCH_MOVES", 2)
    env = Env("ttt", seat=1)
    assert play(env, seed=1) == ([0], False, True)
    assert env.game.moves == 3 and env.action_masks().sum() == 6


def test_bots_that_never_give_the_turn_back_are_stopped(monkeypatch):
    monkeypatch.setattr("libgames.gymnasium._MOST_MOVES", 1)
    monkeypatch.setattr("libgames._episode.MAX_BATCH_MOVES", 1)
    env = Env("ttt")
    env.reset()
    *_, truncated, info = env.step(4)
    assert truncated and env.game.moves == 1 and info["action_mask"].all()


def test_resets_go_on_to_new_deals_and_a_seed_repeats_them():
    def deals(seed):
        return [env.reset(seed=each)[0].tobytes() for each in (seed, None, None)]

    env = Env("bang")
    assert deals(1) == deals(1) and len({*deals(1), *deals(None)}) == 6


def test_no_step_changes_the_arrays_of_another():
    env = Env("ttt")
    seen, info = env.reset(seed=1)
    env.step(4)
    assert seen.sum() == 1 and info["action_mask"].all()


@pytest.mark.filterwarnings("error")
def test_every_game_has_an_id():
    games = set()
    for name in [each for each in gymnasium.registry if each.startswith("libgames/")]:
        env = gymnasium.make(name).unwrapped
        checker.check_env(env, skip_render_check=True)
        games.add(env.game.game)
    assert games == {"ttt", "mnk", "hangman", "battleship", "bang"}


@pytest.mark.parametrize("imports, prefix", [
    ("gymnasium, libgames", ""), ("libgames, gymnasium", ""), ("gymnasium", "libgames:"),
    ("libgames.gymnasium, gymnasium", ""),
    ("libgames, sys, importlib.util; assert importlib.util.find_spec('gymnasium');"
     "assert not {'numpy', 'gymnasium'} & set(sys.modules); import gymnasium", "libgames:")])
def test_the_ids_are_there_whatever_the_order_of_imports(imports, prefix):
    subprocess.run([sys.executable, "-W", "error::UserWarning", "-c",
                    f"import {imports}; gymnasium.make('{prefix}libgames/Bang-v0');"
                    "assert 'libgames' not in repr(gymnasium.__spec__.loader)"], check=True)


@pytest.mark.parametrize("name, options, spec", [
    ("Bang", {"players": 5, "dodge_city": True}, "bang(players=5,dodge_city=true)"),
    ("FourInARow", {"width": 8}, "mnk(width=8,height=6,line=4,gravity=true)"),
    ("Battleship", {"fleet": [3, 2]}, "battleship(fleet=3;2)")])
def test_keywords_are_options(name, options, spec):
    env = gymnasium.make(f"libgames/{name}-v0", **options)
    assert env.unwrapped.game.spec == libgames.State(spec).spec


def test_keywords_add_to_a_spec_but_cannot_contradict_it_or_hold_two_options():
    assert Env("bang(players=5)", open=True).game.spec.startswith("bang(players=5,open=true")
    for spec, players in ("bang(players=5)", 4), ("bang", "5,open=true"):
        with pytest.raises(libgames.Error, match="players"):
            Env(spec, players=players)


def test_any_spec_can_be_given_an_id():
    libgames.gymnasium.register("Solo-v0", "battleship(players=1)", width=6)
    assert gymnasium.make("Solo-v0").action_space.n == 60
    assert gymnasium.make_vec("Solo-v0", 2, height=7).single_action_space.n == 42


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("trainer, types", [
    ("rllib", {"observations": "float32", "action_mask": "float32"}),
    ("tianshou", {"obs": "uint8", "mask": "bool"}),
    ("torchrl", {"observation": "float32", "action_mask": "bool"})])
def test_the_mask_is_where_a_trainer_looks(trainer, types):
    key, mask_key = types
    env = gymnasium.make("libgames/Bang-v0", mask_in_observation=trainer)
    checker.check_env(env.unwrapped, skip_render_check=True)
    many = gymnasium.make_vec("libgames/Bang-v0", 3, mask_in_observation=trainer)
    for each in many, env:
        seen, info = each.reset(seed=1)
        assert {name: array.dtype for name, array in seen.items()} == types
        assert seen in each.observation_space and (seen[mask_key] == info["action_mask"]).all()
    assert seen[key].tolist() == list(env.unwrapped.game.observe(0))


def test_hangman_deals_from_the_words_given():
    env = Env("hangman", words=iter(["zyzzyvas"]))
    for _ in range(2):
        env.reset()
        assert [env.step(ord(letter) - ord("a"))[1] for letter in "zyvas"] == [0, 0, 0, 0, 1]
