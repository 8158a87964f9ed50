/* A dictionary is UTF-8, and no other encoding is guessed. */
#include "helpers.h"

static void assert_bytes_refused(const char *bytes, size_t size, int line)
{
    games_error error;
    cr_assert_null(hangman_dict_parse(bytes, size, &error));
    assert_status(error.status, GAMES_ERR_ENCODING);
    assert_contains(error.message, "convert it to UTF-8");
    cr_assert_eq(error.line, line);
}

#define assert_refused(literal, line) assert_bytes_refused(literal, sizeof(literal) - 1, line)

Test(encodings, a_byte_that_is_not_utf8_is_refused_at_its_line)
{
    assert_refused("k\xf8\x65slo\n", 1);
    assert_refused("fenêtre\r\n\r\n\xe9l\xe8ves\r\n", 3);
    assert_refused("maison\r# \xe9t\xe9\r", 2);
    assert_refused("maison\ncaf\xc3", 2);
    assert_refused("note,word\n\"a\nb\",garden\n\xe9,window\n", 4);
}

Test(encodings, utf16_and_utf32_are_refused_with_or_without_a_bom)
{
    assert_refused("\xff\xfem\0a\0", 1);
    assert_refused("\xfe\xff\0m\0a", 1);
    assert_refused("m\0a\0i\0s\0o\0n\0", 1);
    assert_refused("\0\0\0m", 1);
}

Test(encodings, a_bad_byte_is_seen_at_every_offset)
{
    for (int offset = 0; offset < 20; offset++) {
        for (int byte = 0; byte <= 0xff; byte = byte == 0 ? 0x80 : byte + 1) {
            char text[20];
            memset(text, '\n', sizeof text);
            text[offset] = (char)byte;
            assert_bytes_refused(text, sizeof text, offset + 1);
        }
    }
}
