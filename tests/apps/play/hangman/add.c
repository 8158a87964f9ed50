#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>
#include <unistd.h>

static void assert_file(const char *name, const char *expected, size_t expected_size)
{
    size_t size = 0;
    const char *bytes = file_contents(scratch_path(name), &size);
    cr_assert(bytes != NULL && size == expected_size && memcmp(bytes, expected, size) == 0,
              "%s holds: %s", name, bytes != NULL ? bytes : "");
}

static program_result add(const char *words)
{
    return run_command(formatted("games-hangman --dict words --add %s", words), "");
}

#define assert_holds(name, literal) assert_file(name, literal, sizeof(literal) - 1)
#define assert_appends(old, words, appended)                                                       \
    do {                                                                                           \
        scratch_file("words", old, sizeof(old) - 1);                                               \
        cr_assert_eq(add(words).status, 0);                                                        \
        assert_holds("words", old appended);                                                       \
    } while (0)

/* A shell command that makes `words`, with 100,000 of them. */
#define MANY_WORDS "seq 100000 199999 | tr 0-9 a-j >words; "

Test(add, says_what_became_of_each_word_and_exits_with_1_if_any_was_refused)
{
    program_result run = add("élèves chat porte-clef ELEVES jardin \"$(printf 'a\\033b')\"");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(run.out, "élèves: added\nchat: too short (6 letters at least)\n"
                              "porte-clef: not a word (letters only)\nELEVES: already there\n"
                              "jardin: added\na?b: not a word (letters only)\n");
    assert_holds("words", "élèves\njardin\n");
}

Test(add, refused_words_create_no_file)
{
    cr_assert_eq(add("chat").status, 1);
    cr_assert_null(file_contents(scratch_path("words"), NULL));
}

Test(add, goes_to_the_data_folder_whose_words_join_the_built_in_ones)
{
    program_result run = run_command("games-hangman --lang fr --add zzyzxs maison", "");
    cr_assert_str_eq(run.out, "zzyzxs : ajouté\nmaison : déjà présent\n");
    assert_holds(".local/share/libgames/dico.txt", "zzyzxs\n");
    run = run_command("count() { games-hangman --stats | sed -n 's/^words //p'; }; own=$(count); "
                      "export XDG_DATA_HOME=$PWD/data; echo $((own - $(count))); "
                      "games-hangman --add zzyzxt",
                      "");
    cr_assert_str_eq(run.out, "1\nzzyzxt: added\n");
    assert_holds("data/libgames/dico.txt", "zzyzxt\n");
}

Test(add, keeps_line_ends_comments_and_skipped_lines)
{
    assert_appends("maison", "jardin", "\njardin\n");
    assert_appends("chat\n# mots", "' jardin '", "\njardin\n");
    assert_appends("maison\r\nvoiture", "jardin cheval", "\r\njardin\r\ncheval\r\n");
    assert_appends("maison\r", "jardin", "jardin\r");
}

Test(add, writes_utf8_or_the_encoding_that_is_named)
{
    assert_appends("\ufeffélèves\n", "cœurs", "cœurs\n");
    assert_appends("\xe9l\xe8ves\n", "--encoding cp1252 cœurs Dvořák", "c\x9curs\nDVORAK\n");
    assert_appends("k\xf8\x65slo\n", "--encoding cp1250 Dvořák", "Dvo\xf8\xe1k\n");
    assert_appends("\xff\xfe#\0\r\0\n\0#\0", "--encoding UTF-16LE cœurs",
                   "\r\0\n\0c\0\x53\x01u\0r\0s\0\r\0\n\0");
    assert_appends("\xfe\xff\0#\0\n", "--encoding UTF-16BE cœurs", "\0c\x01\x53\0u\0r\0s\0\n");
    assert_appends("élèves\n", "--encoding utf8 cœurs", "cœurs\n");
}

Test(add, writes_no_second_bom)
{
    program_result run = run_command("echo maison | iconv -t UTF-16 >words; "
                                     "games-hangman --dict words --encoding UTF-16 --add jardin; "
                                     "iconv -f UTF-16 -t UTF-8 words",
                                     "");
    cr_assert_str_eq(run.out, "jardin: added\nmaison\njardin\n");
}

