/* Facts about the table, checked against the typed queries. */
#include "lists.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>

static const char *const question_names[] = {
    "nothing",      "play",    "shot",  "indians", "duel",      "discard",
    "heal",         "survive", "store", "flip",    "return",    "draw_hand",
    "draw_discard", "cost",    "brawl", "inherit", "draw_card", "copy"};

static bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The truth about what `word` speaks of, written as `word` should be. */
static const char *seat_truth(int viewer, int seat, const char *word)
{
    if (starts(word, "life="))
        return formatted("life=%d", bang_game_life(table(), seat));
    if (starts(word, "holds="))
        return formatted("holds=%zu", bang_game_hand_count(table(), seat));
    if (starts(word, "hand="))
        return formatted("hand=%s", sorted(hand_list(table(), viewer, seat)));
    if (starts(word, "in_play="))
        return formatted("in_play=%s", sorted(in_play_list(table(), seat)));
    if (starts(word, "fresh="))
        return formatted("fresh=%s", sorted(fresh_list(table(), seat)));
    if (starts(word, "copies="))
        return formatted("copies=%s", bang_character_name(bang_game_copies(table(), seat)));
    if (starts(word, "role=")) {
        bang_role role = bang_game_role(table(), viewer, seat);
        return formatted("role=%s", role == BANG_NO_ROLE ? "hidden" : bang_role_name(role));
    }
    return bang_game_is_alive(table(), seat) ? "alive" : "dead";
}

static const char *question_truth(const char *word)
{
    bang_question question = bang_game_question(table());
    if (starts(word, "other="))
        return formatted("other=%d", question.other);
    if (starts(word, "count="))
        return formatted("count=%d", question.count);
    if (starts(word, "cause="))
        return formatted("cause=%s",
                         question.cause == BANG_NO_CARD ? "" : bang_kind_name(question.cause));
    return question_names[question.type];
}

static const char *list_truth(int viewer, const char *subject)
{
    if (starts(subject, "draw"))
        return draw_list(table(), viewer);
    if (starts(subject, "discard"))
        return discard_list(table());
    if (starts(subject, "offered"))
        return sorted(offered_list(table(), viewer));
    if (starts(subject, "legal"))
        return sorted(legal_list(table(), viewer));
    if (starts(subject, "turn"))
        return formatted("%d", bang_game_turn(table()));
    if (starts(subject, "bangs"))
        return formatted("%d", bang_game_bangs_played(table()));
    cr_assert_str_eq(subject, "winners");
    return bang_game_is_over(table()) ? winner_list(table()) : "not over";
}

static void compare(const char *fact, const char *expected, const char *truth)
{
    cr_assert(strcmp(expected, truth) == 0, "expected '%s', but got '%s', in:\n%s", fact, truth,
              view_text(table_state(), GAMES_EVERYTHING));
}

static const char *with_value_sorted(const char *word)
{
    char **pair = split(word, "=");
    return pair[1] != NULL ? formatted("%s=%s", pair[0], sorted(pair[1])) : word;
}

static void expect_fact(int viewer, const char *fact)
{
    char **words = split(fact, " ");
    if (starts(fact, "seat ")) {
        int seat = (int)strtol(words[1], NULL, 10);
        for (char **word = words + 2; *word != NULL; word++)
            compare(fact, with_value_sorted(*word), seat_truth(viewer, seat, *word));
    } else if (starts(fact, "asks ")) {
        compare(fact, words[1], formatted("%d", bang_game_question(table()).seat));
        compare(fact, words[1], formatted("%d", bang_game_to_move(table())));
        for (char **word = words + 2; *word != NULL; word++)
            compare(fact, *word, question_truth(*word));
    } else {
        const char *list = words[1] != NULL ? fact + strlen(words[0]) + 1 : "";
        bool ordered = starts(fact, "draw") || starts(fact, "discard");
        compare(fact, ordered ? list : sorted(list), list_truth(viewer, words[0]));
    }
}

void expect_lines(int viewer, const char *const *facts)
{
    for (; *facts != NULL; facts++)
        expect_fact(viewer, *facts);
}
