#include "sheet.h"

#include <stdlib.h>
#include <string.h>

/* Each half of a surrogate pair is written by itself: no name that is looked for has one. */
static size_t from_utf16(const unsigned char *bytes, size_t size, bool big_endian, char *out)
{
    size_t used = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        unsigned unit = (unsigned)bytes[i + !big_endian] << 8 | bytes[i + big_endian];
        if (unit >= 0x800) {
            out[used++] = (char)(0xe0 | unit >> 12);
            out[used++] = (char)(0x80 | (unit >> 6 & 0x3f));
        } else if (unit >= 0x80) {
            out[used++] = (char)(0xc0 | unit >> 6);
        }
        out[used++] = (char)(unit < 0x80 ? unit : 0x80 | (unit & 0x3f));
    }
    if (size % 2 != 0)
        out[used++] = '?';
    return used;
}

static size_t to_utf8(const unsigned char *bytes, size_t size, char *out)
{
    if (size >= 2 && (bytes[0] == 0 || (bytes[0] == 0xfe && bytes[1] == 0xff)))
        return from_utf16(bytes, size, true, out);
    if (size >= 2 && (bytes[1] == 0 || (bytes[0] == 0xff && bytes[1] == 0xfe)))
        return from_utf16(bytes, size, false, out);
    if (size > 0)
        memcpy(out, bytes, size);
    return size;
}

char *sheet_text(const char *bytes, size_t size, size_t *length)
{
    char *text = calloc(size + size / 2 + 4, 1);
    if (text == NULL)
        return NULL;
    size_t end = to_utf8((const unsigned char *)bytes, size, text);
    *length = 0;
    for (size_t i = 0; i < end; i++) {
        if (memcmp(text + i, "\xef\xbb\xbf", 3) == 0) {
            i += 2;
        } else if (memcmp(text + i, "\xc2\xa0", 2) == 0) { /* A no-break space. */
            text[(*length)++] = ' ';
            i++;
        } else if (memcmp(text + i, "\r\n", 2) != 0) {
            text[(*length)++] = text[i] == '\r' ? '\n' : text[i];
        }
    }
    text[*length] = '\0';
    return text;
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\n';
}

bool read_cell(sheet *from, char cell[CELL_SIZE])
{
    const char *at = from->next + strspn(from->next, " ");
    bool quoted = *at == '"';
    size_t used = 0;
    for (at += quoted; *at != '\0' && (quoted || (*at != from->separator && *at != '\n')); at++) {
        if (quoted && *at == '"' && at[1] != '"') {
            quoted = false;
            continue;
        }
        at += quoted && *at == '"';
        from->line += *at == '\n';
        if (used < CELL_SIZE - 1 && (used > 0 || !is_blank(*at)))
            cell[used++] = *at;
    }
    while (used > 0 && is_blank(cell[used - 1]))
        used--;
    cell[used] = '\0';
    from->open_quote = quoted;
    from->line += *at == '\n';
    from->next = at + (*at != '\0');
    return *at == from->separator;
}
