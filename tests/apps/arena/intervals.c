/* The intervals of gains and ratings, from rows that are made up. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

/* Each word of `deals` is the first bot's role and whether it won, then whether the baseline won
 * and its `baseline_deal`. */
static const char *gains(const char *deals)
{
    return output_of(formatted(
        "spec=$(games-arena bang --seeds 1 --csv - | grep -o '\"bang[^\"]*\"'); "
        "{ echo seed,bots,moves,capped,spec,baseline,roles,winners,baseline_won,baseline_deal; "
        "s=0; "
        "for d in %s; do echo \"$((s += 4)),a;b;b;b,9,0,$spec,b,${d%%%%,*};outlaw;outlaw;renegade,"
        "${d#*,}\"; done; } | games-arena --summary -",
        deals));
}

/* The bounds are those of a score test whose likelihood was maximised by search. */
Test(intervals, a_paired_gain_stays_within_100_points_and_is_never_certain)
{
    assert_contains(gains("sheriff,0,0 sheriff,1,1 sheriff,0,1"), "+0.00  -69.24 to +69.24\n");
    assert_contains(gains("$(yes sheriff,0,0 | head -n 5)"), "+100.00  +13.10 to +100.00\n");
    assert_contains(gains("$(yes sheriff,1,1 | head -n 5)"), "-100.00  -100.00 to -13.10\n");
    assert_contains(gains("$(yes sheriff,0,1 | head -n 20)"), "+0.00  -16.11 to +16.11\n");
}

Test(intervals, a_baseline_on_other_deals_is_compared_role_by_role)
{
    /* As sheriff 9 of 10 against 3 of 10, whose Wilson intervals reach down to 59.58 and up
     * to 60.32. So the gain is at least 60 - hypot(30.42, 30.32) = 17.05. Never are both sheriff.
     */
    const char *report =
        gains("$(yes sheriff,0,0,deputy | head -n 9) sheriff,1,0,deputy "
              "$(yes deputy,1,1,sheriff | head -n 3) $(yes deputy,1,0,sheriff | head -n 7)");
    assert_contains(report, "sheriff           10    90.00%    30.00%  +60.00  +17.05 to +80.90\n");
    assert_contains(report, "deputy            10     0.00%     0.00%   +0.00  -27.75 to +27.75\n");
}

/* In each word, such as "ab", the first bot beats the second on every one of 10 deals. */
static const char *ratings(const char *wins)
{
    return output_of(
        formatted("{ echo seed,bots,moves,winners,capped,spec,round_robin; for s in "
                  "$(seq 10); do for w in %s; do echo \"$s,${w%%?};${w#?},5,0,0,ttt,1\"; "
                  "done; done; } | games-arena --summary - | awk '$5 == \"to\" && $1 ~ "
                  "/^[0-9]$/ { print $2, $4 ~ /inf/ ? $4 : \"n\", $6 ~ /inf/ ? $6 : \"n\" }' "
                  "| paste -sd,",
                  wins));
}

Test(intervals, a_rating_is_bounded_only_where_a_game_bounds_it)
{
    cr_assert_str_eq(ratings("ab"), "a n +inf,b -inf n\n");
    cr_assert_str_eq(ratings("ab bc ca"), "a n n,b n n,c n n\n");
    cr_assert_str_eq(ratings("ab bc ac"), "a n +inf,b -inf +inf,c -inf n\n");
}

Test(intervals, a_group_that_sweeps_the_rest_is_unbounded_and_also_rated_by_itself)
{
    cr_assert_str_eq(ratings("ab ba cd dc ac ad bc bd"),
                     "a n +inf,b n +inf,c -inf n,d -inf n,a n n,b n n,c n n,d n n\n");
    cr_assert_str_eq(ratings("ab ba az bz"), "a n +inf,b n +inf,z -inf n,a n n,b n n\n");
}
