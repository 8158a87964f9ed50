import copy

import pytest

import libgames

checks = pytest.importorskip("pettingzoo.test")
env = libgames.pettingzoo.env


# It warns of every observation that has a mask, and of an empty board.
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_api(spec):
    checks.api_test(env(spec), num_cycles=500)


def test_seed(spec):
    checks.seed_test(lambda: env(spec), num_cycles=100)


def test_each_agent_gets_its_score_and_no_other_mask(spec):
    table = env(spec, render_mode="ansi")
    table.reset(seed=1)
    totals = dict.fromkeys(table.agents, 0)
    table.action_space("player_0").seed(1)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        totals[agent] += reward
        assert not truncated and terminated == table.game.over
        assert [each for each in table.agents if table.observe(each)["action_mask"].any()] == (
            [] if terminated else [agent])
        sample = table.action_space("player_0").sample
        table.step(None if terminated else sample(seen["action_mask"]))
    assert list(totals.values()) == table.game.scores
    assert table.render() == table.game.text()


def test_an_illegal_action_changes_nothing():
    table = env("ttt")
    with pytest.raises(libgames.Error, match="reset"):
        table.step(4)
    table.reset()
    table.step(4)
    with pytest.raises(libgames.Error, match="That cell is taken"):
        table.step(4)
    assert (table.agent_selection, table.game.moves) == ("player_1", 1)


def test_a_game_that_is_cut_off_shows_the_movers_mask(monkeypatch):
    monkeypatch.setattr("libgames._episode.MAX_BATCH_MOVES", 1)
    table = env("ttt")
    table.reset()
    before, *_ = table.last()
    table.step(4)
    seen, _, terminated, truncated, _ = table.last()
    assert (terminated, truncated) == (False, True)
    assert seen["action_mask"].tolist() == [1, 1, 1, 1, 0, 1, 1, 1, 1]
    assert before["action_mask"].all() and before["observation"].sum() == 1


def test_resets_go_on_to_new_deals_and_a_seed_repeats_them():
    def deals(table, seed):
        return [table.reset(each) or table.game.key("everything") for each in (seed, None, None)]

    table = env("bang")
    twin = copy.deepcopy(table)
    assert len({*deals(table, None), *deals(twin, None)}) == 6
    assert deals(table, 1) == deals(twin, 1)


def test_hangman_deals_from_the_words_given():
    table = env("hangman", words=["zyzzyvas"], tries=1)
    table.reset()
    for letter in "zyvas":
        table.step(ord(letter) - ord("a"))
    assert table.rewards == {"player_0": 1} and "tries=1" in table.game.spec
