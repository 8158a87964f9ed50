/* Every console takes and lists the options of its game, whatever the catalogue holds. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>
#include <games/games.h>

#include <string.h>

static const char *const consoles[] = {"ttt", "hangman", "battleship", "bang"};

/* A value that the option takes, and that is not the program's default. */
static const char *another_value(const char *game, const games_option *option)
{
    games_entry value = {.name = "banana"};
    if (option->type == GAMES_OPTION_INT)
        return formatted("%d", option->max);
    if (option->type == GAMES_OPTION_LIST)
        return "2;1";
    if (option->type == GAMES_OPTION_BOOL)
        return strcmp(option->default_value, "true") == 0 || strcmp(option->name, "repeats") == 0
                   ? "false"
                   : "true";
    for (size_t i = 0; games_catalog_value(game, option->name, i, NULL, &value) == GAMES_OK; i++)
        continue;
    return value.name;
}

Test(game_options, each_is_in_the_help_and_reaches_the_saved_game)
{
    games_voice *french = games_voice_new("fr", NULL);
    games_option option;
    for (size_t i = 0; i < sizeof consoles / sizeof *consoles; i++) {
        const char *game = consoles[i];
        const char *help =
            run_command(formatted("games-%s --help --lang fr | tr -s ' \\n' ' '", game), "").out;
        assert_contains(help, "--option NAME=VALUE");
        for (size_t n = 0; games_catalog_option(game, n, french, &option) == GAMES_OK; n++) {
            assert_contains(help, formatted(" %s=", option.name));
            assert_contains(help, option.help);
            const char *setting = formatted("%s=%s", option.name, another_value(game, &option));
            program_result run = run_command(
                formatted("rm -f out; games-%s --seed 1 --option '%s' >/dev/null; cat out", game,
                          setting),
                strcmp(game, "hangman") == 0 ? "1\n1\nsave out\nquit\n" : "save out\nquit\n");
            assert_contains(run.out, option.secret ? "word BANANA" : setting);
        }
    }
    games_voice_free(french);
}

Test(game_options, the_help_gives_the_programs_own_defaults)
{
    assert_contains(run_command("games-bang --help", "").out, "table. Default: 5.");
    assert_contains(run_command("games-battleship --help", "").out, "Default: 5,4,3,3,2.");
    assert_contains(run_command("games-hangman --help --lang fr", "").out, "Défaut : fr.");
}

Test(game_options, they_combine_with_each_other_and_with_flags)
{
    static const char *const cases[][2] = {
        {"battleship --option fleet=3,2 --size 4x3 --option Repeats=FALSE",
         "players=1,width=4,height=3,fleet=3;2,repeats=false"},
        {"battleship --ship A0:2:v --option width=3 --option repeats=false",
         "width=3,height=10,fleet=2,repeats=false"},
        {"battleship --ship A0:2:v --ship 'c 0:1:H' --option touching=false --option again=true",
         "fleet=2;1,repeats=true,touching=false,again=true)\nseed 0\nship A0 v\nship C0 h\n"},
        {"bang --option players=6 --option ending=card --open",
         "human,normal,normal,normal,normal,normal\ngame "
         "bang(players=6,open=true,sid=true,ending=card,dodge_city=false)"},
        {"hangman --option lang=fr --option word=élève --tries 3",
         "lang=fr,difficulty=normal,tries=3"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(run_command(formatted("games-%s --seed 3 >/dev/null; cat out", cases[i][0]),
                                    "save out\nquit\n")
                            .out,
                        cases[i][1]);
}

Test(game_options, hangman_takes_its_words_from_the_language_of_the_option)
{
    const char *saved =
        run_command("games-hangman --option lang=fr --difficulty master >log; cat a",
                    "1\nsave a\nquit\n")
            .out;
    const char *word = strstr(saved, "\nword ") + strlen("\nword ");
    cr_assert(hangman_dict_contains(hangman_dict_builtin("fr"),
                                    formatted("%.*s", (int)strcspn(word, "\n"), word)));
}

Test(game_options, a_bad_one_is_bad_usage_with_its_name_and_range_in_the_users_language)
{
    static const char *const cases[][2] = {
        {"hangman --option tries=27", "'tries' must be a number from 1 to 26, not '27'"},
        {"hangman --option tries=27 --lang fr", "« tries » doit être un nombre de 1 à 26"},
        {"bang --option ending=never", "known: death, card"},
        {"bang --option colour=red", "known: players, open, sid, ending"},
        {"bang --option open", "NAME=VALUE"},
        {"bang --option 'open=true)'", "NAME=VALUE"},
        {"bang --option open=true,sid=false", "Unknown open value"},
        {"bang --players 5 --option players=6", "'players' is given twice"},
        {"bang --option open=true --resume x", "does not go with --resume"},
        {"battleship --option players=1 --vs computer", "no opponent"},
        {"battleship --option fleet=2 --ship A0:2:h", "does not go with --option fleet"},
        {"ttt --option size=4", "Unknown option 'size'"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = run_command(formatted("games-%s", cases[i][0]), "");
        cr_assert_eq(run.status, 2, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
}
