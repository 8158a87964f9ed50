/* Battleship in words. */
#include "games/battleship/ops.h"

#include "games/battleship/formats/json.h"
#include "games/battleship/formats/names.h"
#include "games/battleship/formats/text.h"
#include "games/battleship/rules.h"
#include "narration/teller.h"

enum { MAX_LENGTHS_LISTED = 8 };

/* Room for a name whose every byte is escaped. */
typedef struct short_text {
    char text[6 * GAMES_MAX_NAME + 1];
} short_text;

static const bs_game *game_of(const games_teller *teller)
{
    return (const bs_game *)teller->state;
}

/* The standard ships have English names in every state, and the phrasebooks translate those. */
static void write_ship(const bs_game *game, int ship, const games_phrasebook *book,
                       games_writer *out)
{
    const char *name = game->grids[0].names[ship];
    const char *standard = games_phrase_text(book, KEY("battleship.ship.%s", name));
    if (name[0] == '\0')
        SAY(out, book, "battleship.unnamed_ship", NUMBER("length", game->lengths[ship]));
    else
        games_write_safe(out, standard != NULL ? standard : name);
}

size_t bs_game_ship_title(const bs_game *game, int index, const char *lang, char *buffer,
                          size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_phrasebook book = games_book_with(games_book_for(lang), bs_rules.name, bs_rules.words);
    if (index >= 0 && index < bs_game_ship_count(game))
        write_ship(game, index, &book, &out);
    return out.length;
}

/* "" for no ship. */
static short_text ship_words(const games_teller *teller, int ship)
{
    short_text title;
    bs_game_ship_title(game_of(teller), ship, teller->book->code, title.text, sizeof title.text);
    return title;
}

static short_text cell_words(bs_coord cell)
{
    short_text name;
    bs_coord_name(cell, name.text, sizeof name.text);
    return name;
}

static games_slot direction(const games_teller *teller, bs_orientation orientation)
{
    const char *key = orientation == BS_DOWN ? "battleship.down" : "battleship.across";
    return WORDS("direction", games_words(teller->book, key));
}

static void write_fleet_rule(const games_teller *teller, games_writer *out)
{
    const bs_game *game = game_of(teller);
    short_text lengths;
    games_writer list = games_writer_on(lengths.text, sizeof lengths.text);
    int cells = 0;
    for (size_t ship = 0; ship < game->ship_count; ship++) {
        games_say_separator(&list, teller->book, ship, game->ship_count);
        games_write_format(&list, "%d", game->lengths[ship]);
        cells += game->lengths[ship];
    }
    SAY_LINE(out, teller->book,
             game->ship_count <= MAX_LENGTHS_LISTED ? "battleship.rules.fleet"
                                                    : "battleship.rules.large_fleet",
             NUMBER("count", game->ship_count), WORDS("lengths", lengths.text),
             NUMBER("cells", cells));
}

static void rules(const games_teller *teller, games_writer *out)
{
    const bs_game *game = game_of(teller);
    bool solo = game->base.players == 1;
    SAY_LINE(out, teller->book, solo ? "battleship.rules.solo" : "battleship.rules.match",
             NUMBER("width", bs_game_width(game)), NUMBER("height", bs_game_height(game)));
    write_fleet_rule(teller, out);
    SAY_LINE(out, teller->book,
             game->grids[0].apart ? "battleship.rules.apart" : "battleship.rules.touching");
    SAY_LINE(out, teller->book, solo ? "battleship.rules.solo_shots" : "battleship.rules.turns");
    SAY_LINE(out, teller->book, "battleship.rules.answers");
    if (game->again && !solo)
        SAY_LINE(out, teller->book, "battleship.rules.again");
    SAY_LINE(out, teller->book,
             game->repeats ? "battleship.rules.repeats" : "battleship.rules.no_repeats");
    SAY_LINE(out, teller->book, solo ? "battleship.rules.solo_goal" : "battleship.rules.goal");
}

static void overview(const games_teller *teller, games_writer *out)
{
    const bs_game *game = game_of(teller);
    for (int seat = 0; seat < game->base.players; seat++) {
        const bs_grid *grid = &game->grids[seat];
        if (game->base.players == 2)
            SAY_LINE(out, teller->book, "battleship.fleet_of", games_person(teller, "who", seat));
        bs_write_grid(grid, bs_sees_fleet(game, teller->viewer, seat), out);
        for (int ship = 0; ship < game->ship_count; ship++) {
            int shot = bs_grid_sunk_by(grid, ship);
            if (shot != BS_AFLOAT)
                SAY_LINE(out, teller->book, "battleship.sunk_at",
                         WORDS("cell", cell_words(bs_coord_of(grid->order[shot])).text),
                         NAME("ship", ship_words(teller, ship).text));
        }
    }
}

