/* Refusals and errors, in the user's language. */
#include "chapters.h"
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *in_language(const games_error *error, const char *lang)
{
    char *text = scratch_memory(1024);
    games_error_text(error, lang, text, 1024);
    return text;
}

Test(statuses, have_their_own_words_in_every_language)
{
    int known = 0;
    for (int number = 0; number < 1000; number++) {
        games_status status = (games_status)number;
        if (strcmp(games_status_name(status), "unknown") == 0)
            continue;
        known++;
        cr_expect_str_neq(games_status_text(status, "en"), "Unknown status");
        assert_lacks(games_status_text(status, "en"), "<?>");
        cr_expect_str_neq(games_status_text(status, "fr"), games_status_message(status));
        cr_expect_str_neq(games_status_text(status, "fr"), "Statut inconnu");
        assert_lacks(games_status_text(status, "fr"), "<?>");
    }
    cr_assert_gt(known, 50);
    cr_expect_str_eq(games_status_message(GAMES_ERR_CELL_TAKEN), "That cell is taken");
    cr_expect_str_eq(games_status_text(GAMES_ERR_CELL_TAKEN, "en"), "That cell is taken");
    cr_expect_str_eq(games_status_text(GAMES_ERR_CELL_TAKEN, "fr"), "Cette case est déjà prise");
}

Test(errors, name_the_option_and_its_range_in_the_users_language)
{
    games_error error;
    cr_assert_null(games_state_new("hangman(tries=99)", 0, &error));
    cr_assert_str_eq(in_language(&error, "en"), "'tries' must be a number from 1 to 26, not '99'");
    cr_assert_str_eq(in_language(&error, "fr"),
                     "« tries » doit être un nombre de 1 à 26, et non « 99 »");
}

Test(errors, for_a_form_call_an_option_by_its_title)
{
    static const char *const cases[][3] = {
        {"hangman(word=a1)", "fr", "« Un mot à faire deviner » prend de 1 à 32 lettres"},
        {" Hangman (tries=99)", "en", "'Tries' must be a number from 1 to 26"},
        {"hangman(lang=de)", "fr", "« Dictionnaire » ne peut pas valoir « de »"},
        {"battleship(fleet=0)", "en", "'Lengths of the ships' takes"},
        {"mnk(width=3,height=3,line=4)", "fr", "« Marques à aligner » doit aller de 2"}};
    games_error error;
    char text[512];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_null(games_state_new(cases[i][0], 0, &error));
        games_voice *voice = games_voice_new(cases[i][1], NULL);
        games_error_form_text(&error, cases[i][0], voice, text, sizeof text);
        games_voice_free(voice);
        assert_contains(text, cases[i][2]);
    }
    games_error_form_text(&error, "ttt", NULL, text, sizeof text);
    assert_contains(text, "'line' must be");
}

Test(errors, give_the_line_and_the_reason_in_the_users_language)
{
    games_error error = record_error("libgames 2\ngame ttt\nmoves\n1,1\n1,1\n");
    assert_contains(in_language(&error, "en"), "line 5: Cannot play '1,1'");
    assert_contains(in_language(&error, "fr"), "ligne 5");
    assert_contains(in_language(&error, "fr"), "Cette case est déjà prise");
}

Test(errors, stay_text_when_the_caller_wrote_them)
{
    games_error error = {.status = GAMES_ERR_ARGUMENT};
    memset(error.message, '\033', sizeof error.message);
    assert_lacks(in_language(&error, "fr"), "\033");
}

Test(errors, that_are_only_a_status_are_told_as_that_status)
{
    games_error error;
    cr_assert_null(games_state_new(NULL, 0, &error));
    cr_assert_str_eq(in_language(&error, "fr"), "Un argument est NULL ou hors limites");
    error = (games_error){.status = GAMES_ERR_GAME_OVER};
    cr_assert_str_eq(in_language(&error, "fr"), "La partie est terminée");
}

Test(errors, that_go_on_past_a_known_message_are_left_as_they_are)
{
    games_error error = {GAMES_ERR_SYNTAX, 0, 0, "The word is given twice, or more"};
    cr_assert_str_eq(in_language(&error, "fr"), error.message);
}

Test(errors, are_in_english_for_a_language_that_is_unknown)
{
    games_error error = record_error("libgames 0\ngame ttt\nmoves\n");
    cr_assert_str_eq(in_language(&error, "de"),
                     "line 1: Not a record: it must start with 'libgames 2'");
}

/* The pattern with a value in each slot that tells it from the others. */
static const char *filled(const char *pattern, const char *reason)
{
    const char *slot = strchr(pattern, '{');
    const char *text = "";
    for (; slot != NULL; slot = strchr(pattern, '{')) {
        int length = (int)strcspn(slot + 1, "}");
        bool is_reason = strncmp(slot, "{reason}", strlen("{reason}")) == 0;
        text = formatted("%s%.*s%s", text, (int)(slot - pattern), pattern,
                         is_reason ? reason : formatted("<%c%d>", toupper(slot[1]), length));
        pattern = slot + length + 2;
    }
    return formatted("%s%s", text, pattern);
}

static void expect_found_again(const char *lang, chapter english, chapter translated)
{
    games_error error = {.status = GAMES_ERR_GAME_OVER};
    for (const games_phrase *phrase = english.phrases; phrase->key != NULL; phrase++) {
        if (strcmp(english.name, "error") != 0 && strstr(phrase->key, "error.") != phrase->key)
            continue;
        const games_phrase *own = translated.phrases;
        while (own->key != NULL && strcmp(own->key, phrase->key) != 0)
            own++;
        cr_assert_not_null(own->key, "%s", phrase->key);
        snprintf(error.message, sizeof error.message, "%s",
                 filled(phrase->text, games_status_message(error.status)));
        cr_expect_str_eq(in_language(&error, lang),
                         filled(own->text, games_status_text(error.status, lang)));
    }
}

/* An error holds only its English message, so a pattern must not match another's. */
Test(errors, are_each_found_again_from_their_english_message)
{
    const games_phrasebook *english = games_phrasebooks[0];
    for (const games_phrasebook *const *book = games_phrasebooks; *book != NULL; book++)
        for (size_t i = 0; chapter_at(english, i).name != NULL; i++)
            expect_found_again((*book)->code, chapter_at(english, i), chapter_at(*book, i));
}
