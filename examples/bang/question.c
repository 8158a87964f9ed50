/* The question in plain words, and its numbered choices. */
#include "choices.h"

#include "console/language.h"
#include "console/screen.h"

static phrase cards_to_discard(int count)
{
    return count == 1 ? phrase_of("%s", TR("1 more card", "encore 1 carte"))
                      : phrase_of(TR("%d more cards", "encore %d cartes"), count);
}

static phrase first_question(const bang_game *game)
{
    bang_question asked = bang_game_question(game);
    phrase other = player_name(game, asked.other);
    phrase cause = asked.cause != BANG_NO_CARD ? kind_words(asked.cause) : phrase_of("?");
    phrase cards = cards_to_discard(asked.count);
    switch (asked.type) {
    case BANG_ASK_SHOT:
        return phrase_of(TR("look out: %s shoots at you! It takes %d %s to dodge.",
                            "gare à vous : %s vous tire dessus ! Il faut %d %s pour esquiver."),
                         other.text, asked.count, kind_words(BANG_MISSED).text);
    case BANG_ASK_INDIANS:
        return phrase_of(
            TR("look out: %s sends the Indians at you! It takes a %s to drive them off.",
               "gare à vous : %s vous envoie les Indiens ! Il faut un %s pour les repousser."),
            other.text, kind_words(BANG_BANG).text);
    case BANG_ASK_DUEL:
        return phrase_of(TR("you are in a duel with %s. It takes a %s to fire back.",
                            "vous êtes en duel contre %s. Il faut un %s pour riposter."),
                         other.text, kind_words(BANG_BANG).text);
    case BANG_ASK_DISCARD:
        return phrase_of(TR("to end your turn, discard %s.", "pour finir le tour, défaussez %s."),
                         cards.text);
    case BANG_ASK_HEAL:
        return phrase_of(TR("to heal, discard %s.", "pour vous soigner, défaussez %s."),
                         cards.text);
    case BANG_ASK_SURVIVE:
        return phrase_of(TR("to stay alive, discard %s.", "pour survivre, défaussez %s."),
                         cards.text);
    case BANG_ASK_STORE:
        return phrase_of("%s", TR("which card do you take from the store?",
                                  "quelle carte prenez-vous au magasin ?"));
    case BANG_ASK_FLIP:
        return phrase_of(TR("which flip counts for the %s?", "quelle carte compte pour %s ?"),
                         cause.text);
    case BANG_ASK_RETURN:
        return phrase_of("%s", TR("which card do you put back? You keep the others.",
                                  "quelle carte remettez-vous ? Vous gardez les autres."));
    case BANG_ASK_DRAW_HAND:
    case BANG_ASK_DRAW_DISCARD:
        return phrase_of("%s", TR("where do you draw your first card?",
                                  "où piochez-vous votre première carte ?"));
    default:
        return phrase_of("%s", TR("what do you play?", "que jouez-vous ?"));
    }
}

static phrase loot_words(bang_move move)
{
    if (move.verb == BANG_VERB_PLAY_AT_CARD)
        return kind_words(move.target_card.kind);
    return phrase_of("%s", TR("a card from the hand", "une carte de la main"));
}

static phrase target_words(const bang_game *game, bang_move move)
{
    if (move.target == bang_game_to_move(game))
        return phrase_of("%s", TR("yourself", "vous-même"));
    return short_name(game, move.target);
}

static phrase play_words(const bang_game *game, bang_move move)
{
    phrase words = phrase_of(TR("Play %s", "Jouer %s"), kind_words(move.card.kind).text);
    if (move.verb != BANG_VERB_PLAY)
        append(&words, TR(" on %s", " sur %s"), target_words(game, move).text);
    if (move.verb == BANG_VERB_PLAY_AT_HAND || move.verb == BANG_VERB_PLAY_AT_CARD)
        append(&words, " (%s)", loot_words(move).text);
    return words;
}

static phrase top_discard(const bang_game *game)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_discard_pile(game, cards, BANG_MAX_CARDS);
    return card_list(cards + count - (count > 0), count > 0);
}

