/* What is left to chance is even. Each bound is over four standard deviations wide. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

enum { SEEDS = 300 };

static const char *const cards[] = {"bang:3C", "beer:6H", "scope:AS"};

/* `outcome` sets a table with a seed line, and lists the cards that chance picked there. */
static void check_even(const char *(*outcome)(const char *seed))
{
    const char *picked = "";
    for (int seed = 0; seed < SEEDS; seed++)
        picked = appended(picked, outcome(formatted("seed %d", seed)));
    for (size_t i = 0; i < 3; i++) {
        size_t count = occurrences(picked, cards[i]);
        cr_assert(count > 65 && count < 135, "%s came %zu times", cards[i], count);
    }
}

static const char *panic(const char *seed)
{
    given("seat 0 hand=panic:8D", "seat 1 hand=bang:3C,beer:6H,scope:AS", seed);
    play("play panic:8D 1 hand");
    return hand_list(table(), 0, 0);
}

static const char *cat_balou(const char *seed)
{
    given("seat 0 hand=cat_balou:9D", "seat 1 hand=bang:3C,beer:6H,scope:AS", seed);
    play("play cat_balou:9D 1 hand");
    return discard_list(table());
}

static const char *jesse_jones(const char *seed)
{
    given("seat 0 jesse_jones", "seat 1 hand=bang:3C,beer:6H,scope:AS", "turn 0 start", seed);
    play("draw 1");
    return hand_list(table(), 0, 0);
}

static const char *el_gringo(const char *seed)
{
    given("seat 0 hand=duel:8C,bang:3C,beer:6H,scope:AS", "seat 1 el_gringo", seed);
    play("play duel:8C 1");
    return hand_list(table(), 1, 1);
}

static const char *reshuffle(const char *seed)
{
    given("discard bang:3C,beer:6H,scope:AS", "turn 0 start", seed);
    return draw_list(table(), GAMES_EVERYTHING);
}

Test(chance, panic_takes_any_card_of_a_hand)
{
    check_even(panic);
}

Test(chance, cat_balou_discards_any_card_of_a_hand)
{
    check_even(cat_balou);
}

Test(chance, jesse_jones_takes_any_card_of_a_hand)
{
    check_even(jesse_jones);
}

Test(chance, el_gringo_takes_any_card_of_a_hand)
{
    check_even(el_gringo);
}

Test(chance, a_reshuffle_puts_any_card_at_the_bottom)
{
    check_even(reshuffle);
}
