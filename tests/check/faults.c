/* Each fault that an author may make is planted, and must be told with a shortest record. */
#include "planted.h"

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

enum { REPORT_SIZE = 1 << 16 };

static games_check_plan plan = {.games = 12};

/* The message on one line. */
static const char *message_of(const char *report)
{
    char *message = scratch_memory(REPORT_SIZE), *out = message;
    for (const char *line = report; *line == '#'; line += strcspn(line, "\n") + 1) {
        memcpy(out, line + 1, strcspn(line, "\n") - 1);
        out += strlen(out);
    }
    return message;
}

static const char *report_of(fault which, const char *words)
{
    char *report = scratch_memory(REPORT_SIZE);
    planted = which;
    games_status status = games_rules_check(&planted_rules, &plan, report, REPORT_SIZE);
    cr_assert_eq(status, GAMES_ERR_BAD_RULES, "'%s' is not told: %s", words, report);
    assert_contains(message_of(report), words);
    return report;
}

/* The report must replay as it is, and `moves` are the fewest that show the fault. */
static void is_told(fault which, size_t moves, const char *words)
{
    const char *report = report_of(which, words);
    games_error error;
    games_record *record = games_record_parse_among((const games_rules *[]){&planted_rules, NULL},
                                                    report, strlen(report), &error);
    cr_assert_not_null(record, "%s\n%s", error.message, report);
    cr_assert_eq(games_record_moves(record), moves, "not %zu moves:\n%s", moves, report);
    games_record_free(record);
}

Test(faults, a_legal_move_that_fails_and_an_illegal_one_that_passes)
{
    is_told(CHECK_REFUSES, 3, "`legal` lists 'add 2', but `check` refuses it with not_now");
    is_told(CHECK_ACCEPTS, 3, "`check` accepts the action 5, 'rest', which `legal` does not list");
    is_told(CHECK_ACCEPTS_NEGATIVE, 0, "`check` accepts the action -1");
}

Test(faults, a_bad_list_of_moves)
{
    is_told(NO_LEGAL_MOVE, 3, "There is no legal move, but the game is not over");
    is_told(WILD_COUNT, 3, "It must return how many moves it has listed");
    is_told(ACTION_TOO_HIGH, 3, "lists the action 7, but `action_count` is 7");
    is_told(LISTED_TWICE, 3, "lists the action 1 twice");
}

Test(faults, a_bad_seat_or_score)
{
    is_told(BAD_TO_MOVE, 2, "sets `to_move` to 2. It must be a seat from 0 to 1");
    is_told(BAD_SCORE, 4, "`score` gives 10 for seat 0");
    is_told(NAN_SCORE, 4, "nan for seat 0");
    is_told(COUNTS_MOVES, 2, "`apply` may set only `to_move`");
    is_told(CHANGES_PLAYERS, 2, "`apply` may set only `to_move`");
    is_told(CHANGES_RULES, 2, "`apply` may set only `to_move`");
    is_told(SEATS_BY_SEED, 0, "It must depend on the spec alone");
}

Test(faults, a_game_that_does_not_end)
{
    is_told(ENDLESS, 0, "The game does not end");
    is_told(TRAP, 3, "The game does not end");
}

Test(faults, two_moves_of_one_name)
{
    is_told(SAME_NAME, 0, "Two moves have one name: the actions 0 and 2 are both 'ADD  1'");
    is_told(SAME_NAME_NEVER_LEGAL, 0, "the actions 2 and 5 are both 'swap'");
}

Test(faults, a_name_that_no_record_can_hold)
{
    is_told(EMPTY_NAME, 0, "The legal action 2 has no name");
    is_told(LONG_NAME, 0, "is too long: 67 bytes");
    is_told(COMMENT_NAME, 0, "'#3', is unfit for a record");
    is_told(TWO_LINE_NAME, 0, "'swap\\u000a', is unfit for a record");
    is_told(PADDED_NAME, 0, "'swap ', is unfit for a record");
    is_told(LATIN_NAME, 0, "'\\xe9', is unfit for a record");
    is_told(WRONG_PARSE, 0, "`parse_move` does not read 'add 2' as the action 1");
    is_told(NO_PARSE, 0, "`parse_move` does not read 'add 1'");
}

Test(faults, stale_bytes_and_parts_that_no_view_shows)
{
    is_told(STALE_BYTES, 3,
            formatted("stale bytes in the state: the member at byte %zu of the struct (just after "
                      "the item 'bets')",
                      sizeof(games_state) + 9 * sizeof(int)));
    is_told(UNSHOWN_PART, 1, "A part of the state that affects play is shown in no view");
    is_told(UNSHOWN_RULE, 1, "cannot be read back");
    is_told(SHOWN_AS_COPY, 1, "Show it from where it lies in the struct, or write a `read`");
}

Test(faults, writing_past_the_state)
{
    is_told(OVERRUN_FAR, 2, "writes past the end of its state");
    report_of(OVERRUN_AT_START, "writes past the end of its state");
    planted_rules.state_size -= sizeof(int);
    report_of(OVERRUN, "Set `state_size`");
}

