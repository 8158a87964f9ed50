/* `help`, and `help` about a card, a character, a role or a player. */
#include "match.h"

/* A topic is one of these, plus a kind, a character, a role or a seat. */
enum { KINDS = 0, CHARACTERS = 100, ROLES = 200, SEATS = 300, EVERY = 99 };

static void explain(const char *title, const char *text)
{
    say_wrapped(2, TR("%s%s%s: %s", "%s%s%s : %s"), ink(BOLD), title, ink(PLAIN), text);
}

static bool explain_topic(const bang_game *game, int topic)
{
    const char *lang = language();
    bang_kind kind = (bang_kind)(topic - KINDS);
    bang_character character = (bang_character)(topic - CHARACTERS);
    bang_role role = (bang_role)(topic - ROLES);
    if (topic >= ROLES && bang_role_name(role) != NULL)
        explain(bang_role_title(role, lang), bang_game_role_help(game, role, lang));
    else if (topic >= CHARACTERS && bang_game_has_character(game, character))
        explain(bang_character_title(character, lang), bang_character_help(character, lang));
    else if (bang_game_has_kind(game, kind))
        explain(bang_kind_title(kind, lang), bang_kind_help(kind, lang));
    else
        return false;
    return true;
}

void explain_seat(const bang_game *game, int viewer, int seat)
{
    bang_role role = bang_game_role(game, viewer, seat);
    if (role != BANG_NO_ROLE)
        explain_topic(game, ROLES + (int)role);
    explain_topic(game, CHARACTERS + (int)bang_game_character(game, seat));
    if (bang_game_copies(game, seat) != BANG_NO_CHARACTER)
        explain_topic(game, CHARACTERS + (int)bang_game_copies(game, seat));
}

static search find_topic(const session *game, const char *words)
{
    search best = search_in(words);
    try_kinds(&best, game, KINDS);
    for (bang_character each = BANG_BART_CASSIDY; bang_game_has_character(game_of(game), each);
         each++) {
        try_name(&best, bang_character_name(each), CHARACTERS + (int)each);
        try_name(&best, bang_character_title(each, language()), CHARACTERS + (int)each);
    }
    for (bang_role each = BANG_SHERIFF; bang_role_name(each) != NULL; each++) {
        try_name(&best, bang_role_name(each), ROLES + (int)each);
        try_name(&best, bang_role_title(each, "fr"), ROLES + (int)each);
    }
    try_keywords(&best, "card|cards|carte|cartes", KINDS + EVERY);
    try_keywords(&best, "character|characters|personnage|personnages", CHARACTERS + EVERY);
    try_keywords(&best, "role|roles", ROLES + EVERY);
    /* A player who is named after a card does not hide it. */
    search player = search_in(words);
    try_players(&player, game, SEATS);
    return player.score > best.score ? player : best;
}

static void explain_prompt(const bang_game *game)
{
    say_wrapped(0, "%s",
                TR("Type a choice's number, or names: beer, bang bob, panic bob hand, end. In the "
                   "table, * marks whose turn it is, Dist. is how far you see each player, and a "
                   "weapon's range is in brackets.",
                   "Tapez le numéro d'un choix, ou des noms : bière, bang bob, fin. Dans le "
                   "tableau, * indique à qui est le tour, Dist. la distance à laquelle vous voyez "
                   "chacun, et la portée d'une arme est entre parenthèses."));
    if (bang_game_has_dodge_city(game))
        say_wrapped(0, "%s",
                    TR("A green card's name lays it down from your hand, or uses it once it is in "
                       "play: knife bob. Type ability to use your character's.",
                       "Le nom d'une carte verte la pose, ou l'utilise une fois en jeu : couteau "
                       "bob. Tapez capacité pour utiliser celle de votre personnage."));
    say_columns(COMMAND_COLUMN, TR("help NAME", "aide NOM"),
                TR("explain a card, a character, a role or a player",
                   "expliquer une carte, un personnage, un rôle ou un joueur"));
    say_columns(COMMAND_COLUMN, TR("help cards", "aide cartes"),
                TR("explain them all; also help characters, help roles",
                   "les expliquer toutes ; aussi aide personnages, aide rôles"));
}

void give_help(const session *game, const char *topic)
{
    const bang_game *table = game_of(game);
    /* Between two people anybody may be looking. */
    int viewer = game->changing_hands ? GAMES_NOBODY : bang_game_to_move(table);
    folded words = fold(topic);
    search best = find_topic(game, words.text);
    if (*topic == '\0') {
        explain_prompt(table);
    } else if (!is_found(&best)) {
        say_wrapped(0, "%s",
                    TR("No single card, character, role or player has that name. Try help cards, "
                       "help characters or help roles.",
                       "Ce nom ne désigne pas une carte, un personnage, un rôle ou un joueur. "
                       "Essayez aide cartes, aide personnages ou aide rôles."));
    } else if (best.value >= SEATS) {
        explain_seat(table, viewer, best.value - SEATS);
        phrase known = known_hand(table, viewer, best.value - SEATS);
        if (*known.text != '\0')
            explain(TR("Known to hold", "Cartes connues"), known.text);
    } else if (best.value % CHARACTERS == EVERY) {
        int each = best.value - EVERY + 1;
        each += each == ROLES + BANG_SHERIFF && bang_game_role_count(table, BANG_SHERIFF) == 0;
        while (explain_topic(table, each))
            each++;
    } else {
        explain_topic(table, best.value);
    }
}
