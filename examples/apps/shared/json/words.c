#include "words.h"

#include "fields.h"
#include "shared/inputs/loaded_games.h"
#include "shared/inputs/outside.h"
#include "shared/inputs/records.h"
#include "unplayable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct teller {
    const games_state *state;
    int viewer;
    games_voice *voice;
    char *text; /* A buffer, which each text reuses. */
    size_t size;
} teller;

/* Grows the buffer if `length` does not fit, and says whether it did. If memory runs out, `text` is
 * NULL. */
static bool grew_for(teller *self, size_t length)
{
    enum { SPARE = 65536 }; /* So that a text is seldom written twice. */
    if (length < self->size)
        return false;
    free(self->text);
    self->text = malloc(length + SPARE);
    self->size = self->text != NULL ? length + SPARE : 0;
    return self->text != NULL;
}

/* WRITTEN gives the text that a library call writes, valid until the next use. TEXT gives it as a
 * JSON string. */
#define WRITTEN(self, call, ...)                                                                   \
    (grew_for(self, call(__VA_ARGS__, (self)->text, (self)->size)) &&                              \
             call(__VA_ARGS__, (self)->text, (self)->size) == 0                                    \
         ? ""                                                                                      \
         : (self)->text)
/* jansson checks UTF-8 when it writes the answer, so it need not here as well. */
#define TEXT(self, ...) json_string_nocheck(WRITTEN(self, __VA_ARGS__))

/* Frees the teller. Returns `all`, or NULL if the teller had no voice. */
static json_t *finish(teller *self, json_t *all)
{
    if (self->voice == NULL) {
        json_decref(all);
        all = NULL;
    }
    free(self->text);
    games_voice_free(self->voice);
    return all;
}

static json_t *sentences(teller *self, const games_record *record, size_t first)
{
    json_t *all = json_array();
    for (size_t i = first; i < games_events_count(games_record_events(record)); i++)
        all =
            with_item(all, TEXT(self, games_record_sentence, record, i, self->viewer, self->voice));
    return all;
}

typedef struct move_list {
    games_action *items; /* The caller frees it. NULL if memory runs out. */
    size_t count;
} move_list;

/* Only the seat to move is shown the legal moves: they show its hand. */
static move_list moves_shown(const games_state *state, int viewer)
{
    bool shown = viewer == games_state_to_move(state);
    size_t count = shown ? games_state_legal(state, NULL, 0) : 0;
    games_action *items = malloc((count + 1) * sizeof *items);
    return (move_list){items, items != NULL && shown ? games_state_legal(state, items, count) : 0};
}

static json_t *labels(teller *self)
{
    move_list moves = moves_shown(self->state, self->viewer);
    json_t *all = moves.items != NULL ? json_object() : NULL;
    for (size_t i = 0; i < moves.count; i++) {
        char name[GAMES_MAX_MOVE_NAME + 1];
        games_action_name(self->state, moves.items[i], name, sizeof name);
        all = with_field(all, name,
                         TEXT(self, games_action_text, self->state, moves.items[i], self->voice));
    }
    free(moves.items);
    return all;
}

/* The names of Bang!'s moves need no escapes. */
static char *parts_as_json(const games_state *state, int viewer)
{
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL)
        return NULL;
    teller told = {0};
    move_list moves = moves_shown(state, viewer);
    bool ok = moves.items != NULL && fputc('{', out) != EOF;
    for (size_t i = 0; ok && i < moves.count; i++) {
        char name[GAMES_MAX_MOVE_NAME + 1];
        games_action_name(state, moves.items[i], name, sizeof name);
        const char *parts = WRITTEN(&told, games_action_json, state, moves.items[i]);
        ok = parts != NULL && fprintf(out, "%s\"%s\":%s", i > 0 ? "," : "", name, parts) > 0;
    }
    ok = ok && fputc('}', out) != EOF;
    free(moves.items);
    free(told.text);
    if (fclose(out) == 0 && ok)
        return text;
    free(text);
    return NULL;
}

char *items_as_json(const games_state *state, int viewer, const char *lang)
{
    teller told = {.voice = games_voice_new(lang, NULL)};
    if (told.voice != NULL)
        (void)WRITTEN(&told, games_state_items, state, viewer, told.voice);
    games_voice_free(told.voice);
    return told.text;
}

char *with_view(char *answer, const games_state *state, int viewer, const char *lang)
{
    if (is_from_outside(state))
        answer = with_raw_field(answer, "items", items_as_json(state, viewer, lang));
    if (bang_game_from_const_state(state) != NULL)
        answer = with_raw_field(answer, "parts", parts_as_json(state, viewer));
    return with_raw_field(answer, "view", view_as_json(state, viewer));
}

static json_t *names(teller *self)
{
    json_t *all = json_array();
    for (int seat = 0; seat < games_state_players(self->state); seat++)
        all = with_item(all, TEXT(self, games_state_player_name, self->state, seat, self->voice));
    return all;
}

