#include "games/hangman/text.h"

#include "games/hangman/dict/spelling.h"

enum { LAST_PICTURE = 8 };

/* The whole drawing, beside the picture in which each of its characters first shows. */
static const struct {
    const char *drawing;
    const char *since;
} gallows[] = {
    // clang-format off
    {"  +---+",   "0001111"},
    {"  |   |",   "0002222"},
    {"  |   O",   "0003333"},
    {"  |  /|\\", "00044546"},
    {"  |  / \\", "00077788"},
    {"=====",     "00000"},
    // clang-format on
};

void hangman_write_gallows(const hangman_t *game, games_writer *out)
{
    int picture = hangman_misses(game) * LAST_PICTURE / game->options.tries;
    for (size_t row = 0; row < COUNT_OF(gallows); row++) {
        const char *drawing = gallows[row].drawing;
        size_t written = 0;
        for (size_t column = 0; drawing[column] != '\0'; column++) {
            if (drawing[column] != ' ' && gallows[row].since[column] - '0' <= picture) {
                while (written++ < column)
                    games_write_char(out, ' ');
                games_write_char(out, drawing[column]);
            }
        }
        games_write_char(out, '\n');
    }
}

size_t hangman_gallows(const hangman_t *game, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (game != NULL)
        hangman_write_gallows(game, &out);
    return out.length;
}

void hangman_write_pattern(const hangman_t *game, const char *separator, games_writer *out)
{
    for (int place = 0; place < game->length; place++) {
        games_write(out, place > 0 ? separator : "");
        games_write_char(out, (char)(hangman_is_uncovered(game, place) ? game->word[place] : '_'));
    }
}

size_t hangman_pattern(const hangman_t *game, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (game != NULL)
        hangman_write_pattern(game, " ", &out);
    return out.length;
}

size_t hangman_word(const hangman_t *game, int viewer, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (game != NULL && games_is_viewer(&game->base, viewer) && hangman_shows_word(game, viewer))
        games_write(&out, game->word);
    return out.length;
}

size_t hangman_tried(const hangman_t *game, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (game != NULL)
        games_write(&out, game->guesses);
    return out.length;
}

games_action hangman_letter_to_action(char letter)
{
    char capital = games_upper(letter);
    return capital >= 'A' && capital <= 'Z' ? capital - 'A' : GAMES_NO_ACTION;
}

games_status hangman_letter_from_action(games_action action, char *letter)
{
    if (letter == NULL)
        return GAMES_ERR_ARGUMENT;
    if (action < 0 || action >= HANGMAN_LETTERS)
        return GAMES_ERR_NOT_A_MOVE;
    *letter = (char)('A' + action);
    return GAMES_OK;
}

void hangman_write_action(games_action action, games_writer *out)
{
    char letter;
    if (hangman_letter_from_action(action, &letter) == GAMES_OK)
        games_write_char(out, letter);
}

games_status hangman_parse_action(const games_span *name, games_action *action)
{
    hangman_spelling spelling;
    if (hangman_read_word(&spelling, *name, 1) != GAMES_OK || spelling.length != 1)
        return GAMES_ERR_NOT_A_LETTER;
    *action = hangman_letter_to_action(spelling.letters[0]);
    return GAMES_OK;
}
