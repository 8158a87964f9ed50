/* Files with more than a word on each line. */
#include "helpers.h"

Test(layouts, hunspell_gives_its_stems)
{
    assert_gives("4\ngarden/SM\nwindow/MDGS\nbridge/SDG\nplanet\n", "BRIDGE GARDEN PLANET WINDOW",
                 0);
    assert_gives("\ufeff3\r\n\tnotice\r\ngarden/SM\r\nbridge\r\nplanet\r\n", "BRIDGE GARDEN PLANET",
                 0);
    assert_gives("90000\nélèves/S. po:nom\nmaison po:nom\njardin\t12\n1er/--\n",
                 "ELEVES JARDIN MAISON", 1);
    assert_gives("garden/SM\nwindow/MDGS\n", "GARDEN WINDOW", 0);
}

Test(layouts, a_frequency_list_gives_its_words_whatever_parts_the_columns)
{
    assert_gives("word,count\ngarden,5120\nwindow,4096\n", "GARDEN WINDOW", 0);
    assert_gives("garden;12,5\nwindow;-0,5\n;\n", "GARDEN WINDOW", 0);
    assert_gives("1\tgarden\t1e-5\n2\twindow\t.5\n", "GARDEN WINDOW", 0);
    assert_gives("word frequency\ngarden 5120\nwindow  4096\nthe 9\n", "GARDEN WINDOW", 1);
    assert_gives("   5120 garden\n     12 window\n", "GARDEN WINDOW", 0);
    assert_gives("garden | 5120\nwindow | 4096\nplanet\n", "GARDEN PLANET WINDOW", 0);
    assert_gives("english,frequency\ngarden,5120\n", "GARDEN", 1);
}

Test(layouts, quotes_are_no_part_of_a_word)
{
    assert_gives("\ufeff\"garden\"\r\n\" window \"\r\n\"ice, cream\"\r\n", "GARDEN WINDOW", 1);
    assert_gives("\"garden\",\"5,120\"\n\"window\",\"4,096\"\n", "GARDEN WINDOW", 0);
}

Test(layouts, a_heading_picks_the_column_and_what_is_above_it_is_a_title)
{
    assert_gives("Vocabulaire\n\nthème;Mot;note\nnature;jardin;\"un; deux\"\nbâtiment;maison;\n"
                 "nature;;vide\nnature;rivière;\n",
                 "JARDIN MAISON RIVIERE", 0);
}

Test(layouts, a_quoted_field_may_hold_line_breaks_separators_and_quotes)
{
    static const char *const notes[] = {
        "grows\nflowers\noutside",
        "a\r\nb",
        "a\rb",
        "\n",
        "a\n\n# b\n",
        "a,b;c\td|e",
        "a,b;c\nf,planet;planet\n",
        "say \"\"a\"\",\n\"\"b\"\"",
        "one\nplanet\nbridge\ncastle\nforest\nmeadow\nisland\nvalley\nend"};
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        for (const char *between = ",;\t|"; *between != '\0'; between++) {
            char *before = formatted("note~word\n\"%s\"~garden\nx~window\n", notes[i]);
            char *after =
                formatted("word~note\r\nwindow~\"%s\"\r\ngarden~ \"%s\" ", notes[i], notes[i]);
            char *heading = formatted("\"%s\"~word\rx~garden\ry~window", notes[i]);
            char *const tables[] = {before, after, heading};
            for (size_t j = 0; j < sizeof tables / sizeof *tables; j++) {
                for (char *at = tables[j]; (at = strchr(at, '~')) != NULL;)
                    *at = *between;
                assert_bytes_give(tables[j], strlen(tables[j]), "GARDEN WINDOW", 0);
            }
        }
    }
}

Test(layouts, a_line_break_in_the_words_own_field_is_a_blank)
{
    assert_gives("word,count\n\"garden\n\",1\n\"ice,\nplanet\ncream\",2\nwindow,3\n",
                 "GARDEN WINDOW", 1);
    assert_gives("word;count\n# a note\n\"ice;\nplanet\ncream\";2\nwindow;3\n", "WINDOW", 1);
    assert_gives("\"garden\n\",1\nwindow,3\n", "GARDEN WINDOW", 0);
}

Test(layouts, a_stray_quote_hides_no_row)
{
    assert_gives("note,word\n6\" wide,garden\n7\" tall,window\n", "GARDEN WINDOW", 0);
    assert_gives("note,word\n\"big,garden\n\"small\",window\n\"old,bridge\n",
                 "BRIDGE GARDEN WINDOW", 0);
    assert_gives("\"the,9\ngarden,5\nwindow,4\nend\",3\n", "GARDEN WINDOW", 2);
    assert_gives("word\tcount\n\"\t9\ngarden\t5\nwindow\t4\n.\"\t3\n", "GARDEN WINDOW", 2);
    assert_gives("word\tnote\nbridge\tnoun\ngarden\t\"\nwindow\t\"\n", "BRIDGE GARDEN WINDOW", 0);
}

