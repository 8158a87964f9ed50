/* Where tuning starts. A kind or a character that is not listed starts from a plain guess. */
#include "tuner.h"

#include "games/bang/rules/rulebook.h"

typedef struct kind_guess {
    double card, spare, cost, urgency, denial;
} kind_guess;

static const kind_guess kinds[BANG_KINDS] = {
    [BANG_BANG] = {1.07, 0.39, 0.95, 0, 0},
    [BANG_MISSED] = {1.21, 0.49, 1.56, 0, 0},
    [BANG_BEER] = {0.76, 0.44, 0.46, 0.42, 0},
    [BANG_SALOON] = {0.4, 0, 0.56, 0.49, 0},
    [BANG_STAGECOACH] = {1.76, 0, 0, 9, 0},
    [BANG_WELLS_FARGO] = {2.59, 0, 0, 9, 0},
    [BANG_GENERAL_STORE] = {0.42, 0, 0.33, 2.66, 0},
    [BANG_PANIC] = {1.81, 0, 0.36, 3.41, 0},
    [BANG_CAT_BALOU] = {1.14, 0, 1.09, 3.34, 0},
    [BANG_GATLING] = {0.87, 0, 0.83, 2.81, 0},
    [BANG_INDIANS] = {1.33, 0, 0.85, 1.48, 0},
    [BANG_DUEL] = {1.71, 0, 0.94, 0.13, 0},
    [BANG_BARREL] = {1.23, 0, 0, 6, 1.53},
    [BANG_MUSTANG] = {1.28, 0, 0, 6, 2.26},
    [BANG_SCOPE] = {1.35, 0, 0, 7, 0.3},
    [BANG_JAIL] = {0.73, 0, -0.25, 2.8, -1.52},
    [BANG_DYNAMITE] = {-0.21, 0, 0, 0, -0.86},
    [BANG_VOLCANIC] = {0.48, 0, 0, 1.63, 0.16},
    [BANG_SCHOFIELD] = {0.12, 0, 0, 3.14, 0.01},
    [BANG_REMINGTON] = {-0.01, 0, 0, 5.42, 0.37},
    [BANG_REV_CARABINE] = {0.24, 0, 0, 3.65, 0.64},
    [BANG_WINCHESTER] = {0.35, 0, 0, 5.37, 0.29},
    [BANG_BRAWL] = {0.9, 0, 0.8, 3, 0},
    [BANG_DODGE] = {1.9, 0, 0, 0, 0},
    [BANG_PUNCH] = {1.1, 0, 0.8, 0.3, 0},
    [BANG_RAG_TIME] = {1.3, 0, 0.4, 3.4, 0},
    [BANG_SPRINGFIELD] = {0.9, 0, 0.7, 0.1, 0},
    [BANG_TEQUILA] = {0.4, 0, 0.5, 0.3, 0},
    [BANG_WHISKY] = {0.8, 0, 1, 0.5, 0},
    [BANG_BINOCULAR] = {1.2, 0, 0, 7, 0.3},
    [BANG_HIDEOUT] = {1.3, 0, 0, 6, 2.2},
    [BANG_BIBLE] = {1.8, 0, 0, 0, 1.6},
    [BANG_IRON_PLATE] = {1.2, 0, 0, 0, 1},
    [BANG_SOMBRERO] = {1.2, 0, 0, 0, 1},
    [BANG_TEN_GALLON_HAT] = {1.2, 0, 0, 0, 1},
    [BANG_BUFFALO_RIFLE] = {1.3, 0, 0.9, 0.1, 1.2},
    [BANG_CAN_CAN] = {1, 0, 1, 3.3, 1},
    [BANG_CANTEEN] = {1, 0, 0.4, 0.5, 1},
    [BANG_CONESTOGA] = {1.7, 0, 0.6, 3.4, 1.7},
    [BANG_DERRINGER] = {1.6, 0, 0.9, 2, 1.4},
    [BANG_HOWITZER] = {0.8, 0, 0.8, 2.8, 0.8},
    [BANG_KNIFE] = {0.9, 0, 0.7, 0.3, 0.7},
    [BANG_PEPPERBOX] = {1, 0, 0.7, 0.2, 0.9},
    [BANG_PONY_EXPRESS] = {2.2, 0, 0, 9, 2.4},
};

