/* English: its chapters and its plural. */
#include "words/phrasebook.h"

extern const games_phrase games_en_common[], games_en_status[], games_en_error[];

static bool is_plural(long long number)
{
    return number != 1;
}

const games_phrasebook games_en = {"en", games_en_common, games_en_status, games_en_error,
                                   .is_plural = is_plural};
