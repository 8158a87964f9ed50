/* --deck, with files as spreadsheets save them. */
#include "position.h"

#include <string.h>

/* Three cards are all dealt to the Sheriff, whose hand is then the deck. */
static const char three_cards[] = "Your hand: BANG! 10♦, Beer A♥, Cat Balou J♠.";

static program_result deal_with(const char *flags, const char *bytes, size_t size)
{
    scratch_file("deck", bytes, size);
    return run_command(formatted("games-bang --players 4 --open --seed 1 --deck deck %s", flags),
                       "quit\n");
}

static program_result deal_from(const char *bytes, size_t size)
{
    return deal_with("", bytes, size);
}

Test(bang_deck, every_form_of_the_table_gives_the_same_cards)
{
    static const char *const forms[] = {
        "kind\trank\tsuit\nbang\t10\tD\nbeer\tA\tH\ncat_balou\tJ\tS\n",
        "\xef\xbb\xbfkind,rank,suit\r\nbang,10.0,D\r\nbeer,A,H\r\ncat_balou,J,S",
        "Suit;KIND;Rank\rd;BANG;10,00\rh;Beer;a\rs;Cat Balou;j\r",
        "My deck, v2;;\n;;\nkind;rank;suit\n\nbang;10;D\n;;\nbeer;A;H\ncat_balou;J;S\n;;\n",
        ("\"note\",\"kind\",\"rank\",\"suit\"\n\"a, \"\"b\"\"\nc\",\"bang\",\"10\",\"D\"\n"
         "é,\u00a0beer , A , H ,more\n,cat_balou,J,S\n"),
        "Carte;Valeur;Couleur\nBang;10;♦\ufe0e\nBie\u0300re;As;❤\ufe0f\nCat Balou;V;piques\n",
        "Nom;Hauteur;Enseigne\r\nBang;10;carreau\r\nBière;A;cœur\r\nCat Balou;valet;S\r\n",
        "name,type,value,kind,rank,suit\nx,y,z,bang,10,D\n,,,beer,A,H\n,,,cat_balou,J,S\n",
        "kind,rank,suit\nbang,10,D\nsuit;rank;kind\nH;A;beer\nS;J;cat_balou\n",
        "kind,rank,suit\nBANG!,10,♦\nBière,ace,Cœur\ncat_balou,Jack,spades\n"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_contains(deal_from(forms[i], strlen(forms[i])).out, three_cards);
}

Test(bang_deck, another_encoding_is_refused_at_its_line_until_it_is_named)
{
    static const char *const cases[][2] = {{"windows-1252", "line 3"},
                                           {"UTF-16", "line 1"},
                                           {"UTF-16LE", "line 1"},
                                           {"UTF-16BE", "line 1"}};
    static const char text[] = "Nom;Rang;Couleur\r\nBang;10;D\r\nBière;A;cœur\r\nCat Balou;V;S";
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        run_command(formatted("iconv -f UTF-8 -t %s >saved", cases[i][0]), text);
        size_t size;
        const char *bytes = file_contents(scratch_path("saved"), &size);
        program_result run = deal_from(bytes, size);
        cr_assert_eq(run.status, 1);
        assert_contains(run.err, formatted("deck: %s: this is not text in UTF-8", cases[i][1]));
        assert_contains(run.err, "--encoding");
        assert_contains(deal_with(formatted("--encoding %s", cases[i][0]), bytes, size).out,
                        three_cards);
    }
    assert_contains(run_command("games-bang --encoding latin1", "").err, "goes with --deck");
}

Test(bang_deck, a_column_of_counts_repeats_its_rows)
{
    static const char *const names[] = {"count", "Copies", "QTY", "Quantité", "Nbre"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *text =
            formatted("%s;kind;rank;suit\n2,0;bang;10;D\n0;duel;2;C\n1;beer;A;H", names[i]);
        assert_contains(deal_from(text, strlen(text)).out, "hand: BANG! 10♦ 10♦, Beer A♥.");
    }
}

Test(bang_deck, french_ranks_are_read)
{
    static const char text[] = "carte,valeur,couleur\nbang,V,trèfle\nraté,D,pique\nbière,R,cœur\n";
    assert_contains(deal_from(text, strlen(text)).out, "hand: BANG! J♣, Missed! Q♠, Beer K♥.");
}

