#include "words.h"

#include "message.h"

#include <stdlib.h>

typedef struct teller {
    const games_record *record;
    const games_state *state;
    int viewer;
    games_voice *voice;
    char *text; /* Room for one text at a time. */
    size_t size;
} teller;

/* Whether there is new room for a text that did not fit. If memory runs out, `text` is NULL. */
static bool grew_for(teller *self, size_t length)
{
    enum { SPARE = 4096 };
    if (length < self->size)
        return false;
    free(self->text);
    self->text = malloc(length + SPARE);
    self->size = self->text != NULL ? length + SPARE : 0;
    return self->text != NULL;
}

/* What a call of the library writes, until the next one; and the same as a JSON string. */
#define WRITTEN(self, call, ...)                                                                   \
    (grew_for(self, call(__VA_ARGS__, (self)->text, (self)->size)) &&                              \
             call(__VA_ARGS__, (self)->text, (self)->size) == 0                                    \
         ? ""                                                                                      \
         : (self)->text)
#define TEXT(self, ...) json_string(WRITTEN(self, __VA_ARGS__))

static json_t *sentences(teller *self, size_t first)
{
    json_t *all = json_array();
    for (size_t i = first; i < games_events_count(games_record_events(self->record)); i++)
        all = with_item(
            all, TEXT(self, games_record_sentence, self->record, i, self->viewer, self->voice));
    return all;
}

/* The legal moves can betray a hand, so only the seat to move has any. */
static json_t *labels(teller *self)
{
    if (self->viewer != games_state_to_move(self->state))
        return json_object();
    size_t capacity = games_state_max_legal(self->state);
    games_action *legal = malloc(capacity * sizeof *legal);
    if (legal == NULL)
        return NULL;
    json_t *all = json_object();
    for (size_t i = 0, count = games_state_legal(self->state, legal, capacity); i < count; i++) {
        char name[MAX_MOVE_NAME];
        games_action_name(self->state, legal[i], name, sizeof name);
        all = with_field(all, name,
                         TEXT(self, games_action_text, self->state, legal[i], self->voice));
    }
    free(legal);
    return all;
}

static json_t *names(teller *self)
{
    json_t *all = json_array();
    for (int seat = 0; seat < games_state_players(self->state); seat++)
        all = with_item(all, TEXT(self, games_state_player, self->state, seat, self->voice));
    return all;
}

static json_t *ship_titles(teller *self, const bs_game *game, const char *lang)
{
    json_t *all = json_array();
    for (int ship = 0; ship < bs_game_ship_count(game); ship++)
        all = with_item(all, TEXT(self, bs_game_ship_title, game, ship, lang));
    return all;
}

json_t *table_words(const table *self, int viewer, size_t first, const char *lang)
{
    games_voice *voice = games_voice_new(lang, NULL);
    if (voice == NULL)
        return NULL;
    for (int seat = 0; seat < self->plan.count; seat++)
        games_voice_set_name(voice, seat, self->plan.seats[seat].name);
    const games_state *state = table_state(self);
    teller told = {.record = self->record, .state = state, .viewer = viewer, .voice = voice};
    json_t *all = with_field(json_object(), "names", names(&told));
    all = with_field(all, "rules", TEXT(&told, games_state_rules, state, voice));
    all = with_field(all, "overview", TEXT(&told, games_state_overview, state, viewer, voice));
    all = with_field(all, "prompt", TEXT(&told, games_state_prompt, state, viewer, voice));
    all = with_field(all, "verdict", TEXT(&told, games_state_verdict, state, viewer, voice));
    all = with_field(all, "labels", labels(&told));
    all = with_field(all, "story",
                     TEXT(&told, games_record_story, self->record, first, viewer, voice));
    all = with_field(all, "sentences", sentences(&told, first));
    const bs_game *battleship = bs_game_from_const_state(state);
    if (battleship != NULL)
        all = with_field(all, "ship_titles", ship_titles(&told, battleship, lang));
    free(told.text);
    games_voice_free(voice);
    return all;
}

json_t *catalog_words(const char *lang)
{
    teller told = {.voice = games_voice_new(lang, NULL)};
    json_t *all = told.voice != NULL
                      ? json_loads(WRITTEN(&told, games_catalog_json, told.voice), 0, NULL)
                      : NULL;
    free(told.text);
    games_voice_free(told.voice);
    return all;
}
