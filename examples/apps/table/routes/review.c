/* The routes that judge a game's moves, and that open a record file to do so. */
#include "routes.h"

#include "shared/flags/options.h"
#include "shared/inputs/loaded_games.h"

response get_chances(const visit *call)
{
    const request *asked = call->asked;
    const table *self = call->table;
    uint64_t skipped = 0;
    if (asked->query.position != NULL &&
        !parse_number(asked->query.position, 0, SIZE_MAX, &skipped))
        return refuse(asked, BAD_PARAMETER);
    if (!table_can_be_reviewed(self))
        return refuse(asked, NOT_OVER);
    progress made;
    refusal reason = reviewer_ask(&call->hall->reviews, self->id, self->record, &self->plan, &made);
    if (reason != ACCEPTED)
        return refuse(asked, reason);
    response answer = made.failure != GAMES_OK
                          ? refuse_status(asked, made.failure)
                          : respond_json(200, analysis_json(&made.of->work, made.judged,
                                                            (size_t)skipped, language_of(asked)));
    reviewer_release(&call->hall->reviews, made.of);
    return answer;
}

response post_record(const visit *call)
{
    const request *asked = call->asked;
    games_error error;
    games_record *record =
        games_record_parse_among(loaded_games(), asked->body, asked->body_size, &error);
    if (record == NULL)
        return refuse_error(asked, &error);
    /* Nobody has a seat, and the only token is the spectators'. */
    seating plan = {.count = games_state_players(games_record_state(record))};
    for (int seat = 0; seat < plan.count; seat++)
        snprintf(plan.seats[seat].name, sizeof plan.seats[seat].name, "%s",
                 games_record_player(record, seat));
    new_secret(plan.spectator_token, TOKEN_LENGTH);
    char id[ID_LENGTH + 1];
    new_secret(id, ID_LENGTH);
    refusal reason = games_record_moves(record) <= call->hall->limits.max_moves
                         ? hall_show_file(call->hall, id, &plan, record)
                         : RECORD_TOO_LONG;
    if (reason == ACCEPTED)
        return respond_json(201, json_pack("{ssss}", "id", id, "token", plan.spectator_token));
    games_record_free(record);
    return refuse(asked, reason);
}
