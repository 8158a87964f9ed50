/* A Hunspell .dic, read with its .aff. */
#include "helpers.h"

static void assert_keeps(const char *aff, const char *dic, const char *words, size_t skipped)
{
    games_error error;
    hangman_dict *dict = hangman_dict_parse_hunspell(dic, strlen(dic), aff, strlen(aff), &error);
    assert_status(error.status, GAMES_OK);
    cr_assert_str_eq(listed(dict), words, "%s gives %s", aff, listed(dict));
    cr_assert_eq(hangman_dict_skipped(dict), skipped, "%s", aff);
    cr_assert(!hangman_dict_is_plain_list(dict));
    hangman_dict_free(dict);
}

static games_error refusal(const char *dic, const char *aff, size_t aff_size)
{
    games_error error;
    cr_assert_null(hangman_dict_parse_hunspell(dic, strlen(dic), aff, aff_size, &error));
    return error;
}

Test(hunspell, an_entry_that_is_marked_as_no_word_is_skipped)
{
    static const char *const keywords[] = {"FORBIDDENWORD",   "NOSUGGEST",  "SUBSTANDARD",
                                           "NEEDAFFIX",       "PSEUDOROOT", "ONLYINCOMPOUND",
                                           "FORBIDWARN\nWARN"};
    static const char dic[] = "4\n\tnotice\ngarden/SxM\nwindow/SX po:x\nplanet\tx\ncat/x\n";
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        assert_keeps(formatted("\ufeff%s\tx # why\r\n", keywords[i]), dic, "PLANET WINDOW", 2);
    assert_keeps("WARN x\nKEEPCASE x\n#NOSUGGEST x\nNOSUGGEST\n", dic, "GARDEN PLANET WINDOW", 1);
    assert_keeps("", dic, "GARDEN PLANET WINDOW", 1);
}

Test(hunspell, flags_are_read_in_the_format_that_the_file_names)
{
    assert_keeps("NOSUGGEST Fw\nFLAG long", "garden/AbFw\nwindow/aFwb\nplanet/F", "PLANET WINDOW",
                 1);
    assert_keeps("FLAG num\nNOSUGGEST 12", "garden/7,12\nwindow/1,2,112\tx", "WINDOW", 1);
    assert_keeps("SET UTF-8\nFLAG UTF-8\nNOSUGGEST é", "garden/èé\nwindow/è", "WINDOW", 1);
    assert_keeps("SET ISO8859-1\nNOSUGGEST é", "garden/èé\nwindow/è", "WINDOW", 1);
}

Test(hunspell, a_number_stands_for_the_flags_of_its_alias)
{
    assert_keeps("FLAG long\nAF 2\nAF AaBb # 1\nAF BbFw # 2\nFORBIDDENWORD Fw",
                 "garden/2\t1\nwindow/1\t2\nplanet\nbridge/3\ncastle/0", "PLANET WINDOW", 3);
}

Test(hunspell, any_byte_may_be_a_flag_or_a_comment_of_the_aff)
{
    static const char rules[] = "# \xe9t\xe9\nAF 2\nAF \xc3\xa9\nAF \xe8\nNOSUGGEST \xa9";
    assert_keeps(formatted("SET UTF-8\n%s", rules), "garden/1\nwindow/2", "WINDOW", 1);
    assert_keeps("AF 2\nAF \xe9\nAF \xe8\nNOSUGGEST \xe9", "garden/1\nwindow/2", "WINDOW", 1);
}

Test(hunspell, a_second_entry_does_not_bring_back_a_forbidden_spelling)
{
    assert_keeps("FORBIDDENWORD x\nNOSUGGEST !",
                 "garden/S\ngarden/x\nwindows/!\nwindows  \nplanet/x\nplanet\nbridge", "BRIDGE", 6);
}

Test(hunspell, a_forbidden_spelling_leaves_the_right_one)
{
    assert_keeps("FORBIDDENWORD x", "ideeen/x\nideeën\nlondon/x\nLondon", "IDEEEN LONDON", 2);
    assert_keeps("FORBIDDENWORD x", "gardAa/x\ngardBB", "GARDBB", 1); /* Their hashes are equal. */
}

Test(hunspell, a_part_of_words_may_be_a_word_in_another_entry)
{
    assert_keeps("ONLYINCOMPOUND c\nNEEDAFFIX n", "garden/c\ngarden\nwindow\nwindow/n",
                 "GARDEN WINDOW", 2);
}

Test(hunspell, a_stem_that_needs_an_affix_is_a_word_if_an_affix_leaves_it_as_it_is)
{
    static const struct {
        const char *rule;
        bool is_word;
    } cases[] = {{"SFX A 0 0 .", true},
                 {"SFX A 0 0/B", true},
                 {"SFX A té té [^sx]té", true},
                 {"SFX A 0 0 [eé]", true},
                 {"PFX A b b be.u", true},
                 {"SFX A 0 s .\nSFX A 0 0 é\nSFX A 0 0 s", true},
                 {"SFX A 0 s .", false},
                 {"SFX B 0 0 .", false},
                 {"SFX A t s .", false},
                 {"SFX A er er .", false},
                 {"SFX A 0 0 [^é]", false},
                 {"SFX A 0 0 .......", false},
                 {"PFX A 0 0 é", false},
                 {"SFX A 0 0/n .", false},
                 {"SFX A 0 0/c .", false},
                 {"SFX A 0 0/f .", false},
                 {"SFX A 0 0 [", false},
                 {"SFX A rebeauté rebeauté .", false},
                 {"SFX A 0", false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_keeps(
            formatted("NEEDAFFIX n\nONLYINCOMPOUND c\nCIRCUMFIX f\nSFX A Y 1\n%s", cases[i].rule),
            "beauté/nA\nfierté/nAc", cases[i].is_word ? "BEAUTE" : "", 2 - cases[i].is_word);
}

Test(hunspell, files_that_cannot_be_read_together_are_refused)
{
    cr_assert_eq(refusal("1\n\xe9l\xe8ves", "SET ISO8859-1", 13).line, 2);
    assert_contains(refusal("garden", "S\0E\0T\0", 6).message, "The .aff file");
    assert_contains(refusal("garden", "<html>", 6).message, "no Hunspell keyword");
    assert_contains(refusal("garden", "not found", 9).message, "no Hunspell keyword");
}

Test(hunspell, a_flag_has_256_null_affixes_at_most)
{
    static const char rule[] = "SFX A 0 0 s\n";
    char *aff = scratch_memory(257 * sizeof rule), *end = aff;
    for (int i = 0; i < 256; i++)
        end = stpcpy(end, rule);
    assert_keeps(aff, "garden/A", "GARDEN", 0);
    stpcpy(end, rule);
    assert_status(refusal("garden/A", aff, strlen(aff)).status, GAMES_ERR_TOO_LARGE);
}
