/* Maximum likelihood of the true roles and of the hidden cards, at moments picked at random. */
#include "games/bang/bots/hard/inference.h"
#include "deals.h"
#include "descent.h"
#include "games/bang/bots/normal/options.h"
#include "games/bang/engine/engine.h"
#include "trainers.h"

enum {
    SEED = 3,
    MOVES_PER_LESSON = 12,
    GAMES_PER_STEP = 24,
    /* Not everybody plays like `normal`, and the network must never be sure that they do. */
    MOVES_PER_EXPLORATION = 100,
    GAMES_PER_ROWDY_GAME = 10,
    MOVES_PER_ROWDY_EXPLORATION = 3
};

static const float first_rate = 0.005F;

/* The hidden cards, as the seat that is asked counts them. */
typedef struct unseen_cards {
    int in_hand[BANG_MAX_PLAYERS][BANG_KINDS];
    int hand_size[BANG_MAX_PLAYERS];
    int anywhere[BANG_KINDS];
} unseen_cards;

static void count_unseen(const bang_game *game, unseen_cards *unseen)
{
    *unseen = (unseen_cards){0};
    for (int i = 0; i < game->draw_pile.count; i++)
        unseen->anywhere[bang_kind_of(game->draw_pile.cards[i])]++;
    BANG_FOR_EACH (seat, game->living) {
        const bang_hand *hand = &game->hands[seat];
        for (int i = 0; i < hand->count; i++) {
            bool is_unseen = !bang_knows(game->base.to_move, hand->known_to[i]);
            unseen->in_hand[seat][bang_kind_of(hand->cards[i])] += is_unseen;
            unseen->anywhere[bang_kind_of(hand->cards[i])] += is_unseen;
            unseen->hand_size[seat] += is_unseen;
        }
    }
}

/* For each kind, how many more cards the network expects in a hand than it holds. */
static void find_errors_in_hand(const bang_inference_network *network,
                                const bang_inference *inference, bang_role role,
                                const unseen_cards *unseen, int seat, float *errors)
{
    double odds[BANG_KINDS] = {0};
    double total = 0;
    for (int kind = BANG_BANG; kind < BANG_KINDS; kind++)
        if (unseen->anywhere[kind] > 0)
            total += odds[kind] =
                unseen->anywhere[kind] * bang_kind_odds(network, inference, role, (bang_kind)kind);
    for (int kind = BANG_BANG; kind < BANG_KINDS; kind++)
        errors[kind] =
            (float)(unseen->hand_size[seat] * odds[kind] / total - unseen->in_hand[seat][kind]);
}

/* What the network gets wrong about one seat. */
typedef struct mistake {
    bang_role true_role;
    float roles[BANG_ROLES];
    float kinds[BANG_KINDS];
} mistake;

static void learn_from(const bang_inference_network *network, const bang_features *features,
                       const bang_inference *inference, const mistake *error,
                       bang_inference_network *slopes)
{
    bang_layer by_sum = {0};
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
        const float *embedding = inference->embedding[role];
        bang_layer by_embedding = {0};
        bang_add_layer(slopes->for_role[role], embedding, error->roles[role]);
        bang_add_layer(by_embedding, network->for_role[role], error->roles[role]);
        for (int kind = BANG_BANG; role == error->true_role && kind < BANG_KINDS; kind++) {
            if (error->kinds[kind] == 0)
                continue;
            bang_add_layer(slopes->for_kind[kind], embedding, error->kinds[kind]);
            bang_add_layer(by_embedding, network->for_kind[kind], error->kinds[kind]);
        }
        unrectify(by_embedding, embedding);
        bang_add_layer(slopes->by_role[role], by_embedding, 1);
        bang_add_layer(by_sum, by_embedding, 1);
    }
    blame_features(slopes->by_feature, features, by_sum);
}

static void learn(const bang_inference_network *network, const bang_weights *weights,
                  const bang_game *game, bang_inference_network *slopes)
{
    bang_features features[BANG_MAX_PLAYERS];
    bang_inference inferences[BANG_MAX_PLAYERS];
    bang_role_chances likelihood, chances;
    bang_belief belief;
    unseen_cards unseen;
    bang_note_for_inference(game, weights, features);
    bang_seats others = game->living & ~BANG_BIT(game->base.to_move);
    BANG_FOR_EACH (seat, others) {
        bang_run_inference_network(network, &features[seat], &inferences[seat]);
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
            likelihood[seat][role] = bang_role_odds(network, &inferences[seat], role);
    }
    bang_believe(game, game->base.to_move, likelihood, &belief);
    bang_sum_up_belief(&belief, game->base.players, chances);
    count_unseen(game, &unseen);
    BANG_FOR_EACH (seat, others) {
        mistake error = {.true_role = game->seats[seat].role};
        for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
            error.roles[role] = (float)(chances[seat][role] - (role == error.true_role));
        if (unseen.hand_size[seat] > 0)
            find_errors_in_hand(network, &inferences[seat], error.true_role, &unseen, seat,
                                error.kinds);
        learn_from(network, &features[seat], &inferences[seat], &error, slopes);
    }
}

void train_inference(bang_inference_network *network, const bang_weights *weights, long games)
{
    games_rng rng = {SEED};
    descent work = descent_begin(network, sizeof *network, 0.1F, &rng);
    for (long played = 1; played <= games; played++) {
        bang_game game;
        bang_scorer scorer = {.weights = weights};
        uint32_t per_exploration = played % GAMES_PER_ROWDY_GAME == 0 ? MOVES_PER_ROWDY_EXPLORATION
                                                                      : MOVES_PER_EXPLORATION;
        for (deal_a_game(&game, &rng); goes_on(&game);) {
            if (games_rng_below(&rng, MOVES_PER_LESSON) == 0)
                learn(network, weights, &game, (bang_inference_network *)work.slopes);
            bool explores = games_rng_below(&rng, per_exploration) == 0;
            bang_apply_legal(&game, explores ? random_move(&game, &rng)
                                             : bang_normal_move(&game, &scorer));
        }
        if (played % GAMES_PER_STEP == 0)
            descent_step(&work, first_rate * (float)(games - played) / (float)games);
    }
    descent_end(&work);
}
