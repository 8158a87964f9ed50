/* Starting a game from its spec and a record's set-up lines. */
#include "bang/setup.h"
#include "bang/text.h"

#include "core/error.h"
#include "core/lines.h"
#include "core/spec.h"

typedef enum keyword { NAME, SEAT, DECK, DRAW, DISCARD, TURN, KEYWORDS } keyword;
typedef enum seat_key { ROLE, CHARACTER, LIFE, HAND, IN_PLAY, SEAT_KEYS } seat_key;

static const char *const keywords[KEYWORDS] = {"name", "seat", "deck", "draw", "discard", "turn"};
static const char *const seat_keys[SEAT_KEYS] = {"role", "character", "life", "hand", "in_play"};

typedef struct reader {
    bang_setup *setup;
    games_span rest; /* Of the line. */
    int line;
    unsigned given[KEYWORDS]; /* For each keyword, the seats that have had their line. */
    games_error *error;
} reader;

/* The next word, which a comma or an equals sign ends too. */
static games_span take_token(games_span *rest)
{
    *rest = games_span_trim(*rest);
    games_span token = {rest->text, 0};
    for (; token.length < rest->length; token.length++) {
        char next = token.text[token.length];
        /* 0xc2 starts a no-break space, and no token. */
        if (next == ',' || next == '=' || next == ' ' || next == '\t' ||
            (next == '\xc2' && token.length > 0))
            break;
    }
    *rest = games_span_skip(*rest, token.length);
    return token;
}

static bool take_mark(games_span *rest, char mark)
{
    *rest = games_span_trim(*rest);
    bool found = rest->length > 0 && rest->text[0] == mark;
    *rest = games_span_skip(*rest, found);
    return found;
}

static games_status read_choice(reader *in, const char *what, const char *const *names,
                                size_t count, games_status status, int *index)
{
    return games_spec_choose(take_token(&in->rest), what, names, count, index, status, in->error);
}

static games_status read_card(reader *in, bang_face *face)
{
    games_span name = take_token(&in->rest);
    games_status status = bang_read_face(name, face);
    if (status == GAMES_ERR_UNKNOWN_NAME)
        return games_fail(in->error, status, "Unknown kind of card in '%.*s'", SPAN_SHOWN(name));
    if (status != GAMES_OK)
        return games_fail(in->error, status, "Expected a card such as bang:10D, found '%.*s'",
                          SPAN_SHOWN(name));
    return GAMES_OK;
}

static games_status read_list(reader *in, bang_list *list)
{
    list->count = 0;
    games_span ahead = in->rest;
    take_token(&ahead);
    if (games_span_trim(in->rest).length == 0 || take_mark(&ahead, '='))
        return GAMES_OK;
    do {
        if (list->count == BANG_MAX_CARDS)
            return games_fail(in->error, GAMES_ERR_TOO_LARGE, "A game has at most %d cards",
                              BANG_MAX_CARDS);
        TRY(read_card(in, &list->faces[list->count++]));
    } while (take_mark(&in->rest, ','));
    return GAMES_OK;
}

static games_status read_number(reader *in, const char *what, int *number)
{
    games_span text = take_token(&in->rest);
    uint64_t value;
    if (!games_span_number(text, INT32_MAX, &value))
        return games_fail(in->error, GAMES_ERR_SYNTAX, "Expected %s, found '%.*s'", what,
                          SPAN_SHOWN(text));
    *number = (int)value;
    return GAMES_OK;
}

static games_status read_seat_number(reader *in, int *seat)
{
    TRY(read_number(in, "a seat's number", seat));
    if (*seat >= in->setup->players)
        return games_fail(in->error, GAMES_ERR_NO_SUCH_SEAT,
                          "There is no seat %d: the seats are 0 to %d", *seat,
                          in->setup->players - 1);
    return GAMES_OK;
}

static games_status read_seat_value(reader *in, seat_key key, bang_seat_setup *seat)
{
    int index = 0;
    switch (key) {
    case ROLE:
        TRY(read_choice(in, "role", bang_role_names, BANG_ROLES, GAMES_ERR_UNKNOWN_NAME, &index));
        seat->role = (bang_role)index;
        return GAMES_OK;
    case CHARACTER:
        TRY(read_choice(in, "character", bang_character_names, BANG_CHARACTERS,
                        GAMES_ERR_UNKNOWN_NAME, &index));
        seat->character = (bang_character)index;
        return GAMES_OK;
    case LIFE:
        return read_number(in, "a number of life points", &seat->life);
    default:
        return read_list(in, key == HAND ? &seat->hand : &seat->in_play);
    }
}

