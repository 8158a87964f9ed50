/* A label for each move, with a warning where the move would surprise a newcomer. */
#include "games/bang/rules/attacks.h"
#include "games/bang/rules/flip.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/turn.h"
#include "games/bang/words/words.h"

static bool anyone_is_hurt(const bang_game *game)
{
    for (int seat = 0; seat < game->base.players; seat++)
        if (bang_is_alive(game, seat) && bang_is_hurt(game, seat))
            return true;
    return false;
}

/* Whether the card would only give a life point to somebody who has them all. */
static bool heals_in_vain(const bang_game *game, int seat, bang_move move)
{
    bang_kind kind = move.card.kind;
    if (kind == BANG_TEQUILA)
        return move.verb == BANG_VERB_PLAY_AT_SEAT && !bang_is_hurt(game, move.target);
    bool heals = kind == BANG_BEER || kind == BANG_WHISKY ||
                 (kind == BANG_CANTEEN && move.verb == BANG_VERB_USE);
    return heals && !bang_is_hurt(game, seat);
}

/* The first seat that the move's card would hit, were it not for its suit, or GAMES_NOBODY. */
static int seat_spared(const bang_game *game, int seat, bang_move move)
{
    const bang_card_rules *card = bang_rules_of(move.card.kind);
    bool takes_effect = card->colour == BANG_ORANGE || bang_forms[move.verb].deed == BANG_DO_USE;
    if (!takes_effect || card->effect.is_kindness)
        return GAMES_NOBODY;
    for (int other = 0; other < game->base.players; other++)
        if (other != seat && (other == move.target || card->effect.targets == BANG_ALL_OTHERS) &&
            BANG_HAS(bang_ability(game, other)->immune_to, move.card.suit))
            return other;
    return GAMES_NOBODY;
}

static const char *note_on_card(const bang_game *game, int seat, bang_move move)
{
    bang_kind kind = move.card.kind;
    if (kind == BANG_BEER && bang_beer_points(game, seat) == 0)
        return "bang.note.beer_for_two";
    if (heals_in_vain(game, seat, move))
        return move.target == GAMES_NOBODY || move.target == seat ? "bang.note.full_life"
                                                                  : "bang.note.not_hurt";
    if (seat_spared(game, seat, move) != GAMES_NOBODY)
        return "bang.note.immune";
    if (kind == BANG_SALOON && !bang_is_hurt(game, seat))
        return anyone_is_hurt(game) ? "bang.note.heals_others" : "bang.note.nobody_hurt";
    if (bang_is_weapon(kind) && bang_weapon_of(game, seat) != 0)
        return "bang.note.replaces";
    if (bang_rules_of(kind)->effect.cost > 0)
        return "bang.note.costs";
    if (bang_kind_is_green(kind) && move.verb == BANG_VERB_PLAY)
        return "bang.note.for_later";
    return bang_played_as(game, seat, bang_card_face(move.card)) != kind &&
                   move.verb == BANG_VERB_PLAY_AT_SEAT
               ? "bang.note.as_bang"
               : NULL;
}

static const char *note_on_answer(const bang_game *game, bang_card card)
{
    bang_task shot = bang_top_task(game);
    bool from_play = bang_defends_with(game, shot, bang_card_face(card));
    if (bang_answers_held(game) < (int)shot.count &&
        bang_draws_for_answer(card.kind, from_play) == 0)
        return "bang.note.not_enough";
    return from_play ? "bang.note.from_play" : NULL;
}

static const char *note_on_pass(const bang_game *game, int seat)
{
    static const char *const at_last_life[] = {[BANG_NO_RESCUE] = "bang.note.fatal",
                                               [BANG_RESCUE_BY_BEER] = "bang.note.beer_saves",
                                               [BANG_RESCUE_BY_PAIRS] = "bang.note.pair_saves"};
    return bang_game_life(game, seat) == 1 ? at_last_life[bang_rescue_at(game, seat, 0)] : NULL;
}

/* NULL if the move needs none. */
static const char *note_on(const bang_game *game, bang_move move)
{
    bang_question question = bang_game_question(game);
    switch (bang_forms[move.verb].deed) {
    case BANG_DO_PLAY:
    case BANG_DO_USE:
        return note_on_card(game, question.seat, move);
    case BANG_DO_END:
        return bang_excess_cards(game, question.seat) > 0 ? "bang.note.must_discard" : NULL;
    case BANG_DO_ANSWER:
        return question.type == BANG_ASK_SHOT ? note_on_answer(game, move.card) : NULL;
    case BANG_DO_PASS:
        return note_on_pass(game, question.seat);
    case BANG_DO_PICK:
        if (question.type != BANG_ASK_FLIP)
            return NULL;
        return bang_flip_saves(question.cause, bang_card_face(move.card)) ? "bang.note.safe"
                                                                          : "bang.note.unsafe";
    case BANG_DO_DRAW_DISCARD:
        return game->discard_pile.count > 0 ? "bang.note.card" : NULL;
    default:
        return NULL;
    }
}

/* An ability may have a label of its own, as "label.ability.CHARACTER". */
static games_key label_key(const games_teller *teller, bang_move move)
{
    const bang_game *game = bang_told(teller);
    const char *verb = bang_forms[move.verb].name;
    if (bang_forms[move.verb].deed == BANG_DO_ABILITY && !bang_game_is_over(game)) {
        games_key own =
            games_key_of("bang.label.%s.%s", verb, bang_ability(game, teller->viewer)->name);
        if (games_phrase_text(teller->book, own.text) != NULL)
            return own;
    }
    if (bang_forms[move.verb].deed == BANG_DO_TAKE &&
        bang_game_question(game).type == BANG_ASK_BRAWL)
        return games_key_of("bang.label.%s.brawl", verb);
    return games_key_of("bang.label.%s", verb);
}

void bang_say_label(const games_teller *teller, games_action action, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    bang_move move;
    if (bang_move_from_action(action, &move) != GAMES_OK || move.target >= game->base.players)
        return;
    SAY(out, teller->book, label_key(teller, move).text, CARD("card", teller, move.card),
        games_person(teller, "other", move.target), CARD("target_card", teller, move.target_card),
        bang_character_slot(teller, "character", bang_game_character(game, move.target)));
    const char *note = bang_game_is_over(game) ? NULL : note_on(game, move);
    if (note == NULL)
        return;
    bang_face named = move.verb == BANG_VERB_DRAW_DISCARD
                          ? game->discard_pile.cards[game->discard_pile.count - 1]
                          : bang_weapon_of(game, teller->viewer);
    SAY_NEXT(out, teller->book, note, CARD("card", teller, bang_face_card(named)),
             games_person(teller, "other", seat_spared(game, teller->viewer, move)),
             NUMBER("count", bang_excess_cards(game, teller->viewer)));
}
