/* A choice made by names: "beer", "bang bob", "cat balou on bob's barrel". */
#include "draft.h"
#include "match.h"

games_action read_move(const session *game, const char *line)
{
    /* A move's name, then other words for it. */
    static const char *const moves[] = {"end|end turn|end the turn|done|fin|finir|finir le tour",
                                        "pass|take the hit|passer|encaisser",
                                        "heal|soigner|se soigner",
                                        "draw deck|deck|draw|draw pile|pioche|piocher",
                                        "draw discard|discard|discard pile|defausse",
                                        NULL};
    if (is_one_of(line, ABILITY_WORDS)) /* Which move that is depends on the character. */
        return GAMES_NO_ACTION;
    int known = find_spelling(line, moves);
    phrase name = known >= 0 ? usual_spelling(moves[known]) : phrase_of("%s", line);
    games_action action = GAMES_NO_ACTION;
    games_action_parse(game->state, name.text, &action);
    return action;
}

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

static bool take_seat(const session *game, const char **words, int *seat)
{
    const bang_game *table = game_of(game);
    search best = search_in(*words);
    try_players(&best, game, 0);
    if (best.score == 0) {
        try_keywords(&best, "me|my|my own|myself|yourself|your own|moi|vous meme",
                     bang_game_to_move(table));
        for (int each = 0; each < bang_game_players(table); each++) {
            try_name(&best, bang_character_title(bang_game_character(table, each), "en"), each);
            if (bang_game_role(table, GAMES_NOBODY, each) == BANG_SHERIFF)
                try_keywords(&best, "sheriff|sherif", each);
        }
    }
    *seat = is_found(&best) ? best.value : *seat;
    return take(words, &best);
}

/* A kind, then perhaps a rank and a suit, as a record or the screen shows them. */
static void take_card(const session *game, const char **words, bang_card *card)
{
    search best = search_in(*words);
    try_kinds(&best, game, 0);
    if (!take(words, &best))
        return;
    *card = (bang_card){.kind = (bang_kind)best.value};
    for (int face = 2 * 4; face < 15 * 4 && card->rank == 0; face++) {
        bang_card guess = {card->kind, face / 4, (bang_suit)(face % 4)};
        char name[64], title[128];
        bang_card_name(guess, name, sizeof name);
        bang_card_title(guess, language(), title, sizeof title);
        if (take_keyword(words, phrase_of("%s|%s", strchr(name, ':'), strrchr(title, ' ')).text))
            *card = guess;
    }
}

/* A target, then what to take from it, as far as the words go. `implied` is the only target. */
static bool read_rest(const session *game, const char *words, int implied, draft *so_far)
{
    draft next = *so_far;
    const char *after_link = words;
    if (next.target == GAMES_NOBODY &&
        take_keyword(&after_link, "at|on|on the|sur|sur le|contre") &&
        take_seat(game, &after_link, &next.target))
        words = after_link;
    else if (next.target == GAMES_NOBODY && !take_seat(game, &words, &next.target))
        next.target = implied;
    if (next.target != GAMES_NOBODY) {
        take_keyword(&words, "s"); /* What is left of "'s". */
        next.from_hand = take_keyword(&words, "hand|main");
        if (!next.from_hand)
            take_card(game, &words, &next.target_card);
    }
    *so_far = *words == '\0' ? next : *so_far;
    return *words == '\0';
}

bool read_draft(const session *game, const char *line, draft *so_far)
{
    folded plain = fold(line);
    const char *words = plain.text;
    /* "-1" would fold to "1", and so name Player 1. */
    if (*words == '\0' || line[strspn(line, "0123456789+-., ")] == '\0')
        return false;
    /* Where no card is being played, a player's name comes before a card's. */
    bool awaits_target = so_far->card.kind != BANG_NO_CARD || *so_far->verb.text != '\0';
    bool has_cards = menu_for(game, &NO_DRAFT).entries[0].move.card.kind != BANG_NO_CARD;
    if ((awaits_target || !has_cards) &&
        read_rest(game, words, implied_target(game, so_far), so_far))
        return true;
    /* A verb that is typed counts, so that "discard beer" never plays the Beer. */
    draft fresh = NO_DRAFT;
    if (take_keyword(&words, known_verbs(game).text))
        fresh.verb = fold_until(plain.text, words);
    if (has_cards || !read_rest(game, words, implied_target(game, &NO_DRAFT), &fresh)) {
        take_card(game, &words, &fresh.card);
        if (!read_rest(game, words, GAMES_NOBODY, &fresh))
            return false;
    }
    *so_far = fresh;
    return fresh.card.kind != BANG_NO_CARD || fresh.target != GAMES_NOBODY ||
           is_one_of(fresh.verb.text, ABILITY_WORDS);
}
