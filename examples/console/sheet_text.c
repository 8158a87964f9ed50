#include "sheet_text.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Each half of a surrogate pair is written by itself: no name that is looked for has one. */
static char *put_utf8(char *out, unsigned unit)
{
    if (unit >= 0x800) {
        *out++ = (char)(0xe0 | unit >> 12);
        *out++ = (char)(0x80 | (unit >> 6 & 0x3f));
    } else if (unit >= 0x80) {
        *out++ = (char)(0xc0 | unit >> 6);
    }
    *out++ = (char)(unit < 0x80 ? unit : 0x80 | (unit & 0x3f));
    return out;
}

static char *from_utf16(const unsigned char *bytes, size_t size, bool big_endian, char *out)
{
    for (size_t i = 0; i + 1 < size; i += 2)
        out = put_utf8(out, (unsigned)bytes[i + !big_endian] << 8 | bytes[i + big_endian]);
    return size % 2 != 0 ? put_utf8(out, '?') : out;
}

/* How many bytes the character of UTF-8 at the start has, or 0 if there is none. */
static size_t utf8_length(const unsigned char *bytes, size_t size)
{
    size_t length = *bytes >= 0xf0 ? 4 : *bytes >= 0xe0 ? 3 : *bytes >= 0xc2 ? 2 : *bytes < 0x80;
    for (size_t i = 1; i < length; i++)
        if (i == size || (bytes[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

/* A byte that is not UTF-8 is Windows-1252, which differs from Unicode in 32 places. */
static char *from_bytes(const unsigned char *bytes, size_t size, char *out)
{
    static const unsigned short from_0x80[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    for (size_t i = 0; i < size;) {
        size_t length = utf8_length(bytes + i, size - i);
        if (length == 0) {
            out = put_utf8(out, bytes[i] < 0xa0 ? from_0x80[bytes[i] - 0x80] : bytes[i]);
            i++;
        }
        for (; length > 0; length--)
            *out++ = (char)bytes[i++];
    }
    return out;
}

static char *to_utf8(const unsigned char *bytes, size_t size, char *out)
{
    if (size >= 2 && (bytes[0] == 0 || (bytes[0] == 0xfe && bytes[1] == 0xff)))
        return from_utf16(bytes, size, true, out);
    if (size >= 2 && (bytes[1] == 0 || (bytes[0] == 0xff && bytes[1] == 0xfe)))
        return from_utf16(bytes, size, false, out);
    return from_bytes(bytes, size, out);
}

char *sheet_text(const char *bytes, size_t size, size_t *length)
{
    size_t room = size + size / 2 + 4;
    for (size_t i = 0; i < size; i++)
        room += bytes[i] & 0x80 ? 2 : 0;
    char *text = calloc(room, 1);
    if (text == NULL)
        return NULL;
    size_t end = (size_t)(to_utf8((const unsigned char *)bytes, size, text) - text);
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
