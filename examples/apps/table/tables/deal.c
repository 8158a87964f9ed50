#include "deal.h"

#include "shared/inputs/loaded_games.h"

games_record *deal(const char *spec, const seating *plan, games_error *error)
{
    const char *names[GAMES_MAX_SEATS];
    for (int seat = 0; seat < plan->count; seat++)
        names[seat] = plan->seats[seat].name;
    games_state *start =
        games_state_new_among(loaded_games(), spec, plan->seed, names, (size_t)plan->count, error);
    games_record *record = start != NULL ? games_record_new(start, error) : NULL;
    games_state_free(start);
    return record;
}

/* The table's game so far, dealt again with these names. NULL if its moves do not fit. */
static games_record *replay_as(const table *self, const seating *plan)
{
    char spec[GAMES_MAX_SPEC + 1];
    games_state_spec(table_state(self), spec, sizeof spec);
    games_record *record = deal(spec, plan, NULL);
    for (size_t i = 0; record != NULL && i < table_position(self); i++) {
        if (games_record_apply(record, games_record_action(self->record, i)) != GAMES_OK) {
            games_record_free(record);
            record = NULL;
        }
    }
    return record;
}

static bool is_same_game(const table *self, const games_record *record)
{
    return record != NULL && games_state_equal(table_state(self), games_record_state(record));
}

void deal_rename(table *self, const store *disk, const seating *before)
{
    /* The seed does not give the game back if its spec had a secret, such as hangman's word. */
    games_record *proof = replay_as(self, before);
    games_record *renamed = is_same_game(self, proof) ? replay_as(self, &self->plan) : NULL;
    games_record_free(proof);
    if (renamed == NULL || is_same_game(self, renamed) ||
        store_save_record(disk, self->id, renamed) != ACCEPTED) {
        games_record_free(renamed);
        return;
    }
    games_record_free(self->record);
    self->record = renamed;
    self->record_size = games_record_text(renamed, NULL, 0);
}
