/* The laws of a position's words, in every language. */
#include "walk.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_SIZE = 512, SCREEN_LINES = 22, SCREEN_COLUMNS = 79 };

typedef size_t viewers_text(const games_state *, int, const games_voice *, char *, size_t);

static viewers_text *const texts[] = {games_state_overview, games_state_prompt,
                                      games_state_verdict};
enum { OVERVIEW, PROMPT, VERDICT, TEXTS };

static void require_alike(const position *at, const games_state *other, int viewer,
                          const games_voice *voice)
{
    static char real[MAX_TEXT], dealt[MAX_TEXT];
    for (int text = 0; text < TEXTS; text++) {
        texts[text](at->state, viewer, voice, real, sizeof real);
        texts[text](other, viewer, voice, dealt, sizeof dealt);
        require_law(at, strcmp(real, dealt) == 0);
    }
    games_state_rules(at->state, voice, real, sizeof real);
    games_state_rules(other, voice, dealt, sizeof dealt);
    require_law(at, strcmp(real, dealt) == 0);
    for (size_t i = 0; viewer == games_state_to_move(at->state) && i < at->legal_count; i++) {
        games_action_text(at->state, at->legal[i], voice, real, sizeof real);
        games_action_text(other, at->legal[i], voice, dealt, sizeof dealt);
        require_law(at, strcmp(real, dealt) == 0);
    }
}

static void words_keep_secrets(const position *at)
{
    for (int viewer = GAMES_NOBODY; viewer < games_state_players(at->state); viewer++) {
        assert_ok(games_state_copy(at->spare[0], at->state));
        assert_ok(games_state_resample(at->spare[0], viewer, games_rng_next(at->rng)));
        for (size_t i = 0; games_language(i) != NULL; i++)
            require_alike(at, at->spare[0], viewer, voice_of(games_language(i)));
    }
}

Test(conformance, no_words_change_when_the_viewers_secrets_are_resampled)
{
    at_every_position(1, words_keep_secrets);
}

static void every_text_has_words(const position *at)
{
    static char text[MAX_TEXT];
    bool over = at->legal_count == 0;
    for (size_t i = 0; games_language(i) != NULL; i++) {
        for (int viewer = GAMES_EVERYTHING; viewer < games_state_players(at->state); viewer++) {
            for (int which = 0; which < TEXTS; which++) {
                texts[which](at->state, viewer, voice_of(games_language(i)), text, sizeof text);
                require_law(at, (*text == '\0') == (which == (over ? PROMPT : VERDICT)));
                require_law(at, is_finished_text(text, which == OVERVIEW));
            }
        }
    }
}

Test(conformance, every_position_has_a_prompt_or_a_verdict_and_names_stay_text)
{
    at_every_position(2, every_text_has_words);
}

static int compare_labels(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void labels_differ(const position *at)
{
    static char labels[MAX_LEGAL][LABEL_SIZE];
    for (size_t lang = 0; games_language(lang) != NULL; lang++) {
        const games_voice *voice = voice_of(games_language(lang));
        for (size_t i = 0; i < at->legal_count; i++) {
            size_t length =
                games_action_text(at->state, at->legal[i], voice, labels[i], LABEL_SIZE);
            require_law(at, length > 0 && length < LABEL_SIZE);
            require_law(at, is_finished_text(labels[i], false));
        }
        qsort(labels, at->legal_count, LABEL_SIZE, compare_labels);
        for (size_t i = 1; i < at->legal_count; i++)
            require_law(at, strcmp(labels[i - 1], labels[i]) != 0);
    }
}

Test(conformance, every_legal_move_has_a_label_of_its_own)
{
    at_every_position(3, labels_differ);
}

static void rules_fit_a_screen(const position *at)
{
    static char text[MAX_TEXT];
    for (size_t i = 0; games_state_moves(at->state) == 0 && games_language(i) != NULL; i++) {
        games_state_rules(at->state, voice_of(games_language(i)), text, sizeof text);
        require_law(at, *text != '\0' && is_finished_text(text, true));
        require_law(at, occurrences(text, "\n") <= SCREEN_LINES);
        int column = 0;
        for (const char *byte = text; *byte != '\0'; byte++) {
            column = *byte == '\n' ? 0 : column + ((*byte & 0xc0) != 0x80);
            if (column > SCREEN_COLUMNS)
                cr_assert_fail("a line is too wide, at \"%.20s\", in:\n%s", byte, text);
        }
    }
}

Test(conformance, the_rules_fit_one_screen)
{
    at_every_position(1, rules_fit_a_screen);
}