#define assert_refuses(old, words, cause)                                                          \
    do {                                                                                           \
        scratch_file("words", old, sizeof(old) - 1);                                               \
        program_result run = add(words);                                                           \
        cr_assert_eq(run.status, 1);                                                               \
        assert_contains(run.err, cause);                                                           \
        assert_holds("words", old);                                                                \
    } while (0)

Test(add, leaves_alone_a_file_that_it_cannot_extend_correctly)
{
    assert_refuses("maison\n\xe9l\xe8ves\n", "cœurs", "line 2: this is not text in UTF-8");
    assert_refuses("m\0a\0", "jardin", "--encoding");
    assert_refuses("m\0a\0", "--encoding latin1 jardin", "line 1: this is not text in latin1");
    assert_refuses("\xff\xfe#\0\n", "--encoding UTF-16 jardin", "not text in UTF-16");
    assert_refuses("m\0a\0", "--encoding UTF-16 jardin", "name its byte order");
    assert_refuses("élèves\n", "--encoding latin1 fenêtre", "leave out --encoding");
    assert_refuses("maison\njardin\n", "--encoding UTF-16LE cheval", "leave out --encoding");
    assert_contains(run_command("games-hangman --dict . --add jardin", "").err,
                    "not a regular file");
}

Test(add, writes_through_a_symbolic_link_and_keeps_permissions)
{
    program_result run = run_command("ln -s real words; games-hangman --dict words --add maison; "
                                     "chmod 640 real; games-hangman --dict words --add jardin; "
                                     "test -L words && stat -c %a real",
                                     "");
    cr_assert_str_eq(run.out, "maison: added\njardin: added\n640\n");
    assert_holds("real", "maison\njardin\n");
}

/* A limit on the size of files fails the write half-way, as a full disk does. */
Test(add, a_write_that_fails_changes_nothing_and_claims_nothing)
{
    program_result run = run_command(
        MANY_WORDS "cp words before; (ulimit -f 100; games-hangman --dict words --add jardin); "
                   "echo $?; cmp words before; ls",
        "");
    cr_assert_str_eq(run.out, "1\nbefore\nwords\n");
    assert_contains(run.err, "no word was added");
}

Test(add, a_kill_at_any_moment_leaves_the_old_file_or_the_new)
{
    program_result run = run_command(
        MANY_WORDS "cp words old; cp words new; echo jardin >>new; "
                   "for delay in $(seq -w 1 3 90); do cp old words; "
                   "timeout -s KILL 0.0$delay games-hangman --dict words --add jardin >/dev/null; "
                   "cmp -s words old || cmp -s words new || echo damaged; done; "
                   "games-hangman --dict words --add cheval",
        "");
    cr_assert_str_eq(run.out, "cheval: added\n");
}

Test(add, programs_that_add_at_once_lose_no_word_and_repeat_none)
{
    program_result run =
        run_command("for letter in a b c d e f g h i j k l m n o p; do "
                    "games-hangman --dict words --add jardin$letter maison & done >said; wait; "
                    "wc -l <words; sort -u words | wc -l; grep -c added said",
                    "");
    cr_assert_str_eq(run.out, "17\n17\n17\n");
}

Test(add, keeps_the_owner_and_the_group_even_if_the_write_fails)
{
    if (geteuid() != 0)
        cr_skip_test("only root can give a file to another user");
    program_result run = run_command(
        "printf '%0510d\\n' 0 >words; chown 123:456 words; chmod 664 words; cp words before; "
        "(ulimit -f 1; games-hangman --dict words --add jardin); cmp words before; "
        "games-hangman --dict words --add jardin; stat -c '%u %g %a %s' words; "
        "touch game; chown 123:456 game; games-ttt >/dev/null; stat -c '%u %g' game",
        "save game\nquit\n");
    cr_assert_str_eq(run.out, "jardin: added\n123 456 664 518\n123 456\n");
    assert_contains(run.err, "no word was added");
}

Test(add, a_command_is_a_word_where_a_word_is_asked_for)
{
    program_result run =
        run_command(": >words; games-hangman --lang fr --dict words --tries 26",
                    "2\nquitter\nconseil\nannuler\nsauver\n\n4\nQuitter\n2\nquit\nmaison\n");
    assert_holds("words", "quitter\nconseil\nannuler\nsauver\n");
    assert_contains(run.out, "du mot QUITTER");
}
