#include "bot/bang/gist.h"

const bang_gist bang_card_gists[BANG_KINDS] = {
    [BANG_BANG] = {BANG_SHOOTS},
    [BANG_BEER] = {.heals = 1},
    [BANG_SALOON] = {.heals = 1, .heals_all = true},
    [BANG_STAGECOACH] = {.draws = 2},
    [BANG_WELLS_FARGO] = {.draws = 3},
    [BANG_GENERAL_STORE] = {.draws = 1},
    [BANG_PANIC] = {BANG_STEALS},
    [BANG_CAT_BALOU] = {BANG_DISCARDS},
    [BANG_GATLING] = {BANG_SHOOTS},
    [BANG_INDIANS] = {BANG_DEMANDS_BANG},
    [BANG_DUEL] = {BANG_DUELS},

    [BANG_BRAWL] = {BANG_DISCARDS},
    [BANG_PUNCH] = {BANG_SHOOTS},
    [BANG_RAG_TIME] = {BANG_STEALS},
    [BANG_SPRINGFIELD] = {BANG_SHOOTS},
    [BANG_TEQUILA] = {.heals = 1},
    [BANG_WHISKY] = {.heals = 2},
    [BANG_BUFFALO_RIFLE] = {BANG_SHOOTS},
    [BANG_CAN_CAN] = {BANG_DISCARDS},
    [BANG_CANTEEN] = {.heals = 1},
    [BANG_CONESTOGA] = {BANG_STEALS},
    [BANG_DERRINGER] = {BANG_SHOOTS, .draws = 1},
    [BANG_HOWITZER] = {BANG_SHOOTS},
    [BANG_KNIFE] = {BANG_SHOOTS},
    [BANG_PEPPERBOX] = {BANG_SHOOTS},
    [BANG_PONY_EXPRESS] = {.draws = 3},
};

const bang_gist bang_power_gists[BANG_CHARACTERS] = {
    [BANG_CHUCK_WENGAM] = {.draws = 2},
    [BANG_DOC_HOLYDAY] = {BANG_SHOOTS},
    [BANG_JOSE_DELGADO] = {.draws = 2},
};
