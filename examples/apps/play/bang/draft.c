#include "draft.h"

#include <stdlib.h>

/* Other words for the verb that starts a move's name. The first word of its label serves too. */
static const char *const synonyms[] = {
    "play|use|jouer|utiliser",
    "use|play|jouer|utiliser",
    "answer|answer with|play|use|jouer|utiliser|repondre|repondre par",
    "discard|defausser",
    "pick|take|choisir|prendre",
    "return|put back|remettre",
    "draw|draw from|draw from the|take|piocher|piocher chez|prendre",
    "take|prendre",
    "copy|copier",
    ("ability|" ABILITY_WORDS),
    ("heal|" ABILITY_WORDS)};
enum { SYNONYMS = sizeof synonyms / sizeof *synonyms };

static phrase first_word(const char *text)
{
    return phrase_of("%.*s", (int)strcspn(text, " |"), text);
}

phrase label_of(const session *game, games_action action)
{
    phrase label = {""};
    APPEND_FROM(&label, games_action_text, game->state, action, game->voice);
    return label;
}

static phrase verbs_of(const session *game, games_action action)
{
    phrase verb = first_word(move_name(game->state, action).text);
    phrase verbs = phrase_of("%s|%s", verb.text, first_word(label_of(game, action).text).text);
    for (size_t i = 0; i < SYNONYMS; i++)
        if (strcmp(first_word(synonyms[i]).text, verb.text) == 0)
            append(&verbs, "|%s", synonyms[i]);
    return verbs;
}

phrase known_verbs(const session *game)
{
    phrase all = {""};
    for (size_t i = 0; i < SYNONYMS; i++)
        append(&all, "%s|", synonyms[i]);
    menu legal = menu_for(game, &NO_DRAFT);
    for (size_t i = 0; i < legal.count; i++) {
        phrase verbs = verbs_of(game, legal.entries[i].action);
        if (strstr(all.text, verbs.text) == NULL)
            append(&all, "%s|", verbs.text);
    }
    return all;
}

static bool card_fits(bang_card named, bang_card card)
{
    return named.kind == BANG_NO_CARD ||
           (named.kind == card.kind &&
            (named.rank == 0 || (named.rank == card.rank && named.suit == card.suit)));
}

static bool fits(const session *game, const draft *so_far, choice entry)
{
    bang_move move = entry.move;
    /* A move that plays no card may be named by the one that it gets. */
    const char *title = bang_kind_title(so_far->card.kind, language());
    bool gets_card = move.card.kind == BANG_NO_CARD && title != NULL &&
                     strstr(label_of(game, entry.action).text, title) != NULL;
    return (gets_card || card_fits(so_far->card, move.card)) &&
           card_fits(so_far->target_card, move.target_card) &&
           (so_far->target == GAMES_NOBODY || so_far->target == move.target) &&
           (!so_far->from_hand ||
            strstr(move_name(game->state, entry.action).text, " hand") != NULL) &&
           (*so_far->verb.text == '\0' ||
            is_one_of(so_far->verb.text, verbs_of(game, entry.action).text));
}

/* The first card that fits among those in front of the seat that is asked, or no card. */
static bang_card own_card_in_play(const bang_game *table, bang_card named)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_in_play(table, bang_game_to_move(table), cards, BANG_MAX_CARDS);
    for (size_t i = 0; i < count; i++)
        if (named.kind != BANG_NO_CARD && card_fits(named, cards[i]))
            return cards[i];
    return (bang_card){0};
}

bool is_begun(const draft *so_far)
{
    return *so_far->verb.text != '\0' || so_far->card.kind != BANG_NO_CARD ||
           so_far->target != GAMES_NOBODY;
}

draft draft_for_card(const session *game, choice entry)
{
    return (draft){.verb = fold(first_word(move_name(game->state, entry.action).text).text),
                   .card = entry.move.card,
                   .target = GAMES_NOBODY};
}

static choice choice_of(games_action action)
{
    choice entry = {.action = action};
    require_ok(bang_move_from_action(action, &entry.move));
    return entry;
}

size_t place_of(const session *game, const menu *list, games_action action)
{
    bang_move move = choice_of(action).move;
    for (size_t i = 0; i < list->count; i++) {
        choice entry = list->entries[i];
        bool same_aim = entry.move.verb == move.verb && entry.move.target == move.target &&
                        entry.move.target_card.kind == move.target_card.kind;
        bool same_card = move.card.kind == BANG_NO_CARD
                             ? entry.move.card.kind == BANG_NO_CARD
                             : bang_game_cards_alike(game_of(game), entry.move.card, move.card);
        if (same_card && (entry.asks_more ? move.target != GAMES_NOBODY : same_aim))
            return i;
    }
    return list->count;
}

/* Cards by kind, then moves without one, then giving up; other players in turn order, then oneself;
 * a hand, then the cards in play. */
static uint64_t sort_key(const session *game, bang_move move)
{
    int players = games_state_players(game->state), seat = games_state_to_move(game->state);
    const int parts[] = {move.verb == BANG_VERB_END || move.verb == BANG_VERB_PASS,
                         move.card.kind != BANG_NO_CARD ? (int)move.card.kind : UINT8_MAX,
                         move.target < 0 ? 0 : 1 + (move.target + players - seat - 1) % players,
                         (int)move.target_card.kind,
                         (int)move.verb,
                         4 * move.card.rank + (int)move.card.suit};
    uint64_t key = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        key = key << 8 | (uint8_t)parts[i];
    return key;
}

