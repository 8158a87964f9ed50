/* Lists in the encodings of old: Windows-1252 is read, and the others are named. */
#include "helpers.h"

#include <iconv.h>

static char *encoded(const char *text, const char *encoding)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");
    if ((intptr_t)converter == -1)
        cr_skip_test("this system cannot write %s", encoding);
    size_t left = strlen(text), room = 2 * left;
    char *bytes = scratch_memory(room + 1), *in = (char *)text, *out = bytes;
    cr_assert_eq(iconv(converter, &in, &left, &out, &room), 0, "%s: %s", encoding, text);
    iconv_close(converter);
    return bytes;
}

static games_error refusal(const char *bytes)
{
    games_error error;
    cr_assert_null(hangman_dict_parse(bytes, strlen(bytes), &error), "%s", bytes);
    assert_status(error.status, GAMES_ERR_ENCODING);
    assert_contains(error.message, "save it as UTF-8");
    return error;
}

Test(encodings, another_one_is_named_with_a_line_that_shows_it)
{
    static const char russian[] = "# слова\nсобака\nмолоко\nдерево\n";
    static const char french[] = "maison\rchâteau\rfenêtre\rrivière\r";
    static const char german[] = "Garten\nMädchen\nKönigin\nSchlüssel\n";
    static const char polish[] = "zabawka\nksiążka\njabłko\n";
    static const char *const cases[][3] = {
        {russian, "CP1251", "Windows-1251"},
        {russian, "KOI8-R", "KOI8"},
        {"word;count\nсобака;12\nмолоко;7\n", "CP1251", "1251"},
        {"\nθάλασσα\nπαράθυρο\n", "CP1253", "Greek"},
        {"\nともだち\nテレビ\n図書館\n", "SHIFT_JIS", "Shift-JIS"},
        {"zahrada\nčlověk\nučitel\nkřeslo\n", "CP1250", "Windows-1250"},
        {"zahrada\npříroda\n", "CP1250", "Windows-1250"},
        {"jabuka\nnaočale\n", "CP1250", "Windows-1250"},
        {polish, "CP1250", "Windows-1250"},
        {polish, "ISO-8859-2", "ISO 8859-2"},
        {french, "MACINTOSH", "MacRoman"},
        {german, "MACINTOSH", "MacRoman"},
        {"maison\nétoile\n", "MACINTOSH", "MacRoman"},
        {"Garten\nschöner\n", "MACINTOSH", "MacRoman"},
        {french, "CP850", "DOS 850"},
        {german, "CP850", "DOS 850"},
        {"maison\nétoile\n", "CP850", "DOS 850"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        games_error error = refusal(encoded(cases[i][0], cases[i][1]));
        assert_contains(error.message, cases[i][2]);
        cr_assert_eq(error.line, 2, "%s in %s", cases[i][0], cases[i][1]);
    }
}

Test(encodings, a_western_word_alone_in_windows_1252_reads_as_in_utf8)
{
    static const char *const words[] = {
        "hétérogénéité",   "créées",    "Œuvrée",    "DÉÇUES",         "FENêTRE",  "Noëlle",
        "musèes",          "Größenmaß", "GRÖßE",     "Übergänge",      "pingüino", "ñandúes",
        "¿cuándo?",        "corações",  "órgãos",    "blåbærsyltetøj", "søerne",   "smörgåsbord",
        "päättäjä",        "šakkiä",    "þjóðhátíð", "óþýðanlegur",    "lunedì",   "conèixer",
        "col·legi",        "l’été",     "«maison»",  "étudiant•e",     "Nord–Süd", "maison…",
        "café à São Tomé", "mètre²"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hangman_dict *clean = dict_of(words[i]);
        const char *bytes = encoded(words[i], "CP1252");
        assert_bytes_give(bytes, strlen(bytes), listed(clean), hangman_dict_skipped(clean));
        hangman_dict_free(clean);
    }
}

Test(encodings, hungarian_in_windows_1250_gives_the_right_letters_and_so_is_read)
{
    assert_gives("rend\xf5rs\xe9g\ngy\xfbr\xfbk\n", "GYURUK RENDORSEG", 0);
}

Test(encodings, a_comment_or_a_stray_line_in_a_long_list_proves_nothing)
{
    assert_gives("# \xf1\xee\xe1\xe0\xea\xe0\n\xe9l\xe8ves\n", "ELEVES", 0);
    const char *text = "fen\x90tre\n";
    for (int i = 0; i < 30; i++)
        text = formatted("%smaison\n", text);
    assert_bytes_give(text, strlen(text), "MAISON", 1);
    refusal(formatted("%sch\x89teau\nrivi\x8fre\n", text));
}

Test(encodings, in_a_long_list_one_odd_word_in_ten_is_enough)
{
    const char *text = "";
    for (int i = 1; i <= 50; i++)
        text = formatted("%s%s\n", text, i % 10 == 0 ? "naočale" : "učitelj");
    assert_contains(refusal(encoded(text, "CP1250")).message, "Windows-1250");
}

Test(encodings, a_sign_of_arithmetic_is_no_letter)
{
    assert_gives("\xe9l\xe8ves\n6\xf7"
                 "2\n6\xd7"
                 "2\n",
                 "ELEVES", 2);
}

Test(encodings, a_capital_may_follow_a_sharp_s_which_has_none)
{
    assert_gives("GRO\xdf\xdc"
                 "BUNG\n",
                 "GROSSUBUNG", 0);
}

Test(encodings, a_caron_beside_a_vowel_is_finnish_and_not_macroman)
{
    static const char *const words[][2] = {{"tšekki", "TSEKKI"}, {"tuššaus", "TUSSAUS"},
                                           {"gulašš", "GULASS"}, {"džonkki", "DZONKKI"},
                                           {"garaaž", "GARAAZ"}, {"šlaakki", "SLAAKKI"}};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const char *bytes = encoded(words[i][0], "CP1252");
        assert_bytes_give(bytes, strlen(bytes), words[i][1], 0);
    }
}

Test(encodings, a_short_word_of_accents_is_not_taken_for_another_script)
{
    assert_contains(refusal(encoded("été\n", "MACINTOSH")).message, "MacRoman");
}

Test(encodings, one_borrowed_name_among_many_western_words_proves_nothing)
{
    const char *western = encoded("élèves\nfenêtre\nchâteau\nrivière\nétoile\n", "CP1252");
    const char *bytes = formatted("%s%s", western, encoded("Jiří\n", "CP1250"));
    assert_bytes_give(bytes, strlen(bytes), "ELEVES ETOILE CHATEAU FENETRE RIVIERE", 1);
}

Test(encodings, in_utf16_an_emoji_spoils_its_own_line_and_a_ligature_is_read)
{
    assert_gives("\xff\xfe"
                 "c\0o\0w\0b\0o\0y\0\x3e\xd8\x20\xdd\n\0"
                 "\x01\xfbg\0u\0r\0e\0",
                 "FIGURE", 1);
}
