/* Every status that core.h declares has its key and its message. */
#include "support/files.h"

#include <games/core.h>

#include <criterion/criterion.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Test(status, each_is_named_after_its_constant_and_has_a_message_of_its_own)
{
    static const char prefix[] = "\n    GAMES_ERR_";
    const char *header = file_contents(SOURCE_DIR "/include/games/core.h", NULL);
    const char *messages = "";
    int count = 0;
    for (const char *at = header; (at = strstr(at + 1, prefix)) != NULL; count++) {
        char name[64] = "";
        for (const char *letter = at + strlen(prefix); *letter != ' '; letter++)
            name[strlen(name)] = (char)tolower(*letter);
        games_status status = (games_status)strtol(strchr(at, '=') + 1, NULL, 10);
        cr_assert_str_eq(games_status_name(status), name);
        const char *message = formatted("<%s>", games_status_message(status));
        assert_lacks(messages, message);
        messages = formatted("%s%s", messages, message);
    }
    cr_assert_gt(count, 60);
}

Test(status, success_and_unknown_values_have_names_too)
{
    cr_assert_str_eq(games_status_name(GAMES_OK), "ok");
    cr_assert_str_eq(games_status_name((games_status)-5), "unknown");
    cr_assert_str_eq(games_status_message((games_status)99), "Unknown status");
}
