#include "games/bang/bots/normal/summary.h"

const bang_summary bang_card_summaries[BANG_KINDS] = {
    [BANG_BANG] = {.harm = BANG_SHOOTS},
    [BANG_BEER] = {.heals = 1},
    [BANG_SALOON] = {.heals = 1, .heals_all = true},
    [BANG_STAGECOACH] = {.draws = 2},
    [BANG_WELLS_FARGO] = {.draws = 3},
    [BANG_GENERAL_STORE] = {.draws = 1},
    [BANG_PANIC] = {.harm = BANG_STEALS},
    [BANG_CAT_BALOU] = {.harm = BANG_DISCARDS},
    [BANG_GATLING] = {.harm = BANG_SHOOTS},
    [BANG_INDIANS] = {.harm = BANG_DEMANDS_BANG},
    [BANG_DUEL] = {.harm = BANG_DUELS},

    [BANG_BRAWL] = {.harm = BANG_DISCARDS},
    [BANG_PUNCH] = {.harm = BANG_SHOOTS},
    [BANG_RAG_TIME] = {.harm = BANG_STEALS},
    [BANG_SPRINGFIELD] = {.harm = BANG_SHOOTS},
    [BANG_TEQUILA] = {.heals = 1},
    [BANG_WHISKY] = {.heals = 2},
    [BANG_BUFFALO_RIFLE] = {.harm = BANG_SHOOTS},
    [BANG_CAN_CAN] = {.harm = BANG_DISCARDS},
    [BANG_CANTEEN] = {.heals = 1},
    [BANG_CONESTOGA] = {.harm = BANG_STEALS},
    [BANG_DERRINGER] = {.harm = BANG_SHOOTS, .draws = 1},
    [BANG_HOWITZER] = {.harm = BANG_SHOOTS},
    [BANG_KNIFE] = {.harm = BANG_SHOOTS},
    [BANG_PEPPERBOX] = {.harm = BANG_SHOOTS},
    [BANG_PONY_EXPRESS] = {.draws = 3},
};

const bang_summary bang_power_summaries[BANG_CHARACTERS] = {
    [BANG_CHUCK_WENGAM] = {.draws = 2},
    [BANG_DOC_HOLYDAY] = {.harm = BANG_SHOOTS},
    [BANG_JOSE_DELGADO] = {.draws = 2},
};