Test(faults, state_outside_the_struct)
{
    is_told(RAND_IN_START, 0, "one spec and seed start two different games");
    is_told(RAND_IN_APPLY, 0, "A replay differs: 'swap', played on two copies");
    is_told(GLOBAL_FROM_START, 0, "no global or static variable");
    planted_rules.check = NULL;
    report_of(GLOBAL_IN_LEGAL, "A replay differs");
}

Test(faults, a_start_that_fails)
{
    report_of(REFUSES_DEFAULT, "`start` refuses the default options");
    report_of(REFUSES_A_SEED, "`start` refuses this seed");
    report_of(RESERVED_ITEM, "the name 'moves' is taken");
    planted_rules.apply = NULL;
    report_of(NO_FAULT, "lacks its 'apply'");
}

Test(faults, a_value_past_its_bound)
{
    is_told(PAST_BOUND, 3, "at index 0, but is shown as from 0 to 4");
    is_told(BELOW_BOUND, 3, "'total' holds -1");
    is_told(PAST_SYMBOLS, 3, "'lamps' holds 3 at index 1");
    is_told(UNNAMED_VALUE, 1, "The `names` of 'bets' have none for 2");
}

Test(faults, one_that_only_other_options_show)
{
    plan.games = 0;
    assert_lacks(report_of(PAST_BOUND_WITH_OPTION, "past its bound"), "goal=8,");
}

Test(faults, a_view_that_changes_shape)
{
    is_told(GROWING_ITEM, 3, "The view changes shape: 'lamps'");
    is_told(NAMELESS_ITEM, 3, "The view changes shape: 'total'");
    is_told(EXTRA_ITEM, 3, "is shown 5 items here");
    is_told(HIDDEN_FROM_ALL, 0, "hides 'cards' from GAMES_EVERYTHING");
}

Test(faults, a_view_that_leaks_a_secret)
{
    is_told(VIEW_LEAKS, 3, "leaks a secret, or `resample` changes what it sees: the item 'cards'");
    is_told(LEGAL_LEAKS, 0, "the list of legal moves is different");
    is_told(SCORE_LEAKS, 4, "the score of seat 0 is different");
}

Test(faults, a_wrong_resample)
{
    is_told(RESAMPLE_CHANGES_OWN, 0, "have `resample` keep it");
    is_told(RESAMPLE_CHANGES_TURN, 1, "`to_move` or `moves` is different");
    is_told(RESAMPLE_CHANGES_COUNT, 0, "`to_move` or `moves` is different");
    is_told(RESAMPLE_KEEPS, 1, "bets[0] (byte ");
    report_of(RESAMPLE_KEEPS, "hidden items may hold anything, even in their empty places");
    is_told(RESAMPLE_SHIFTS, 0, "`resample` keeps part of the secret");
    is_told(RESAMPLE_FAILS, 3, "`resample` fails for a spectator");
    is_told(RESAMPLE_PAST_BOUND, 0, "`resample` deals a position that play cannot reach. A value");
    planted_rules.resample = NULL;
    is_told(NO_RESAMPLE, 1, "needs a `resample`");
}

Test(faults, an_event_that_leaks)
{
    is_told(PUBLIC_BET, 0, "set `with->move.hidden_to");
    is_told(PUBLIC_DEAL, 0, "in `start`, the event 'draw' tells");
    is_told(PUBLIC_DRAW, 0, "when 'swap' is played here, the event 'draw' tells");
    is_told(DRAW_IN_DETAIL, 0, "Put a secret in the event's `value` alone");
    is_told(EVENT_TELLS_BET, 0, "the event 'hint' tells");
    is_told(EVENT_HINTS, 2, "the event 'hint' tells");
}

Test(faults, a_malformed_event)
{
    is_told(BAD_EVENT_TYPE, 3, "An event of type 3");
    is_told(SECOND_MOVE_EVENT, 3, "An event of type 0");
    is_told(BAD_EVENT_SEAT, 3, "An event 'hint' has the seat 2");
    is_told(BAD_EVENT_JSON, 0, "`write_event` spoils the JSON");
}

Test(faults, a_narrator_that_leaks_or_changes_its_story)
{
    planted_rules.narrator = &planted_narrator;
    is_told(SENTENCE_LEAKS, 0, "The story leaks a secret to seat 1: \"Luck is");
    is_told(PROMPT_LEAKS, 0, "The prompt leaks a secret");
    is_told(SENTENCE_CHANGES, 1, "changes an earlier sentence");
    is_told(WIDE_RULES, 0, "of up to 80 columns");
    is_told(SILENT_MOVE, 1, "The last move has no sentence");
}

static void phrase_is_told(const char *lang, const char *key, const char *text, size_t moves,
                           const char *words)
{
    static games_phrase phrases[3] = {{"title", "Pot"}};
    static games_phrases languages[2];
    phrases[1] = (games_phrase){key, text};
    languages[0] = (games_phrases){lang, phrases};
    planted_rules.words = languages;
    is_told(NO_FAULT, moves, words);
}

