/* What the games' set-up lines have in common. */
#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

Test(record_text, a_name_must_be_quoted_and_its_escapes_whole)
{
    static const char *const cases[][2] = {{"", "in straight double quotes"},
                                           {"\"Ann\\", "only the escapes"},
                                           {"\"\\x0041\"", "only the escapes"},
                                           {"\"\\u00g1\"", "only the escapes"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error =
            record_error(formatted("libgames 2\ngame bang\nname 0 %s\nmoves\n", cases[i][0]));
        assert_contains(error.message, cases[i][1]);
        cr_assert_eq(error.line, 3);
    }
}

Test(record_text, a_tab_or_a_no_break_space_parts_words_as_a_space_does)
{
    games_record *plain = record_from_text("libgames 2\ngame bang\ndeal 2 role=sheriff\nmoves\n");
    games_record *pasted =
        record_from_text("libgames 2\ngame bang\ndeal 2\trole\u00a0=\u00a0sheriff\nmoves\n");
    cr_assert(games_state_equal(games_record_state(plain), games_record_state(pasted)));
    games_record_free(pasted);
    games_record_free(plain);
}
