#include "games/mnk/solver/book.h"

/* In base 3: each column's marks from the bottom up as 1 or 2, with a 0 between columns. */
static uint64_t code_of(mnk_position position)
{
    uint64_t code = 0, marks = position.own | position.other;
    for (uint64_t columns = mnk_standard.bottom; columns != 0; columns &= columns - 1) {
        code *= 3;
        for (uint64_t cell = columns & (0 - columns); marks & cell; cell <<= 1)
            code = 3 * code + (position.own & cell ? 1 : 2);
    }
    return code;
}

uint64_t mnk_book_code(mnk_position position)
{
    uint64_t code = code_of(position), mirrored = code_of(mnk_mirrored(&mnk_standard, position));
    return code < mirrored ? code : mirrored;
}

static uint64_t read_number(const char **text)
{
    uint64_t number = 0;
    for (; **text >= MNK_BOOK_DIGIT; ++*text)
        number = (number + (uint64_t)(**text - MNK_BOOK_DIGIT)) * MNK_BOOK_BASE;
    return number + (uint64_t)(*(*text)++ - MNK_BOOK_LAST_DIGIT);
}

bool mnk_book_find(mnk_book book, mnk_position position, int *score)
{
    if (book.count == 0 || mnk_mark_count(position) > MNK_BOOK_DEEPEST)
        return false;
    uint64_t wanted = mnk_book_code(position), code = 0;
    size_t first = 0;
    for (size_t end = book.count; end - first > 1;) {
        size_t middle = (first + end) / 2;
        const char *text = book.lines[middle];
        *(read_number(&text) <= wanted ? &first : &end) = middle;
    }
    for (const char *text = book.lines[first]; *text != '\0'; text++) {
        code += read_number(&text);
        if (code == wanted) {
            *score = *text - MNK_BOOK_DRAW;
            return true;
        }
    }
    return false;
}
