/* A choice made by names: "beer", "bang bob", "cat balou on bob's barrel". */
#include "choices.h"
#include "match.h"

#include <string.h>

/* Like the readers below, it steps `*words` past what it has read. */
static bool take(const char **words, const search *best)
{
    if (is_found(best))
        *words = best->rest;
    return is_found(best);
}

static bool take_keyword(const char **words, const char *spellings)
{
    search best = search_in(*words);
    try_keywords(&best, spellings, 0);
    return take(words, &best);
}

static bang_verb verb_asked(const bang_game *game)
{
    switch (bang_game_question(game).type) {
    case BANG_ASK_SHOT:
    case BANG_ASK_INDIANS:
    case BANG_ASK_DUEL:
        return BANG_VERB_ANSWER;
    case BANG_ASK_DISCARD:
    case BANG_ASK_HEAL:
    case BANG_ASK_SURVIVE:
        return BANG_VERB_DISCARD;
    case BANG_ASK_STORE:
    case BANG_ASK_FLIP:
        return BANG_VERB_PICK;
    case BANG_ASK_RETURN:
        return BANG_VERB_RETURN;
    case BANG_ASK_DRAW_HAND:
        return BANG_VERB_DRAW_HAND;
    case BANG_ASK_DRAW_DISCARD:
        return BANG_VERB_DRAW_DISCARD;
    default:
        return BANG_VERB_PLAY;
    }
}

/* A verb that is typed counts, so that "discard beer" never plays the Beer. */
static bang_verb read_verb(const bang_game *game, const char **words)
{
    bang_verb asked = verb_asked(game);
    if (asked == BANG_VERB_DRAW_HAND || asked == BANG_VERB_DRAW_DISCARD) {
        take_keyword(words, "draw|draw from|draw from the|take|piocher|piocher chez|prendre");
        return asked;
    }
    search best = search_in(*words);
    try_keywords(&best, "play|jouer",
                 asked == BANG_VERB_ANSWER ? BANG_VERB_ANSWER : BANG_VERB_PLAY);
    try_keywords(&best, "answer|answer with|repondre|repondre par", BANG_VERB_ANSWER);
    try_keywords(&best, "discard|defausser", BANG_VERB_DISCARD);
    try_keywords(&best, "pick|take|choisir|prendre", BANG_VERB_PICK);
    try_keywords(&best, "return|put back|remettre", BANG_VERB_RETURN);
    return take(words, &best) ? (bang_verb)best.value : asked;
}

static bool read_plain_move(const bang_game *game, const char *words, bang_move *move)
{
    search best = search_in(words);
    try_keywords(&best, "end|end turn|end the turn|done|fin|finir|finir le tour", BANG_VERB_END);
    try_keywords(&best, "pass|take the hit|passer|encaisser", BANG_VERB_PASS);
    try_keywords(&best, "heal|soigner|se soigner", BANG_VERB_HEAL);
    try_keywords(&best, "deck|draw|draw pile|pioche|piocher", BANG_VERB_DRAW_DECK);
    if (verb_asked(game) == BANG_VERB_DRAW_DISCARD)
        try_keywords(&best, "discard|discard pile|defausse", BANG_VERB_DRAW_DISCARD);
    if (!is_found(&best) || *best.rest != '\0')
        return false;
    *move = (bang_move){.verb = (bang_verb)best.value, .target = GAMES_NOBODY};
    return true;
}

static bool read_seat(const bang_game *game, const char **words, int *seat)
{
    search best = search_in(*words);
    try_players(&best, game, 0);
    if (best.score == 0) {
        try_keywords(&best, "me|my|myself|moi", bang_game_to_move(game));
        for (int each = 0; each < bang_game_players(game); each++) {
            try_name(&best, bang_character_title(bang_game_character(game, each), "en"), each);
            if (bang_game_role(game, GAMES_NOBODY, each) == BANG_SHERIFF)
                try_keywords(&best, "sheriff|sherif", each);
        }
    }
    *seat = best.value;
    return take(words, &best);
}

/* A kind, then perhaps a rank and suit. For a card that is not in the list it makes one up, so that
 * the library gives the reason. A kind that fits two entries of the menu is not enough. */