static bool names_seat(const games_rules *rules, int seat)
{
    char key[sizeof "seat.-2147483648"];
    (void)snprintf(key, sizeof key, "seat.%d", seat);
    for (const games_phrases *book = rules->words; book != NULL && book->lang != NULL; book++)
        for (const games_phrase *each = book->phrases; each->key != NULL; each++)
            if (strcmp(each->key, key) == 0)
                return true;
    return false;
}

/* What a game from outside calls each seat, whoever sits there, or null. */
static json_t *seat_titles(const games_state *state, const char *lang)
{
    teller told = {.voice = games_voice_new(lang, NULL)};
    json_t *all = json_array();
    for (int seat = 0; seat < games_state_players(state); seat++)
        all = with_item(all, names_seat(state->rules, seat)
                                 ? TEXT(&told, games_state_player_name, state, seat, told.voice)
                                 : json_null());
    return finish(&told, all);
}

static json_t *ship_titles(teller *self, const bs_game *game, const char *lang)
{
    json_t *all = json_array();
    for (int ship = 0; ship < bs_game_ship_count(game); ship++)
        all = with_item(all, TEXT(self, bs_game_ship_title, game, ship, lang));
    return all;
}

static json_t *goals(const bang_game *game, const char *lang)
{
    json_t *all = json_object();
    for (bang_role role = 1; bang_role_name(role) != NULL; role++)
        if (bang_game_role_count(game, role) > 0)
            all = with_field(all, bang_role_name(role),
                             json_string(bang_game_role_help(game, role, lang)));
    return all;
}

static json_t *with_bang_words(json_t *all, const bang_game *game, int viewer, const char *lang)
{
    all = with_field(all, "goals", goals(game, lang));
    if (bang_game_has_dodge_city(game))
        all = with_field(all, "unusable",
                         unusable_cards(game, viewer, json_object_get(all, "names"), lang));
    if (viewer >= 0 && viewer == bang_game_to_move(game))
        all = with_field(all, "unplayable",
                         unplayable_cards(game, json_object_get(all, "names"), lang));
    return all;
}

games_voice *voice_naming(seat_names players, const char *lang)
{
    games_voice *voice = new_voice(lang);
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        games_voice_set_name(voice, seat, players.of[seat]);
    return voice;
}

/* Its voice is NULL if memory runs out. */
static teller teller_for(seat_names players, const games_state *state, int viewer, const char *lang)
{
    return (teller){.state = state, .viewer = viewer, .voice = voice_naming(players, lang)};
}

json_t *position_words(seat_names players, const games_state *state, int viewer, const char *lang)
{
    teller told = teller_for(players, state, viewer, lang);
    const games_voice *voice = told.voice;
    json_t *all = with_field(json_object(), "names", names(&told));
    all = with_field(all, "rules", TEXT(&told, games_state_rules, state, voice));
    all = with_field(all, "overview", TEXT(&told, games_state_overview, state, viewer, voice));
    all = with_field(all, "prompt", TEXT(&told, games_state_prompt, state, viewer, voice));
    all = with_field(all, "verdict", TEXT(&told, games_state_verdict, state, viewer, voice));
    all = with_field(all, "labels", labels(&told));
    if (is_from_outside(state)) {
        all = with_field(all, "has_secrets", json_boolean(state->rules->resample != NULL));
        all = with_field(all, "seat_titles", seat_titles(state, lang));
    }
    const bs_game *battleship = bs_game_from_const_state(state);
    if (battleship != NULL)
        all = with_field(all, "ship_titles", ship_titles(&told, battleship, lang));
    const bang_game *bang = bang_game_from_const_state(state);
    if (bang != NULL)
        all = with_bang_words(all, bang, viewer, lang);
    return finish(&told, all);
}

json_t *story_words(seat_names players, const games_record *record, int viewer, size_t first_event,
                    const char *lang)
{
    teller told = teller_for(players, games_record_state(record), viewer, lang);
    json_t *all = with_field(json_object(), "sentences", sentences(&told, record, first_event));
    all = with_field(all, "story",
                     TEXT(&told, games_record_story, record, first_event, viewer, told.voice));
    return finish(&told, all);
}

json_t *advice_words(seat_names players, const games_state *state, games_bot *bot,
                     const games_evaluation *best, uint64_t seed, const char *lang)
{
    teller told = teller_for(players, state, games_state_to_move(state), lang);
    grew_for(&told, 0); /* Or the bot would think twice, the first time for a length. */
    json_t *all = with_field(json_object(), "reason",
                             TEXT(&told, games_bot_reason, bot, state, best, seed, told.voice));
    const char *beliefs = WRITTEN(&told, games_bot_beliefs, bot, state, told.viewer, seed);
    return finish(&told, with_field(all, "beliefs", json_loads(beliefs, 0, NULL)));
}

json_t *catalog_words(const char *lang)
{
    teller told = {.voice = new_voice(lang)};
    return finish(&told, json_loads(WRITTEN(&told, games_catalog_json, told.voice), 0, NULL));
}
