/* What a search proves, and what it must not. */
#include "maze.h"

#include <math.h>

#define ENDS(...) ((room){.scores = {__VA_ARGS__}})
#define CHOICE(who, ...) ((room){.seat = (who), .doors = {__VA_ARGS__}})

typedef struct line {
    double score; /* Of seat 0. */
    uint32_t length;
} line;

/* Minimax over every line, for two seats whose scores add up to 0. */
static line best_line(int from)
{
    line best = {rooms[from].scores[0], 0};
    double sign = rooms[from].seat == 0 ? 1 : -1;
    for (int door = 0; door < DOORS && rooms[from].doors[door] != 0; door++) {
        line next = best_line(rooms[from].doors[door]);
        next.length++;
        bool delays = sign * next.score < 0;
        if (door == 0 || sign * next.score > sign * best.score ||
            (next.score == best.score && (next.length > best.length) == delays))
            best = next;
    }
    return best;
}

/* Any seat may move twice running, and rooms are reached in many ways. */
static void build_at_random(games_rng *rng)
{
    static const double scores[] = {-1, -1, -1.0 / 3, 0, 0.25, 1, 1};
    enum { USED = 24 };
    for (int at = 0; at < USED; at++) {
        double score = scores[games_rng_below(rng, COUNT_OF(scores))];
        rooms[at] = (room){(int)games_rng_below(rng, 2), .scores = {score, -score}};
        int doors = at == 0 ? DOORS : at < USED - 6 ? (int)games_rng_below(rng, DOORS) : 0;
        for (int door = 0; door < doors; door++)
            rooms[at].doors[door] = at + 1 + (int)games_rng_below(rng, 6);
    }
    rooms[0].seat = 0;
}

Test(proof, agrees_with_minimax_on_scores_and_lengths)
{
    games_rng rng = {1};
    for (uint64_t i = 0; i < 300; i++) {
        build_at_random(&rng);
        games_state *state = enter_maze(2);
        for (int door = 0; door < DOORS; door++) {
            games_searched_move move = searched(state, door);
            line expected = best_line(rooms[0].doors[door]);
            cr_assert_eq(move.proof, GAMES_LENGTH_PROVEN);
            cr_assert(move.value == expected.score && move.length == expected.length + 1);
        }
        line chosen = best_line(rooms[0].doors[choice_of("search", state, i)]);
        cr_assert(chosen.score == best_line(0).score && chosen.length + 1 == best_line(0).length);
    }
}

Test(proof, every_opening_of_tic_tac_toe_is_a_draw)
{
    games_state *state = state_from_spec("ttt", 0);
    for (int cell = 0; cell < 9; cell++) {
        games_searched_move move = searched(state, cell);
        cr_assert(move.proof != GAMES_UNPROVEN && move.value == 0 && move.length == 9);
    }
    games_state_free(state);
}

Test(proof, never_rests_on_a_roll)
{
    rooms[0] = CHOICE(0, 1, 2);
    rooms[1] = ENDS(0.5);
    rooms[2] = CHOICE(0, 3);
    rooms[3] = (room){.scores = {1}, .slip = 10};
    rooms[4] = ENDS(-1);
    games_state *state = enter_maze(1);
    games_searched_move gamble = searched(state, 1);
    cr_assert_eq(searched(state, 0).proof, GAMES_LENGTH_PROVEN);
    cr_assert(gamble.proof == GAMES_UNPROVEN && gamble.length == 0);
    cr_assert_float_eq(gamble.value, 0.8, 0.02);
    cr_assert_eq(choice_of("search", state, 1), 1);
    rooms[1] = ENDS(0.9);
    cr_assert_eq(choice_of("search", state, 1), 0);
}

Test(proof, after_a_roll_each_result_gets_its_own_answer)
{
    rooms[0] = CHOICE(0, 1);
    rooms[1] = (room){.doors = {3, 4}, .slip = 2};
    rooms[2] = CHOICE(0, 4, 3);
    rooms[3] = ENDS(1);
    rooms[4] = ENDS(-1);
    cr_assert_gt(searched(enter_maze(1), 0).value, 0.99);
}

Test(proof, never_rests_on_a_world)
{
    give_the_maze_secrets();
    rooms[0] = CHOICE(0, 1, 2);
    rooms[1] = ENDS(0.5, -0.5);
    rooms[2] = (room){.scores = {1, -1}, .by_secret = true};
    rooms[3] = ENDS(-1, 1);
    games_state *state = enter_maze(2);
    cr_assert_eq(searched(state, 1).proof, GAMES_UNPROVEN);
    cr_assert_eq(choice_of("search", state, 1), 0);
}

