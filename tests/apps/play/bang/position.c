#include "position.h"

#include <string.h>

program_result play_from(position start, const char *input)
{
    static const char *const roles[] = {"sheriff", "outlaw", "deputy", "renegade"};
    char *text = formatted("libgames 2\ngame bang(players=4,open=%s,dodge_city=%s)\n",
                           start.open ? "true" : "false", start.dodge_city ? "true" : "false");
    for (int seat = 0; seat < 4; seat++) {
        const char *rest = start.seats[seat] != NULL ? start.seats[seat] : "";
        text = formatted("%sseat %d role=%s %s%s\n", text, seat, roles[seat],
                         strstr(rest, "character=") != NULL ? "" : "character=none ", rest);
    }
    text = formatted("%sdraw %s\nturn 0 %s\nmoves\n", text,
                     start.draw != NULL ? start.draw : "beer:2H,beer:3H,beer:4H,beer:5H",
                     start.from_start ? "start" : "play");
    scratch_file("start", text, strlen(text));
    return run_command(
        formatted("games-bang --resume start %s", start.flags != NULL ? start.flags : ""), input);
}

const char *saved_moves(void)
{
    const char *text = file_contents(scratch_path("out"), NULL);
    cr_assert_not_null(text);
    return strstr(text, "\nmoves\n") + strlen("\nmoves\n");
}

const char *moves_after(position start, const char *input)
{
    program_result run = play_from(start, formatted("%s\nsave out\nquit\n", input));
    cr_assert_eq(run.status, 0, "%s", run.err);
    return saved_moves();
}
