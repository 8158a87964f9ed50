#include "games/bang/bots/normal/options.h"

#include "games/bang/bots/normal/judge.h"
#include "games/bang/bots/normal/summary.h"
#include "games/bang/engine/legal.h"
#include "games/bang/rules/attacks.h"

/* Some decks let a turn go on for ever, and the state does not count a turn's plays. So a bot ends
 * its turn after MOST_BANGS shots, and during the last few of every REST_PERIOD moves. */
enum { MOST_BANGS = 24, REST_PERIOD = 1024, REST_MOVES = 16 };

static bool must_end_turn(const bang_game *game)
{
    return game->bangs_played >= MOST_BANGS ||
           game->base.moves % REST_PERIOD >= REST_PERIOD - REST_MOVES;
}

/* A game this long may be deadlocked, with the one card that could end it stuck in a hand. From
 * then on some moves are random, drawn from the move's number. */
enum { PATIENT_MOVES = 1000, MOVES_PER_RANDOM_MOVE = 4 };

static bool plays_at_random(const bang_game *game)
{
    return game->base.moves > PATIENT_MOVES &&
           games_rng_mix(game->base.moves) % MOVES_PER_RANDOM_MOVE == 0;
}

static double random_worth(const bang_game *game, games_action move)
{
    return (uint32_t)games_rng_mix(game->base.moves << 32 | (uint32_t)move);
}

static bool wounds_everybody(const bang_judge *judge, games_action move)
{
    bang_kind kind = bang_kind_of(bang_card_of(move));
    const bang_card_rules *card = bang_rules_of(kind);
    return judge->question.type == BANG_ASK_PLAY && card->effect.targets == BANG_ALL_OTHERS &&
           bang_card_summaries[kind].harm != BANG_DISCARDS &&
           (card->colour != BANG_GREEN || bang_deed_of(move) == BANG_DO_USE);
}

/* Whether a move is aimed against the seat that must survive, or could kill it. */
static bool betrays(const bang_judge *judge, int protected, bool is_daring, games_action move)
{
    bool is_frail = judge->game->seats[protected].life <= 1;
    if (bang_target_of(move) != GAMES_NOBODY)
        return bang_target_of(move) == protected && (is_frail || !is_daring) &&
               bang_is_hostile(judge->question, move);
    if (judge->question.type == BANG_ASK_DUEL)
        return is_frail && bang_deed_of(move) == BANG_DO_ANSWER &&
               judge->question.other == protected;
    return is_frail && wounds_everybody(judge, move);
}

static void begin_judging(bang_judge *judge, const bang_game *game, bang_scorer *scorer)
{
    bang_task question = bang_top_task(game);
    int seat = question.seat;
    *judge = (bang_judge){.game = game,
                          .weights = scorer->weights,
                          .stance = &scorer->stance,
                          .self = &game->seats[seat],
                          .ability = bang_ability(game, seat),
                          .question = question,
                          .seat = seat};
    for (const bang_face *card = game->hands[seat].cards; *card != 0; card++)
        judge->held[bang_kind_of(*card)]++;
    if (bang_needs_stance(question) && (scorer->seat != seat || scorer->living != game->living)) {
        bang_take_stance(game, seat, scorer->weights, &scorer->stance);
        scorer->seat = (uint8_t)seat;
        scorer->living = game->living;
    }
}

/* Only the first card of each kind is scored. The moves of one card are listed together. */
typedef struct scored_cards {
    bang_kinds met[2]; /* By whether the card differs from its kind. */
    bang_face card;    /* The last card that was scored. */
} scored_cards;

/* Its suit may be one that somebody is immune to, or it may answer from play. */
static bool differs_from_its_kind(const bang_judge *judge, bang_face card)
{
    if (!judge->game->dodge_city)
        return false;
    if (judge->question.type == BANG_ASK_SHOT)
        return bang_defends_with(judge->game, judge->question, card);
    unsigned suits = 0;
    BANG_FOR_EACH (seat, judge->game->living)
        suits |= bang_ability(judge->game, seat)->immune_to;
    return BANG_HAS(suits, bang_suit_of(card));
}

static bool is_a_repeat(const bang_judge *judge, scored_cards *cards, bang_face card)
{
    if (card == 0 || card == cards->card || judge->question.type == BANG_ASK_FLIP)
        return false;
    bang_kinds *met = &cards->met[differs_from_its_kind(judge, card)];
    if (BANG_HAS(*met, bang_kind_of(card)))
        return true;
    *met |= BANG_BIT(bang_kind_of(card));
    cards->card = card;
    return false;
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

static inline int list_options(const bang_game *game, bang_scorer *scorer, bool is_daring,
                               bang_option *best, int capacity)
{
    games_legal_list legal;
    bang_list_legal(game, &legal);
    bool playing = bang_top_task(game).type == BANG_ASK_PLAY;
    if (legal.count == 1 || (playing && must_end_turn(game))) {
        best[0] = (bang_option){playing ? BANG_MOVE(BANG_DO_END, 0) : games_legal_at(&legal, 0), 0};
        return 1;
    }
    bang_judge judge;
    begin_judging(&judge, game, scorer);
    int protected = bang_protected_seat(game, judge.seat);
    is_daring &= judge.self->role == BANG_RENEGADE;
    bool is_random = plays_at_random(game);
    scored_cards cards = {0};
    int count = 0;
    for (size_t i = 0; i < legal.count; i++) {
        games_action move = games_legal_at(&legal, i);
        if (is_a_repeat(&judge, &cards, bang_card_of(move)) ||
            (protected != GAMES_NOBODY && betrays(&judge, protected, is_daring, move)))
            continue;
        double worth = is_random ? random_worth(game, move)
                       : playing ? bang_play_worth(&judge, move)
                                 : bang_reply_worth(&judge, move);
        count = insert(best, count, capacity, (bang_option){move, worth});
    }
    return is_random ? 1 : count;
}

games_action bang_normal_move(const bang_game *game, bang_scorer *scorer)
{
    bang_option best = {0};
    list_options(game, scorer, false, &best, 1);
    return best.action;
}

int bang_daring_options(const bang_game *game, bang_scorer *scorer, bang_option *best, int capacity)
{
    int count = list_options(game, scorer, true, best, capacity);
    /* The better of two flips needs no search. */
    return bang_top_task(game).type == BANG_ASK_FLIP ? 1 : count;
}
