#include "review.h"

uint64_t review_seed(size_t index)
{
    /* Far from the small seeds that people deal with, since a bot's must be unrelated. */
    return UINT64_C(0x7265766965770000) + index;
}

games_status review_move(advisers *bots, const games_state *before, size_t index,
                         games_action action, reviewed_move *out)
{
    *out = (reviewed_move){.index = index, .seat = games_state_to_move(before)};
    games_bot *bot = adviser_for(bots, before);
    return bot != NULL ? games_bot_judge(bot, before, action, review_seed(index), &out->judgement)
                       : GAMES_ERR_MEMORY;
}

own_moves own_moves_of(const games_record *record)
{
    own_moves own = {.first = games_record_opening_moves(record)};
    for (int seat = 0; seat < games_state_players(games_record_state(record)); seat++)
        if (*games_record_forfeit_cause(record, seat, &own.end[seat]) == '\0')
            own.end[seat] = SIZE_MAX;
    return own;
}

void excuse_unless_own(const own_moves *own, reviewed_move *move)
{
    if (move->index < own->first || move->index >= own->end[move->seat])
        move->judgement.cost = 0;
}

size_t review_reason(advisers *bots, const games_state *before, const reviewed_move *move,
                     const games_voice *voice, char *buffer, size_t size)
{
    return games_bot_reason(adviser_for(bots, before), before, &move->judgement.best,
                            review_seed(move->index), voice, buffer, size);
}

size_t costliest_moves(const reviewed_move *moves, size_t count, int seat,
                       const reviewed_move **out, size_t capacity)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        double cost = moves[i].judgement.cost;
        if (cost <= 0 || (seat != GAMES_EVERYTHING && seat != moves[i].seat))
            continue;
        size_t place = found < capacity ? found++ : capacity;
        for (; place > 0 && out[place - 1]->judgement.cost < cost; place--)
            if (place < capacity)
                out[place] = out[place - 1];
        if (place < capacity)
            out[place] = &moves[i];
    }
    return found;
}
