/* The laws of lib/check, at every position of every start. */
#include "walk.h"

#include <string.h>

static games_law *law_in_hand;

/* A law of secrets says nothing where a resampling changes nothing, so the others are counted. */
static const char *const with_secrets[] = {"hangman", "battleship", "bang"};
static size_t comparisons[COUNT_OF(with_secrets)];

static void judge(const position *at)
{
    at->trial->comparisons = 0;
    at->trial->tries_every_bot = true;
    law_in_hand(at->trial);
    if (!games_is_lawful(at->trial))
        cr_assert_fail("%s\n%s", at->trial->message, record_text(at->record));
    for (size_t game = 0; game < COUNT_OF(with_secrets); game++)
        if (strcmp(games_state_game(at->state), with_secrets[game]) == 0)
            comparisons[game] += at->trial->comparisons;
}

static void holds(games_law *law, int games)
{
    law_in_hand = law;
    at_every_position(games, judge);
}

Test(conformance, each_legal_move_is_listed_once_and_the_views_keep_their_shape)
{
    holds(games_law_structure, 10);
}

Test(conformance, each_legal_move_applies)
{
    holds(games_law_apply, 10);
}

Test(conformance, other_moves_are_refused_and_change_nothing)
{
    holds(games_law_check, 10);
}

Test(conformance, a_name_parses_back_to_its_move)
{
    holds(games_law_names, 5);
}

Test(conformance, a_copy_evolves_as_its_original_does)
{
    holds(games_law_purity, 10);
}

Test(conformance, the_game_can_be_finished)
{
    holds(games_law_ending, 4);
}

Test(conformance, a_playout_repeats_and_counts_its_moves)
{
    holds(games_law_playout, 10);
}

Test(conformance, the_record_replays_to_the_same_state)
{
    holds(games_law_record, 4);
}

Test(conformance, the_mask_is_the_legal_moves_and_indexes_go_there_and_back)
{
    holds(games_law_indexes, 2);
}

Test(conformance, the_view_of_everything_gives_a_state_with_the_same_view_and_key)
{
    holds(games_law_whole_view, 1);
}

Test(conformance, a_view_gives_the_state_that_resampling_gives)
{
    holds(games_law_reading, 1);
}

Test(conformance, resampling_keeps_view_key_and_observation_and_the_game_can_be_finished)
{
    holds(games_law_resampling, 4);
}

Test(conformance, resampling_does_not_depend_on_the_secrets_before)
{
    holds(games_law_no_trace, 8);
}

Test(conformance, every_position_has_a_prompt_or_a_verdict_and_the_rules_fit_one_screen)
{
    holds(games_law_texts, 2);
}

Test(conformance, every_legal_move_has_a_label_of_its_own)
{
    holds(games_law_labels, 3);
}

Test(conformance, every_move_is_told_and_later_moves_never_change_a_sentence)
{
    holds(games_law_story, 3);
}

Test(conformance, no_words_change_when_the_viewers_secrets_are_resampled)
{
    holds(games_law_secret_words, 4);
}

Test(conformance, no_event_depends_on_what_the_view_hides)
{
    holds(games_law_events, 4);
    cr_assert_gt(comparisons[0] + comparisons[1] + comparisons[2], 2000);
}

Test(conformance, a_bot_makes_the_same_legal_choice_on_any_resampling_for_its_seat)
{
    holds(games_law_bots, 2);
    for (size_t game = 0; game < COUNT_OF(with_secrets); game++)
        cr_assert_gt(comparisons[game], 50, "%s", with_secrets[game]);
}

Test(conformance, values_beliefs_and_imagined_worlds_depend_on_no_secret)
{
    holds(games_law_advice, 1);
}
