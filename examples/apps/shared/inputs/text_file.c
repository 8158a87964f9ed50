#include "text_file.h"

#include "shared/system/files.h"
#include "shared/text/fail.h"
#include "shared/text/language.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* iconv takes more, but "//IGNORE" would drop letters, and a shell would read other signs. */
#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.:"

static const char *encoding;

const char **encoding_setting(void)
{
    return &encoding;
}

static iconv_t open_converter(const char *to, const char *from)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1 ||
        (encoding != NULL && (*encoding == '\0' || encoding[strspn(encoding, NAME_CHARACTERS)])))
        fail(EXIT_BAD_USAGE,
             TR("--encoding: unknown encoding '%s'; 'iconv -l' lists the names",
                "--encoding : encodage inconnu « %s » ; « iconv -l » en donne la liste"),
             encoding != NULL ? encoding : from);
    return converter;
}

const char *named_encoding(void)
{
    if (encoding != NULL)
        iconv_close(open_converter("UTF-8", encoding));
    return encoding;
}

static const char *files_encoding(void)
{
    return encoding != NULL ? encoding : "UTF-8";
}

typedef struct conversion {
    char *bytes; /* What came before the first fault, and a NUL. */
    size_t size;
    bool whole;
} conversion;

static conversion convert(const char *to, const char *from, const char *bytes, size_t size)
{
    iconv_t converter = open_converter(to, from);
    size_t room = 4 * size + 16; /* The most that a byte becomes, and a BOM or an escape. */
    char *start = require(malloc(room + 1));
    char *in = (char *)bytes, *out = start;
    bool whole = iconv(converter, &in, &size, &out, &room) == 0 &&
                 iconv(converter, NULL, NULL, &out, &room) == 0;
    iconv_close(converter);
    *out = '\0';
    return (conversion){start, (size_t)(out - start), whole};
}

/* No text has a NUL, but UTF-16 and spreadsheets' own formats have many. */
static bool is_text(conversion decoded)
{
    return decoded.whole && strlen(decoded.bytes) == decoded.size;
}

static bool ends_line(const char *at)
{
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

void refuse_encoding(const char *path, int line)
{
    fail(
        EXIT_BAD_DATA,
        TR("%s: line %d: this is not text in %s; save it as UTF-8 text or CSV, or name its "
           "encoding with --encoding, such as windows-1252, UTF-16 or UTF-16BE",
           "%s : ligne %d : ce n'est pas du texte en %s ; enregistrez-le en texte ou en CSV UTF-8, "
           "ou nommez son encodage avec --encoding, comme windows-1252, UTF-16 ou UTF-16BE"),
        path, line, files_encoding());
}

char *decode_text(const char *path, const char *bytes, size_t size)
{
    conversion decoded = convert("UTF-8", files_encoding(), bytes, size);
    if (is_text(decoded))
        return decoded.bytes;
    int line = 1;
    for (const char *at = decoded.bytes; *at != '\0'; at++)
        line += ends_line(at);
    free(decoded.bytes);
    refuse_encoding(path, line);
}

char *encode_text(const char *text, size_t *size)
{
    conversion encoded = convert(files_encoding(), "UTF-8", text, strlen(text));
    *size = encoded.size;
    if (encoded.whole)
        return encoded.bytes;
    free(encoded.bytes);
    return NULL;
}

char *read_text_file(const char *path, size_t limit)
{
    size_t size;
    char *bytes = read_file_or_fail(path, limit, &size);
    char *text = decode_text(path, bytes, size);
    free(bytes);
    return plain_lines(text);
}

char *plain_lines(char *text)
{
    static const char bom[] = "\xef\xbb\xbf";
    char *out = text;
    for (const char *at = text; *at != '\0'; at++) {
        /* Files joined end to end have a BOM in the middle. */
        if (*at == *bom && strncmp(at, bom, strlen(bom)) == 0)
            at += strlen(bom) - 1;
        else if (ends_line(at))
            *out++ = '\n';
        else if (*at != '\r')
            *out++ = *at;
    }
    *out = '\0';
    return text;
}