phrase move_words(const bang_game *game, bang_move move)
{
    phrase kind = move.card.kind != BANG_NO_CARD ? kind_words(move.card.kind) : phrase_of("?");
    switch (move.verb) {
    case BANG_VERB_HEAL:
        return phrase_of("%s", TR("Heal by discarding cards", "Se soigner en défaussant"));
    case BANG_VERB_END:
        return phrase_of("%s", TR("End the turn", "Finir le tour"));
    case BANG_VERB_ANSWER:
        return phrase_of(TR("Answer with %s", "Répondre par %s"), kind.text);
    case BANG_VERB_PASS:
        return phrase_of("%s", TR("Pass, and take the hit", "Passer, et encaisser le coup"));
    case BANG_VERB_DISCARD:
        return phrase_of(TR("Discard %s", "Défausser %s"), kind.text);
    case BANG_VERB_PICK:
        return phrase_of(TR("Pick %s", "Choisir %s"), card_list(&move.card, 1).text);
    case BANG_VERB_RETURN:
        return phrase_of(TR("Put back %s", "Remettre %s"), card_list(&move.card, 1).text);
    case BANG_VERB_DRAW_DECK:
        return phrase_of("%s", TR("Draw from the deck", "Prendre dans la pioche"));
    case BANG_VERB_DRAW_DISCARD:
        return phrase_of(TR("Take %s from the discard pile", "Prendre %s dans la défausse"),
                         top_discard(game).text);
    case BANG_VERB_DRAW_HAND:
        return phrase_of(TR("Draw from the hand of %s", "Piocher chez %s"),
                         short_name(game, move.target).text);
    default:
        return play_words(game, move);
    }
}

static phrase target_label(const bang_game *game, choice entry)
{
    int seat = entry.move.target;
    bang_role role = bang_game_role(game, bang_game_to_move(game), seat);
    phrase label = target_words(game, entry.move);
    if (seat != bang_game_to_move(game))
        append(&label, TR(" (%s%slife %d, hand %zu)", " (%s%svie %d, main %zu)"),
               role != BANG_NO_ROLE ? bang_role_title(role, language()) : "",
               role != BANG_NO_ROLE ? ", " : "", bang_game_life(game, seat),
               bang_game_hand_count(game, seat));
    if (entry.stage != CHOSE_ALL)
        append(&label, "...");
    else if (entry.move.verb != BANG_VERB_PLAY_AT_SEAT)
        append(&label, TR(": %s", " : %s"), loot_words(entry.move).text);
    return label;
}

/* A label that ends in dots leads to another question. */
static phrase label_of(const bang_game *game, stage from, choice entry)
{
    if (from == CHOSE_TARGET)
        return loot_words(entry.move);
    if (from == CHOSE_CARD)
        return target_label(game, entry);
    if (entry.stage == CHOSE_ALL)
        return move_words(game, entry.move);
    return phrase_of(TR("Play %s on...", "Jouer %s sur..."), kind_words(entry.move.card.kind).text);
}

void show_question(const bang_game *game, choice so_far)
{
    say("\n");
    if (so_far.stage == CHOSE_NOTHING)
        say_wrapped(0, "%s%s%s, %s", ink(BOLD), player_name(game, bang_game_to_move(game)).text,
                    ink(PLAIN), first_question(game).text);
    else if (so_far.stage == CHOSE_CARD)
        say_wrapped(0, TR("Play %s on whom?", "Jouer %s sur qui ?"),
                    kind_words(so_far.move.card.kind).text);
    else
        say_wrapped(0, TR("%s on %s: which card?", "%s sur %s : quelle carte ?"),
                    kind_words(so_far.move.card.kind).text, target_words(game, so_far.move).text);
    menu list = menu_after(game, so_far);
    for (size_t i = 0; i < list.count; i++)
        say_wrapped(5, "%3zu. %s", i + 1,
                    label_of(game, so_far.stage, settled(game, list.entries[i])).text);
    if (so_far.stage != CHOSE_NOTHING)
        say_line(TR("  0. Back", "  0. Retour"));
}
