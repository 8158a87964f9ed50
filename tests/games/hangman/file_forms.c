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
    assert_gives("\n \n\t maison \t\n#jardin\n  # été\n\u00a0voiture\u202f\n", "MAISON VOITURE", 0);
}

Test(file_forms, a_bom_may_start_any_line)
{
    assert_gives("\ufeffmaison\n\ufeff# more\n\ufeffjardin", "JARDIN MAISON", 0);
}

Test(file_forms, a_line_that_is_not_one_word_is_skipped_and_counted)
{
    assert_gives("porte-clef\naujourd'hui\nmaison2\nchat\ndeux maisons\nпривет\n"
                 "voiture # car\nmaison\n",
                 "MAISON", 7);
}

Test(file_forms, a_very_long_line_is_one_skipped_line)
{
    enum { SIZE = 1 << 20 };
    assert_bytes_give(memset(scratch_memory(SIZE), 'a', SIZE), SIZE, "", 1);
}

Test(file_forms, a_file_past_the_limit_is_refused_unread)
{
    games_error error;
    cr_assert_null(hangman_dict_parse("", (size_t)HANGMAN_MAX_DICT + 1, &error));
    assert_status(error.status, GAMES_ERR_TOO_LARGE);
}
