/* New lines at the end of a text, with the line ends that it already has. */
#include "hangman_console.h"

#include "shared/inputs/text_file.h"

#include <stdio.h>
#include <stdlib.h>

static const char *first_line_end(const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    return *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* As it was typed, or else in plain capitals if the file's encoding lacks one of its letters. */
static void write_word(const char *typed, FILE *out)
{
    static const char blanks[] = " \t\r\n";
    typed += strspn(typed, blanks);
    char *word = require(strndup(typed, strcspn(typed, blanks)));
    size_t size;
    char *encoded = encode_text(word, &size);
    char capitals[HANGMAN_MAX_WORD + 1];
    hangman_t *game = require(hangman_new_with_word(typed, HANGMAN_DEFAULT_TRIES, NULL));
    hangman_word(game, GAMES_EVERYTHING, capitals, sizeof capitals);
    fputs(encoded != NULL ? word : capitals, out);
    hangman_free(game);
    free(encoded);
    free(word);
}

char *with_lines(const char *text, const char *const *words, size_t count)
{
    const char *line_end = first_line_end(text);
    char *longer = NULL;
    size_t size;
    FILE *out = require(open_memstream(&longer, &size));
    fputs(text, out);
    if (*text != '\0' && strchr("\r\n", text[strlen(text) - 1]) == NULL)
        fputs(line_end, out);
    for (size_t i = 0; i < count; i++) {
        write_word(words[i], out);
        fputs(line_end, out);
    }
    bool whole = !ferror(out);
    return require(fclose(out) == 0 && whole ? longer : NULL);
}
