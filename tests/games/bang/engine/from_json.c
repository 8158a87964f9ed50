/* No text gives a game that breaks a law. */
#include "games.h"

#include <jansson.h>

#include <stdlib.h>
#include <string.h>

enum { VIEW_SIZE = 1 << 17 };

static games_state *varied(uint64_t seed)
{
    return (seed % 4 == 0 ? varied_game : varied_dodge_city)(seed, seed % 3 == 0);
}

Test(from_json, rare_questions_come_back_whole)
{
    static char text[VIEW_SIZE];
    int met[BANG_ASK_COPY + 1] = {0};
    for (uint64_t seed = 0; seed < 6000; seed++) {
        games_state *state = varied(seed);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        while (games_state_moves(state) < MOVE_CAP && play_at_random(state, &rng)) {
            int *count = &met[bang_game_question(bang_game_from_state(state)).type];
            if (games_rng_below(&rng, (uint32_t)*count / 8 * *count / 64 + 1) != 0)
                continue;
            ++*count;
            games_error error;
            size_t size = games_state_snapshot(state, text, sizeof text);
            games_state *copy = games_state_from_json(text, size, 0, &error);
            if (!games_state_equal(copy, state))
                cr_assert_fail("%s\n%s", error.message, text);
            games_state_free(copy);
        }
        games_state_free(state);
    }
    for (int type = 0; type <= BANG_ASK_COPY; type++)
        cr_assert_gt(met[type], 20, "question %d", type);
}

static json_t *any_child(json_t *tree, games_rng *rng, const char **key, size_t *index)
{
    size_t size = json_is_array(tree) ? json_array_size(tree) : json_object_size(tree);
    if (size == 0)
        return NULL;
    *index = games_rng_below(rng, (uint32_t)size);
    if (json_is_array(tree))
        return json_array_get(tree, *index);
    void *at = json_object_iter(tree);
    for (size_t i = 0; i < *index; i++)
        at = json_object_iter_next(tree, at);
    *key = json_object_iter_key(at);
    return json_object_iter_value(at);
}

/* Gives one field the value that it has in another view, or moves a number by one. */
static void graft(json_t *tree, json_t *donor, games_rng *rng)
{
    const char *key = NULL;
    size_t index = 0;
    json_t *child = any_child(tree, rng, &key, &index);
    json_t *gift = key != NULL ? json_object_get(donor, key) : json_array_get(donor, index);
    if (json_is_integer(child) && games_rng_below(rng, 2) == 0)
        json_integer_set(child, json_integer_value(child) + (games_rng_below(rng, 2) ? 1 : -1));
    else if (json_object_size(child) + json_array_size(child) > 0 && games_rng_below(rng, 4) != 0)
        graft(child, gift, rng);
    else if (gift != NULL && key != NULL)
        json_object_set_new(tree, key, json_deep_copy(gift));
    else if (gift != NULL)
        json_array_set_new(tree, index, json_deep_copy(gift));
}

static bool is_refused_or_lawful(json_t *tree, games_rng *rng)
{
    char *text = json_dumps(tree, JSON_COMPACT);
    games_error error;
    games_state *state = games_state_from_json(text, strlen(text), 0, &error);
    games_state *start = games_state_clone(state, NULL);
    if (state == NULL && strstr(error.message, "The field '") == NULL)
        cr_assert_fail("%s\n%s", error.message, text);
    for (int moves = 0; state != NULL && moves < 30; moves++, play_at_random(state, rng))
        if (broken_law(state, start) != NULL)
            cr_assert_fail("%s, %d moves after:\n%s", broken_law(state, start), moves, text);
    games_state_free(state);
    games_state_free(start);
    free(text);
    return state != NULL;
}

Test(from_json, a_view_with_fields_of_another_is_refused_or_keeps_the_laws)
{
    static const char *const asking[] = {"question", "pending", "resolving", "to_move", "turn"};
    static char text[VIEW_SIZE];
    int accepted = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        games_state *state = varied(seed);
        games_rng rng = games_rng_seed(seed, GAMES_RNG_PLAYOUT);
        json_t *before = json_null();
        while (games_state_moves(state) < 200 && play_at_random(state, &rng)) {
            /* A spectator's view has the fewest fields that would give a change away. */
            games_state_json(state, seed % 5 == 0 ? GAMES_EVERYTHING : GAMES_NOBODY, text,
                             sizeof text);
            json_t *now = json_loads(text, 0, NULL);
            json_t *changed = json_deep_copy(now);
            for (size_t i = 0; games_state_moves(state) % 2 == 0 && i < 5; i++)
                json_object_set_new(changed, asking[i],
                                    json_deep_copy(json_object_get(before, asking[i])));
            if (games_state_moves(state) % 4 != 0)
                graft(changed, before, &rng);
            accepted += is_refused_or_lawful(changed, &rng) && !json_equal(changed, now);
            json_decref(changed);
            json_decref(before);
            before = now;
        }
        json_decref(before);
        games_state_free(state);
    }
    cr_assert_gt(accepted, 500);
}
