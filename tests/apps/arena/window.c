/* On a terminal, the tables fit the window. */
#include "apps/play/terminal/terminal.h"

#include <string.h>

/* Sixty bots, of which a third have long names, and a third wide ones. */
static void write_league(void)
{
    output_of("awk 'BEGIN { print \"seed,bots,moves,winners,capped,spec,round_robin\"; "
              "split(\"b a_name_as_long_as_one_may_be_ 漢漢漢漢漢漢漢漢漢\", stem); "
              "for (s = 1; s <= 9; s++) for (b = 10; b < 70; b++) print s \",\" stem[b % 3 + 1] b "
              "\",\" 100 + b * s % 17 \",0,0,battleship(players=1),1\" }' >rows");
}

static int width_of(const char *line)
{
    int width = 0;
    for (const char *at = line; *at != '\0'; at++)
        width += strncmp(at, "漢", strlen("漢")) == 0 ? 2 : (*at & 0xc0) != 0x80;
    return width;
}

Test(window, no_line_of_a_large_league_is_wider)
{
    write_league();
    for (int columns = 70; columns <= 130; columns += 10) {
        terminal on = start_on_terminal("games-arena --summary rows", columns);
        cr_assert_eq(finish(&on), 0, "%s", on.shown);
        assert_contains(on.shown, "a_name_as_long_as_one_may_be_10");
        assert_contains(on.shown, " a_name_as_…be_10 ");
        assert_contains(on.shown, "  59  60\n");
        for (char *line = strtok(on.shown, "\n"); line != NULL; line = strtok(NULL, "\n"))
            cr_assert_leq(width_of(line), columns, "%s", line);
    }
}

Test(window, a_forfeit_is_told_in_whole_words_and_its_view_stays_one_line)
{
    terminal on = start_on_terminal(
        "games-arena ttt --program 'p=read v; echo Hello' --bots p,hard --seeds 2", 70);
    cr_assert_eq(finish(&on), 0, "%s", on.shown);
    assert_contains(on.shown, "\"winning_cells\":[]}\n");
    for (char *line = strtok(on.shown, "\n"); line != NULL; line = strtok(NULL, "\n"))
        cr_assert_eq(width_of(line) > 70, strstr(line, "Its view: {") != NULL, "%s", line);
}

Test(window, a_pipe_gets_each_row_whole)
{
    write_league();
    cr_assert_str_eq(output_of("games-arena --summary rows | awk 'NF == 66' | grep -c ."), "60\n");
}
