/* The table, with a row for each seat. It is shown again only once it has changed. */
#include "bang_console.h"

#include "shared/system/seed.h"

enum { NAME, CHARACTER, ROLE, LIFE, HAND, DISTANCE, IN_PLAY, COLUMNS };
enum { HEADINGS = -1, MARK_WIDTH = 2, DETAIL_INDENT = 6, NAME_WIDTH = 16 };

static phrase kind_in_colour(bang_kind kind)
{
    colour tint = bang_kind_is_blue(kind) ? CYAN : bang_kind_is_green(kind) ? GREEN : YELLOW;
    return phrase_of("%s%s%s", ink(tint), bang_kind_title(kind, language()), ink(PLAIN));
}

/* A run of one kind is named once. */
static phrase card_list(const bang_card *cards, size_t count)
{
    phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || cards[i].kind != cards[i - 1].kind)
            append(&list, "%s%s", i > 0 ? ", " : "", kind_in_colour(cards[i].kind).text);
        char title[128];
        bang_card_title(cards[i], language(), title, sizeof title);
        append(&list, "%s", strrchr(title, ' '));
    }
    return list;
}

/* Kinds alone, but a weapon has its range, and a green card says if it is not ready. */
static phrase cards_in_play(const bang_game *game, int seat)
{
    bang_card cards[BANG_MAX_CARDS], fresh[BANG_MAX_CARDS];
    size_t count = bang_game_in_play(game, seat, cards, BANG_MAX_CARDS);
    size_t fresh_count = bang_game_fresh(game, seat, fresh, BANG_MAX_CARDS);
    phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        bang_kind kind = cards[i].kind;
        append(&list, "%s%s", i > 0 ? ", " : "", kind_in_colour(kind).text);
        if (bang_kind_range(kind) > 0)
            append(&list, " (%d)", bang_kind_range(kind));
        for (size_t each = 0; each < fresh_count; each++)
            if (fresh[each].kind == kind)
                append(&list, TR(" (not ready)", " (en attente)"));
    }
    return list;
}

static const char *copied_title(const bang_game *game, int seat)
{
    bang_character copied = bang_game_copies(game, seat);
    return copied != BANG_NO_CHARACTER ? bang_character_title(copied, language()) : "";
}

phrase known_hand(const bang_game *game, int viewer, int seat)
{
    bang_card cards[BANG_MAX_CARDS];
    return card_list(cards, bang_game_hand(game, viewer, seat, cards, BANG_MAX_CARDS));
}

/* A name that is cut ends in its seat, to stay unlike others. */
static phrase short_name(const session *game, int seat)
{
    phrase name = player_name(game, seat);
    if (width_of(name.text) <= NAME_WIDTH)
        return name;
    size_t end = strlen(name.text);
    while ((name.text[end] & 0xc0) == 0x80 || text_width(name.text, end) > NAME_WIDTH - 2)
        end--;
    return phrase_of("%.*s…%d", (int)end, name.text, seat + 1);
}

static phrase cell(const session *game, int viewer, int seat, int column)
{
    const char *const headings[] = {TR("Player", "Joueur"), TR("Character", "Personnage"),
                                    TR("Role", "Rôle"),     TR("Life", "Vie"),
                                    TR("Hand", "Main"),     "Dist.",
                                    TR("In play", "En jeu")};
    const bang_game *table = game_of(game);
    bang_role role = bang_game_role(table, viewer, seat);
    int life = bang_game_life(table, seat);
    if (seat == HEADINGS)
        return phrase_of("%s%s%s", ink(DIM), headings[column], ink(PLAIN));
    if (column == NAME)
        return short_name(game, seat);
    if (column == CHARACTER)
        return phrase_of("%s", bang_character_title(bang_game_character(table, seat), language()));
    if (column == ROLE)
        return phrase_of("%s%s%s", ink(role == BANG_SHERIFF ? YELLOW : PLAIN),
                         role != BANG_NO_ROLE ? bang_role_title(role, language()) : "?",
                         ink(PLAIN));
    if (column == IN_PLAY)
        return cards_in_play(table, seat);
    if (!bang_game_is_alive(table, seat))
        return phrase_of("%s", column == LIFE ? TR("dead", "mort") : "");
    if (column == LIFE)
        return phrase_of("%s%d/%d%s", ink(life <= 1 ? RED : GREEN), life,
                         bang_game_max_life(table, seat), ink(PLAIN));
    if (column == HAND)
        return phrase_of("%zu", bang_game_hand_count(table, seat));
    if (seat == viewer)
        return phrase_of("%s%s%s", ink(BOLD), TR("you", "vous"), ink(PLAIN));
    /* A spectator sees the distances of the player whose turn it is. */
    int distance = bang_game_distance(table, viewer >= 0 ? viewer : bang_game_turn(table), seat);
    return distance > 0 ? phrase_of("%d", distance) : phrase_of("-");
}

