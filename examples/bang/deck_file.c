#include "deck_file.h"

#include "match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KIND, RANK, SUIT, COUNT, COLUMNS };

typedef struct header {
    int place[COLUMNS];       /* Of each column in a row, from 1; 0 if it is missing. */
    char repeated[CELL_SIZE]; /* The second name of a column that has two, or empty. */
} header;

static const char *const column_names[COLUMNS] = {
    "kind", "rank", "suit",
    "count|counts|copies|quantity|qty|amount|quantite|qte|nombre|nb|exemplaires"};

/* The index of the entry that has the cell among its spellings, or -1. */
static int find_spelling(const char *cell, const char *const *entries, int count)
{
    for (int i = 0; i < count; i++)
        if (is_one_of(cell, entries[i]))
            return i;
    return -1;
}

static bang_kind read_kind(const char *cell)
{
    for (bang_kind kind = BANG_BANG; bang_kind_name(kind) != NULL; kind++)
        if (is_one_of(cell, bang_kind_name(kind)) || is_one_of(cell, bang_kind_title(kind, "en")) ||
            is_one_of(cell, bang_kind_title(kind, "fr")))
            return kind;
    return BANG_NO_CARD;
}

/* -1 for anything but a whole number. A spreadsheet may write 10 as "10.0" or "10,00". */
static long read_number(const char *cell)
{
    char *rest;
    long number = strtol(cell, &rest, 10);
    if (rest == cell)
        return -1;
    if (*rest == '.' || *rest == ',')
        rest += 1 + strspn(rest + 1, "0");
    return *rest == '\0' && number >= 0 ? number : -1;
}

/* 0 for no rank. */
static int read_rank(const char *cell)
{
    static const char *const faces[] = {"j|jack|valet", "q|queen|dame", "k|king|roi", "a|ace|as"};
    int face = find_spelling(cell, faces, 4);
    if (face >= 0)
        return 11 + face;
    long rank = read_number(cell);
    return rank >= 2 && rank <= 10 ? (int)rank : 0;
}

static int read_suit(const char *cell)
{
    static const char *const suits[] = {[BANG_CLUBS] = "c|club|clubs|trefle",
                                        [BANG_DIAMONDS] = "d|diamond|diamonds|carreau",
                                        [BANG_HEARTS] = "h|heart|hearts|coeur",
                                        [BANG_SPADES] = "s|spade|spades|pique"};
    return find_spelling(cell, suits, 4);
}

static bool read_header(sheet *from, header *found)
{
    *found = (header){0};
    bool more = true;
    for (int place = 1; more; place++) {
        char cell[CELL_SIZE];
        more = read_cell(from, cell);
        int column = *cell != '\0' ? find_spelling(cell, column_names, COLUMNS) : -1;
        if (column >= 0 && found->place[column] != 0)
            memcpy(found->repeated, cell, CELL_SIZE);
        if (column >= 0)
            found->place[column] = place;
    }
    return found->place[KIND] != 0 && found->place[RANK] != 0 && found->place[SUIT] != 0;
}

/* The separator is the one that yields a header. Rows above the header are titles. */
static bool find_header(const char *text, sheet *from, header *found, int *line)
{
    for (const char *separator = "\t,;|"; *separator != '\0'; separator++)
        for (*from = (sheet){text, *separator, 1, false}; *from->next != '\0';) {
            *line = from->line;
            if (read_header(from, found))
                return true;
        }
    *line = 1;
    return false;
}

static deck_fault blame(deck_file *deck, deck_fault fault, const char *cell)
{
    snprintf(deck->cell, sizeof deck->cell, "%s", cell);
    return fault;
}

static deck_fault read_row(sheet *from, const header *columns, deck_file *deck)
{
    char cells[COLUMNS + 1][CELL_SIZE] = {""};
    bool more = true;
    for (int place = 1; more; place++) {
        int column = 0;
        while (column < COLUMNS && columns->place[column] != place)
            column++;
        more = read_cell(from, cells[column]);
    }
    if (from->open_quote)
        return DECK_OPEN_QUOTE;
    if (*cells[KIND] == '\0' && *cells[RANK] == '\0' && *cells[SUIT] == '\0')
        return DECK_OK;
    bang_kind kind = read_kind(cells[KIND]);
    int rank = read_rank(cells[RANK]);
    int suit = read_suit(cells[SUIT]);
    if (kind == BANG_NO_CARD)
        return blame(deck, DECK_BAD_KIND, cells[KIND]);
    if (rank == 0)
        return blame(deck, DECK_BAD_RANK, cells[RANK]);
    if (suit < 0)
        return blame(deck, DECK_BAD_SUIT, cells[SUIT]);
    long copies = columns->place[COUNT] != 0 ? read_number(cells[COUNT]) : 1;
    if (copies < 0)
        return blame(deck, DECK_BAD_COUNT, cells[COUNT]);
    if (copies > BANG_MAX_CARDS - (long)deck->count)
        return DECK_TOO_MANY_CARDS;
    for (; copies > 0; copies--)
        deck->cards[deck->count++] = (bang_card){kind, rank, (bang_suit)suit};
    return DECK_OK;
}

static deck_fault read_cards(const char *text, deck_file *deck)
{
    sheet from;
    header columns;
    if (!find_header(text, &from, &columns, &deck->line))
        return DECK_NO_HEADER;
    if (*columns.repeated != '\0')
        return blame(deck, DECK_COLUMN_TWICE, columns.repeated);
    while (*from.next != '\0') {
        deck->line = from.line;
        deck_fault fault = read_row(&from, &columns, deck);
        if (fault != DECK_OK)
            return fault;
    }
    return deck->count > 0 ? DECK_OK : DECK_NO_CARDS;
}

deck_file read_deck(const char *bytes, size_t size)
{
    deck_file deck = {.line = 1, .fault = DECK_NO_MEMORY};
    size_t length;
    char *text = sheet_text(bytes, size, &length);
    if (text != NULL)
        deck.fault = strlen(text) == length ? read_cards(text, &deck) : DECK_NOT_TEXT;
    for (const char *at = text; deck.fault == DECK_NOT_TEXT && *at != '\0'; at++)
        deck.line += *at == '\n';
    free(text);
    return deck;
}
