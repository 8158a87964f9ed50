#include "games/hangman/dict/spelling.h"

#include "text/utf8.h"

#include <string.h>

enum { LATIN_FIRST = 0xc0, ADDITIONAL_FIRST = 0x1e00 };

/* The plain letter under each character of two Unicode ranges; a dot if it has none, or several. */
static const char latin[] = "AAAAAA.CEEEEIIIIDNOOOOO.OUUUUY..AAAAAA.CEEEEIIIIDNOOOOO.OUUUUY.Y"
                            "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII..JJKK.LLLLLLL"
                            "LLLNNNNNN.NNOOOOOO..RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS"
                            "................................OO.............UU..............."
                            ".............AAIIOOUUUUUUUUUU.AAAA....GGKKOOOO..J...GG..NNAA..OO"
                            "AAAAEEEEIIIIOOOORRRRUUUUSSTT..HH......AAEEOOOOOOOOYY............";
static const char additional[] = "AABBBBBBCCDDDDDDDDDDEEEEEEEEEEFFGGHHHHHHHHHHIIIIKKKKKKLLLLLLLLMM"
                                 "MMMMNNNNNNNNOOOOOOOOPPPPRRRRRRRRSSSSSSSSSSTTTTTTTTUUUUUUUUUUVVVV"
                                 "WWWWWWWWWWXXXXYYZZZZZZHTWY.S....AAAAAAAAAAAAAAAAAAAAAAAAEEEEEEEE"
                                 "EEEEEEEEIIIIOOOOOOOOOOOOOOOOOOOOOOOOUUUUUUUUUUUUUUYYYYYYYY......";

/* Ligatures, and the two signs that Unicode holds to be letters (kelvin and angstrom). */
static const struct {
    int32_t character;
    char letters[4];
} others[] = {{0x00c6, "AE"}, {0x00de, "TH"},  {0x00df, "SS"},  {0x00e6, "AE"}, {0x00fe, "TH"},
              {0x0132, "IJ"}, {0x0133, "IJ"},  {0x0152, "OE"},  {0x0153, "OE"}, {0x01c4, "DZ"},
              {0x01c5, "DZ"}, {0x01c6, "DZ"},  {0x01c7, "LJ"},  {0x01c8, "LJ"}, {0x01c9, "LJ"},
              {0x01ca, "NJ"}, {0x01cb, "NJ"},  {0x01cc, "NJ"},  {0x01e2, "AE"}, {0x01e3, "AE"},
              {0x01f1, "DZ"}, {0x01f2, "DZ"},  {0x01f3, "DZ"},  {0x01fc, "AE"}, {0x01fd, "AE"},
              {0x1e9e, "SS"}, {0x212a, "K"},   {0x212b, "A"},   {0xfb00, "FF"}, {0xfb01, "FI"},
              {0xfb02, "FL"}, {0xfb03, "FFI"}, {0xfb04, "FFL"}, {0xfb05, "ST"}, {0xfb06, "ST"}};

static bool is_between(int32_t character, int32_t first, int32_t last)
{
    return character >= first && character <= last;
}

static bool is_combining_accent(int32_t character)
{
    return is_between(character, 0x0300, 0x036f) || is_between(character, 0x1ab0, 0x1aff) ||
           is_between(character, 0x1dc0, 0x1dff) || is_between(character, 0xfe20, 0xfe2f);
}

/* A BOM is among them, because joining two files leaves one at the start of a line. */
static bool is_blank(int32_t character)
{
    return character == ' ' || is_between(character, '\t', '\r') || character == 0xa0 ||
           is_between(character, 0x2000, 0x200b) || character == 0x202f || character == 0x3000 ||
           character == 0xfeff;
}

static char plain_letter(int32_t character)
{
    if (is_between(character, LATIN_FIRST, LATIN_FIRST + (int32_t)sizeof latin - 2))
        return latin[character - LATIN_FIRST];
    if (is_between(character, ADDITIONAL_FIRST, ADDITIONAL_FIRST + (int32_t)sizeof additional - 2))
        return additional[character - ADDITIONAL_FIRST];
    return '.';
}

static void add_letter(hangman_spelling *spelling, char letter)
{
    if (spelling->length < HANGMAN_MAX_WORD)
        spelling->letters[spelling->length] = letter;
    spelling->length++;
}

/* False if the character is no part of a word. */
static bool add_accented(hangman_spelling *spelling, int32_t character)
{
    char letter = plain_letter(character);
    if (letter != '.') {
        add_letter(spelling, letter);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (others[i].character == character) {
            for (const char *part = others[i].letters; *part != '\0'; part++)
                add_letter(spelling, *part);
            return true;
        }
    }
    return spelling->length > 0 && is_combining_accent(character);
}

/* Most letters need no decoding, and a large dictionary spends its time here. */
static const char *add_ascii_letters(hangman_spelling *spelling, const char *text, const char *end)
{
    size_t length = spelling->length;
    for (; text < end; text++, length++) {
        unsigned capital = (unsigned char)*text & ~0x20U;
        if (capital - 'A' > 'Z' - 'A')
            break;
        if (length < HANGMAN_MAX_WORD)
            spelling->letters[length] = (char)capital;
    }
    spelling->length = length;
    return text;
}

void hangman_spell(hangman_spelling *spelling, games_span text)
{
    memset(spelling, 0, sizeof *spelling);
    const char *next = text.text;
    const char *end = text.text + text.length;
    bool word_ended = false;
    while (!spelling->stopped) {
        if (!word_ended)
            next = add_ascii_letters(spelling, next, end);
        if (next == end)
            return;
        int32_t character = games_utf8_next(&next, end);
        if (is_blank(character)) {
            word_ended = spelling->length > 0;
        } else if (word_ended || !add_accented(spelling, character)) {
            spelling->stopped = true;
            spelling->stopper = character;
        }
    }
}

bool hangman_is_blank_or_comment(games_span line)
{
    hangman_spelling spelling;
    hangman_spell(&spelling, line);
    return hangman_spells_nothing(&spelling);
}

games_status hangman_read_word(hangman_spelling *spelling, games_span text, size_t shortest)
{
    hangman_spell(spelling, text);
    return hangman_check_spelling(spelling, shortest);
}
