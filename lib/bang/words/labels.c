/* A label for each move, with a warning where the move would surprise a newcomer. */
#include "bang/words/words.h"

static bang_card weapon_of(const bang_game *game, int seat)
{
    bang_card cards[BANG_MAX_CARDS];
    for (size_t i = bang_game_in_play(game, seat, cards, BANG_MAX_CARDS); i > 0; i--)
        if (bang_kind_range(cards[i - 1].kind) > 0)
            return cards[i - 1];
    return (bang_card){0};
}

static bool anyone_is_hurt(const bang_game *game)
{
    for (int seat = 0; seat < game->base.players; seat++)
        if (bang_is_alive(game, seat) && bang_is_hurt(game, seat))
            return true;
    return false;
}

static const char *note_on_play(const bang_game *game, int seat, bang_kind kind)
{
    if (kind == BANG_BEER && !bang_beer_works(game))
        return "bang.note.beer_for_two";
    if (kind == BANG_BEER && !bang_is_hurt(game, seat))
        return "bang.note.full_life";
    if (kind == BANG_SALOON && !bang_is_hurt(game, seat))
        return anyone_is_hurt(game) ? "bang.note.heals_others" : "bang.note.nobody_hurt";
    if (bang_kind_range(kind) > 0 && weapon_of(game, seat).kind != BANG_NO_CARD)
        return "bang.note.replaces";
    return NULL;
}

/* NULL if the move needs none. */
static const char *note_on(const bang_game *game, bang_move move)
{
    bang_question question = bang_game_question(game);
    int seat = question.seat;
    switch (move.verb) {
    case BANG_VERB_PLAY:
        return note_on_play(game, seat, move.card.kind);
    case BANG_VERB_PLAY_AT_SEAT:
        return bang_played_as(game, seat, bang_card_face(move.card)) != move.card.kind
                   ? "bang.note.as_bang"
                   : NULL;
    case BANG_VERB_END:
        return (int)bang_game_hand_count(game, seat) > bang_game_life(game, seat)
                   ? "bang.note.must_discard"
                   : NULL;
    case BANG_VERB_ANSWER:
        return question.type == BANG_ASK_SHOT && bang_answers_held(game) < question.count
                   ? "bang.note.not_enough"
                   : NULL;
    case BANG_VERB_PICK:
        if (question.type != BANG_ASK_FLIP)
            return NULL;
        return bang_flip_saves(question.cause, bang_card_face(move.card)) ? "bang.note.safe"
                                                                          : "bang.note.unsafe";
    default:
        return NULL;
    }
}

static bang_card top_discard(const bang_game *game)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_discard_pile(game, cards, BANG_MAX_CARDS);
    return count > 0 ? cards[count - 1] : (bang_card){0};
}

void bang_say_label(const games_teller *teller, games_action action, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    bang_move move;
    if (bang_move_from_action(action, &move) != GAMES_OK || move.target >= game->base.players)
        return;
    SAY(out, teller->book, KEY("bang.label.%s", bang_verb_names[move.verb]),
        CARD("card", teller, move.card), games_person(teller, "other", move.target),
        CARD("target_card", teller, move.target_card));
    if (bang_game_is_over(game))
        return;
    int seat = teller->viewer;
    bang_card named =
        move.verb == BANG_VERB_DRAW_DISCARD ? top_discard(game) : weapon_of(game, seat);
    const char *note = move.verb == BANG_VERB_DRAW_DISCARD && named.kind != BANG_NO_CARD
                           ? "bang.note.card"
                           : note_on(game, move);
    if (note != NULL)
        SAY_NEXT(
            out, teller->book, note, CARD("card", teller, named),
            NUMBER("count", (int)bang_game_hand_count(game, seat) - bang_game_life(game, seat)));
}
