import pytest

import libgames


def test_moves_come_best_first_with_a_reason_and_a_cost():
    state = libgames.State("ttt")
    for move in "0,0", "1,0", "0,1", "1,1":
        state.apply(move)
    bot = libgames.Bot("search")
    moves = bot.evaluate(state, seed=1)
    assert moves[0] == libgames.Evaluation(move="0,2", value=1, proven=True, ends_in=1)
    assert sorted(each.move for each in moves) == state.legal()
    assert bot.reason(state, moves[0], voice="fr") == "Ce coup gagne."
    assert bot.judge(state, "2,2") == (("2,2", -1, True, 2), moves[0], 1)
    assert bot.judge(state, "0,2").cost == 0


def test_an_imagined_world_is_a_copy_with_the_same_view():
    state = libgames.State("bang(players=5)", seed=1)
    before = state.clone()
    world = libgames.Bot("hard").imagine(state, 0, seed=1)
    assert state == before and world != state
    assert world.view(0) == state.view(0)
    assert libgames.Bot("search").beliefs(state, 0) == {}


@pytest.mark.parametrize("spec", ["random", "normal"])
def test_bots_without_values_say_so(spec):
    bot, state = libgames.Bot(spec), libgames.State("hangman", seed=1)
    for call, arguments in (bot.evaluate, ()), (bot.beliefs, (0,)), (bot.imagine, (0,)):
        with pytest.raises(libgames.Error) as refusal:
            call(state, *arguments)
        assert refusal.value.name == "no_values"


def test_perfect_solves_four_in_a_row_and_says_where_it_cannot():
    perfect = libgames.Bot("perfect")
    four = libgames.State("mnk(width=7,height=6,line=4,gravity=true)")
    assert perfect.evaluate(four)[0] == ("5,3", 1, True, 41)
    others = libgames.State("mnk(width=5,height=5,line=4)"), libgames.State("mnk")
    assert [perfect.speed(state) for state in (four, *others)] == ["quick", "slow", None]
    with pytest.raises(libgames.Error) as caught:
        perfect.choose(libgames.State("mnk"))
    assert caught.value.name == "unsolvable"
