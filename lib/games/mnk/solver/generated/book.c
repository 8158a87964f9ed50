#include "games/mnk/solver/book.h"
mnk_book mnk_opening_book(void)
{
    return (mnk_book){0};
}
