/* Linked before the static library, this takes the place of its opening book. */
#include "games/mnk/solver/book.h"

mnk_book mnk_opening_book(void)
{
    return (mnk_book){0};
}
