/* The question: who is asked what, and what answers it. */
#include "games/bang/engine/limits.h"
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/perks.h"
#include "games/bang/rules/play.h"
#include "games/bang/words/words.h"

/* The dead show their roles and the mix is public, so this tells nothing new. */
static bool an_outlaw_lives(const bang_game *game)
{
    for (int seat = 0; seat < game->base.players; seat++)
        if (bang_is_alive(game, seat) && game->seats[seat].role == BANG_OUTLAW)
            return true;
    return false;
}

static const char *hope_of_the_dead(const bang_game *game, bang_role role)
{
    if (bang_is_game_for_three(game))
        return "bang.dead.for_three";
    bool sheriff_lives = bang_is_alive(game, game->sheriff);
    if (role == BANG_DEPUTY && sheriff_lives)
        return "bang.dead.deputy";
    if (role == BANG_OUTLAW && (an_outlaw_lives(game) || game->living_count > 2 || !sheriff_lives))
        return "bang.dead.outlaw";
    return role == BANG_RENEGADE ? "bang.dead.renegade" : "bang.dead.no_hope";
}

int bang_answers_held(const bang_game *game)
{
    bang_task question = bang_top_task(game);
    const bang_hand *hand = &game->hands[question.seat];
    int held = games_count_bits(bang_answers_in_play(game, question));
    for (int i = 0; i < hand->count; i++)
        held += BANG_HAS(bang_answers_in_hand(game, question), bang_kind_of(hand->cards[i]));
    return held;
}

static const char *advice_on_last_life(const bang_game *game, int seat)
{
    bang_rescue rescue = bang_rescue_at(game, seat, 0);
    if (rescue != BANG_NO_RESCUE)
        return rescue == BANG_RESCUE_BY_BEER ? "bang.advice.beer_saves" : "bang.advice.pair_saves";
    return bang_beer_points(game, seat) > 0 ? "bang.advice.last_life" : "bang.advice.no_beer_saves";
}

static const char *advice_on_answers(const bang_game *game, bang_task question)
{
    const bang_character_rules *ability = bang_ability(game, question.seat);
    if (ability->as_bang != 0)
        return "bang.advice.either_card";
    if (question.type != BANG_ASK_SHOT || !game->dodge_city)
        return NULL;
    if (ability->as_missed != 0)
        return "bang.advice.any_card";
    return bang_cards_work(game, question.seat) ? "bang.advice.defences" : "bang.advice.disarmed";
}

/* For the seat that is asked alone, since it reads the hand. */
static void write_advice(const games_teller *teller, bang_question question, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    if (question.type == BANG_ASK_PLAY && bang_has_shot_enough(game, question.seat))
        SAY_NEXT(out, teller->book, "bang.advice.bang_played");
    if (question.type < BANG_ASK_SHOT || question.type > BANG_ASK_DUEL)
        return;
    const char *advice = advice_on_answers(game, bang_top_task(game));
    if (advice != NULL)
        SAY_NEXT(out, teller->book, advice);
    if (bang_answers_held(game) == 0)
        SAY_NEXT(out, teller->book, "bang.advice.no_answer");
    if (bang_game_life(game, question.seat) == 1)
        SAY_NEXT(out, teller->book, advice_on_last_life(game, question.seat));
}

static const char *shot_key(const bang_game *game, bang_question question)
{
    if (question.count > 1)
        return "bang.ask.double_shot";
    if (question.count < bang_missed_needed(game, question.other, question.cause))
        return "bang.ask.half_dodged";
    bool is_plain = question.cause == BANG_BANG || question.cause == BANG_NO_CARD;
    return is_plain ? "bang.ask.shot" : "bang.ask.shot_by_card";
}

static games_key question_key(const bang_game *game, bang_question question)
{
    if (question.type == BANG_ASK_FLIP)
        return games_key_of("bang.ask.flip.%s", bang_kind_name(question.cause));
    if (question.type == BANG_ASK_SHOT)
        return games_key_of("%s", shot_key(game, question));
    if (question.type == BANG_ASK_COST && question.cause == BANG_NO_CARD)
        return games_key_of("bang.ask.cost.%s",
                            bang_effect_under_way(game)->costs_blue ? "blue" : "ability");
    if (question.type == BANG_ASK_DISCARD && bang_ability(game, question.seat)->hand_limit > 0)
        return games_key_of("bang.ask.discard_to_limit");
    return games_key_of("bang.ask.%s", bang_question_names[question.type]);
}

void bang_say_prompt(const games_teller *teller, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    bang_question question = bang_game_question(game);
    int viewer = teller->viewer;
    if (viewer >= 0 && !bang_is_alive(game, viewer))
        SAY(out, teller->book, hope_of_the_dead(game, bang_game_role(game, viewer, viewer)));
    SAY_NEXT(out, teller->book, question_key(game, question).text,
             games_person(teller, "who", question.seat),
             games_person(teller, "other", question.other), NUMBER("count", question.count),
             bang_kind_slot(teller, "cause", question.cause));
    if (viewer == question.seat)
        write_advice(teller, question, out);
}