Test(bang_deck, the_cards_are_counted_aloud_and_unused_numbers_are_named)
{
    static const char *const cases[][5] = {
        {"Number", "30", "12", "6", "deck: 48 cards loaded, counted by 'Number'\n"},
        {"quantité", "30", "12", "6", "deck: 48 cards loaded, counted by 'quantité'\n"},
        {"count", "1", "2", "3", "deck: 6 cards loaded, counted by 'count'\n"},
        {"note", "a", "b", "c", "deck: 3 cards loaded\n"},
        {"Number", "1", "2", "3", "3 cards loaded\ngames-bang: deck: ignored the numbers in"},
        {"Number", "501", "502", "503", "ignored the numbers in column 'Number'; if they count"},
        {"Anzahl", "30", "", "6,0", "ignored the numbers in column 'Anzahl'"},
        {"\033x", "30", "12", "6", "ignored the numbers in column '?x'"},
        {"", "30", "12", "6", "ignored the numbers in column #4"},
        {"id;count", "7;2", "8;2", "9;2", "ignored the numbers in column 'id'\n"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *text = formatted("kind;rank;suit;%s\nbang;2;C;%s\nmissed;3;S;%s\nbeer;6;H;%s\n",
                               cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
        program_result run = deal_from(text, strlen(text));
        cr_assert_eq(run.status, 0, "%s", run.err);
        assert_contains(run.err, cases[i][4]);
        cr_assert_eq(occurrences(run.err, "ignored"), occurrences(cases[i][4], "ignored"));
    }
}

Test(bang_deck, a_fault_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "line 1: no row names the three columns"},
        {"kind,rank\nbang,2\n", "line 1: no row names the three columns"},
        {"kind,rank,suit\n", "line 1: no card follows"},
        {"title\nkind,rank,suit,Rank\n", "line 2: two columns have the same name (found 'Rank')"},
        {"kind,rank,suit\r\n\r\nbong,2,C\r\n", "line 3: the kind must be"},
        {"kind,rank,suit\nbang,10.5,C\n", "line 2: the rank must be 2 to 10, J, Q, K or A"},
        {"kind,rank,suit\nbang,1,C\n", "(found '1')"},
        {"kind,rank,suit,note\nbang,2,C,\"a\nb\"\nbang,2\n", "line 4: the suit must be"},
        {"kind,rank,suit,count\nbang,2,C,\n", "line 2: the count must be a whole number"},
        {"kind,rank,suit,count\nbang,2,C,-1\n", "(found '-1')"},
        {"kind,rank,suit,count\nbang,2,C,1.5\n", "(found '1.5')"},
        {"kind,rank,suit,qty\nbang,2,C,240\nbeer,2,C,1\n", "line 3: a deck has 240 cards"},
        {"kind,rank,suit,qty\nbang,2,C,99999999999999999999\n", "line 2: a deck has 240 cards"},
        {"kind,rank,suit\nbang,2,\033X\n", "(found '?X')"},
        {"note,kind,rank,suit\r\"a,\r\"\"b\"\"\",bang,2,C\r,bong,2,C\r", "line 4: the kind must"},
        {"\"a\nb\",kind,rank,suit\n,bang,2,X\n", "line 3: the suit must be"},
        {"note,kind,rank,suit\n\"a,bang,2,C\n\"b\",beer,3,C\n", "line 2: a quote is never closed"},
        {"kind,rank,suit,note\nbang,2,C,\"a\nbang,3,C\n", "line 2: a quote is never closed"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        program_result run = deal_from(cases[i][0], strlen(cases[i][0]));
        cr_assert_eq(run.status, 1, "%s", cases[i][0]);
        assert_contains(run.err, cases[i][1]);
    }
    assert_contains(deal_from("PK\3\4\0\0", 6).err, "this is not text");
}

Test(bang_deck, has_240_cards_and_one_mebibyte_at_most)
{
    static const char command[] = "(echo kind,rank,suit; yes bang,2,C | head -%d) >deck; "
                                  "games-bang --players 4 --deck deck";
    cr_assert_eq(run_command(formatted(command, 240), "quit\n").status, 0);
    assert_contains(run_command(formatted(command, 241), "").err, "line 242: a deck has 240 cards");
    assert_contains(run_command(formatted(command, 120000), "").err, "the limit is 1 MiB");
}

Test(bang_deck, the_reference_deck_plays_as_the_standard_one)
{
    const char *path = STANDARD_DECK_FILE;
    static const char command[] = "games-bang --seats random --open --seed 1";
    cr_assert_str_eq(run_command(formatted("%s --deck '%s'", command, path), "").out,
                     run_command(command, "").out);
}
