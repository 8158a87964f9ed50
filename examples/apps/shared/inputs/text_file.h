/* Text files, which are UTF-8 unless `--encoding` names another encoding. */
#ifndef SHARED_INPUTS_TEXT_FILE_H
#define SHARED_INPUTS_TEXT_FILE_H

#include <stddef.h>

/* Where the flag puts its value. */
const char **encoding_setting(void);

/* The flag's value, or NULL. It exits on a name that iconv does not know. */
const char *named_encoding(void);

/* A file as a string of UTF-8 without a BOM, whose lines end in "\n". The caller frees it. It exits
 * as read_file_or_fail() and decode_text() do. */
char *read_text_file(const char *path, size_t limit);

/* Drops the BOMs of a text in UTF-8 and ends its lines so, in place. Returns it. */
char *plain_lines(char *text);

/* A file's bytes as a string of UTF-8, with nothing else changed. The caller frees it. It exits
 * through refuse_encoding() if they are not text in the files' encoding. */
char *decode_text(const char *path, const char *bytes, size_t size);

/* The reverse. The caller frees the bytes. NULL if the encoding lacks one of the characters. */
char *encode_text(const char *text, size_t *size);

/* Exits, saying that a line is not in the files' encoding, and what to do. */
_Noreturn void refuse_encoding(const char *path, int line);

#endif