static int ships_afloat(const bs_game *game, int seat)
{
    int afloat = 0;
    for (int ship = 0; ship < game->ship_count; ship++)
        afloat += bs_grid_sunk_by(&game->grids[seat], ship) == BS_AFLOAT;
    return afloat;
}

static void prompt(const games_teller *teller, games_writer *out)
{
    const bs_game *game = game_of(teller);
    int seat = bs_game_to_move(game);
    games_slot who = games_person(teller, "who", seat);
    int ship = bs_game_next_ship(game);
    if (ship == BS_NO_SHIP) {
        SAY(out, teller->book, "battleship.ask.shoot", who,
            NUMBER("count", ships_afloat(game, bs_target_of(game, seat))));
        return;
    }
    /* That the next ship has no room says something of where the others lie. */
    bool is_stuck = seat == teller->viewer && bs_check(&game->base, BS_ACTION_CLEAR) == GAMES_OK;
    bool is_named = game->grids[seat].names[ship][0] != '\0';
    SAY(out, teller->book,
        is_stuck   ? "battleship.ask.clear"
        : is_named ? "battleship.ask.place_named"
                   : "battleship.ask.place",
        who, NAME("ship", ship_words(teller, ship).text), NUMBER("length", game->lengths[ship]));
}

static void label(const games_teller *teller, games_action action, games_writer *out)
{
    const bs_game *game = game_of(teller);
    bs_move move;
    if (bs_move_from_action(action, &move) != GAMES_OK)
        return;
    const char *key = move.verb == BS_CLEAR   ? "battleship.label.clear"
                      : move.verb == BS_SHOOT ? "battleship.label.shoot"
                      : bs_is_placing(game)   ? "battleship.label.place"
                                              : "battleship.label.place_any";
    if (move.verb == BS_SHOOT && !bs_game_is_over(game)) {
        bs_mark mark =
            bs_game_cell(game, GAMES_NOBODY, bs_target_of(game, teller->viewer), move.cell);
        key = mark == BS_MARK_UNKNOWN ? key : "battleship.label.shoot_again";
    }
    SAY(out, teller->book, key, WORDS("cell", cell_words(move.cell).text),
        NAME("ship", ship_words(teller, bs_game_next_ship(game)).text),
        direction(teller, move.orientation));
}

static void verdict(const games_teller *teller, games_writer *out)
{
    const bs_game *game = game_of(teller);
    int winner = bs_game_winner(game);
    SAY_NEXT(out, teller->book,
             game->base.players == 1 ? "battleship.verdict.solo" : "battleship.verdict.match",
             games_person(teller, "who", winner), NUMBER("count", game->shots[winner]));
}

/* NULL for a shot, which is told with its answer. */
static const char *story_key(const bs_game *game, const games_event *event, bs_move move)
{
    switch (event->type) {
    case BS_EVENT_MOVE:
        if (move.verb == BS_PLACE)
            return event->value == GAMES_HIDDEN ? "battleship.story.place_hidden"
                                                : "battleship.story.place";
        return move.verb == BS_CLEAR ? "battleship.story.clear" : NULL;
    case BS_EVENT_MISS:
        return bs_game_cell(game, GAMES_NOBODY, bs_target_of(game, event->seat), move.cell) ==
                       BS_MARK_HIT
                   ? "battleship.story.hit_before"
                   : "battleship.story.miss";
    case BS_EVENT_HIT:
        return "battleship.story.hit";
    case BS_EVENT_SUNK:
        return "battleship.story.sunk";
    default:
        return "battleship.story.win";
    }
}

static bool earns_another_shot(const bs_game *game, const games_event *event)
{
    if (!game->again || game->base.players == 1 ||
        (event->type != BS_EVENT_HIT && event->type != BS_EVENT_SUNK))
        return false;
    const bs_grid *target = &game->grids[bs_target_of(game, event->seat)];
    return target->life > 0 || target->order[target->shot_count - 1] != event->value;
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    games_event event;
    if (!games_story_event(teller, story, 0, &event))
        return;
    bs_move move = bs_event_move(&event);
    const char *key = story_key(game_of(teller), &event, move);
    if (key != NULL)
        SAY(out, teller->book, key, games_person(teller, "who", event.seat),
            WORDS("cell", cell_words(move.cell).text),
            NAME("ship", ship_words(teller, event.detail).text),
            direction(teller, move.orientation));
    if (earns_another_shot(game_of(teller), &event))
        SAY_NEXT(out, teller->book, "battleship.story.again",
                 games_person(teller, "who", event.seat));
}

const games_narrator bs_narrator = {.rules = rules,
                                    .overview = overview,
                                    .prompt = prompt,
                                    .label = label,
                                    .verdict = verdict,
                                    .sentence = sentence};