static const bang_weights all_but_kinds = {
    .enmity[BANG_SHERIFF][BANG_DEPUTY] = -2.3,
    .enmity[BANG_SHERIFF][BANG_OUTLAW] = 1.8,
    .enmity[BANG_SHERIFF][BANG_RENEGADE] = 0.59,
    .enmity[BANG_DEPUTY][BANG_SHERIFF] = -1.82,
    .enmity[BANG_DEPUTY][BANG_DEPUTY] = -1.3,
    .enmity[BANG_DEPUTY][BANG_OUTLAW] = 1.91,
    .enmity[BANG_DEPUTY][BANG_RENEGADE] = 0.18,
    .enmity[BANG_OUTLAW][BANG_SHERIFF] = 2.77,
    .enmity[BANG_OUTLAW][BANG_DEPUTY] = 0.61,
    .enmity[BANG_OUTLAW][BANG_OUTLAW] = -2.32,
    .enmity[BANG_OUTLAW][BANG_RENEGADE] = 0.17,
    .enmity[BANG_RENEGADE][BANG_SHERIFF] = -0.93,
    .enmity[BANG_RENEGADE][BANG_DEPUTY] = 0.81,
    .enmity[BANG_RENEGADE][BANG_OUTLAW] = 0.36,
    .enmity[BANG_RENEGADE][BANG_RENEGADE] = 0.5,
    .self_love = 1.38,
    .last_enemy = 1.71,
    .balance = 0.42,
    .wound[1] = 2.08,
    .wound[2] = 2.2,
    .wound[3] = 1.46,
    .wound[4] = 1,
    .wound[5] = 0.97,
    .own_wound[1] = 3.79,
    .own_wound[2] = 2.54,
    .own_wound[3] = 1.84,
    .own_wound[4] = 1.51,
    .own_wound[5] = 1.05,
    .bounty = 4.85,
    .wound_pays = 0.51,
    .forced_answer = 0.59,
    .unseen_missed = 0.18,
    .unseen_bang = 0.39,
    .duel_bang = 0.15,
    .jail = 1.57,
    .dynamite[BANG_SHERIFF] = -1.2,
    .dynamite[BANG_DEPUTY] = -1.72,
    .dynamite[BANG_OUTLAW] = 0.2,
    .dynamite[BANG_RENEGADE] = -0.85,
    .heal = 1.5,
    .unseen_card = 0.88,
    .surplus_cost = 0.19,
    .refill = 2.12,
    .hand_denial = 0.97,
    .last_card = 0.28,
    .loot = 1.58,
    .range = 0.09,
    .reach = 1.53,
    .rapid_fire = 0.82,
    .pair = 3.33,
    .jesse_steal = -0.08,
    .answer[BANG_ASK_SHOT] = 2.17,
    .answer[BANG_ASK_INDIANS] = 1.52,
    .answer[BANG_ASK_DUEL] = 0.81,
    .duel_ahead = 2.22,
    .jail_threat = 0.47,
    .jail_hand = 0.1,
    .fuse = 0.72,
    .loaded[BANG_SHERIFF] = -0.05,
    .loaded[BANG_DEPUTY] = 0.3,
    .loaded[BANG_OUTLAW] = 0.25,
    .loaded[BANG_RENEGADE] = 0.22,
    .prey_in_sight = 0.62,
    .prey_in_reach = 2.02,
    .either_way = 0.14,
    .thirst = 0.54,
    .last_bang = 0.46,
    .disarming = 0.97,
    .opening = 0.26,
    .quarry = 2,
    .penalty = 3,
    .penalty_card = 1,
    .quarry_kill = 10,
    .hunter_kill = 2,
    .sacrifice = 1,
    .payment = 1,
    .laying_urgency = 0.1,
    .pat_steal = 3,
    .hunter[1] = 0.1,
    .hunter[2] = -0.6,
    .hunter[3] = -0.1,
    .hunter[4] = 0.3,
    .power_cost[BANG_CHUCK_WENGAM] = 0.1,
    .power_urgency[BANG_CHUCK_WENGAM] = 5,
    .power_cost[BANG_DOC_HOLYDAY] = 0.3,
    .power_urgency[BANG_DOC_HOLYDAY] = 0.1,
    .power_cost[BANG_JOSE_DELGADO] = 0.1,
    .power_urgency[BANG_JOSE_DELGADO] = 1,
    .ability[BANG_PIXIE_PETE] = 2,
    .ability[BANG_BLACK_JACK] = 1.4,
    .ability[BANG_JESSE_JONES] = 1.6,
    .ability[BANG_KIT_CARLSON] = 1.3,
    .ability[BANG_BART_CASSIDY] = 1.2,
    .ability[BANG_EL_GRINGO] = 1.4,
    .ability[BANG_SUZY_LAFAYETTE] = 1.2,
    .ability[BANG_ELENA_FUENTE] = 1.4,
    .ability[BANG_PAUL_REGRET] = 1.2,
    .ability[BANG_BILL_NOFACE] = 1,
    .ability[BANG_SLAB_THE_KILLER] = 1,
    .ability[BANG_MOLLY_STARK] = 1,
    .ability[BANG_JOURDONNAIS] = 0.9,
    .ability[BANG_PEDRO_RAMIREZ] = 0.8,
    .ability[BANG_PAT_BRENNAN] = 0.8,
    .attack_clue[BANG_OUTLAW] = {5.19, -3.78, -1.04},
    .attack_clue[BANG_RENEGADE] = {-1.43, -1.47, 0.85},
    .favour_clue[BANG_OUTLAW] = {-3.12, 5.08, 1.34},
    .favour_clue[BANG_RENEGADE] = {-0.17, 2.34, -0.58},
};

static void guess_kind(bang_weights *weights, bang_kind kind)
{
    kind_guess guess = kinds[kind];
    if (guess.card == 0)
        guess = (kind_guess){.card = 1, .cost = 0.5, .urgency = 1, .denial = 1};
    weights->card[kind] = guess.card;
    weights->spare[kind] = guess.spare;
    weights->cost[kind] = guess.cost;
    weights->urgency[kind] = guess.urgency;
    weights->denial[kind] = guess.denial;
}

static void guess_character(bang_weights *weights, bang_character character)
{
    const bang_character_rules *rules = bang_rules_for(character);
    if (weights->ability[character] == 0 && !rules->copies)
        weights->ability[character] = 0.5;
    if (weights->power_cost[character] == 0 && rules->power.effect.run != NULL)
        weights->power_cost[character] = weights->power_urgency[character] = 0.5;
}

bang_weights first_guess(void)
{
    bang_weights weights = all_but_kinds;
    for (int kind = BANG_BANG; kind < BANG_KINDS; kind++)
        guess_kind(&weights, (bang_kind)kind);
    for (int character = BANG_NO_CHARACTER + 1; character < BANG_CHARACTERS; character++)
        guess_character(&weights, (bang_character)character);
    return weights;
}
