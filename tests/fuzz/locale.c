/* Whatever the locale is called, UTF-8 passes in unchanged, ASCII passes out unchanged, and a byte
 * that the locale knows comes back as the same character.
 *
 * The input is the locale's name, a line end, then any text. */
#include "laws.h"
#include "running.h"

#include "console/encoding.h"
#include "console/language.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static bool is_utf8(const char *text)
{
    json_t *valid = json_string(text);
    json_decref(valid);
    return valid != NULL;
}

static void check_text(const char *text)
{
    char *read = as_utf8(text);
    REQUIRE(read != NULL);
    if (is_utf8(text) || !locale_has_own_encoding())
        REQUIRE(strcmp(read, text) == 0);
    for (const char *rest = read; *rest != '\0';) {
        const char *start = rest;
        character_bytes written = to_locale(&rest);
        REQUIRE(rest > start && *written.text != '\0');
        if ((unsigned char)*start < 0x80)
            REQUIRE(*written.text == *start && written.text[1] == '\0');
    }
    free(read);
}

static void check_byte(char byte)
{
    const char *rest = (char[]){byte, '\0'};
    character_bytes read = from_locale(&rest);
    size_t length;
    /* A few encodings have a byte for several characters, or for one of ASCII. */
    if (decode_utf8(read.text, &length) < 0x80 || read.text[length] != '\0')
        return;
    rest = read.text;
    character_bytes written = to_locale(&rest);
    rest = written.text;
    REQUIRE(written.text[1] == '\0' && strcmp(from_locale(&rest).text, read.text) == 0);
}

/* A process follows its locale once, so each input is a run of this program. */
int program_main(int argc, char **argv)
{
    REQUIRE(argc == 3 && setenv("LC_ALL", argv[1], true) == 0);
    set_language(NULL);
    REQUIRE(!in_french() || strncmp(argv[1], "fr", 2) == 0);
    follow_locale_encoding();
    check_text(argv[2]);
    for (int byte = 0x80; byte <= 0xff; byte++)
        check_byte((char)byte);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *input = as_string(data, size), *text = input;
    char *name = strsep(&text, "\n");
    /* With a slash, the name is a path outside the run's folder. */
    if (text != NULL && strchr(name, '/') == NULL) {
        char *arguments[] = {(char[]){"program"}, name, text, NULL};
        outcome ended = run_program(arguments, (bytes){"", 0}, (bytes){"", 0});
        free_outcome(&ended);
    }
    free(input);
    return 0;
}