Test(layouts, quotes_around_more_lines_than_a_cell_holds_are_strays)
{
    char *rows = "";
    for (int i = 0; i < 252; i++)
        rows = formatted("%sbridge,noun\n", rows);
    const char *table = "word,note\ngarden,\"\n%s%swindow,\"\n";
    char *cell = formatted(table, rows, ""), *strays = formatted(table, rows, "bridge,noun\n");
    assert_bytes_give(cell, strlen(cell), "GARDEN", 0);
    assert_bytes_give(strays, strlen(strays), "BRIDGE GARDEN WINDOW", 0);
}

Test(layouts, a_title_that_looks_like_headings_is_not_taken_for_them)
{
    assert_gives("Lesson one, words\ngarden\nwindow\n", "GARDEN WINDOW", 1);
    assert_gives("Mots, semaine 3\njardin;12,5\nmaison;4,5\n", "JARDIN MAISON", 1);
}

Test(layouts, between_two_columns_of_text_it_does_not_guess)
{
    assert_gives("nature,garden\nbuilding,window\n", "", 2);
    assert_gives("summer holiday\nwinter garden\n", "", 2);
}

Test(layouts, a_plain_list_stays_one_despite_a_few_other_lines)
{
    assert_gives("Lesson 12\ngarden\nwindow\n", "GARDEN WINDOW", 1);
    assert_gives("2024\nacteur/actrice\ngarden\nwindow\nbridge\n", "BRIDGE GARDEN WINDOW", 2);
    assert_gives("\"planet\"\ngarden\nwindow's\nbridge's\n", "GARDEN", 3);
}

Test(layouts, only_bare_words_make_a_plain_list)
{
    hangman_dict *list = dict_of("garden\n"), *table = dict_of("window,12\n");
    hangman_dict *both = hangman_dict_merge(list, table, NULL);
    cr_assert(hangman_dict_is_plain_list(list) && !hangman_dict_is_plain_list(table));
    cr_assert(hangman_dict_count(both) == 2 && !hangman_dict_is_plain_list(both));
    hangman_dict_free(list);
    hangman_dict_free(table);
    hangman_dict_free(both);
}

Test(layouts, skipped_lines_are_counted_by_reason)
{
    hangman_dict *dict = dict_of("cat\ndog\nowl\nit's\nx-ray\nabcdefghijklmnopqrstuvwxyzabcdefg\n");
    cr_assert_eq(hangman_dict_skipped_for(dict, GAMES_ERR_WORD_TOO_SHORT), 3);
    cr_assert_eq(hangman_dict_skipped_for(dict, GAMES_ERR_NOT_A_WORD), 2);
    cr_assert_eq(hangman_dict_skipped_for(dict, GAMES_ERR_WORD_TOO_LONG), 1);
    cr_assert_eq(hangman_dict_skipped_for(dict, GAMES_OK), 0);
    hangman_dict_free(dict);
}

Test(layouts, a_quote_that_ends_before_its_field_does_stays_in_it)
{
    assert_gives("word,count\n\"garden\"s,12\nwindow,7\nbridge,3\n", "BRIDGE WINDOW", 1);
}

Test(layouts, a_quote_between_tabs_never_runs_on_to_the_next_line)
{
    assert_gives("word\tnote\ngarden\t6\" wide\nwindow\tglass\nbridge\tstone\n",
                 "BRIDGE GARDEN WINDOW", 0);
}

Test(layouts, words_parted_by_a_space_are_headings_only_on_the_first_line)
{
    assert_gives("garden 12\nword games\nwindow 7\nbridge 3\n", "BRIDGE GARDEN WINDOW", 1);
}

Test(layouts, a_count_far_too_small_does_not_make_a_list_hunspells)
{
    assert_gives("1\ngarden\nwindow\nbridge\nplanet\neither/or\n", "BRIDGE GARDEN PLANET WINDOW",
                 2);
}

Test(layouts, a_table_is_read_past_the_rows_that_showed_its_layout)
{
    enum { ROWS = 1100, ROW_SIZE = sizeof "garden,12\n" - 1 };
    char *text = scratch_memory((size_t)(ROWS + 1) * ROW_SIZE + 1), *end = text;
    for (int row = 0; row <= ROWS; row++)
        end = stpcpy(end, row < ROWS ? "garden,12\n" : "window,12\n");
    assert_bytes_give(text, strlen(text), "GARDEN WINDOW", 0);
}
