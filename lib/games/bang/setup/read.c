#include "games/bang/setup/read.h"

#include "engine/start.h"
#include "games/bang/names/cards.h"
#include "games/bang/rules/rulebook.h"
#include "games/bang/setup/check.h"
#include "games/bang/setup/options.h"
#include "games/bang/setup/start.h"
#include "text/error.h"
#include "text/lines.h"

typedef enum keyword { NAME, SEAT, DECK, DRAW, DISCARD, TURN, DEAL, KEYWORDS } keyword;
typedef enum seat_key { ROLE, CHARACTER, LIFE, HAND, IN_PLAY, COPIES, SEAT_KEYS } seat_key;

static const char *const keywords[KEYWORDS] = {"name",    "seat", "deck", "draw",
                                               "discard", "turn", "deal"};
static const char *const seat_keys[SEAT_KEYS] = {"role", "character", "life",
                                                 "hand", "in_play",   "copies"};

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

static games_status read_choice(reader *in, const char *key, const char *const *names, size_t count,
                                games_status status, int *index)
{
    return games_choose(take_token(&in->rest), names, count, index, status, key, "", in->error);
}

static games_status read_card(reader *in, bang_face *face)
{
    games_span name = take_token(&in->rest);
    games_status status = bang_read_face(name, face);
    if (status == GAMES_ERR_UNKNOWN_NAME)
        return FAIL(in->error, status, "error.card_kind", EXCERPT("found", name));
    if (status != GAMES_OK)
        return FAIL(in->error, status, "error.card", EXCERPT("found", name));
    return in->setup->dodge_city ? GAMES_OK : bang_check_base_kind(bang_kind_of(*face), in->error);
}

/* The message for an unknown name lists only the characters that this game has. */
static games_status read_character(reader *in, bang_character *character)
{
    const char *names[BANG_CHARACTERS];
    bang_list_character_names(names);
    games_span ahead = in->rest;
    int index = games_span_find(take_token(&ahead), names, BANG_CHARACTERS);
    if (!in->setup->dodge_city && index >= 0)
        TRY(bang_check_base_character((bang_character)index, in->error));
    size_t count = (size_t)bang_last_character(in->setup->dodge_city) + 1;
    TRY(read_choice(in, "error.unknown_character", names, count, GAMES_ERR_UNKNOWN_NAME, &index));
    *character = (bang_character)index;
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
            return FAIL(in->error, GAMES_ERR_TOO_LARGE, "error.cards",
                        NUMBER("max", BANG_MAX_CARDS));
        TRY(read_card(in, &list->cards[list->count++]));
    } while (take_mark(&in->rest, ','));
    return GAMES_OK;
}

static games_status read_number(reader *in, const char *key, int *number)
{
    games_span text = take_token(&in->rest);
    uint64_t value;
    if (!games_span_number(text, INT32_MAX, &value))
        return FAIL(in->error, GAMES_ERR_SYNTAX, key, EXCERPT("found", text));
    *number = (int)value;
    return GAMES_OK;
}

static games_status read_seat_number(reader *in, int *seat)
{
    TRY(read_number(in, "error.seat_number", seat));
    if (*seat >= in->setup->players)
        return FAIL(in->error, GAMES_ERR_NO_SUCH_SEAT, "error.no_seat", NUMBER("seat", *seat),
                    NUMBER("max", in->setup->players - 1));
    return GAMES_OK;
}

static games_status read_seat_value(reader *in, seat_key key, bang_seat_setup *seat)
{
    int index = 0;
    switch (key) {
    case ROLE:
        TRY(read_choice(in, "error.unknown_role", bang_role_names, BANG_ROLES,
                        GAMES_ERR_UNKNOWN_NAME, &index));
        seat->role = (bang_role)index;
        return GAMES_OK;
    case CHARACTER:
        return read_character(in, &seat->character);
    case COPIES:
        return read_character(in, &seat->copies);
    case LIFE:
        return read_number(in, "error.life_number", &seat->life);
    default:
        return read_list(in, key == HAND ? &seat->hand : &seat->in_play);
    }
}

