#include "helpers.h"

static void assert_spelled(const char *typed, const char *capitals)
{
    hangman_t *game = game_after(typed, "");
    cr_assert_str_eq(secret_of(game), capitals);
    hangman_free(game);
}

Test(accents, play_no_part_in_words)
{
    assert_spelled("élève", "ELEVE");
    assert_spelled("àâäçéèêëîïôöùûüÿ", "AAACEEEEIIOOUUUY");
    assert_spelled("ÀÂÄÇÉÈÊËÎÏÔÖÙÛÜŸ", "AAACEEEEIIOOUUUY");
    assert_spelled("ñãõåøłđčřžşțğıőűąė", "NAOAOLDCRZSTGIOUAE");
    assert_spelled("Nguyễn", "NGUYEN");
}

Test(accents, a_ligature_is_its_letters)
{
    assert_spelled("cœur", "COEUR");
    assert_spelled("ŒÆæ", "OEAEAE");
    assert_spelled("Straße", "STRASSE");
    assert_spelled("diﬃcile", "DIFFICILE");
    assert_spelled("ĳs", "IJS");
}

Test(accents, combining_forms_agree_with_precomposed_ones)
{
    assert_spelled("e\u0301le\u0300ve", "ELEVE");
    assert_spelled("Nguye\u0302\u0303n", "NGUYEN");
    assert_spelled("ǽæ\u0301", "AEAE");
    assert_spelled("ǿø\u0301", "OO");
}

Test(accents, typing_an_accented_letter_plays_the_plain_one)
{
    const char *forms[] = {"é", "È", "e\u0301", "E\u0302\u0323"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        hangman_t *game = game_after("élève", "");
        assert_status(hangman_apply(game, forms[i]), GAMES_OK);
        cr_assert_str_eq(pattern_of(game), "E _ E _ E");
        hangman_free(game);
    }
}

static const char *in_utf8(int code)
{
    if (code < 0x80)
        return formatted("%c", code);
    if (code < 0x800)
        return formatted("%c%c", 0xc0 | code >> 6, 0x80 | (code & 0x3f));
    return formatted("%c%c%c", 0xe0 | code >> 12, 0x80 | (code >> 6 & 0x3f), 0x80 | (code & 0x3f));
}

Test(accents, every_character_that_is_accepted_can_be_won_with_a_to_z)
{
    int accepted = 0;
    for (int code = 1; code < 0x10000; code++) {
        hangman_t *game = hangman_new_with_word(in_utf8(code), HANGMAN_MAX_TRIES, NULL);
        if (game == NULL)
            continue;
        accepted++;
        for (int letter = 'A'; letter <= 'Z'; letter++)
            hangman_apply(game, (char[]){(char)letter, '\0'});
        cr_assert(hangman_is_won(game), "U+%04X", code);
        hangman_free(game);
    }
    cr_assert_gt(accepted, 500);
}

Test(accents, one_that_follows_its_letter_is_dropped_whatever_its_block)
{
    assert_gives("ga\u0301rden\nwi\u1ab0ndow\nbri\u1dc4dge\npla\ufe20net\n",
                 "BRIDGE GARDEN PLANET WINDOW", 0);
}