Test(faults, a_phrase_with_a_missing_slot)
{
    phrase_is_told("fr", "story.add", "{Qui} ajoute.", 0,
                   "'story.add', in 'fr', has the unknown slot {Qui}");
    phrase_is_told("en", "story", "[1] [qui:a|b]", 0, "unknown slot {qui}");
    phrase_is_told("en", "prompt", "{Who}, {move}", 0, "unknown slot {move}");
    phrase_is_told("en", "event.draw", "{card}", 0, "unknown slot {card}");
    phrase_is_told("en", "event.draw", "Drew {cards}.", 0, "only if its `names` have one");
    phrase_is_told("en", "hidden.draw", "{Who} draws {cards}.", 0, "unknown slot {cards}");
    phrase_is_told("en", "item.bets", "<?>", 0, "missing in the overview");
    phrase_is_told("en", "label.swap", "Swap 1}", 0, "missing in the label of a move");
}

Test(faults, a_hidden_event_with_a_phrase_only_for_those_who_see_it)
{
    phrase_is_told("en", "event.draw", "{Who} drew {value}.", 0, "Add the phrase 'hidden.draw'");
    phrase_is_told("fr", "event", "{Who} : {value}.", 0, "'draw' has a phrase in 'fr'");
}

Test(faults, a_slot_that_a_move_leaves_empty)
{
    phrase_is_told("en", "story", "{Who} plays {1}.", 0, "leaves {1} empty for the move 'swap'");
    phrase_is_told("fr", "label.add", "{1} {2}", 0, "{2} empty for every move, such as 'add 1'");
    phrase_is_told("en", "story.swap", "Swap {1}.", 0, "{1} empty for every move");
}

Test(faults, a_phrase_that_is_unfit)
{
    phrase_is_told("en", "label.add", "Add", 0, "'add 1' and 'add 2' have one label");
    phrase_is_told("en", "label.swap", "", 0, "The label of 'swap', in 'en', has 0 bytes");
    phrase_is_told("en", "label.swap", formatted("%600d", 1), 0, "has 600 bytes");
    phrase_is_told("en", "prompt", "", 0, "The prompt, in 'en', is empty");
    phrase_is_told("en", "prompt", "Go\non", 0, "has a control character");
    phrase_is_told("en", "prompt", "Go\ton", 0, "has a control character");
    phrase_is_told("fr", "prompt", "\xe0 vous", 0, "is not UTF-8");
    phrase_is_told("en", "rules", "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nAdd.", 0,
                   "take 23 lines");
}

Test(faults, an_unknown_key)
{
    static const char *const keys[] = {"titel",       "story.take",       "label.1",
                                       "event.drawn", "item.card",        "items.cards",
                                       "option.goal", "option.gaol.help", "option.table.value.ash"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        phrase_is_told("en", keys[i], "Text", 0, formatted("'%s', in 'en', is unknown", keys[i]));
    phrase_is_told("en", "title", "Again", 0, "'title' is given twice");
    phrase_is_told("french", "help", "Aide", 0,
                   "'french', which is none of the library's: 'en', 'fr'");
    phrase_is_told("en", "story.move", "Text", 0, "write plain 'story'");
    phrase_is_told("en", "label.move", "Text", 0, "write plain 'label'");
}

Test(faults, a_wrong_playout)
{
    planted_rules.playout = planted_playout;
    plan.spec = "pot(plain=true)";
    is_told(PLAYOUT_UNCOUNTED, 0, "but adds 0 to `moves`");
    is_told(PLAYOUT_OVERSHOOTS, 0, "It must stop there or at the end");
    is_told(PLAYOUT_OTHER_RULE, 0, "a state that no legal move gives");
    is_told(PLAYOUT_SAME_MOVE, 0, "the same move for every seed");
    is_told(PLAYOUT_RAND, 0, "two results for one seed");
    is_told(PLAYOUT_PAST_BOUND, 0, "`playout` leaves a state that play cannot reach");
}

Test(faults, a_wrong_index)
{
    is_told(INDEX_SHARED, 3, "`index_of` gives 0 for both 'add 1' and 'add 2'");
    is_told(INDEX_TOO_HIGH, 3, "The index of 'add 1' is 5");
    is_told(INDEX_COUNT_SMALL, 0, "There are 5 legal moves, but `index_count` gives 3");
    is_told(INDEX_COUNT_VARIES, 3, "`index_count` gives 6 here, and gave 5");
}

Test(faults, a_wrong_bot)
{
    is_told(BOT_RAND, 0, "for the same view and seed");
    is_told(BOT_ILLEGAL, 0, "The bot 'normal' chooses no legal move");
}

Test(faults, a_short_buffer_gets_whole_lines)
{
    const char *whole = report_of(PAST_BOUND, "past its bound");
    char *report = scratch_memory(REPORT_SIZE);
    games_rules_check(&planted_rules, &plan, report, strlen(whole));
    cr_assert_eq(strlen(report), strlen(whole) - strlen("add 1\n"));
    games_rules_check(&planted_rules, &plan, report, 9);
    cr_assert_str_eq(report, "");
}
