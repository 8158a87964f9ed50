#include "words/phrasebook.h"

#include <stddef.h>

extern const games_phrasebook games_en, games_fr;

const games_phrasebook *const games_phrasebooks[] = {&games_en, &games_fr, NULL};
