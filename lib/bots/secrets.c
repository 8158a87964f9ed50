#include "bots/secrets.h"

#include "base/best.h"
#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
    RENT = 16,   /* What a simulation takes from a lease if the other seats did well. */
    RECENT = 256 /* A recent mean is over about so many simulations. */
};

/* A state holds no past moves to read. But the other seats chose to come here, so a world that
 * suits them is likelier, and the more so the more moves a seat has to choose from. */
void games_secrets_reset(games_secrets *secrets, const games_decision *decision, uint64_t seed)
{
    memset(secrets, 0, sizeof *secrets);
    uint32_t choices = decision->state->moves > 0 ? (uint32_t)decision->legal_count : 1;
    secrets->wariness = (int32_t)games_square_root(RENT * RENT * choices);
    secrets->seed = seed;
    secrets->spread = GAMES_FULL_SCORE;
}

/* Resampling can cost a thousand playouts, so a world serves more and more simulations. */
bool games_secrets_next_world(games_secrets *secrets)
{
    if (secrets->lease > 0)
        return false;
    secrets->lease = (int32_t)(1 + secrets->worlds++ / 4) * (RENT + secrets->wariness) / 2;
    return true;
}

void games_secrets_restart_worlds(games_secrets *secrets)
{
    secrets->worlds = 0;
    secrets->lease = 0;
}

void games_secrets_note_result(games_secrets *secrets, const games_state *root,
                               const games_scores *scores)
{
    int32_t own = scores->of[root->to_move], rest = -own;
    for (int seat = 0; seat < root->players; seat++)
        rest += scores->of[seat];
    secrets->lease -= rest > secrets->usual_rest ? RENT : secrets->wariness;
    secrets->spread += (abs(own - secrets->usual_score) - secrets->spread) / RECENT;
    secrets->usual_score += (own - secrets->usual_score) / RECENT;
    secrets->usual_rest += (rest - secrets->usual_rest) / RECENT;
}

void games_secrets_note_move(games_secrets *secrets, int seat, games_action action,
                             const games_scores *scores)
{
    games_noted_move *noted = &secrets->moves[seat][action % GAMES_NOTED_MOVES];
    noted->total += scores->of[seat];
    noted->count++;
}

/* Each action starts with one win, so that all get tried. */
games_edge *games_secrets_likeliest(const games_secrets *secrets, const games_node *node,
                                    games_edge *edges, games_rng *rng)
{
    if (node->edge_count > GAMES_NOTED_MOVES) /* Too many to tell apart, and slow to scan. */
        return &edges[node->tried + games_rng_below(rng, node->edge_count - node->tried)];
    games_best best = {0};
    for (int i = node->tried; i < node->edge_count; i++) {
        games_noted_move noted = secrets->moves[node->seat][edges[i].action % GAMES_NOTED_MOVES];
        games_best_offer(&best, i, (noted.total + GAMES_FULL_SCORE) / (noted.count + 1), rng);
    }
    return &edges[best.action];
}

uint64_t games_secrets_luck(const games_secrets *secrets, games_rng *rng)
{
    return games_hash(secrets->seed, games_rng_below(rng, 1 + secrets->worlds / 2));
}

games_future *games_secrets_future(games_secrets *secrets, uint64_t key)
{
    games_future *future = &secrets->futures[key % GAMES_FUTURES];
    if (future->key != key)
        *future = (games_future){.key = key};
    return future;
}

void games_future_average(games_future *future, int players, games_scores *scores)
{
    future->count++;
    for (int seat = 0; seat < players; seat++) {
        future->totals[seat] += scores->of[seat];
        scores->of[seat] = (int16_t)(future->totals[seat] / future->count);
    }
}
