/* What limits a move in step 3. Each limit is stated once, for check.c and legal.c, and as a set
 * where a list of moves would otherwise branch on each card or seat. They are inline because
 * listing the moves is a third of a game's time. */
#ifndef LIB_GAMES_BANG_ENGINE_LIMITS_H
#define LIB_GAMES_BANG_ENGINE_LIMITS_H

#include "games/bang/rules/distance.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/table/hands.h"

bang_kind_index bang_index_kinds(bool dodge_city);

/* What a card is aimed at as it leaves the hand. A green one is aimed only when it is used. */
static inline bang_targets bang_targets_when_played(const bang_card_rules *card)
{
    return card->colour == BANG_GREEN ? BANG_NO_TARGET : card->effect.targets;
}

static inline bool bang_is_aimed(bang_targets targets)
{
    return targets >= BANG_A_RIVAL && targets <= BANG_A_CARD;
}

static inline bool bang_has_shot_enough(const bang_game *game, int seat)
{
    return (game->bangs_played > 0) & (game->seats[seat].perks.rapid_fire == 0);
}

/* The kinds that a seat cannot play now, by the reason. */
typedef struct bang_barred_kinds {
    bang_kinds second_bang;
    bang_kinds already_in_play;
    bang_kinds unpaid;
} bang_barred_kinds;

static inline bang_barred_kinds bang_kinds_barred(const bang_game *game, int seat)
{
    bang_kinds bangs = BANG_BIT(BANG_BANG) | game->as_bang[seat];
    return (bang_barred_kinds){bang_has_shot_enough(game, seat) * bangs,
                               game->seats[seat].in_play & game->kinds.one_each,
                               (bang_hand_size(game, seat) < 2) * game->kinds.costly};
}

/* The living seats that an effect cannot be aimed at, by the reason. */
typedef struct bang_barred_seats {
    bang_seats self;
    bang_seats too_far;
    bang_seats sheriff;
    bang_seats already_jailed;
} bang_barred_seats;

bang_seats bang_jailed_seats(const bang_game *game);

/* It is the turn of `seat`. `kind` is that of the effect's card, if it has one. */
static inline bang_barred_seats bang_seats_barred(const bang_game *game, int seat,
                                                  const bang_effect *effect, bang_kind kind)
{
    bang_barred_seats barred = {.self = (bang_seats)(effect->targets == BANG_A_RIVAL) << seat,
                                .too_far =
                                    ~(bang_seats_in_reach(game, effect->reach) | BANG_BIT(seat))};
    if (kind == BANG_JAIL) {
        barred.sheriff = bang_is_game_for_three(game) ? 0 : BANG_BIT(game->sheriff);
        barred.already_jailed = bang_jailed_seats(game);
    }
    return barred;
}

/* The other seats whose hand is not empty. */
bang_seats bang_hands_to_take(const bang_game *game, int seat);

/* Each gives the reason why not, whatever the target. */
games_status bang_may_heal(const bang_game *game, int seat);
games_status bang_may_use_card(const bang_game *game, int seat, bang_kind kind);
games_status bang_may_use_ability(const bang_game *game, int seat);

#endif
