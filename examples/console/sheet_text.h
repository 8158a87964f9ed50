/* The text of a file, however a spreadsheet encoded it. */
#ifndef CONSOLE_SHEET_TEXT_H
#define CONSOLE_SHEET_TEXT_H

#include <stddef.h>

/* UTF-8, UTF-16 or Windows-1252 as UTF-8 without a BOM, whose lines end in "\n" alone. The caller
 * frees it. NULL if memory runs out. `length` is more than its strlen if the bytes are not text. */
char *sheet_text(const char *bytes, size_t size, size_t *length);

#endif
