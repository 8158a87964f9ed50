/* Any bytes are valid Windows-1252, so the test is whether they then spell as Western words do. */
#include "hangman/dict_encoding.h"

#include "core/error.h"
#include "core/utf8.h"
#include "hangman/spelling.h"

#include <string.h>

typedef enum look { OTHER_SCRIPT, MAC_OR_DOS, CENTRAL_EUROPEAN, WESTERN, LOOKS } look;

/* The small accented letters that may meet in one word. */
static const char *const alphabets[] = {
    /* French: àâæçèéêëîïôùûüÿœ */
    "\xe0\xe2\xe6\xe7\xe8\xe9\xea\xeb\xee\xef\xf4\xf9\xfb\xfc\xff\x9c",
    /* German, Danish, Norwegian and Swedish: ßàâäåæçèéêëòóôöøü */
    "\xdf\xe0\xe2\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xf2\xf3\xf4\xf6\xf8\xfc",
    /* Spanish, Portuguese and Catalan: àáâãçèéêíïñòóôõúü */
    "\xe0\xe1\xe2\xe3\xe7\xe8\xe9\xea\xed\xef\xf1\xf2\xf3\xf4\xf5\xfa\xfc",
    /* Icelandic and Faroese: áæéíðóöøúýþ */
    "\xe1\xe6\xe9\xed\xf0\xf3\xf6\xf8\xfa\xfd\xfe",
    /* Finnish and Estonian: äåõöüšž */
    "\xe4\xe5\xf5\xf6\xfc\x9a\x9e",
    /* Italian and Gaelic: àèéìòù */
    "\xe0\xe8\xe9\xec\xf2\xf9",
    /* Dutch, and Hungarian, whose ő and ű fall on õ and û and so read rightly: áéëíïóõöúûü */
    "\xe1\xe9\xeb\xed\xef\xf3\xf5\xf6\xfa\xfb\xfc",
};

/* Signs that Western text has inside a word: ‘ ’ • – — ´ ·, a no-break space and a soft hyphen. */
static const char joiners[] = "\x91\x92\x95\x96\x97\xb4\xb7\xa0\xad";
/* Bytes that it never has beside one: the five that mean nothing, and ‚ ƒ ‡ ˆ ‰ ¤. */
static const char strays[] = "\x81\x8d\x8f\x90\x9d\x82\x83\x87\x88\x89\xa4";
/* Signs that are Polish letters elsewhere, and come in pairs only there: ¹ ³ ¿ ±. */
static const char polish[] = "\xb9\xb3\xbf\xb1";
static const char vowels[] = "aeiouy\xe4\xf5\xf6\xfc";

static bool is_in(const char *set, unsigned char byte)
{
    return byte != 0 && strchr(set, byte) != NULL;
}

/* The small form of a letter, or 0 for anything else. */
static unsigned char small_letter(unsigned char byte)
{
    if ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z')
        return byte | 0x20;
    if (byte >= 0xc0 && byte != 0xd7 && byte != 0xf7)
        return byte == 0xdf ? byte : byte | 0x20;
    if (is_in("\x8a\x8c\x8e\x9a\x9c\x9e", byte))
        return byte | 0x10;
    return byte == 0x9f ? 0xff : 0;
}

static unsigned alphabets_with(unsigned char letter)
{
    unsigned found = 0;
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        found |= (unsigned)is_in(alphabets[i], letter) << i;
    return found;
}

/* Whether no Western word has this byte above ASCII between these two. */
static bool is_misplaced(unsigned char before, unsigned char byte, unsigned char after)
{
    unsigned char left = small_letter(before), letter = small_letter(byte);
    unsigned char right = small_letter(after);
    if (left != 0 && is_in(polish, byte) && is_in(polish, after))
        return true;
    if (letter == 0)
        return left && right ? !is_in(joiners, byte) : (left || right) && is_in(strays, byte);
    if (byte != letter && left != 0 && before == left && before != 0xdf)
        return true; /* A capital after a small letter. */
    switch (letter) {
    case 0xe8: /* è is the č of Windows-1250... */
        return is_in("aou", right);
    case 0xec: /* ...ì its ě... */
        return right != 0 && is_in("bdfmnptv", left);
    case 0xf8: /* ...and ø its ř. */
        return is_in("\xe1\xed", right);
    case 0x9a: /* š is the ö of MacRoman... */
        return left && right && !is_in(vowels, left) && !is_in(vowels, right);
    case 0x9e: /* ...and Ž its é. */
        return !is_in(vowels, left) && !is_in(vowels, right);
    default:
        return false;
    }
}

static look look_of(games_span entry)
{
    const unsigned char *bytes = (const unsigned char *)entry.text;
    unsigned fitting = ~0U; /* The alphabets that have every letter of the word so far. */
    bool odd = false, mac_or_dos = false;
    size_t plain = 0, high = 0;
    for (size_t i = 0; i < entry.length; i++) {
        unsigned char letter = small_letter(bytes[i]);
        if (letter == 0)
            fitting = ~0U;
        if (bytes[i] < 0x80) {
            plain += letter != 0;
            continue;
        }
        high++;
        fitting &= letter != 0 ? alphabets_with(letter) : ~0U;
        bool misplaced = is_misplaced(i > 0 ? bytes[i - 1] : 0, bytes[i],
                                      i + 1 < entry.length ? bytes[i + 1] : 0);
        odd |= misplaced || fitting == 0;
        mac_or_dos |= misplaced && bytes[i] <= 0xa7;
    }
    if (!odd)
        return WESTERN;
    return high >= plain && high > 3 ? OTHER_SCRIPT : mac_or_dos ? MAC_OR_DOS : CENTRAL_EUROPEAN;
}

static games_status refuse(look likeliest, int line, games_error *error)
{
    if (likeliest == OTHER_SCRIPT)
        FAIL(error, GAMES_ERR_ENCODING, "error.dict_script");
    else
        FAIL(error, GAMES_ERR_ENCODING,
             likeliest == MAC_OR_DOS ? "error.dict_mac_or_dos" : "error.dict_central");
    games_locate(error, line, 0);
    return GAMES_ERR_ENCODING;
}

static bool is_ascii(games_span text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((unsigned char)text.text[i] >= 0x80)
            return false;
    return true;
}

games_status hangman_check_encoding(hangman_entries entries, games_error *error)
{
    size_t all = 0, accented = 0, counts[LOOKS] = {0};
    int first_lines[LOOKS] = {0};
    for (games_span entry; hangman_next_entry(&entries, &entry); all++) {
        if (is_ascii(entry) || hangman_is_blank_or_comment(entry))
            continue;
        accented++;
        look seen = games_utf8_is_valid(entry.text, entry.length) ? WESTERN : look_of(entry);
        if (counts[seen]++ == 0)
            first_lines[seen] = entries.lines.number;
    }
    /* A few borrowed names, or a damaged line or two in a long list, prove nothing. */
    size_t odd = accented - counts[WESTERN];
    if (odd == 0 || odd * (odd < 5 ? 5 : 10) < accented || (odd < 3 && odd * 20 < all))
        return GAMES_OK;
    look likeliest = OTHER_SCRIPT;
    for (look each = MAC_OR_DOS; each < WESTERN; each++)
        likeliest = counts[each] > counts[likeliest] ? each : likeliest;
    return refuse(likeliest, first_lines[likeliest], error);
}
