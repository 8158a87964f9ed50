#include "games/bang/rules/attacks.h"

#include "games/bang/rules/flip.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/perks.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"

bang_kinds bang_answers_in_hand(const bang_game *game, bang_task question)
{
    const bang_character_rules *ability = bang_ability(game, question.seat);
    const bang_kinds if_shot[] = {[false] = BANG_BIT(BANG_BANG) | ability->as_bang,
                                  [true] = game->kinds.missed | ability->as_missed};
    return if_shot[question.type == BANG_ASK_SHOT];
}

bang_kinds bang_answers_in_play(const bang_game *game, bang_task question)
{
    bang_kinds defences = game->seats[question.seat].in_play & game->kinds.defences;
    return defences != 0 && question.type == BANG_ASK_SHOT && bang_cards_work(game, question.seat)
               ? defences
               : 0;
}

bool bang_defends_with(const bang_game *game, bang_task question, bang_face card)
{
    return BANG_HAS(bang_answers_in_play(game, question), bang_kind_of(card)) &&
           bang_is_in_play(game, question.seat, card);
}

static void take_the_hit(bang_game *game, bang_task question)
{
    /* The attacker is whoever played the card, and nobody in a Duel that its player loses. */
    int by = question.seat != game->turn ? game->turn : GAMES_NOBODY;
    bang_hurt(game, question.seat, 1, by, question.cause);
}

/* Asked of any hand that is not empty: to skip one without an answer would give it away. */
static void demand_answer(bang_game *game, bang_task question)
{
    if (bang_hand_size(game, question.seat) > 0 || bang_answers_in_play(game, question) != 0)
        bang_push(game, question);
    else
        take_the_hit(game, question);
}

void bang_demand_bang(bang_game *game, bang_play play, bang_question_type question)
{
    if (!bang_shrugs_off(game, play.target))
        demand_answer(game, BANG_TASK(question, play.target, play.seat, .cause = play.kind));
}

void bang_resume_duel(bang_game *game, bang_play play, bang_progress shown)
{
    bool is_players_go = shown.seat == play.seat;
    demand_answer(game, BANG_TASK(BANG_ASK_DUEL, is_players_go ? play.seat : play.target,
                                  is_players_go ? play.target : play.seat, .cause = play.kind));
}

/* One Barrel at a time, each coming back through bang_after_barrel(); then the answers. */
static void face_shot(bang_game *game, bang_task shot)
{
    if (shot.barrels > 0) {
        shot.barrels--;
        shot.type = BANG_JOB_BARREL;
        bang_flip_for(game, BANG_BARREL, shot);
    } else {
        shot.type = BANG_ASK_SHOT;
        demand_answer(game, shot);
    }
}

int bang_missed_needed(const bang_game *game, int shooter, bang_kind cause)
{
    return 1 + (cause == BANG_BANG) * bang_ability(game, shooter)->extra_missed;
}

void bang_shoot(bang_game *game, bang_play play)
{
    if (!bang_shrugs_off(game, play.target))
        face_shot(game, BANG_TASK(BANG_ASK_SHOT, play.target, play.seat, .cause = play.kind,
                                  .count = bang_missed_needed(game, play.seat, play.kind),
                                  .barrels = game->seats[play.target].perks.barrels));
}

void bang_resume_shot(bang_game *game, bang_play play, bang_progress shown)
{
    if (shown.count >= 1 && shown.count <= bang_missed_needed(game, play.seat, play.kind) &&
        shown.barrels <= game->seats[play.target].perks.barrels)
        face_shot(game, BANG_TASK(BANG_ASK_SHOT, play.target, play.seat, .cause = play.kind,
                                  .count = shown.count, .barrels = shown.barrels));
}

void bang_after_barrel(bang_game *game, bang_task job)
{
    if (job.is_lucky) {
        job.is_lucky = false;
        job.count--;
        BANG_LOG(game, BANG_EVENT_DODGE, job.seat, job.other);
    }
    if (job.count > 0)
        face_shot(game, job);
}

int bang_draws_for_answer(bang_kind kind, bool from_play)
{
    const bang_card_rules *card = bang_rules_of(kind);
    return from_play || card->colour != BANG_GREEN ? card->draws_on_dodge : 0;
}

static void answer_with(bang_game *game, bang_task question, bang_face card)
{
    bool from_play = bang_defends_with(game, question, card);
    if (from_play)
        bang_discard(game, bang_take_from_play(game, question.seat, bang_kind_of(card)));
    else
        bang_spend(game, question.seat, card);
    int draws = bang_draws_for_answer(bang_kind_of(card), from_play);
    if (draws > 0)
        bang_draw(game, question.seat, draws);
}

void bang_reply_to_attack(bang_game *game, bang_task question, games_action reply)
{
    if (bang_deed_of(reply) == BANG_DO_PASS) {
        take_the_hit(game, question);
        return;
    }
    answer_with(game, question, bang_card_of(reply));
    if (question.type == BANG_ASK_DUEL) {
        demand_answer(game,
                      BANG_TASK(BANG_ASK_DUEL, question.other, question.seat, .cause = BANG_DUEL));
    } else if (question.count > 1) { /* A shot that takes another Missed!. */
        question.count--;
        bang_notice_empty_hand(game, question.seat);
        demand_answer(game, question);
    }
}
