#include "check/trial.h"

#include "base/hash.h"
#include "base/rng.h"
#include "engine/start.h"
#include "json/parse.h"

#include <stdlib.h>
#include <string.h>

const char *const games_trial_bots[] = {"random", "normal", "hard(simulations=24)",
                                        "search(simulations=8)"};

games_trial *games_trial_new(const games_rules *rules, uint64_t seed)
{
    games_trial *trial = calloc(1, sizeof *trial);
    if (trial == NULL)
        return NULL;
    trial->rules = rules;
    trial->own[0] = rules->shortcuts == NULL ? rules : NULL;
    trial->rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
    bool is_whole = true;
    for (size_t i = 0; i < GAMES_TRIAL_LANGUAGES && games_language(i) != NULL; i++)
        is_whole &= (trial->voices[i] = games_voice_new(games_language(i), NULL)) != NULL;
    for (size_t i = 0; i < GAMES_TRIAL_BOTS; i++)
        is_whole &= (trial->bots[i] = games_bot_new(games_trial_bots[i], NULL)) != NULL;
    if (is_whole)
        return trial;
    games_trial_free(trial);
    return NULL;
}

void games_trial_free(games_trial *trial)
{
    for (size_t i = 0; i < GAMES_TRIAL_LANGUAGES; i++)
        games_voice_free(trial->voices[i]);
    for (size_t i = 0; i < GAMES_TRIAL_BOTS; i++)
        games_bot_free(trial->bots[i]);
    free(trial->events[0].items);
    free(trial->events[1].items);
    free(trial);
}

void games_trial_open(games_trial *trial, const games_record *record)
{
    trial->record = record;
    trial->state = games_record_state(record);
    trial->legal_count = games_state_legal(trial->state, trial->legal, GAMES_MAX_LEGAL);
}

bool games_demand(games_trial *trial, bool holds, const char *format, ...)
{
    if (!holds && games_is_lawful(trial)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(trial->message, sizeof trial->message, format, arguments);
        va_end(arguments);
        trial->status = GAMES_ERR_BAD_RULES;
        trial->fault = format;
    }
    return games_is_lawful(trial);
}

bool games_had_memory(games_trial *trial, games_status status)
{
    if (status == GAMES_ERR_MEMORY)
        trial->status = status;
    return games_is_lawful(trial);
}

bool games_is_json(games_trial *trial, const char *text)
{
    games_error error;
    games_json_tree tree = {0};
    games_had_memory(trial, games_json_parse(&tree, text, strlen(text), &error));
    bool is_json = tree.nodes != NULL;
    free(tree.nodes);
    return is_json;
}

games_state *games_spare(games_trial *trial, int which, const games_state *from)
{
    return memmove(&trial->spares[which], from, games_size_of(trial->rules));
}

games_state *games_other_world(games_trial *trial, int which, int viewer, uint64_t seed)
{
    games_state *world = games_spare(trial, which, trial->state);
    games_status status = games_state_resample(world, viewer, seed);
    if (trial->rules->resample == NULL)
        games_demand(trial, status == GAMES_OK,
                     "`view` shows %s something else than it shows GAMES_EVERYTHING, so the game "
                     "has secrets. Write a `resample`, or show everyone the same.",
                     games_viewer_name(viewer));
    games_demand(trial, status == GAMES_OK,
                 "`resample` fails for %s: %s. It must deal any position that play reaches.",
                 games_viewer_name(viewer), games_status_name(status));
    return world;
}

games_status games_start_another(games_trial *trial, games_state *spare, games_events *events)
{
    games_setting settings[GAMES_MAX_OPTIONS];
    games_settings_of(trial->state, settings);
    games_source source = {
        .rules = trial->rules, .settings = settings, .seed = games_rng_next(&trial->rng)};
    return games_begin(memset(spare, 0, games_size_of(trial->rules)), source, events);
}

games_action games_any_legal(games_trial *trial)
{
    return trial->legal[games_rng_below(&trial->rng, (uint32_t)trial->legal_count)];
}

size_t games_first_new_event(const games_trial *trial)
{
    size_t moves = games_record_moves(trial->record);
    return moves > 0 ? games_record_event_count(trial->record, moves - 1) : 0;
}

void games_seen_clear(games_trial *trial, size_t count)
{
    trial->seen_size = 2 * count;
    memset(trial->seen, 0, trial->seen_size * sizeof *trial->seen);
}

size_t games_seen_before(games_trial *trial, uint64_t hash, size_t place)
{
    size_t at = games_rng_mix(hash) % trial->seen_size;
    for (; trial->seen[at].place != 0; at = (at + 1) % trial->seen_size)
        if (trial->seen[at].hash == hash)
            return trial->seen[at].place - 1;
    trial->seen[at] = (struct games_seen){hash, place + 1};
    return place;
}

uint64_t games_hash_text(uint64_t hash, const char *text)
{
    for (; text != NULL && *text != '\0'; text++)
        hash = games_hash(hash, (unsigned char)*text);
    return hash;
}

const char *games_viewer_name(int viewer)
{
    static const char *const names[GAMES_MAX_SEATS + 2] = {
        "GAMES_EVERYTHING", "a spectator", "seat 0", "seat 1", "seat 2",
        "seat 3",           "seat 4",      "seat 5", "seat 6", "seat 7"};
    return names[viewer - GAMES_EVERYTHING];
}
