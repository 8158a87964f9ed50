#include "games/bang/bots/hard/inference.h"

#include "base/exp.h"

#include <string.h>

enum { MOVES_PER_TURN = 6 };

/* What a seat has done to the others, each of whom counts for a role by its chance of having it. */
typedef struct deeds {
    double attacks[BANG_ROLES];
    double favours[BANG_ROLES];
    double spared[BANG_ROLES]; /* The players in its range that it has never attacked. */
    double suffered[BANG_ROLES];
    int on_suspects;
    int on_the_clean;
} deeds;

static deeds deeds_of(const bang_survey *table, int seat)
{
    const bang_game *game = table->game;
    deeds done = {0};
    for (int other = 0; other < game->base.players; other++) {
        int attacks = game->attacks[seat][other];
        bang_standing standing = bang_standing_of(game, other);
        done.on_suspects += standing == BANG_STANDING_SUSPECT ? attacks : 0;
        done.on_the_clean += standing == BANG_STANDING_CLEAN ? attacks : 0;
        for (int role = BANG_SHERIFF; role < BANG_ROLES; role++) {
            double chance = table->reputation[other][role];
            done.attacks[role] += chance * attacks;
            done.favours[role] += chance * game->favours[seat][other];
            done.suffered[role] += chance * game->attacks[other][seat];
            done.spared[role] += chance * (attacks == 0 && BANG_HAS(table->in_range[seat], other));
        }
    }
    return done;
}

/* Roughly, since the state does not count turns. The first round is told from the order of play. */
static int turns_had(const bang_game *game, int seat)
{
    unsigned players = game->base.players;
    int first = bang_is_game_for_three(game) ? games_lowest_bit(bang_seats_with(game, BANG_DEPUTY))
                                             : game->sheriff;
    unsigned place = (seat - first + players) % players;
    unsigned place_now = (game->turn - first + players) % players;
    uint64_t turns = game->base.moves / MOVES_PER_TURN + players / 2;
    uint64_t rounds = turns > place_now ? (turns - place_now) / players : 0;
    return (int)(rounds < BANG_BUCKETS ? rounds : BANG_BUCKETS) + (place < place_now);
}

static void note_past(const bang_survey *table, int seat, bang_features *features)
{
    const bang_game *game = table->game;
    const bang_list *discards = &game->discard_pile;
    if (discards->count > 0)
        bang_note(features,
                  BANG_PUBLIC_FEATURES + (int)bang_kind_of(discards->cards[discards->count - 1]));
    deeds done = deeds_of(table, seat);
    int turns = turns_had(game, seat);
    int centre = bang_centre_for(game, seat);
    bool spares_centre =
        game->attacks[seat][centre] == 0 && BANG_HAS(table->in_range[seat], centre);
    const int numbers[] = {
        1 + turns,
        spares_centre ? 1 + turns : 0,
        game->attacks[seat][centre] == 0 ? 1 + turns : 0,
        game->base.players,
        game->seats[centre].life,
        games_count_bits(bang_seats_with(game, BANG_OUTLAW) & game->living),
        games_count_bits(bang_seats_with(game, BANG_DEPUTY) & game->living),
        done.on_suspects,
        done.on_the_clean,
        bang_halves(done.attacks[BANG_DEPUTY]),
        bang_halves(done.attacks[BANG_OUTLAW]),
        bang_halves(done.attacks[BANG_RENEGADE]),
        bang_halves(done.favours[BANG_SHERIFF] + done.favours[BANG_DEPUTY]),
        bang_halves(done.favours[BANG_OUTLAW]),
        bang_halves(done.spared[BANG_DEPUTY]),
        bang_halves(done.spared[BANG_OUTLAW]),
        bang_halves(done.suffered[BANG_SHERIFF] + done.suffered[BANG_DEPUTY]),
        bang_halves(done.suffered[BANG_OUTLAW]),
        game->attacks[game->turn][seat],
        1 + (game->bangs_played > 0) + 2 * BANG_HAS(table->in_range[game->turn], seat),
    };
    BANG_NOTE_BUCKETS(features, BANG_PUBLIC_FEATURES + BANG_KINDS, BANG_INFERENCE_FEATURES,
                      numbers);
}

void bang_note_for_inference(const bang_game *game, const bang_weights *weights,
                             bang_features features[BANG_MAX_PLAYERS])
{
    bang_survey table;
    bang_take_survey(game, weights, &table);
    BANG_FOR_EACH (seat, game->living) {
        bang_note_public(&table, seat, &features[seat]);
        note_past(&table, seat, &features[seat]);
    }
}

void bang_run_inference_network(const bang_inference_network *network,
                                const bang_features *features, bang_inference *inference)
{
    bang_layer sum = {0};
    bang_add_features(sum, network->by_feature, features);
    for (int role = BANG_SHERIFF; role < BANG_ROLES; role++) {
        memcpy(inference->embedding[role], sum, sizeof sum);
        bang_add_layer(inference->embedding[role], network->by_role[role], 1);
        bang_rectify(inference->embedding[role]);
    }
}

double bang_role_odds(const bang_inference_network *network, const bang_inference *inference,
                      bang_role role)
{
    return games_exp(bang_dot(inference->embedding[role], network->for_role[role]));
}

double bang_kind_odds(const bang_inference_network *network, const bang_inference *inference,
                      bang_role role, bang_kind kind)
{
    return games_exp(bang_dot(inference->embedding[role], network->for_kind[kind]));
}
