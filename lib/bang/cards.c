/* The 22 kinds of card: how each is aimed, and what playing it does. */
#include "bang/rules.h"

static void play_bang(bang_game *game, int seat, games_action play, games_events *log)
{
    game->bangs_played += game->bangs_played < UINT16_MAX;
    bang_shoot(game, seat, bang_action_target(play), BANG_BANG, log);
}

static void play_beer(bang_game *game, int seat, games_action play, games_events *log)
{
    (void)play;
    if (bang_beer_works(game))
        bang_heal(game, seat, BANG_BEER, log);
}

static void play_saloon(bang_game *game, int seat, games_action play, games_events *log)
{
    (void)play;
    for (int i = 0; i < game->living_count; i++, seat = bang_next_living(game, seat))
        bang_heal(game, seat, BANG_SALOON, log);
}

static void play_stagecoach(bang_game *game, int seat, games_action play, games_events *log)
{
    (void)play;
    bang_draw(game, seat, 2, log);
}

static void play_wells_fargo(bang_game *game, int seat, games_action play, games_events *log)
{
    (void)play;
    bang_draw(game, seat, 3, log);
}

static void serve_store(bang_game *game, int customer, games_events *log)
{
    if (bang_offer_is_a_choice(game)) {
        bang_push(game, bang_task_for(BANG_ASK_STORE, customer, game->turn, BANG_GENERAL_STORE, 0));
        return;
    }
    for (; game->offered_count > 0; customer = bang_next_living(game, customer))
        bang_collect(game, customer, GAMES_NOBODY, bang_take_offered(game, 0), GAMES_ALL_VIEWERS,
                     log);
}

static void play_general_store(bang_game *game, int seat, games_action play, games_events *log)
{
    (void)play;
    bang_offer(game, seat, game->living_count, GAMES_ALL_VIEWERS, log);
    serve_store(game, seat, log);
}

void bang_reply_to_store(bang_game *game, bang_task question, games_action reply, games_events *log)
{
    int picked = bang_find_offered(game, bang_action_card(reply));
    bang_put_in_hand(game, question.seat, bang_take_offered(game, picked));
    serve_store(game, bang_next_living(game, question.seat), log);
}

static bang_id take_target_card(bang_game *game, games_action play)
{
    bang_kind kind = bang_face_kind(bang_action_target_card(play));
    return bang_take_from_play(game, bang_action_target(play), bang_slot_for(kind));
}

static void play_panic(bang_game *game, int seat, games_action play, games_events *log)
{
    if (bang_action_verb(play) == BANG_VERB_PLAY_AT_HAND)
        bang_steal(game, seat, bang_action_target(play), log);
    else
        bang_put_in_hand(game, seat, take_target_card(game, play));
}

static void play_cat_balou(bang_game *game, int seat, games_action play, games_events *log)
{
    int target = bang_action_target(play);
    if (bang_action_verb(play) == BANG_VERB_PLAY_AT_HAND)
        bang_discard_lost(game, target, seat, bang_take_at_random(game, target), log);
    else
        bang_discard(game, take_target_card(game, play));
}

static void play_on_all_others(bang_game *game, int seat, games_action play, games_events *log)
{
    bang_kind kind = bang_face_kind(bang_action_card(play));
    bang_next_victim(game, bang_task_for(BANG_JOB_NEXT_VICTIM, seat, seat, kind, 0), log);
}

static void play_duel(bang_game *game, int seat, games_action play, games_events *log)
{
    bang_demand_answer(
        game, bang_task_for(BANG_ASK_DUEL, bang_action_target(play), seat, BANG_DUEL, 0), log);
}

const bang_kind_rules bang_kinds[BANG_KINDS] = {
    [BANG_BANG] = {.aim = BANG_AIM_SEAT, .reach = BANG_REACH_WEAPON, .effect = play_bang},
    [BANG_MISSED] = {.aim = BANG_AIM_NEVER},
    [BANG_BEER] = {.aim = BANG_AIM_NOWHERE, .effect = play_beer},
    [BANG_SALOON] = {.aim = BANG_AIM_NOWHERE, .effect = play_saloon},
    [BANG_STAGECOACH] = {.aim = BANG_AIM_NOWHERE, .effect = play_stagecoach},
    [BANG_WELLS_FARGO] = {.aim = BANG_AIM_NOWHERE, .effect = play_wells_fargo},
    [BANG_GENERAL_STORE] = {.aim = BANG_AIM_NOWHERE, .effect = play_general_store},
    [BANG_PANIC] = {.aim = BANG_AIM_CARD, .reach = BANG_REACH_ONE, .effect = play_panic},
    [BANG_CAT_BALOU] = {.aim = BANG_AIM_CARD, .effect = play_cat_balou},
    [BANG_GATLING] = {.aim = BANG_AIM_NOWHERE, .effect = play_on_all_others},
    [BANG_INDIANS] = {.aim = BANG_AIM_NOWHERE, .effect = play_on_all_others},
    [BANG_DUEL] = {.aim = BANG_AIM_SEAT, .effect = play_duel},
    [BANG_BARREL] = {.aim = BANG_AIM_NOWHERE},
    [BANG_MUSTANG] = {.aim = BANG_AIM_NOWHERE},
    [BANG_SCOPE] = {.aim = BANG_AIM_NOWHERE},
    [BANG_JAIL] = {.aim = BANG_AIM_SEAT},
    [BANG_DYNAMITE] = {.aim = BANG_AIM_NOWHERE},
    [BANG_VOLCANIC] = {.aim = BANG_AIM_NOWHERE, .range = 1},
    [BANG_SCHOFIELD] = {.aim = BANG_AIM_NOWHERE, .range = 2},
    [BANG_REMINGTON] = {.aim = BANG_AIM_NOWHERE, .range = 3},
    [BANG_REV_CARABINE] = {.aim = BANG_AIM_NOWHERE, .range = 4},
    [BANG_WINCHESTER] = {.aim = BANG_AIM_NOWHERE, .range = 5},
};

/* What the table remembers of an aimed card, to guess roles by. */
static void note_intent(bang_game *game, int seat, games_action play)
{
    int target = bang_action_target(play);
    if (bang_action_verb(play) == BANG_VERB_PLAY || target == seat)
        return;
    bang_kind removed = bang_face_kind(bang_action_target_card(play));
    bool helps = removed == BANG_JAIL || removed == BANG_DYNAMITE;
    bang_tally(helps ? &game->favours[seat][target] : &game->attacks[seat][target]);
}

/* Only a weapon can find its slot filled. */
static void lay_down(bang_game *game, int seat, bang_id card, games_events *log)
{
    int slot = bang_slot_for(bang_kind_of(game, card));
    if (game->seats[seat].in_play[slot] != 0)
        bang_discard_lost(game, seat, GAMES_NOBODY, bang_take_from_play(game, seat, slot), log);
    bang_put_in_play(game, seat, card);
}

void bang_play_card(bang_game *game, int seat, games_action play, games_events *log)
{
    bang_kind kind = bang_played_as(game, seat, bang_action_card(play));
    bang_id card = bang_take_from_hand(game, seat, bang_action_card(play));
    note_intent(game, seat, play);
    bang_push(game, bang_task_for(BANG_JOB_AFTER_CARD, seat, GAMES_NOBODY, kind, 0));
    if (bang_is_blue(kind)) {
        lay_down(game, bang_action_verb(play) == BANG_VERB_PLAY ? seat : bang_action_target(play),
                 card, log);
    } else {
        bang_discard(game, card);
        bang_kinds[kind].effect(game, seat, play, log);
    }
}