/* Each of the mover's doors is a toss-up, by the secret. */
static double value_of_a_toss_up(int moves_before, double winners_rival, double losers_rival)
{
    rooms[0] = CHOICE(1, 1, 1);
    rooms[1] = CHOICE(0, 2, 2, 2, 2);
    rooms[2] = (room){.scores = {1, winners_rival}, .by_secret = true};
    rooms[3] = ENDS(-1, losers_rival);
    if (moves_before == 0)
        rooms[0] = rooms[1];
    games_state *state = enter_maze(2);
    if (moves_before > 0)
        assert_ok(games_state_apply(state, 0));
    double sum = 0;
    for (games_action door = 0; door < 4; door++)
        sum += searched(state, door).value;
    return sum / 4;
}

Test(worlds, that_suit_the_seat_that_led_there_count_for_more)
{
    give_the_maze_secrets();
    cr_assert_float_eq(value_of_a_toss_up(0, -1, 1), 0, 0.15);
    cr_assert_float_eq(value_of_a_toss_up(1, -1, 1), -1.0 / 3, 0.15);
    cr_assert_float_eq(value_of_a_toss_up(1, 1, -1), 1.0 / 3, 0.15);
}

Test(proof, never_rests_on_the_whim_of_a_seat_that_loses_either_way)
{
    rooms[0] = CHOICE(0, 1, 2);
    rooms[1] = CHOICE(2, 2, 3);
    rooms[2] = ENDS(-1, 1, -1);
    rooms[3] = ENDS(1, -1, -1);
    games_state *state = enter_maze(3);
    games_searched_move move = searched(state, 0);
    cr_assert_eq(move.proof, GAMES_UNPROVEN);
    cr_assert_float_eq(move.value, 0, 0.1);
    cr_assert_eq(choice_of("search", state, 1), 0);
}

Test(proof, each_of_eight_seats_plays_for_its_own_score)
{
    rooms[0] = CHOICE(3, 1, 2);
    rooms[1] = CHOICE(7, 3, 4);
    rooms[2] = ENDS([3] = 0.2);
    rooms[3] = ENDS([3] = 0.3, [7] = 0.5);
    rooms[4] = ENDS([3] = -1, [7] = 0.4);
    games_state *state = enter_maze(8);
    games_searched_move move = searched(state, 0);
    cr_assert(move.proof == GAMES_LENGTH_PROVEN && move.value == 0.3 && move.length == 2);
    cr_assert_eq(choice_of("search", state, 1), 0);
}

Test(proof, a_move_that_nobody_saw_is_not_answered_as_if_it_were_seen)
{
    give_the_maze_secrets();
    rooms[0] = CHOICE(0, 1, 2);
    rooms[1] = CHOICE(1, 3, 4);
    rooms[2] = CHOICE(1, 4, 3);
    rooms[3] = ENDS(1, -1);
    rooms[4] = ENDS(-1, 1);
    cr_assert_lt(searched(enter_maze(2), 0).value, -0.9);
    rooms[0].unseen = true;
    cr_assert_float_eq(searched(enter_maze(2), 0).value, 0, 0.1);
}

Test(proof, a_game_that_never_ends_still_gets_a_move)
{
    rooms[0] = CHOICE(0, 1, 2);
    rooms[1] = CHOICE(1, 1);
    rooms[2] = ENDS(-1, 1);
    games_state *state = enter_maze(2);
    games_searched_move endless = searched(state, 0);
    cr_assert(endless.proof == GAMES_UNPROVEN && endless.value == 0 && endless.visits < 1000);
    cr_assert_eq(choice_of("search(simulations=1100)", state, 1), 0);
}

Test(proof, a_score_out_of_bounds_does_no_harm)
{
    rooms[0] = CHOICE(0, 1, 3);
    rooms[1] = (room){.scores = {NAN}, .slip = 2};
    rooms[2] = ENDS(-1e300);
    rooms[3] = (room){.scores = {1e300}, .slip = 2};
    cr_assert_eq(choice_of("search(simulations=50)", enter_maze(1), 1), 1);
}

Test(tree, stops_growing_when_it_is_full)
{
    static const games_action doors[] = {0, 1, 2, 3};
    rooms[0] = CHOICE(0, 1, 1, 1, 1);
    games_state *state = enter_maze(1);
    games_decision decision = {state, doors, .legal_count = DOORS};
    games_tree tree = {0};
    assert_ok(games_tree_reset(&tree, &decision, 1));
    cr_assert_eq(games_tree_node(&tree, 7, 0), 1);
    cr_assert_eq(games_tree_node(&tree, 11, 0), 0);
    cr_assert_eq(games_tree_node(&tree, 7, 0), 1);
    cr_assert_eq(games_tree_ending(&tree, state), 0);
    games_tree_expand(&tree, &tree.nodes[1], doors, 3);
    games_tree_expand(&tree, &tree.nodes[1], doors, 2);
    cr_assert_eq(tree.nodes[1].edge_count, 3);

    assert_ok(games_tree_reset(&tree, &decision, 10000000));
    cr_assert_leq(tree.bytes, 64 << 20);
    uint32_t endings = 0;
    for (; games_tree_ending(&tree, state) != 0; endings++)
        rooms[0].scores[0] += 1e-6;
    cr_assert_eq(endings, tree.room.outcomes);
    games_tree_release(&tree);
}
