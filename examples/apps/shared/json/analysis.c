#include "analysis.h"

#include "fields.h"
#include "shared/inputs/records.h"

#include <stdlib.h>

enum { MARKS_FOR_A_SEAT = 3 };

size_t moves_to_judge(const games_record *record)
{
    size_t moves = games_record_moves(record);
    return moves < MAX_JUDGED_MOVES ? moves : MAX_JUDGED_MOVES;
}

bool analysis_begin(analysis *self, const games_record *record, seat_names names)
{
    size_t total = moves_to_judge(record);
    *self = (analysis){.total = total,
                       .players = games_state_players(games_record_state(record)),
                       .names = names,
                       .own = own_moves_of(record),
                       .actions = calloc(total + 1, sizeof *self->actions),
                       .state = games_record_replay(record, 0, NULL),
                       .moves = calloc(total + 1, sizeof *self->moves),
                       .remarks = (char **)calloc(total + 1, sizeof *self->remarks)};
    for (size_t i = 0; self->actions != NULL && i < total; i++)
        self->actions[i] = games_record_action(record, i);
    return self->actions != NULL && self->state != NULL && self->moves != NULL &&
           self->remarks != NULL;
}

void analysis_end(analysis *self)
{
    for (size_t i = 0; self->remarks != NULL && i < self->total; i++)
        free(self->remarks[i]);
    free((void *)self->remarks);
    free(self->moves);
    games_state_free(self->state);
    free(self->actions);
}

static json_t *remark_in(const char *lang, const analysis *self, advisers *bots,
                         const reviewed_move *move)
{
    games_voice *voice = voice_naming(self->names, lang);
    if (voice == NULL)
        return NULL;
    const games_judgement *found = &move->judgement;
    phrase played = {""}, better = {""}, reason = {""};
    APPEND_FROM(&played, games_action_text, self->state, found->played.action, voice);
    APPEND_FROM(&better, games_action_text, self->state, found->best.action, voice);
    APPEND_FROM(&reason, review_reason, bots, self->state, move, voice);
    games_voice_free(voice);
    return json_pack("{ss ss ss ss}", "played", played.text, "better", better.text, "reason",
                     reason.text, "better_move", move_name(self->state, found->best.action).text);
}

/* A reason may take a search, so no request is left to find one. */
static char *remark_on(const analysis *self, advisers *bots, const reviewed_move *move)
{
    json_t *all = json_object();
    for (size_t i = 0; games_language(i) != NULL; i++)
        all = with_field(all, games_language(i), remark_in(games_language(i), self, bots, move));
    return dumped(all);
}

games_status analysis_judge(analysis *self, advisers *bots, size_t index)
{
    reviewed_move *move = &self->moves[index];
    games_status status = review_move(bots, self->state, index, self->actions[index], move);
    if (status != GAMES_OK)
        return status;
    excuse_unless_own(&self->own, move);
    if (move->judgement.cost > 0 && (self->remarks[index] = remark_on(self, bots, move)) == NULL)
        return GAMES_ERR_MEMORY;
    games_state_apply(self->state, self->actions[index]);
    if (index + 1 == self->total) {
        games_state_free(self->state);
        self->state = NULL;
    }
    return GAMES_OK;
}

static json_t *move_json(const analysis *self, size_t index, const char *lang)
{
    const games_judgement *found = &self->moves[index].judgement;
    json_t *fields =
        json_pack("{si so so}", "seat", self->moves[index].seat, "played",
                  evaluation_json(&found->played), "best", evaluation_json(&found->best));
    if (self->remarks[index] == NULL)
        return fields;
    json_t *remarks = json_loads(self->remarks[index], 0, NULL);
    json_t *mistake = json_incref(json_object_get(remarks, lang));
    json_decref(remarks);
    return with_field(fields, "mistake", with_field(mistake, "cost", json_real(found->cost)));
}

static json_t *costliest_json(const analysis *self, size_t judged, int seat)
{
    const reviewed_move *worst[MARKS_FOR_A_SEAT];
    size_t count = costliest_moves(self->moves, judged, seat, worst, MARKS_FOR_A_SEAT);
    json_t *indexes = json_array();
    for (size_t i = 0; i < count; i++)
        indexes = with_item(indexes, json_integer((json_int_t)worst[i]->index));
    return indexes;
}

json_t *analysis_json(const analysis *self, size_t judged, size_t skipped, const char *lang)
{
    json_t *moves = json_array(), *costliest = json_array();
    for (size_t i = skipped; i < judged; i++)
        moves = with_item(moves, move_json(self, i, lang));
    for (int seat = 0; seat < self->players; seat++)
        costliest = with_item(costliest, costliest_json(self, judged, seat));
    return json_pack("{sI sI so so}", "judged", (json_int_t)judged, "total",
                     (json_int_t)self->total, "moves", moves, "costliest", costliest);
}
