#include "games/bang/bots/hard/policy.h"

#include "games/bang/bots/normal/summary.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/hands.h"

#include <string.h>

/* The runs of a move's features. */
enum {
    PLAYED = 0,
    USED = PLAYED + BANG_KINDS,   /* Or answered with. */
    GIVEN_UP = USED + BANG_KINDS, /* Discarded or returned. */
    TAKEN = GIVEN_UP + BANG_KINDS,
    DEED = TAKEN + BANG_KINDS,
    BUCKETED = DEED + BANG_DO_COPY + 1
};

/* A bonus to the rating of the choice of `normal`, so that training starts from its play. */
static const float habit = 1;

/* The others, each of whom counts for a role by its chance of having it. */
typedef struct company {
    double number[BANG_ROLES];
    double life[BANG_ROLES];
    double targets[BANG_ROLES];
    double threats[BANG_ROLES];
    int frail;
} company;

static company company_of(const bang_survey *table, int seat)
{
    company others = {0};
    BANG_FOR_EACH (other, table->game->living & ~BANG_BIT(seat)) {
        int life = (int)table->game->seats[other].life;
        others.frail += life <= 1;
        for (int role = BANG_DEPUTY; role < BANG_ROLES; role++) {
            double chance = table->reputation[other][role];
            others.number[role] += chance;
            others.life[role] += chance * life;
            others.targets[role] += chance * BANG_HAS(table->in_range[seat], other);
            others.threats[role] += chance * BANG_HAS(table->in_range[other], seat);
        }
    }
    return others;
}

static int rounded(double amount)
{
    return (int)(amount + 0.5);
}

static void note_plight(const bang_survey *table, int seat, bang_features *features)
{
    const bang_game *game = table->game;
    company others = company_of(table, seat);
    int centre = bang_centre_for(game, seat);
    const int numbers[] = {
        game->seats[seat].role,
        game->seats[centre].life,
        bang_hand_size(game, centre),
        bang_excess_cards(game, seat) + 3,
        (game->bangs_played > 0) + 2 * (bang_top_task(game).count > 1),
        rounded(others.number[BANG_DEPUTY]),
        rounded(others.number[BANG_OUTLAW]),
        rounded(others.life[BANG_DEPUTY]),
        rounded(others.life[BANG_OUTLAW]),
        rounded(others.life[BANG_RENEGADE]),
        bang_halves(others.targets[BANG_DEPUTY]),
        bang_halves(others.targets[BANG_OUTLAW]),
        bang_halves(others.threats[BANG_DEPUTY]),
        bang_halves(others.threats[BANG_OUTLAW]),
        bang_halves(others.threats[BANG_RENEGADE]),
        others.frail,
    };
    bang_note(features, BANG_FEATURES_WITH_HAND + bang_top_task(game).type);
    BANG_NOTE_BUCKETS(features, BANG_FEATURES_WITH_HAND + BANG_FIRST_JOB, BANG_MOVER_FEATURES,
                      numbers);
}

static void note_target(const bang_survey *table, int seat, int target, bang_features *features)
{
    const bang_game *game = table->game;
    const bang_hand *hand = &game->hands[target];
    int known[2] = {0};
    for (int i = 0; i < hand->count; i++) {
        bool is_known = BANG_HAS(hand->known_to[i], seat);
        known[0] += is_known & (bang_kind_of(hand->cards[i]) == BANG_BANG);
        known[1] += is_known & BANG_HAS(game->kinds.missed, bang_kind_of(hand->cards[i]));
    }
    const int numbers[] = {
        1 + BANG_HAS(table->in_range[seat], target) + 2 * BANG_HAS(table->in_range[target], seat) +
            4 * (target == bang_centre_for(game, seat)),
        game->attacks[target][seat],
        known[0],
        known[1],
    };
    bang_note_public(table, target, features);
    BANG_NOTE_BUCKETS(features, BANG_PUBLIC_FEATURES, BANG_TARGET_FEATURES, numbers);
}

static int run_for(bang_deed deed)
{
    return deed == BANG_DO_PLAY                            ? PLAYED
           : deed == BANG_DO_USE || deed == BANG_DO_ANSWER ? USED
           : deed == BANG_DO_PICK                          ? TAKEN
                                                           : GIVEN_UP;
}

