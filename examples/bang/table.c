/* The table, and the result. */
#include "bang_console.h"
#include "words.h"

#include "console/language.h"
#include "console/screen.h"

#include <string.h>

enum { NAME, CHARACTER, ROLE, LIFE, HAND, DISTANCE, COLUMNS, IN_PLAY = COLUMNS };
enum { MARK_WIDTH = 2, DETAIL_INDENT = 6 };

static const char *heading(int column)
{
    const char *const headings[] = {TR("Player", "Joueur"), TR("Character", "Personnage"),
                                    TR("Role", "Rôle"),     TR("Life", "Vie"),
                                    TR("Hand", "Main"),     "Dist.",
                                    TR("In play", "En jeu")};
    return headings[column];
}

static phrase cell(const bang_game *game, int viewer, int seat, int column)
{
    bang_role role = bang_game_role(game, viewer, seat);
    int life = bang_game_life(game, seat);
    if (column == NAME)
        return short_name(game, seat);
    if (column == CHARACTER)
        return phrase_of("%s", bang_character_title(bang_game_character(game, seat), language()));
    if (column == ROLE)
        return phrase_of("%s%s%s", ink(role == BANG_SHERIFF ? YELLOW : PLAIN),
                         role != BANG_NO_ROLE ? bang_role_title(role, language()) : "?",
                         ink(PLAIN));
    if (!bang_game_is_alive(game, seat))
        return phrase_of("%s", column == LIFE ? TR("dead", "mort") : "");
    if (column == LIFE)
        return phrase_of("%s%d/%d%s", ink(life <= 1 ? RED : GREEN), life,
                         bang_game_max_life(game, seat), ink(PLAIN));
    if (column == HAND)
        return phrase_of("%zu", bang_game_hand_count(game, seat));
    if (seat == viewer)
        return phrase_of("%s%s%s", ink(BOLD), TR("you", "vous"), ink(PLAIN));
    /* A spectator sees the distances of the player whose turn it is. */
    int distance = bang_game_distance(game, viewer >= 0 ? viewer : bang_game_turn(game), seat);
    return distance > 0 ? phrase_of("%d", distance) : phrase_of("-");
}

static void append_padded(phrase *row, const char *text, int width)
{
    append(row, "%s%*s", text, width - width_of(text), "");
}

static phrase cards_in_play(const bang_game *game, int seat)
{
    bang_card cards[BANG_MAX_CARDS];
    size_t count = bang_game_in_play(game, seat, cards, BANG_MAX_CARDS);
    phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        append(&list, "%s%s", i > 0 ? ", " : "", kind_words(cards[i].kind).text);
        if (bang_kind_range(cards[i].kind) > 0)
            append(&list, " (%d)", bang_kind_range(cards[i].kind));
    }
    return list;
}

static void show_detail(const char *label, const char *text)
{
    if (*text != '\0')
        say_wrapped(DETAIL_INDENT, "%*s%s %s", DETAIL_INDENT, "", label, text);
}

static void show_row(phrase row)
{
    size_t length = strlen(row.text);
    while (length > 0 && row.text[length - 1] == ' ')
        row.text[--length] = '\0';
    say_unbroken(row.text);
    say("\n");
}

/* A column of no width has its cell on a line of its own. */
static void show_seat(const bang_game *game, int viewer, int seat, const int *widths)
{
    phrase row = phrase_of("%s ", seat == bang_game_turn(game) ? "*" : " ");
    phrase moved = {""};
    for (int column = 0; column < COLUMNS; column++) {
        phrase text = cell(game, viewer, seat, column);
        if (widths[column] > 0)
            append_padded(&row, text.text, widths[column]);
        else
            append(&moved, "%s%s", *moved.text != '\0' ? ", " : "", text.text);
    }
    phrase in_play = cards_in_play(game, seat);
    bool fits = *moved.text == '\0' && width_of(row.text) + width_of(in_play.text) < screen_width();
    append(&row, "%s", fits ? in_play.text : "");
    show_row(row);
    if (*moved.text != '\0')
        say_wrapped(DETAIL_INDENT, "%*s%s", DETAIL_INDENT, "", moved.text);
    show_detail(TR("in play:", "en jeu :"), fits ? "" : in_play.text);
    if (bang_game_is_open(game) && seat != viewer)
        show_detail(TR("hand:", "main :"), known_hand(game, viewer, seat).text);
}

static void show_piles(const bang_game *game)
{
    bang_card discards[BANG_MAX_CARDS];
    size_t count = bang_game_discard_pile(game, discards, BANG_MAX_CARDS);
    say(TR("  Draw pile: %zu. Discard pile: %zu", "  Pioche : %zu. Défausse : %zu"),
        bang_game_draw_count(game), count);
    if (count > 0)
        say(TR(", with %s on top", ", avec %s dessus"), card_list(&discards[count - 1], 1).text);
    say_line(".");
}

/* On a narrow terminal the character, and then the role, leave the row. */
static void measure_columns(const bang_game *game, int viewer, int widths[COLUMNS])
{
    int total = MARK_WIDTH;
    for (int column = 0; column < COLUMNS; column++) {
        int widest = width_of(heading(column));
        for (int seat = 0; seat < bang_game_players(game); seat++) {
            int width = width_of(cell(game, viewer, seat, column).text);
            widest = width > widest ? width : widest;
        }
        widths[column] = widest + (column < LIFE ? 2 : 1);
        total += widths[column];
    }
    total += width_of(heading(IN_PLAY));
    if (!on_terminal() || total <= screen_width())
        return;
    if (total - width_of(heading(IN_PLAY)) - widths[CHARACTER] > screen_width())
        widths[ROLE] = 0;
    widths[CHARACTER] = 0;
}

void show_table(const bang_game *game, int viewer)
{
    int widths[COLUMNS];
    measure_columns(game, viewer, widths);
    phrase headings = {""};
    for (int column = 0; column < COLUMNS; column++)
        if (widths[column] > 0)
            append_padded(&headings, heading(column), widths[column]);
    show_row(phrase_of("\n  %s%s%s%s", ink(DIM), headings.text,
                       widths[CHARACTER] > 0 ? heading(IN_PLAY) : "", ink(PLAIN)));
    for (int seat = 0; seat < bang_game_players(game); seat++)
        show_seat(game, viewer, seat, widths);
    show_piles(game);
    if (viewer < 0)
        return;
    phrase hand = known_hand(game, viewer, viewer);
    say_wrapped(4, TR("  Your range: %d. Your hand: %s.", "  Votre portée : %d. Votre main : %s."),
                bang_game_range(game, viewer),
                *hand.text != '\0' ? hand.text : TR("empty", "vide"));
}

void show_result(const bang_game *game, int you)
{
    show_table(game, GAMES_NOBODY);
    int winners[BANG_MAX_PLAYERS];
    size_t count = bang_game_winners(game, winners, BANG_MAX_PLAYERS);
    bool you_won = false;
    phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        bang_role role = bang_game_role(game, GAMES_NOBODY, winners[i]);
        append(&list, "%s%s (%s)", i > 0 ? ", " : "", player_name(game, winners[i]).text,
               bang_role_title(role, language()));
        you_won |= winners[i] == you;
    }
    say("\n");
    say_wrapped(2, TR("Game over. Won by: %s.", "Partie terminée. Victoire de : %s."),
                count > 0 ? list.text : TR("nobody", "personne"));
    if (you != GAMES_NOBODY)
        say("%s%s%s\n", ink(you_won ? GREEN : RED),
            you_won ? TR("You win!", "Vous avez gagné !") : TR("You lose.", "Vous avez perdu."),
            ink(PLAIN));
}
