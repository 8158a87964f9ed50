#include "games/bang/json/pending.h"

#include "games/bang/engine/check.h"
#include "games/bang/engine/resume.h"
#include "games/bang/names/cards.h"
#include "games/bang/names/moves.h"
#include "games/bang/rules/ending.h"
#include "games/bang/rules/play.h"

static bool can_be_under_way(const bang_game *game, games_action move)
{
    const bang_effect *effect = bang_effect_under_way(game);
    bang_deed deed = bang_deed_of(move);
    bang_colour colour = bang_rules_of(bang_kind_under_way(game))->colour;
    int target = bang_target_of(move);
    return deed <= BANG_DO_ABILITY && effect->run != NULL &&
           (colour == BANG_GREEN) == (deed == BANG_DO_USE) &&
           (int)bang_kind_under_way(game) <= bang_last_kind(game->dodge_city) &&
           bang_check_aim(effect->targets, move) == GAMES_OK && target < game->base.players &&
           (target != game->turn || effect->targets != BANG_A_RIVAL);
}

static void read_play(bang_game *game, games_field pending)
{
    char name[GAMES_MAX_MOVE_NAME + 1];
    games_field move = games_field_at(pending, "move");
    games_span text = games_field_text(move, name, sizeof name);
    if (!games_field_check(move, bang_parse_action(&text, &game->play)))
        return;
    bang_face card = bang_card_of(game->play);
    bang_push(game, BANG_TASK(BANG_JOB_AFTER_PLAY, game->turn, GAMES_NOBODY,
                              .cause = bang_played_as(game, game->turn, card)));
    games_field_require(move, can_be_under_way(game, game->play));
    games_field suits = games_field_at(pending, "suits");
    for (int i = 0, count = card != 0 ? 0 : games_field_count(suits, 0, 2); i < count; i++)
        game->suits_played |= BANG_BIT(games_field_choice(
            games_field_item(suits, i), bang_suit_names, COUNT_OF(bang_suit_names)));
    game->suits_played |= card != 0 ? BANG_BIT(bang_suit_of(card)) : 0;
    game->cards_spent =
        (uint8_t)games_field_int(games_field_at(pending, "cards_owed"), 0, UINT8_MAX);
}

static bang_progress read_progress(const bang_game *game, games_field question)
{
    char cause[BANG_MAX_CARD_NAME];
    bang_progress shown = {.offered = game->offered_count};
    shown.type = (bang_question_type)games_field_choice(games_field_at(question, "type"),
                                                        bang_question_names, BANG_FIRST_JOB);
    shown.seat = games_field_int(games_field_at(question, "seat"), 0, game->base.players - 1);
    shown.other = games_field_index(games_field_at(question, "other"), game->base.players);
    shown.count = games_field_int(games_field_at(question, "count"), 0, BANG_MAX_CARDS);
    if (shown.type == BANG_ASK_FLIP)
        bang_kind_parse(
            games_field_text(games_field_at(question, "cause"), cause, sizeof cause).text,
            &shown.cause);
    return shown;
}

static void read_end(bang_game *game, games_field over)
{
    int killer = GAMES_NOBODY;
    BANG_FOR_EACH (seat, bang_is_game_for_three(game) && game->living_count == 2 ? game->living : 0)
        if ((bang_seats_with(game, bang_quarry_of(game->seats[seat].role)) & game->living) == 0)
            killer = seat;
    game->base.to_move = GAMES_NOBODY;
    if (games_field_require(over, game->living_count > 0 && game->offered_count == 0 &&
                                      (killer != GAMES_NOBODY || bang_is_decided(game))))
        bang_end_game(game, killer);
}

void bang_read_pending(bang_game *game, games_field view)
{
    games_field given = games_field_at(view, "question");
    if (games_field_is_null(given)) {
        read_end(game, games_field_at(view, "over"));
        return;
    }
    bang_progress shown = read_progress(game, given);
    games_field pending = games_field_at(view, "pending");
    if (!games_field_is_null(pending)) {
        read_play(game, pending);
        games_field shot = games_field_at(pending, "shot");
        if (!games_field_is_null(shot)) {
            shown.count = games_field_int(games_field_at(shot, "missed_needed"), 1, UINT8_MAX);
            shown.barrels = 1 + games_field_int(games_field_at(shot, "barrels_left"), 0, UINT8_MAX);
        }
    }
    if (games_fields_ok(view))
        games_field_require(given, bang_resume(game, shown));
}
