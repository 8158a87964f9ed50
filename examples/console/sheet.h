/* The cells of a table that a spreadsheet saved as text. */
#ifndef CONSOLE_SHEET_H
#define CONSOLE_SHEET_H

#include <stdbool.h>
#include <stddef.h>

enum { CELL_SIZE = 256 };

typedef struct sheet {
    const char *next; /* What is left to read. */
    char separator;
    int line;
    bool open_quote; /* Whether the text ended between quotes. */
} sheet;

/* UTF-8 or UTF-16 as a string without a BOM, whose lines end in "\n" alone. The caller frees it.
 * NULL if memory runs out. `length` is more than its strlen if the bytes are not text. */
char *sheet_text(const char *bytes, size_t size, size_t *length);

/* Reads a cell without its quotes and blanks, cut to fit. True if the row has another. */
bool read_cell(sheet *from, char cell[CELL_SIZE]);

#endif
