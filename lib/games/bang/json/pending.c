#include "games/bang/json/pending.h"

#include "games/bang/engine/check.h"
#include "games/bang/engine/limits.h"
#include "games/bang/names/cards.h"
#include "games/bang/names/moves.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/death.h"
#include "games/bang/rules/ending.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/play.h"
#include "games/bang/rules/taking.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/piles.h"

/* Each function below says whether play can lead to the question, and pushes the tasks that then
 * lie under it. Where a field of the question follows from the game, it sets that field. */

static bool is_turn_player(const bang_game *game, const bang_task *question)
{
    return question->seat == game->turn && game->play == 0;
}

static bool fits_step_two(bang_game *game, const bang_task *question)
{
    int seat = question->seat;
    bool has_choice = question->type == BANG_ASK_RETURN
                          ? game->offered_count == BANG_CARDS_PER_TURN + 1
                      : question->type == BANG_ASK_DRAW_HAND ? bang_hands_to_take(game, seat) != 0
                      : question->type == BANG_ASK_DRAW_DISCARD ? game->discard_pile.count > 0
                                                                : game->laid_count > 0;
    bang_push_for(game, BANG_ASK_PLAY, seat);
    return is_turn_player(game, question) && bang_ability(game, seat)->asks == question->type &&
           has_choice;
}

static bool can_pay_pairs(const bang_game *game, int seat, int count, int most_pairs)
{
    return bang_ability(game, seat)->heals_with_pairs && count >= 1 &&
           count <= most_pairs * BANG_CARDS_PER_HEAL && count <= bang_hand_size(game, seat);
}

static bool is_an_attack(const bang_effect *effect)
{
    return effect->asks >= BANG_ASK_SHOT && effect->asks <= BANG_ASK_DUEL;
}

/* Whether the play under way has come to that seat. */
static bool reaches(bang_game *game, int victim)
{
    if (game->play == 0 || victim == GAMES_NOBODY)
        return false;
    const bang_effect *effect = bang_effect_under_way(game);
    int attacked = effect->targets == BANG_ALL_OTHERS ? victim : bang_target_of(game->play);
    if (effect->targets == BANG_ALL_OTHERS)
        bang_push_for(game, BANG_JOB_NEXT_VICTIM, victim);
    return attacked != GAMES_NOBODY && attacked != game->turn &&
           (victim == attacked || (effect->asks == BANG_ASK_DUEL && victim == game->turn)) &&
           (game->cards_spent == 0 || !bang_is_alive(game, attacked) ||
            bang_ability(game, attacked)->on_attack_over != NULL);
}

static bool fits_attack(bang_game *game, bang_task *question, int count)
{
    if (!reaches(game, question->seat) || bang_effect_under_way(game)->asks != question->type)
        return false;
    question->cause = bang_kind_under_way(game);
    question->other = question->seat != game->turn ? game->turn : bang_target_of(game->play);
    question->count = question->type == BANG_ASK_SHOT ? count : 0;
    return bang_is_alive(game, question->other) &&
           (question->type != BANG_ASK_SHOT ||
            (count >= 1 && count <= bang_missed_needed(game, game->turn, question->cause))) &&
           (bang_hand_size(game, question->seat) > 0 || bang_answers_in_play(game, *question) != 0);
}

static bool fits_barrel(bang_game *game, int seat, games_field shot)
{
    bang_kind cause = bang_kind_under_way(game);
    int barrels = game->seats[seat].perks.barrels;
    if (!reaches(game, seat) || bang_effect_under_way(game)->asks != BANG_ASK_SHOT || barrels == 0)
        return false;
    int needed = bang_missed_needed(game, game->turn, cause);
    bang_push(game,
              BANG_TASK(BANG_JOB_BARREL, seat, game->turn, .cause = cause,
                        .count = games_field_int(games_field_at(shot, "missed_needed"), 1, needed),
                        .barrels =
                            games_field_int(games_field_at(shot, "barrels_left"), 0, barrels - 1)));
    return true;
}

static bool fits_flip(bang_game *game, bang_task *question, games_field view)
{
    char name[BANG_MAX_CARD_NAME];
    bang_kind cause = BANG_NO_CARD;
    games_field given = games_field_at(games_field_at(view, "question"), "cause");
    bang_kind_parse(games_field_text(given, name, sizeof name).text, &cause);
    question->cause = cause;
    if (game->offered_count != 1 + bang_ability(game, question->seat)->extra_flips ||
        !bang_offer_is_a_choice(game))
        return false;
    if (cause == BANG_BARREL)
        return fits_barrel(game, question->seat,
                           games_field_at(games_field_at(view, "pending"), "shot"));
    bang_push_for(game, cause == BANG_JAIL ? BANG_JOB_JAIL : BANG_JOB_DYNAMITE, question->seat);
    return (cause == BANG_JAIL || cause == BANG_DYNAMITE) && is_turn_player(game, question) &&
           bang_has_in_play(game, question->seat, cause);
}

/* Whether that seat can just have lost its last life point. */
static bool was_struck(bang_game *game, int seat)
{
    if (game->play != 0)
        return reaches(game, seat) && is_an_attack(bang_effect_under_way(game));
    bang_push_for(game, BANG_JOB_AFTER_DYNAMITE, game->turn);
    return seat == game->turn;
}