static void note_move(const bang_game *game, const bang_option *options, int rank,
                      bang_features *features)
{
    games_action move = options[rank].action;
    bang_deed deed = bang_deed_of(move);
    bang_face card = bang_card_of(move);
    bang_face taken = deed == BANG_DO_DRAW_DISCARD
                          ? game->discard_pile.cards[game->discard_pile.count - 1]
                          : bang_target_card_of(move);
    features->count = 0;
    bang_note(features, DEED + (int)deed);
    if (card != 0)
        bang_note(features, run_for(deed) + (int)bang_kind_of(card));
    if (taken != 0)
        bang_note(features, TAKEN + (int)bang_kind_of(taken));
    int better_aims = 0;
    for (int i = 0; i < rank; i++)
        better_aims += bang_card_of(options[i].action) == card;
    int copies = 0;
    for (const bang_face *held = game->hands[game->base.to_move].cards; *held != 0; held++)
        copies += bang_kind_of(*held) == bang_kind_of(card);
    double worth = options[rank].worth;
    const int numbers[] = {
        1 + rank,
        better_aims,
        worth > 0 ? 1 + rounded(worth) : 0,
        bang_halves(-worth),
        bang_halves(options[0].worth - worth),
        copies,
        deed <= BANG_DO_USE ? bang_card_summaries[bang_kind_of(card)].harm : 0,
        bang_target_of(move) == game->base.to_move,
    };
    BANG_NOTE_BUCKETS(features, BUCKETED, BANG_MOVE_FEATURES, numbers);
}

/* Whom a move is aimed at, or else who is asking. */
static int target_of(const bang_game *game, games_action move)
{
    int target = bang_target_of(move);
    if (bang_deed_of(move) == BANG_DO_ANSWER || bang_deed_of(move) == BANG_DO_PASS)
        target = bang_top_task(game).other;
    return target == GAMES_NOBODY || target == game->base.to_move || !bang_is_alive(game, target)
               ? GAMES_NOBODY
               : target;
}

static void note_everything(const bang_game *game, const bang_weights *weights,
                            const bang_option *options, bang_policy *policy)
{
    int seat = game->base.to_move;
    bang_survey table;
    bang_take_survey(game, weights, &table);
    bang_note_public(&table, seat, &policy->mover);
    bang_note_hand(&game->hands[seat], &policy->mover);
    /* For itself it takes the public guess at its role. For the others it takes its own guess. */
    if (seat != game->sheriff)
        bang_guess_roles(game, seat, weights, table.reputation);
    note_plight(&table, seat, &policy->mover);
    bang_seats targets = 0;
    for (int i = 0; i < policy->count; i++) {
        bang_candidate *candidate = &policy->candidates[i];
        candidate->action = options[i].action;
        candidate->target = target_of(game, candidate->action);
        note_move(game, options, i, &candidate->features);
        targets |= candidate->target != GAMES_NOBODY ? BANG_BIT(candidate->target) : 0;
    }
    BANG_FOR_EACH (target, targets)
        note_target(&table, seat, target, &policy->targets[target]);
    policy->part = bang_part_of(game, seat);
}

static void rate(const bang_policy_network *network, const bang_policy *policy, const float *mover,
                 bang_candidate *candidate)
{
    bang_layer embedding;
    memcpy(embedding, mover, sizeof embedding);
    if (candidate->target != GAMES_NOBODY)
        bang_add_features(embedding, network->by_target_feature,
                          &policy->targets[candidate->target]);
    bang_add_features(embedding, network->by_move_feature, &candidate->features);
    bang_rectify(embedding);
    memcpy(candidate->embedding, embedding, sizeof embedding);
    bang_layer units;
    memcpy(units, network->bias[policy->part], sizeof units);
    bang_add_embedding(units, network->by_embedding[policy->part], embedding);
    bang_rectify(units);
    memcpy(candidate->units, units, sizeof units);
    candidate->rating = bang_dot(units, network->for_rating[policy->part]);
}

games_action bang_follow_policy(const bang_model *model, const bang_game *game, bang_scorer *scorer,
                                bang_policy *policy)
{
    const bang_policy_network *network = &model->networks->policy;
    bang_option options[BANG_MOST_OPTIONS];
    policy->count = bang_daring_options(game, scorer, options, BANG_MOST_OPTIONS);
    policy->favourite = 0;
    if (policy->count == 1)
        return policy->candidates[0].action = options[0].action;
    note_everything(game, model->weights, options, policy);
    bang_layer mover = {0};
    bang_add_features(mover, network->by_mover_feature, &policy->mover);
    for (int i = 0; i < policy->count; i++) {
        bang_candidate *candidate = &policy->candidates[i];
        rate(network, policy, mover, candidate);
        candidate->rating += i == 0 ? habit : 0;
        if (candidate->rating > policy->candidates[policy->favourite].rating)
            policy->favourite = i;
    }
    return policy->candidates[policy->favourite].action;
}
