#include "games/bang/bots/hard/features.h"

#include "games/bang/bots/normal/stance.h"
#include "games/bang/rules/distance.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/tasks.h"

enum { MOST_CARDS_NOTED = 20 };

void bang_take_survey(const bang_game *game, const bang_weights *weights, bang_survey *table)
{
    *table = (bang_survey){.game = game};
    int seat = bang_is_alive(game, game->turn) ? game->turn : bang_next_living(game, game->turn);
    for (int wait = 0; wait < game->living_count; wait++, seat = bang_next_living(game, seat)) {
        table->wait[seat] = wait;
        table->in_range[seat] = bang_seats_within(game, seat, bang_range(game, seat));
    }
    bang_guess_roles(game, GAMES_NOBODY, weights, table->reputation);
}

static int bucket_of(double chance)
{
    return (int)(chance * (BANG_BUCKETS - 1) + 0.5);
}

int bang_centre_for(const bang_game *game, int seat)
{
    return bang_is_game_for_three(game) ? bang_prey_of(game, seat) : game->sheriff;
}

void bang_note_public(const bang_survey *table, int seat, bang_features *features)
{
    const bang_game *game = table->game;
    const bang_seat *player = &game->seats[seat];
    int centre = bang_centre_for(game, seat);
    features->count = 0;
    bang_note(features, BANG_FEATURE_ABILITY + player->character);
    if (player->ability != player->character)
        bang_note(features, BANG_FEATURE_ABILITY + player->ability);
    for (bang_kinds left = player->in_play; left != 0; left &= left - 1)
        bang_note(features, BANG_FEATURE_IN_PLAY + games_lowest_bit(left));
    bool has_yet_to_draw = seat == game->turn && bang_top_task(game).type != BANG_ASK_PLAY;
    const int numbers[] = {
        player->life,
        player->max_life - player->life,
        bang_hand_size(game, seat),
        has_yet_to_draw ? BANG_BUCKETS : 1 + table->wait[seat],
        game->living_count,
        game->dodge_city + 2 * bang_is_game_for_three(game),
        (uint8_t)(game->steps[seat] >> 8 * centre),
        BANG_HAS(table->in_range[seat], centre) + 2 * BANG_HAS(table->in_range[centre], seat),
        game->attacks[seat][centre],
        bucket_of(table->reputation[seat][BANG_DEPUTY]),
        bucket_of(table->reputation[seat][BANG_OUTLAW]),
        bucket_of(table->reputation[seat][BANG_RENEGADE]),
    };
    BANG_NOTE_BUCKETS(features, BANG_FEATURE_BUCKETED, BANG_PUBLIC_FEATURES, numbers);
}

void bang_note_hand(const bang_hand *hand, bang_features *features)
{
    bang_kind last = BANG_NO_CARD;
    for (int i = 0; i < hand->count && i < MOST_CARDS_NOTED; i++) {
        bang_kind kind = bang_kind_of(hand->cards[i]);
        bang_note(features,
                  (kind == last ? BANG_FEATURE_HELD_AGAIN : BANG_FEATURE_HELD) + (int)kind);
        last = kind;
    }
}
