#include "helpers.h"

Test(file_forms, any_line_ends_and_no_last_newline)
{
    assert_gives("maison\njardin\n", "JARDIN MAISON", 0);
    assert_gives("maison\r\njardin\r\n", "JARDIN MAISON", 0);
    assert_gives("maison\rjardin\r", "JARDIN MAISON", 0);
    assert_gives("maison\r\r\njardin", "JARDIN MAISON", 0);
    assert_gives("maison", "MAISON", 0);
}

Test(file_forms, blank_lines_stray_spaces_and_comments_are_not_counted)
{
    assert_gives("", "", 0);
    assert_gives("\n \n\t maison \t\n#jardin\n  # été\n# \xe9t\xe9\n\u00a0voiture\u202f\n",
                 "MAISON VOITURE", 0);
}

Test(file_forms, a_bom_may_start_any_line)
{
    assert_gives("\ufeffmaison\n\ufeff# more\n\ufeffjardin", "JARDIN MAISON", 0);
}

Test(file_forms, windows_1252_even_among_lines_of_utf8)
{
    assert_gives("\xe9l\xe8ves\nc\x9curs\xa0\n\x8cUVRE\nHA\x9fSES\nfenêtre\n",
                 "COEURS ELEVES HAYSES OEUVRE FENETRE", 0);
    assert_gives("aujourd\x92hui\nmaison\x85\n", "", 2);
}

Test(file_forms, utf16_in_both_byte_orders)
{
    assert_gives("\xff\xfe#\0\r\0\n\0c\0\x53\x01u\0r\0s\0\r\0\n\0", "COEURS", 0);
    assert_gives("\xfe\xff\0#\0\n\0c\x01\x53\0u\0r\0s", "COEURS", 0);
    assert_gives("\xff\xfe", "", 0);
}

Test(file_forms, broken_utf16_spoils_only_its_line)
{
    assert_gives("\xff\xfe\x3d\xd8\n\0c\0\x53\x01u\0r\0s\0\n\0m\0a\0i\0s\0o\0n\0s", "COEURS", 2);
}

Test(file_forms, a_line_that_is_not_one_word_is_skipped_and_counted)
{
    assert_gives("porte-clef\naujourd'hui\nmaison2\nchat\ndeux maisons\nпривет\njar\0din\n"
                 "voiture # car\nmaison\n",
                 "MAISON", 8);
}

Test(file_forms, a_very_long_line_is_one_skipped_line)
{
    enum { SIZE = 1 << 20 };
    assert_bytes_give(memset(scratch_memory(SIZE), 'a', SIZE), SIZE, "", 1);
}

Test(file_forms, an_encoding_that_is_not_read_is_named)
{
    const char *starts[] = {"m\0a\0", "\0m\0a", "\xff\xfe\0\0", "\0\0\xfe\xff"};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        games_error error;
        cr_assert_null(hangman_dict_parse(starts[i], 4, &error));
        assert_status(error.status, GAMES_ERR_ENCODING);
        assert_contains(error.message, "UTF-16 without a BOM");
    }
}

Test(file_forms, a_file_past_the_limit_is_refused_unread)
{
    games_error error;
    cr_assert_null(hangman_dict_parse("", (size_t)HANGMAN_MAX_DICT + 1, &error));
    assert_status(error.status, GAMES_ERR_TOO_LARGE);
}
