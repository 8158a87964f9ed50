#include "bot/bang/options.h"

#include "bang/rules/legal.h"
#include "bot/bang/judge.h"

/* Some decks let a turn go on for ever, and the state does not count a turn's plays. So a bot ends
 * its turn after MOST_BANGS shots, and during the last few of every REST_PERIOD moves. */
enum { MOST_BANGS = 24, REST_PERIOD = 1024, REST_MOVES = 16 };

static bool must_rest(const bang_game *game)
{
    return game->bangs_played >= MOST_BANGS ||
           game->base.moves % REST_PERIOD >= REST_PERIOD - REST_MOVES;
}

/* A game this long may be deadlocked, with the one card that could end it stuck in a hand. From
 * then on some moves are whims, drawn from the move's number. */
enum { PATIENT_MOVES = 1000, MOVES_PER_WHIM = 4 };

static bool has_a_whim(const bang_game *game)
{
    return game->base.moves > PATIENT_MOVES &&
           games_rng_mix(game->base.moves) % MOVES_PER_WHIM == 0;
}

static double whim_for(const bang_game *game, games_action move)
{
    return (uint32_t)games_rng_mix(game->base.moves << 32 | (uint32_t)move);
}

/* Whether a move is aimed against the ward, or could kill it. */
static bool betrays(const bang_judge *judge, int ward, games_action move)
{
    bang_verb verb = bang_verb_of(move);
    bang_kind kind = bang_kind_of(bang_card_of(move));
    bang_kind taken = bang_kind_of(bang_target_card_of(move));
    if (judge->question.type >= BANG_ASK_BRAWL && judge->question.type != BANG_ASK_DRAW_CARD)
        return false;
    if (bang_target_of(move) != GAMES_NOBODY)
        return bang_target_of(move) == ward && taken != BANG_DYNAMITE;
    if (judge->game->seats[ward].life > 1)
        return false;
    if (verb == BANG_VERB_PLAY)
        return kind == BANG_GATLING || kind == BANG_INDIANS;
    return verb == BANG_VERB_ANSWER && judge->question.type == BANG_ASK_DUEL &&
           judge->question.other == ward;
}

static void sit_down(bang_judge *judge, const bang_game *game, bang_memo *memo)
{
    bang_task question = bang_top_task(game);
    const bang_seat *self = &game->seats[question.seat];
    *judge = (bang_judge){game, &memo->stance, self, question, question.seat, {0}};
    const bang_hand *hand = &game->hands[question.seat];
    for (int i = 0; i < hand->count; i++)
        judge->held[bang_kind_of(hand->cards[i])]++;
    if (bang_needs_stance(question) &&
        (memo->seat != question.seat || memo->living != game->living)) {
        bang_take_stance(game, question.seat, &memo->stance);
        memo->seat = question.seat;
        memo->living = game->living;
    }
}

/* Keeps the list sorted, with the earlier of two equals first. Returns its new length. */
static int insert(bang_option *best, int count, int capacity, bang_option option)
{
    int place = count;
    for (; place > 0 && best[place - 1].worth < option.worth; place--)
        if (place < capacity)
            best[place] = best[place - 1];
    if (place < capacity)
        best[place] = option;
    return count + (count < capacity);
}

int bang_best_options(const bang_game *game, bang_memo *memo, bang_option *best, int capacity)
{
    games_action legal[GAMES_MAX_LEGAL];
    size_t legal_count = bang_legal(&game->base, legal, GAMES_MAX_LEGAL);
    bool playing = bang_top_task(game).type == BANG_ASK_PLAY;
    if (legal_count == 1 || (playing && must_rest(game))) {
        best[0] = (bang_option){playing ? BANG_MOVE(BANG_DO_END, 0) : legal[0], 0};
        return 1;
    }
    bang_judge judge;
    sit_down(&judge, game, memo);
    int ward = bang_ward_of(game, judge.seat);
    /* Rank and suit matter only in a draw!, so elsewhere one card stands for its kind. */
    bool by_kind = judge.question.type != BANG_ASK_FLIP;
    bang_face first_of[BANG_KINDS] = {0};
    bool whim = has_a_whim(game);
    int count = 0;
    for (size_t i = 0; i < legal_count; i++) {
        bang_face face = bang_card_of(legal[i]);
        bang_face *first = &first_of[bang_kind_of(face)];
        if ((by_kind && *first != 0 && *first != face) ||
            (ward != GAMES_NOBODY && betrays(&judge, ward, legal[i])))
            continue;
        *first = face;
        double worth = whim      ? whim_for(game, legal[i])
                       : playing ? bang_play_worth(&judge, legal[i])
                                 : bang_reply_worth(&judge, legal[i]);
        count = insert(best, count, capacity, (bang_option){legal[i], worth});
    }
    return whim ? 1 : count;
}
