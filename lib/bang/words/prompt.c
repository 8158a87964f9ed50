/* The question: who is asked what, and what answers it. */
#include "bang/legal.h"
#include "bang/words/words.h"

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
    bang_card hand[BANG_MAX_CARDS];
    size_t count = bang_game_hand(game, question.seat, question.seat, hand, BANG_MAX_CARDS);
    int held = 0;
    for (size_t i = 0; i < count; i++)
        held += bang_set_has(kinds_that_answer(game, question), hand[i].kind);
    return held;
}

/* For the seat that is asked alone, since it reads the hand. */
static void write_advice(const games_teller *teller, bang_question question, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    if (question.type == BANG_ASK_PLAY && kinds_barred(game, question.seat).second_bang != 0)
        SAY_NEXT(out, teller->book, "bang.advice.bang_played");
    if (!bang_set_has(verbs_asked_for[question.type], BANG_VERB_ANSWER))
        return;
    int held = bang_answers_held(game);
    if (games_count_bits(kinds_that_answer(game, bang_top_task(game))) > 1)
        SAY_NEXT(out, teller->book, "bang.advice.either_card");
    if (held == 0)
        SAY_NEXT(out, teller->book, "bang.advice.no_answer");
    if (bang_game_life(game, question.seat) == 1)
        SAY_NEXT(out, teller->book, "bang.advice.last_life");
}

static games_key question_key(const bang_game *game, bang_question question)
{
    const char *type = bang_question_names[question.type];
    if (question.type == BANG_ASK_FLIP)
        return games_key_of("bang.ask.flip.%s", bang_kind_name(question.cause));
    if (question.type == BANG_ASK_SHOT && question.count > 1)
        return games_key_of("bang.ask.double_shot");
    if (question.type == BANG_ASK_SHOT && question.cause == BANG_BANG &&
        bang_ability(game, question.other)->extra_missed > 0)
        return games_key_of("bang.ask.half_dodged");
    if (question.type == BANG_ASK_SHOT && question.cause != BANG_BANG)
        return games_key_of("bang.ask.shot_by_card");
    return games_key_of("bang.ask.%s", type);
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
