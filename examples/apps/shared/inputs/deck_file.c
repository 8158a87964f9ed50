#include "deck_file.h"

#include "shared/text/fold.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KIND, RANK, SUIT, COUNT, COLUMNS };

/* Headings of a column that may hold either counts or row numbers. */
#define AMBIGUOUS_COUNTS "number|num|n"

static const char *const spellings[COLUMNS] = {
    "kind|carte|card|cartes|cards|nom|name|type|sorte", "rank|rang|valeur|hauteur|value",
    "suit|enseigne|couleur|symbole",
    ("count|counts|copies|quantity|qty|amount|quantite|qte|nombre|nb|exemplaires|quantites|nbre|"
     "nbr|exemplaire|nombre de cartes|nombre d exemplaires|number of cards|number of "
     "copies|" AMBIGUOUS_COUNTS)};

static bang_kind read_kind(const char *cell)
{
    for (bang_kind kind = BANG_BANG; bang_kind_name(kind) != NULL; kind++)
        if (is_one_of(cell, bang_kind_name(kind)) || is_one_of(cell, bang_kind_title(kind, "en")) ||
            is_one_of(cell, bang_kind_title(kind, "fr")))
            return kind;
    return BANG_NO_CARD;
}

/* 0 for no rank. */
static int read_rank(const char *cell)
{
    static const char *const faces[] = {"j|jack|v|valet", "q|queen|d|dame|reine", "k|king|r|roi",
                                        "a|ace|as", NULL};
    uint64_t rank;
    if (whole_number(cell, 10, &rank))
        return rank >= 2 ? (int)rank : 0;
    int face = find_spelling(cell, faces);
    return face >= 0 ? 11 + face : 0;
}

/* No French initials: C would be clubs, cœur and carreau. */
static int read_suit(const char *cell)
{
    static const char *const suits[] = {[BANG_CLUBS] = "c|club|clubs|trefle|trefles",
                                        [BANG_DIAMONDS] = "d|diamond|diamonds|carreau|carreaux",
                                        [BANG_HEARTS] = "h|heart|hearts|coeur|coeurs",
                                        [BANG_SPADES] = "s|spade|spades|pique|piques",
                                        NULL};
    return find_spelling(cell, suits);
}

static deck_fault fault_in_cell(deck_file *deck, deck_fault fault, const char *cell)
{
    snprintf(deck->cell, sizeof deck->cell, "%s", cell);
    return fault;
}

static deck_fault add_cards(const row *from, const char *count, deck_file *deck)
{
    if (from->open_quote)
        return DECK_OPEN_QUOTE;
    if (*from->cells[KIND] == '\0' && *from->cells[RANK] == '\0' && *from->cells[SUIT] == '\0')
        return DECK_OK;
    bang_kind kind = read_kind(from->cells[KIND]);
    int rank = read_rank(from->cells[RANK]);
    int suit = read_suit(from->cells[SUIT]);
    if (kind == BANG_NO_CARD)
        return fault_in_cell(deck, DECK_BAD_KIND, from->cells[KIND]);
    if (rank == 0)
        return fault_in_cell(deck, DECK_BAD_RANK, from->cells[RANK]);
    if (suit < 0)
        return fault_in_cell(deck, DECK_BAD_SUIT, from->cells[SUIT]);
    uint64_t copies;
    if (!whole_number(count, BANG_MAX_CARDS - deck->count, &copies))
        return strtol(count, NULL, 10) > BANG_MAX_CARDS - (long)deck->count
                   ? DECK_TOO_MANY_CARDS
                   : fault_in_cell(deck, DECK_BAD_COUNT, count);
    for (; copies > 0; copies--)
        deck->cards[deck->count++] = (bang_card){kind, rank, (bang_suit)suit};
    return DECK_OK;
}

/* Whether the counts look like row numbers: all different, with few gaps, and either
 * in order or too many for chance. */
static bool numbers_its_rows(sheet from)
{
    bool seen[BANG_MAX_CARDS + 1] = {false}, rising = true;
    uint64_t rows = 0, least = BANG_MAX_CARDS, most = 0, number;
    for (row next; read_row(&from, &next);) {
        if (*next.cells[KIND] == '\0' || !whole_number(next.cells[COUNT], BANG_MAX_CARDS, &number))
            continue;
        if (seen[number])
            return false;
        seen[number] = true;
        rising &= number >= most;
        least = number < least ? number : least;
        most = number > most ? number : most;
        rows++;
    }
    return rows > 1 && most - least + 1 < 2 * rows && (rising || rows > 3);
}

static void list_ignored(const sheet *from, deck_file *deck)
{
    for (int place = 1; place < MAX_PLACES; place++) {
        if (!from->unread_numbers[place])
            continue;
        char name[CELL_SIZE];
        heading_at(&from->header, place, name);
        size_t used = strlen(deck->ignored);
        const char *comma = used > 0 ? ", " : "";
        if (*name != '\0')
            snprintf(deck->ignored + used, sizeof deck->ignored - used, "%s'%s'", comma, name);
        else
            snprintf(deck->ignored + used, sizeof deck->ignored - used, "%s#%d", comma, place);
    }
}

static deck_fault read_rows(sheet from, const headings *wanted, deck_file *deck)
{
    *deck = (deck_file){.line = from.header.line};
    for (row next; from.header.twice == 0 && read_row(&from, &next);) {
        bool counted = from.header.place[COUNT] != 0;
        deck_fault fault = add_cards(&next, counted ? next.cells[COUNT] : "1", deck);
        deck->line = next.line;
        if (fault != DECK_OK && !take_as_header(&from, &next, wanted))
            return fault;
    }
    if (from.header.twice != 0) {
        heading_at(&from.header, from.header.twice, deck->cell);
        return DECK_COLUMN_TWICE;
    }
    heading_at(&from.header, from.header.place[COUNT], deck->counted_by);
    list_ignored(&from, deck);
    return deck->count > 0 ? DECK_OK : DECK_NO_CARDS;
}

static deck_fault read_cards(const char *text, deck_file *deck)
{
    headings wanted = {spellings, COLUMNS, .required = COUNT};
    sheet from = {.next = text, .line = 1};
    if (!find_header(&from, &wanted))
        return DECK_NO_HEADER;
    deck_fault fault = read_rows(from, &wanted, deck);
    char heading[CELL_SIZE];
    heading_at(&from.header, from.header.place[COUNT], heading);
    if (!is_one_of(heading, AMBIGUOUS_COUNTS) || (fault == DECK_OK && !numbers_its_rows(from)))
        return fault;
    /* The column held row numbers: read again without that column. */
    wanted.count = COUNT;
    from = (sheet){.next = text, .line = 1};
    find_header(&from, &wanted);
    return read_rows(from, &wanted, deck);
}

deck_file read_deck(const char *text)
{
    deck_file deck = {.line = 1};
    deck.fault = read_cards(text, &deck);
    return deck;
}