static games_status read_seat(reader *in, bang_seat_setup *seat)
{
    unsigned given = 0;
    seat->line = in->line;
    while (games_span_trim(in->rest).length > 0) {
        int key = 0;
        TRY(read_choice(in, "field of a seat", seat_keys, SEAT_KEYS, GAMES_ERR_SYNTAX, &key));
        if (bang_set_has(given, key))
            return games_fail(in->error, GAMES_ERR_SYNTAX, "'%s' is given twice", seat_keys[key]);
        if (!take_mark(&in->rest, '='))
            return games_fail(in->error, GAMES_ERR_SYNTAX, "Expected '=' after '%s'",
                              seat_keys[key]);
        given |= BANG_BIT(key);
        TRY(read_seat_value(in, (seat_key)key, seat));
    }
    if (!bang_set_has(given, ROLE))
        return games_fail(in->error, GAMES_ERR_POSITION_INCOMPLETE, "The seat needs a 'role='");
    return GAMES_OK;
}

static games_status read_deck(reader *in)
{
    static const char *const orders[] = {"ordered", "shuffled"};
    int order = 0;
    TRY(read_choice(in, "order of a deck", orders, COUNT_OF(orders), GAMES_ERR_SYNTAX, &order));
    in->setup->has_deck = true;
    in->setup->shuffle = order == 1;
    return read_list(in, &in->setup->deck);
}

static games_status read_turn(reader *in)
{
    int step = 0;
    TRY(read_seat_number(in, &in->setup->turn));
    TRY(read_choice(in, "step", bang_step_names, COUNT_OF(bang_step_names), GAMES_ERR_SYNTAX,
                    &step));
    in->setup->step = (bang_step)step;
    in->setup->turn_line = in->line;
    return GAMES_OK;
}

static games_status read_value(reader *in, keyword word, int seat)
{
    bang_setup *setup = in->setup;
    setup->is_position |= word != NAME && word != DECK;
    switch (word) {
    case NAME:
        return games_name_read(setup->names[seat], &in->rest, in->error);
    case SEAT:
        return read_seat(in, &setup->seats[seat]);
    case DECK:
        return read_deck(in);
    case TURN:
        return read_turn(in);
    default:
        return read_list(in, word == DRAW ? &setup->draw_pile : &setup->discard_pile);
    }
}

static games_status read_line(reader *in)
{
    int word = 0;
    int seat = 0;
    TRY(read_choice(in, "set-up line", keywords, KEYWORDS, GAMES_ERR_SYNTAX, &word));
    bool is_per_seat = word == NAME || word == SEAT;
    if (is_per_seat)
        TRY(read_seat_number(in, &seat));
    if (bang_set_has(in->given[word], seat))
        return games_fail(in->error, GAMES_ERR_SYNTAX, "A second '%s' line%s", keywords[word],
                          is_per_seat ? " for this seat" : "");
    in->given[word] |= BANG_BIT(seat);
    TRY(read_value(in, (keyword)word, seat));
    games_span extra = games_span_trim(in->rest);
    if (extra.length > 0)
        return games_fail(in->error, GAMES_ERR_SYNTAX, "Expected the end of the line, found '%.*s'",
                          SPAN_SHOWN(extra));
    return GAMES_OK;
}

static games_status read_spec(bang_setup *setup, const games_spec *spec, games_error *error)
{
    static const char *const keys[] = {"players", "open", "sid", "ending"};
    static const char *const endings[] = {"death", "card"};
    int players = BANG_MIN_PLAYERS;
    int ending = BANG_ENDING_DEATH;
    TRY(games_spec_allow(spec, keys, COUNT_OF(keys), error));
    TRY(games_spec_int(spec, "players", BANG_MIN_PLAYERS, BANG_MAX_PLAYERS, &players, error));
    TRY(bang_setup_init(setup, players, error));
    TRY(games_spec_bool(spec, "open", &setup->open, error));
    TRY(games_spec_bool(spec, "sid", &setup->deals_sid, error));
    TRY(games_spec_choice(spec, "ending", endings, COUNT_OF(endings), &ending, error));
    return bang_setup_ending(setup, (bang_ending)ending);
}

games_status bang_start(games_state *state, const games_source *source, games_events *events,
                        games_error *error)
{
    bang_setup setup;
    TRY(read_spec(&setup, source->spec, error));
    reader in = {.setup = &setup, .error = error};
    while (games_lines_next(source->setup, &in.rest)) {
        in.line = source->setup->number;
        TRY(read_line(&in));
    }
    games_status status = bang_begin((bang_game *)state, &setup, source->seed, events, error);
    /* A fault of the whole position belongs to its last line, not to a comment after it. */
    if (status != GAMES_OK)
        games_locate(error, in.line, 0);
    return status;
}