static bool fits_survive(bang_game *game, bang_task *question, int count)
{
    question->count = count;
    question->cause = game->play != 0 ? bang_kind_under_way(game) : BANG_DYNAMITE;
    game->seats[question->seat].life = (int8_t)(1 - (count + 1) / BANG_CARDS_PER_HEAL);
    return was_struck(game, question->seat) &&
           can_pay_pairs(game, question->seat, count, game->play != 0 ? 1 : BANG_DYNAMITE_DAMAGE);
}

static bool fits_inherit(bang_game *game, bang_task *question, int dead)
{
    question->other = dead;
    if (dead == GAMES_NOBODY || bang_is_alive(game, dead) || !was_struck(game, dead))
        return false;
    bang_push(game, BANG_TASK(BANG_JOB_AFTER_DEATH, dead,
                              dead != game->turn ? game->turn : GAMES_NOBODY));
    return BANG_HAS(bang_heirs(game), question->seat) && games_count_bits(bang_heirs(game)) > 1 &&
           bang_ways_to_take(game, dead) > 1;
}

static bool fits_cost(bang_game *game, bang_task *question, int count)
{
    int target = bang_target_of(game->play);
    question->other = target;
    question->cause = bang_kind_under_way(game);
    question->count = count;
    return game->play != 0 && question->seat == game->turn && count >= 1 &&
           count <= bang_effect_under_way(game)->cost &&
           count <= bang_hand_size(game, game->turn) &&
           (target == GAMES_NOBODY || bang_is_alive(game, target)) &&
           (bang_aim_of(game->play) < BANG_AT_HAND ||
            bang_check_card_to_take(game, game->turn, game->play) == GAMES_OK);
}

/* For the General Store and the Brawl. */
static bool fits_card(bang_game *game, bang_task *question, int other)
{
    question->cause = bang_kind_under_way(game);
    question->other = question->type == BANG_ASK_STORE ? game->turn : other;
    if (game->play == 0 || bang_effect_under_way(game)->asks != question->type)
        return false;
    if (question->type == BANG_ASK_STORE)
        return bang_offer_is_a_choice(game) && game->offered_count <= game->living_count;
    return question->seat == game->turn && reaches(game, other) &&
           bang_ways_to_take(game, other) > 1;
}

static bool fits(bang_game *game, bang_task *question, games_field view)
{
    games_field given = games_field_at(view, "question");
    int other = games_field_index(games_field_at(given, "other"), game->base.players);
    int count = games_field_int(games_field_at(given, "count"), 0, BANG_MAX_CARDS);
    int seat = question->seat;
    switch (question->type) {
    case BANG_ASK_PLAY:
        return is_turn_player(game, question);
    case BANG_ASK_DISCARD:
        question->count = count;
        return is_turn_player(game, question) && count > 0 &&
               count == bang_excess_cards(game, seat);
    case BANG_ASK_COPY:
        return is_turn_player(game, question) && game->living_count > 2 &&
               bang_rules_for(game->seats[seat].character)->copies;
    case BANG_ASK_HEAL:
        question->count = count;
        bang_push_for(game, BANG_ASK_PLAY, seat);
        return is_turn_player(game, question) && bang_is_hurt(game, seat) &&
               can_pay_pairs(game, seat, count, 1);
    case BANG_ASK_SHOT:
    case BANG_ASK_INDIANS:
    case BANG_ASK_DUEL:
        return fits_attack(game, question, count);
    case BANG_ASK_FLIP:
        return fits_flip(game, question, view);
    case BANG_ASK_SURVIVE:
        return fits_survive(game, question, count);
    case BANG_ASK_INHERIT:
        return fits_inherit(game, question, other);
    case BANG_ASK_COST:
        return fits_cost(game, question, count);
    case BANG_ASK_STORE:
    case BANG_ASK_BRAWL:
        return fits_card(game, question, other);
    default:
        return fits_step_two(game, question);
    }
}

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

/* What holds at a question, beyond what `fits` has seen to. */
static bool table_fits(const bang_game *game, bang_task question)
{
    bool offers = question.type == BANG_ASK_STORE || question.type == BANG_ASK_FLIP ||
                  question.type == BANG_ASK_RETURN;
    bool attacks = game->play != 0 && is_an_attack(bang_effect_under_way(game)) &&
                   question.type != BANG_ASK_COST;
    bool winner_waits = attacks && game->ending == BANG_ENDING_CARD &&
                        bang_effect_under_way(game)->targets == BANG_ALL_OTHERS;
    bool shares_out_own_turn = question.type == BANG_ASK_INHERIT && question.other == game->turn;
    return bang_is_alive(game, question.seat) &&
           (bang_is_alive(game, game->turn) || shares_out_own_turn) &&
           (offers || game->offered_count == 0) && (attacks || game->cards_spent == 0) &&
           (winner_waits || !bang_is_decided(game));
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
    int type =
        games_field_choice(games_field_at(given, "type"), bang_question_names, BANG_FIRST_JOB);
    int seat = games_field_int(games_field_at(given, "seat"), 0, game->base.players - 1);
    bang_task question = BANG_TASK(type, seat, GAMES_NOBODY);
    if (!games_field_is_null(games_field_at(view, "pending")))
        read_play(game, games_field_at(view, "pending"));
    if (!games_field_require(given, type != BANG_ASK_NOTHING) ||
        !games_field_require(given, fits(game, &question, view) && table_fits(game, question)))
        return;
    bang_push(game, question);
    game->base.to_move = (int8_t)seat;
}
