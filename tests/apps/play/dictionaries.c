/* Every program that loads a dictionary does so alike. */
#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

static const char *const loaders[] = {"games-hangman", "games-hangman --stats",
                                      "games-hangman --add garden",
                                      "games-arena hangman --seeds 1..2"};

enum { LOADERS = sizeof loaders / sizeof *loaders };

static program_result load(const char *command, const char *words)
{
    return run_command(formatted("cat >words; %s --dict words", command), words);
}

Test(dictionaries, skipping_most_lines_is_said_once_with_its_reasons)
{
    const char *words = "maison\ncat\ndog\nowl\nit's\nx-ray\nabcdefghijklmnopqrstuvwxyzabcdefg\n";
    for (int i = 0; i < LOADERS; i++) {
        program_result run = load(loaders[i], words);
        cr_assert_eq(run.status, 0, "%s: %s", loaders[i], run.err);
        cr_assert_eq(occurrences(run.err, "words: most lines were skipped (words kept: 1)\n"), 1);
        assert_contains(run.err, "not one word in Latin letters: 2;");
        assert_contains(run.err, "under 6 letters: 3\n");
        assert_contains(run.err, "over 32 letters: 1\n");
        cr_assert_str_empty(load(loaders[i], "maison\ncat\n").err);
    }
    assert_contains(load("games-hangman --lang fr", words).err, "moins de 6 lettres : 3\n");
}

Test(dictionaries, another_encoding_is_refused_with_its_remedy)
{
    const char *czech = "# Windows-1250\r\nk\xf8\x65slo\r\n";
    for (int i = 0; i < LOADERS; i++) {
        program_result run = load(loaders[i], czech);
        cr_assert_eq(run.status, 1, "%s", loaders[i]);
        assert_contains(run.err, "words: line 2: this is not text in UTF-8");
        assert_contains(run.err, "--encoding");
        cr_assert_str_eq(file_contents(scratch_path("words"), NULL), czech);
    }
}

Test(dictionaries, the_encoding_that_is_named_gives_the_right_letters)
{
    static const char *const names[] = {"windows-1250", "ISO-8859-2", "UTF-16", "UTF-16LE",
                                        "UTF-16BE",     "UTF-32",     "utf-8"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        run_command(formatted("iconv -f UTF-8 -t %s >words", names[i]), "křeslo\r\n");
        const char *play = "games-hangman --dict words --difficulty easy --tries 1 --encoding";
        assert_contains(run_command(formatted("%s %s", play, names[i]), "1\nz\n").out, "KRESLO");
    }
}

Test(dictionaries, an_unknown_encoding_is_bad_usage)
{
    static const char *const names[] = {"klingon", "", "latin1//IGNORE", "latin1;"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        program_result run = load(formatted("games-hangman --encoding '%s'", names[i]), "maison\n");
        cr_assert_eq(run.status, 2);
        assert_contains(run.err, formatted("unknown encoding '%s'", names[i]));
    }
}

Test(dictionaries, a_table_or_a_hunspell_file_gives_its_words_and_is_not_added_to)
{
    const char *const files[] = {"2\ngarden/SM\nplanet\n", "rank,word\n1,garden\n2,planet\n",
                                 "garden 12\nplanet 7", "\"garden\"\n\"planet\"\n"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        assert_contains(load("games-hangman --stats", files[i]).out, "words 2\nskipped 0\n");
        program_result run = load("games-hangman --add window", files[i]);
        cr_assert_eq(run.status, 1);
        assert_contains(run.err, "add to a plain list");
        cr_assert_str_eq(file_contents(scratch_path("words"), NULL), files[i]);
    }
}

Test(dictionaries, a_dic_is_read_with_the_aff_beside_it)
{
    run_command("echo 'NOSUGGEST !' | tee en.aff >OLD.AFF; tee en.dic alone.dic >OLD.DIC; ln -s "
                "en.dic link",
                "3\ngarden/S\nplanet/!\nwindow/S!\n");
    static const char *const names[] = {"en.dic", "OLD.DIC", "link"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        program_result run =
            run_command(formatted("games-hangman --stats --dict %s", names[i]), "");
        assert_contains(run.out, "words 1\nskipped 2\n");
        assert_lacks(run.err, ".aff");
    }
    assert_contains(run_command("games-arena hangman --seeds 1..2 --dict en.dic", "").err,
                    "words kept: 1");
    program_result run = run_command("games-hangman --stats --dict alone.dic", "");
    assert_contains(run.out, "words 3\n");
    assert_contains(run.err, "alone.dic: no .aff file");
    run = run_command("mkdir alone.aff; games-hangman --stats --dict alone.dic", "");
    cr_assert_eq(run.status, 1);
    assert_contains(run.err, "alone.aff: ");
}

Test(dictionaries, the_encoding_that_is_named_is_that_of_the_aff_too)
{
    run_command("iconv -f UTF-8 -t latin2 >cs.aff", "SET ISO8859-2\nFORBIDDENWORD ř\n");
    run_command("iconv -f UTF-8 -t latin2 >cs.dic", "2\nkřeslo/č\nkřesla/ř\n");
    assert_contains(run_command("games-hangman --stats --dict cs.dic", "").err, "--encoding");
    assert_contains(run_command("games-hangman --stats --dict cs.dic --encoding latin2", "").out,
                    "words 1\nskipped 1\n");
}

Test(dictionaries, grep_and_iconv_mend_a_list_in_two_encodings)
{
    program_result run =
        run_command("cat >old; export LC_ALL=C.UTF-8; "
                    "{ grep -ax '.*' old; grep -avx '.*' old | iconv -f cp1252 -t UTF-8; } >new; "
                    "cat new; games-hangman --dict new --stats",
                    "c\x9curs\nfenêtre\n\xe9l\xe8ves");
    assert_contains(run.out, "fenêtre\ncœurs\nélèves\nwords 3\nskipped 0\n");
}