static void show_detail(const char *label, const char *text)
{
    if (*text != '\0')
        say_wrapped(DETAIL_INDENT, "%*s%s%s", DETAIL_INDENT, "", label, text);
}

/* A column of no width has its cell on a line of its own. */
static void show_row(const session *game, int viewer, int seat, const int *widths)
{
    phrase row = phrase_of("%s ", seat == bang_game_turn(game_of(game)) ? "*" : " ");
    phrase moved = {""}, in_play = cell(game, viewer, seat, IN_PLAY);
    for (int column = 0; column < IN_PLAY; column++) {
        phrase text = cell(game, viewer, seat, column);
        if (widths[column] > 0)
            append(&row, "%s%*s", text.text, widths[column] - width_of(text.text), "");
        else
            append(&moved, "%s%s", *moved.text != '\0' ? ", " : "", text.text);
    }
    bool fits = *moved.text == '\0' && width_of(row.text) + width_of(in_play.text) < screen_width();
    append(&row, "%s", fits ? in_play.text : "");
    size_t length = strlen(row.text);
    while (row.text[length - 1] == ' ')
        length--;
    say_unbroken(phrase_of("%.*s\n", (int)length, row.text).text);
    if (seat == HEADINGS)
        return;
    show_detail("", moved.text);
    show_detail(TR("copies: ", "copie : "), copied_title(game_of(game), seat));
    show_detail(TR("in play: ", "en jeu : "), fits ? "" : in_play.text);
    if (bang_game_is_open(game_of(game)) && seat != viewer)
        show_detail(TR("hand: ", "main : "), known_hand(game_of(game), viewer, seat).text);
}

/* On a narrow terminal the character, and then the role, leave the row. `given` may be NULL. */
static void show_seats(const session *game, int viewer, const advice *given)
{
    int widths[COLUMNS] = {0}, total = MARK_WIDTH, players = games_state_players(game->state);
    for (int column = 0; column < IN_PLAY; column++) {
        for (int seat = HEADINGS; seat < players; seat++) {
            int width = width_of(cell(game, viewer, seat, column).text) + (column < LIFE ? 2 : 1);
            widths[column] = width > widths[column] ? width : widths[column];
        }
        total += widths[column];
    }
    if (on_terminal() && total - widths[CHARACTER] > screen_width())
        widths[ROLE] = 0;
    if (on_terminal() &&
        total + width_of(cell(game, viewer, HEADINGS, IN_PLAY).text) > screen_width())
        widths[CHARACTER] = 0;
    for (int seat = HEADINGS; seat < players; seat++) {
        show_row(game, viewer, seat, widths);
        if (given != NULL && seat != HEADINGS)
            show_detail("", role_odds(given, seat).text);
    }
}

void show_seats_with_odds(const session *game, const advice *given)
{
    if (!has_role_odds(given))
        return;
    say("\n");
    show_seats(game, games_state_to_move(game->state), given);
}

static void show_piles(const bang_game *table)
{
    bang_card discards[BANG_MAX_CARDS];
    size_t count = bang_game_discard_pile(table, discards, BANG_MAX_CARDS);
    say(TR("  Draw pile: %zu. Discard pile: %zu", "  Pioche : %zu. Défausse : %zu"),
        bang_game_draw_count(table), count);
    if (count > 0)
        say(TR(", with %s on top", ", avec %s dessus"), card_list(&discards[count - 1], 1).text);
    say_line(".");
}

/* A hash of the rows, but for the viewer's own hand, which each decision shows anyway. */
static uint64_t fingerprint(const session *game, int viewer)
{
    uint64_t hash = (uint64_t)bang_game_turn(game_of(game));
    for (int seat = 0; seat < games_state_players(game->state); seat++) {
        phrase row = phrase_of("%s", copied_title(game_of(game), seat));
        for (int column = 0; column < COLUMNS; column++)
            if (column != HAND || seat != viewer)
                append(&row, "%s|", cell(game, viewer, seat, column).text);
        if (seat != viewer && bang_game_is_open(game_of(game)))
            append(&row, "%s", known_hand(game_of(game), viewer, seat).text);
        for (const char *each = row.text; *each != '\0'; each++)
            hash = derived_seed(hash, (unsigned char)*each);
    }
    return hash;
}

void show_table(const session *game, int viewer)
{
    static uint64_t shown;
    uint64_t now = fingerprint(game, viewer);
    say("\n");
    if (game->redraw || now != shown) {
        show_seats(game, viewer, NULL);
        show_piles(game_of(game));
    }
    shown = now;
    phrase hand = known_hand(game_of(game), viewer, viewer);
    if (viewer >= 0)
        say_wrapped(4,
                    TR("  Your range: %d. Your hand: %s.", "  Votre portée : %d. Votre main : %s."),
                    bang_game_range(game_of(game), viewer),
                    *hand.text != '\0' ? hand.text : TR("empty", "vide"));
}
