import pytest

import libgames

gymnasium = pytest.importorskip("gymnasium")
np = pytest.importorskip("numpy")
VectorEnv = libgames.gymnasium.VectorEnv
wrappers = gymnasium.wrappers.vector

MODES = ["NextStep", "SameStep", "Disabled"]
ENDLESS = "battleship(players=1,width=3,height=1,fleet=2,repeats=true)"


def choose(info, random):
    return (info["action_mask"] * (1 + random.random(info["action_mask"].shape))).argmax(axis=1)


def test_each_row_shows_its_game_up_to_the_last_observation(spec):
    seat = libgames.State(spec).players - 1
    env, random = VectorEnv(spec, 4, bots="random", seat=seat), np.random.default_rng(1)
    _, info = env.reset(seed=1)
    ends, was_over = 0, np.zeros(4, bool)
    while ends < 8:
        seen, rewards, terminated, truncated, info = env.step(choose(info, random))
        assert seen in env.observation_space and not truncated.any()
        assert not (terminated & was_over).any()
        for row in range(4):
            game = env.batch.state(row)
            assert seen[row].tobytes() == game.observe(seat)
            assert (rewards[row], terminated[row]) == (game.scores[seat], game.over)
            mask = info["action_mask"][row]
            assert mask.all() if game.over else mask.tobytes() == game.mask()
        assert (env.action_masks() == info["action_mask"]).all()
        ends, was_over = ends + terminated.sum(), terminated


def plain(value):
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, (list, tuple)) or getattr(value, "dtype", None) == object:
        return [plain(each) for each in value]
    return (value.tolist(), value.dtype) if isinstance(value, np.ndarray) else value


@pytest.mark.parametrize("trainer", [None, "tianshou"])
@pytest.mark.parametrize("mode", MODES)
def test_it_steps_as_gymnasiums_own_does_even_with_illegal_actions(mode, trainer):
    if mode != "NextStep" and not hasattr(gymnasium.vector, "AutoresetMode"):
        pytest.skip("Gymnasium 1.0 has one mode")
    given = {} if mode == "NextStep" else {"autoreset_mode": gymnasium.vector.AutoresetMode(mode)}
    game = {"words": ["zyzzyvas"], "tries": 3, "mask_in_observation": trainer}
    ours = gymnasium.make_vec("libgames/Hangman-v0", 5, **given, **game)
    theirs = gymnasium.make_vec("libgames/Hangman-v0", 5, "sync", given, **game)
    assert isinstance(ours, VectorEnv) and ours.observation_space == theirs.observation_space
    assert ours.metadata.get("autoreset_mode") == theirs.metadata.get("autoreset_mode", mode)
    pair = [wrappers.DictInfoToList(env) for env in (ours, theirs)]
    assert plain(pair[0].reset(seed=1)) == plain(pair[1].reset(seed=1))
    random, rewards = np.random.default_rng(1), set()
    for _ in range(300):
        actions = random.choice([25, 24, 21, 0, 18, 1, 2, 3], 5)
        steps = [env.step(actions) for env in pair]
        assert plain(steps[0]) == plain(steps[1])
        rewards.update(steps[0][1])
        if mode == "Disabled" and (ended := steps[0][2]).any():
            with pytest.raises(libgames.Error, match="reset it"):
                ours.step(actions)
            mine, other = (env.reset(options={"reset_mask": ended})[0] for env in pair)
            assert plain(mine) == plain(other)
    assert rewards == {-1, 0, 1}


def test_a_game_that_is_cut_off_shows_its_legal_actions():
    solo = VectorEnv(ENDLESS, 1)
    solo.reset(seed=1)
    for _ in range(10_000):
        _, reward, terminated, truncated, info = solo.step([0])
    assert (reward[0], terminated[0], truncated[0]) == (0, False, True)
    assert info["action_mask"].tobytes() == solo.batch.state(0).mask()
    assert not solo.step([0])[3][0] and solo.batch.state(0).moves == 0


@pytest.mark.parametrize("actions", [[0, 9], [0, -1], [0, libgames.IDLE], [0, libgames.RESTART],
                                     [0, 2**32], [0], [0.0, 1.0]])
def test_an_action_outside_the_space_raises_and_changes_nothing(actions):
    env = VectorEnv("ttt", 2)
    with pytest.raises(libgames.Error, match="reset"):
        env.step([0, 0])
    env.reset()
    with pytest.raises(libgames.Error, match="from 0 to 8|actions must"):
        env.step(actions)
    assert env.action_masks().all()


def test_seeds():
    def deals(seed):
        return [env.reset(seed=each)[0].tobytes() for each in (seed, None)]

    env = VectorEnv("bang", 2)
    assert deals(1) == deals(1) and deals([1, 2]) == deals([1, 2])
    assert len({*deals(1), *deals([None, None]), *deals(2), *deals([1, 2])}) == 8
    assert len({row.tobytes() for seed in (1, 2) for row in env.reset(seed=seed)[0]}) == 4
    for bad in [{"seed": [1]}, {"seed": [1, None]}, {"options": {"reset_mask": [0, 1]}},
                {"seed": 1, "options": {"reset_mask": np.array([True, False])}}]:
        with pytest.raises(libgames.Error):
            env.reset(**bad)


def test_the_bots_play_anew_after_an_illegal_action():
    env, replies = VectorEnv("ttt", 1, bots="random"), set()
    env.reset(seed=1)
    for _ in range(20):
        replies.add(env.step([4])[0].tobytes())
        assert env.step([4])[4]["illegal"][0] == "That cell is taken"
        env.step([4])
    assert len(replies) > 4


@pytest.mark.filterwarnings("error")
def test_under_gymnasiums_wrappers():
    env = gymnasium.make_vec("libgames/TicTacToe-v0", 8, bots="hard", render_mode="ansi")
    env = counted = wrappers.RecordEpisodeStatistics(env)
    env = wrappers.DtypeObservation(wrappers.FlattenObservation(env), np.float32)
    env = wrappers.NormalizeReward(wrappers.ClipReward(wrappers.NormalizeObservation(env), -1, 1))
    random, (_, info) = np.random.default_rng(1), env.reset(seed=1)
    for _ in range(30):
        *_, info = env.step(choose(info, random))
    assert set(counted.return_queue) == {-1, 0} and set(counted.length_queue) == {3, 4, 5}
    assert env.render()[7] == env.unwrapped.batch.state(7).text(0)


def test_the_mask_of_a_game_that_is_cut_off_is_never_a_bots():
    env, turns = VectorEnv("bang", 1, bots="random"), set()
    for seed in range(20):
        env.reset(seed=seed)
        view = env.batch.state(0).view("everything")
        env.batch.load(0, libgames.State.from_view({**view, "moves": 9_999}))
        *_, truncated, info = env.step([env.batch.state(0).indexes()[-(seed % 2)]])
        game, mask = env.batch.state(0), info["action_mask"]
        assert truncated[0] and (mask.tobytes() == game.mask() if game.to_move == 0 else mask.all())
        turns.add(game.to_move == 0)
    assert turns == {True, False}
