import pickle

import pytest

import libgames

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
    assert info["action_mask"].tobytes() == env.game.mask() == env.action_masks().tobytes()
    assert info["action_mask"].any() == truncated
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
    {"bots": "easy"}, {"render_mode": "rgb_array"}])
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
    assert truncated and env.game.moves == 1 and not info["action_mask"].any()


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