/* Takes the first `key_count` of the seat's keys. */
static games_status read_fields(reader *in, size_t key_count, bang_seat_setup *seat)
{
    unsigned given = 0;
    seat->line = in->line;
    while (games_span_trim(in->rest).length > 0) {
        int key = 0;
        TRY(read_choice(in, "error.unknown_field", seat_keys, key_count, GAMES_ERR_SYNTAX, &key));
        if (BANG_HAS(given, key))
            return FAIL(in->error, GAMES_ERR_SYNTAX, "error.field_twice",
                        WORDS("field", seat_keys[key]));
        if (!take_mark(&in->rest, '='))
            return FAIL(in->error, GAMES_ERR_SYNTAX, "error.field_equals",
                        WORDS("field", seat_keys[key]));
        given |= BANG_BIT(key);
        TRY(read_seat_value(in, (seat_key)key, seat));
    }
    return GAMES_OK;
}

static games_status read_deal(reader *in, bang_fixed *fixed)
{
    bang_seat_setup seat = {0};
    TRY(read_fields(in, CHARACTER + 1, &seat));
    *fixed = (bang_fixed){seat.role, seat.character, seat.line};
    return GAMES_OK;
}

static games_status read_seat(reader *in, bang_seat_setup *seat)
{
    TRY(read_fields(in, in->setup->dodge_city ? SEAT_KEYS : COPIES, seat));
    if (seat->role == BANG_NO_ROLE)
        return FAIL(in->error, GAMES_ERR_POSITION_INCOMPLETE, "error.seat_role");
    return GAMES_OK;
}

static games_status read_deck(reader *in)
{
    static const char *const orders[] = {"ordered", "shuffled"};
    int order = 0;
    TRY(read_choice(in, "error.unknown_order", orders, COUNT_OF(orders), GAMES_ERR_SYNTAX, &order));
    in->setup->has_deck = true;
    in->setup->shuffle = order == 1;
    return read_list(in, &in->setup->deck);
}

static games_status read_turn(reader *in)
{
    int step = 0;
    TRY(read_seat_number(in, &in->setup->turn));
    TRY(read_choice(in, "error.unknown_step", bang_step_names, COUNT_OF(bang_step_names),
                    GAMES_ERR_SYNTAX, &step));
    in->setup->step = (bang_step)step;
    in->setup->turn_line = in->line;
    return GAMES_OK;
}

static games_status read_value(reader *in, keyword word, int seat)
{
    bang_setup *setup = in->setup;
    setup->is_position |= word != NAME && word != DECK && word != DEAL;
    switch (word) {
    case NAME:
        return games_name_read(setup->names[seat], &in->rest, in->error);
    case SEAT:
        return read_seat(in, &setup->seats[seat]);
    case DEAL:
        return read_deal(in, &setup->fixed[seat]);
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
    TRY(read_choice(in, "error.unknown_line", keywords, KEYWORDS, GAMES_ERR_SYNTAX, &word));
    bool is_per_seat = word == NAME || word == SEAT || word == DEAL;
    if (is_per_seat)
        TRY(read_seat_number(in, &seat));
    if (BANG_HAS(in->given[word], seat))
        return FAIL(in->error, GAMES_ERR_SYNTAX,
                    is_per_seat ? "error.seat_line_twice" : "error.line_twice",
                    WORDS("line", keywords[word]));
    in->given[word] |= BANG_BIT(seat);
    TRY(read_value(in, (keyword)word, seat));
    games_span extra = games_span_trim(in->rest);
    if (extra.length > 0)
        return FAIL(in->error, GAMES_ERR_SYNTAX, "error.line_end", EXCERPT("found", extra));
    return GAMES_OK;
}

games_status bang_start(games_state *state, const games_start *with)
{
    const games_source *source = games_source_of(with);
    games_error *error = source->error;
    bang_setup setup;
    TRY(bang_setup_init_from(&setup, source->settings, error));
    for (int seat = 0; seat < setup.players; seat++)
        if (source->names[seat] != NULL)
            games_name_set(setup.names[seat], source->names[seat]);
    reader in = {.setup = &setup, .error = error};
    while (games_lines_next(source->setup, &in.rest)) {
        in.line = source->setup->number;
        TRY(read_line(&in));
    }
    games_status status =
        bang_begin((bang_game *)state, &setup, source->seed, with->turn->events, error);
    /* A fault of the whole position belongs to its last line, not to a comment after it. */
    if (status != GAMES_OK)
        games_locate(error, in.line, 0);
    return status;
}