static bool read_card(const bang_game *game, const char **words, const bang_card *cards,
                      size_t count, bang_card *card)
{
    search best = search_in(*words);
    try_kinds(&best, 0);
    if (!take(words, &best))
        return false;
    *card = (bang_card){(bang_kind)best.value, 2, BANG_CLUBS};
    int length = (int)strcspn(*words, " ");
    if (bang_card_parse(phrase_of("%s:%.*s", bang_kind_name(card->kind), length, *words).text,
                        card) == GAMES_OK) {
        *words += length + ((*words)[length] == ' ');
        return true;
    }
    for (size_t i = count; i-- > 0;)
        if (cards[i].kind == card->kind)
            *card = cards[i];
    for (size_t i = 0; i < count; i++)
        if (cards[i].kind == card->kind && !is_same_card(game, cards[i], *card))
            return false;
    return true;
}

static bool read_first(const bang_game *game, const char **words, choice *so_far)
{
    int seat = bang_game_to_move(game);
    bang_move *move = &so_far->move;
    *move = (bang_move){.verb = read_verb(game, words), .target = GAMES_NOBODY};
    so_far->stage = CHOSE_ALL;
    if (move->verb == BANG_VERB_DRAW_HAND)
        return read_seat(game, words, &move->target);

    bang_card cards[BANG_MAX_CARDS];
    size_t count = 0;
    if (move->verb == BANG_VERB_DRAW_DISCARD) {
        bang_card named;
        count = bang_game_discard_pile(game, cards, BANG_MAX_CARDS);
        return count > 0 && read_card(game, words, NULL, 0, &named) &&
               named.kind == cards[count - 1].kind;
    }
    if (move->verb == BANG_VERB_PICK || move->verb == BANG_VERB_RETURN)
        count = bang_game_offered(game, seat, cards, BANG_MAX_CARDS);
    else
        count = bang_game_hand(game, seat, seat, cards, BANG_MAX_CARDS);
    if (move->verb == BANG_VERB_PLAY)
        so_far->stage = CHOSE_CARD;
    return read_card(game, words, cards, count, &move->card);
}

static bool read_target(const bang_game *game, const char **words, choice *so_far)
{
    const char *after_link = *words;
    so_far->stage = CHOSE_TARGET;
    if (take_keyword(&after_link, "at|on|on the|sur|sur le|contre") &&
        read_seat(game, &after_link, &so_far->move.target)) {
        *words = after_link;
        return true;
    }
    return read_seat(game, words, &so_far->move.target);
}

static bool read_loot(const bang_game *game, const char **words, choice *so_far)
{
    bang_move *move = &so_far->move;
    so_far->stage = CHOSE_ALL;
    move->target_card = (bang_card){0};
    take_keyword(words, "s"); /* What is left of "'s". */
    move->verb = take_keyword(words, "hand|main") ? BANG_VERB_PLAY_AT_HAND : BANG_VERB_PLAY_AT_CARD;
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_in_play(game, move->target, cards, BANG_MAX_CARDS);
    return move->verb == BANG_VERB_PLAY_AT_HAND ||
           read_card(game, words, cards, count, &move->target_card);
}

static bool read_from(const bang_game *game, const char *words, choice *so_far)
{
    choice next = *so_far;
    bool read = *words != '\0';
    if (read && next.stage == CHOSE_NOTHING)
        read = read_first(game, &words, &next);
    if (read && *words != '\0' && next.stage == CHOSE_CARD)
        read = read_target(game, &words, &next);
    if (read && *words != '\0' && next.stage == CHOSE_TARGET)
        read = read_loot(game, &words, &next);
    if (!read || *words != '\0')
        return false;
    *so_far = next;
    return true;
}

bool read_names(const bang_game *game, const char *line, choice *so_far)
{
    folded words = fold(line);
    if (read_from(game, words.text, so_far))
        return true;
    choice fresh = {CHOSE_ALL, {0}};
    if (!read_plain_move(game, words.text, &fresh.move)) {
        fresh.stage = CHOSE_NOTHING;
        if (!read_from(game, words.text, &fresh))
            return false;
    }
    *so_far = fresh;
    return true;
}