static bool is_playing(const session *game)
{
    return bang_game_question(game_of(game)).type == BANG_ASK_PLAY;
}

menu menu_for(const session *game, const draft *so_far)
{
    size_t count = games_state_max_legal(game->state);
    games_action *legal = require(calloc(count, sizeof *legal));
    count = games_state_legal(game->state, legal, count);
    menu list = {.count = 0};
    for (size_t done = 0; done < count && list.count < MAX_CHOICES; done++) {
        size_t least = done;
        for (size_t i = done; i < count; i++)
            if (sort_key(game, choice_of(legal[i]).move) <
                sort_key(game, choice_of(legal[least]).move))
                least = i;
        choice entry = choice_of(legal[least]);
        legal[least] = legal[done];
        entry.asks_more = is_playing(game) && !is_begun(so_far) && entry.move.target >= 0;
        if (fits(game, so_far, entry) && place_of(game, &list, entry.action) == list.count)
            list.entries[list.count++] = entry;
    }
    free(legal);
    return list;
}

/* The lone target of a play may be a friend, so it is asked for until a single opponent is left. */
int implied_target(const session *game, const draft *so_far)
{
    menu list = menu_for(game, so_far);
    int living = 0, target = list.entries[0].move.target;
    for (int seat = 0; seat < games_state_players(game->state); seat++)
        living += bang_game_is_alive(game_of(game), seat);
    bool alone = list.count > 0 && list.entries[list.count - 1].move.target == target;
    bool is_obvious =
        !is_playing(game) || (living == 2 && target != games_state_to_move(game->state));
    return alone && is_obvious ? target : so_far->target;
}

games_action settled(const session *game, const draft *so_far)
{
    menu list = menu_for(game, so_far);
    bang_move move = list.entries[0].move;
    /* A player's name alone sets off no card and no ability. */
    bool is_named =
        so_far->card.kind != BANG_NO_CARD ||
        (move.card.kind == BANG_NO_CARD && (*so_far->verb.text != '\0' || !is_playing(game)));
    return list.count == 1 && is_named && move.target == implied_target(game, so_far)
               ? list.entries[0].action
               : GAMES_NO_ACTION;
}

/* Its name after a space, or "". An open face is that of a card in the list, or else made up. */
static phrase card_name(bang_card named, const bang_card *cards, size_t count)
{
    bang_card card = named.rank != 0 ? named : (bang_card){named.kind, 2, BANG_CLUBS};
    for (size_t i = 0; i < count && named.kind != BANG_NO_CARD; i++)
        card = card_fits(named, cards[i]) ? cards[i] : card;
    phrase name = {" "};
    return APPEND_FROM(&name, bang_card_name, card) > 0 ? name : (phrase){""};
}

static games_status check_with(const session *game, const char *verb, const draft *so_far)
{
    const bang_game *table = game_of(game);
    int seat = bang_game_to_move(table);
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_hand(table, seat, seat, cards, BANG_MAX_CARDS);
    bang_card card = so_far->card, laid = own_card_in_play(table, card);
    if (bang_kind_is_green(laid.kind) && strcmp(verb, "discard") != 0) {
        card = laid;
        verb = strcmp(verb, "play") == 0 ? "use" : verb;
    }
    phrase name = phrase_of("%s%s", verb, card_name(card, cards, count).text);
    count = bang_game_in_play(table, so_far->target, cards, BANG_MAX_CARDS);
    if (so_far->target != GAMES_NOBODY)
        append(&name, " %d%s", so_far->target,
               so_far->from_hand ? " hand" : card_name(so_far->target_card, cards, count).text);
    games_action action;
    games_status status = games_action_parse(game->state, name.text, &action);
    return status == GAMES_OK ? games_state_check(game->state, action) : status;
}

games_status why_not(const session *game, draft so_far)
{
    games_status status = GAMES_ERR_NOT_NOW;
    /* The first verb that is of this question, and of this character, has the reason. */
    for (size_t i = 0;
         i < SYNONYMS && (status == GAMES_ERR_NOT_NOW || status == GAMES_ERR_NO_SUCH_ABILITY);
         i++) {
        if (*so_far.verb.text != '\0' && !is_one_of(so_far.verb.text, synonyms[i]))
            continue;
        games_status reason = check_with(game, first_word(synonyms[i]).text, &so_far);
        status = reason == GAMES_ERR_NOT_A_MOVE ? status : reason;
    }
    /* No target will do, so give the reason for the next player and their hand. */
    bool needs_more = status == GAMES_ERR_NEEDS_TARGET || status == GAMES_ERR_NEEDS_TARGET_CARD;
    if (!needs_more || so_far.from_hand)
        return status;
    so_far.from_hand = so_far.target != GAMES_NOBODY;
    for (int step = 1; !so_far.from_hand && !bang_game_is_alive(game_of(game), so_far.target);
         step++)
        so_far.target =
            (games_state_to_move(game->state) + step) % games_state_players(game->state);
    return why_not(game, so_far);
}
