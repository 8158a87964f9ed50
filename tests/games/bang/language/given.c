/* A test's short description of a position, as a record and as calls to the builder. */
#include "lists.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>

enum { FULL_LIFE = -1 };

typedef struct seat_plan {
    bang_role role;
    bang_character character;
    bang_character copies;
    int life;
    const char *hand;
    const char *in_play;
} seat_plan;

typedef struct plan {
    int players;
    int seed;
    bool open;
    bool dodge_city;
    bool ends_at_death;
    seat_plan seats[BANG_MAX_PLAYERS];
    const char *draw;
    const char *discard;
    int turn;
    bang_step step;
} plan;

static bool is(const char *word, const char *other)
{
    return strcmp(word, other) == 0;
}

static int number(const char *word)
{
    return (int)strtol(word, NULL, 10);
}

static void read_seat_word(seat_plan *seat, const char *word)
{
    char **pair = split(word, "=");
    const char *value = pair[1] != NULL ? pair[1] : "";
    if (is(pair[0], "life"))
        seat->life = number(value);
    else if (is(pair[0], "hand"))
        seat->hand = value;
    else if (is(pair[0], "in_play"))
        seat->in_play = value;
    else if (is(pair[0], "copies"))
        assert_ok(bang_character_parse(value, &seat->copies));
    else if (bang_role_parse(word, &seat->role) != GAMES_OK)
        cr_assert_eq(bang_character_parse(word, &seat->character), GAMES_OK, "what is '%s'?", word);
}

static void read_line(plan *position, const char *line)
{
    char **words = split(line, " ");
    if (is(words[0], "seat")) {
        int seat = number(words[1]);
        if (seat >= position->players)
            position->players = seat + 1;
        for (char **word = words + 2; *word != NULL; word++)
            read_seat_word(&position->seats[seat], *word);
    } else if (is(words[0], "turn")) {
        position->turn = number(words[1]);
        position->step = is(words[2], "start") ? BANG_STEP_START : BANG_STEP_PLAY;
    } else if (is(words[0], "draw")) {
        position->draw = words[1];
    } else if (is(words[0], "discard")) {
        position->discard = words[1];
    } else if (is(words[0], "players")) {
        position->players = number(words[1]);
        if (position->players == BANG_MIN_PLAYERS_NO_SHERIFF) {
            position->seats[0].role = BANG_DEPUTY;
            position->seats[2].role = BANG_RENEGADE;
        }
    } else if (is(line, "dodge_city")) {
        position->dodge_city = true;
    } else if (is(words[0], "seed")) {
        position->seed = number(words[1]);
    } else if (is(line, "ending death")) {
        position->ends_at_death = true;
    } else {
        cr_assert_str_eq(line, "open");
        position->open = true;
    }
}

static plan plan_of(const char *const *lines)
{
    static const bang_role roles[] = {BANG_SHERIFF, BANG_OUTLAW, BANG_OUTLAW, BANG_RENEGADE,
                                      BANG_DEPUTY,  BANG_OUTLAW, BANG_DEPUTY};
    plan position = {.players = 4, .draw = "", .discard = "", .step = BANG_STEP_PLAY};
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
        position.seats[seat] =
            (seat_plan){.role = roles[seat], .life = FULL_LIFE, .hand = "", .in_play = ""};
    for (; *lines != NULL; lines++)
        read_line(&position, *lines);
    return position;
}

/* A record leaves an empty list out. */
static const char *labelled(const char *label, const char *list)
{
    return *list != '\0' ? formatted("%s%s", label, list) : "";
}

static const char *text_of(const plan *position)
{
    const char *text =
        formatted("libgames 2\ngame bang(players=%d,open=%s,ending=%s,dodge_city=%s)\nseed %d",
                  position->players, position->open ? "true" : "false",
                  position->ends_at_death ? "death" : "card",
                  position->dodge_city ? "true" : "false", position->seed);
    for (int i = 0; i < position->players; i++) {
        const seat_plan *seat = &position->seats[i];
        text = formatted("%s\nseat %d role=%s character=%s%s%s%s", text, i,
                         bang_role_name(seat->role), bang_character_name(seat->character),
                         seat->life == FULL_LIFE ? "" : formatted(" life=%d", seat->life),
                         labelled(" hand=", seat->hand), labelled(" in_play=", seat->in_play));
        if (seat->copies != BANG_NO_CHARACTER)
            text = formatted("%s copies=%s", text, bang_character_name(seat->copies));
    }
    return formatted("%s%s%s\nturn %d %s\nmoves\n", text, labelled("\ndraw ", position->draw),
                     labelled("\ndiscard ", position->discard), position->turn,
                     position->step == BANG_STEP_START ? "start" : "play");
}

static void keep_first(games_status *first, games_status next)
{
    if (*first == GAMES_OK)
        *first = next;
}

static void build_seat(bang_setup *setup, int i, const seat_plan *seat, games_status *status)
{
    const pile *hand = pile_of(seat->hand);
    const pile *in_play = pile_of(seat->in_play);
    keep_first(status, bang_setup_seat(setup, i, seat->role, seat->character));
    if (seat->life != FULL_LIFE)
        keep_first(status, bang_setup_life(setup, i, seat->life));
    keep_first(status, bang_setup_copies(setup, i, seat->copies));
    keep_first(status, bang_setup_hand(setup, i, hand->cards, hand->count));
    keep_first(status, bang_setup_in_play(setup, i, in_play->cards, in_play->count));
}

/* NULL, and the first refusal in `status`, if the builder does not take the position. */
static bang_game *build(const plan *position, games_status *status)
{
    const pile *draw = pile_of(position->draw);
    const pile *discard = pile_of(position->discard);
    bang_setup *setup = bang_setup_new(position->players, NULL);
    *status = bang_setup_open(setup, position->open);
    keep_first(status, bang_setup_dodge_city(setup, position->dodge_city));
    if (position->ends_at_death)
        keep_first(status, bang_setup_ending(setup, BANG_ENDING_DEATH));
    for (int i = 0; i < position->players; i++)
        build_seat(setup, i, &position->seats[i], status);
    keep_first(status, bang_setup_draw_pile(setup, draw->cards, draw->count));
    keep_first(status, bang_setup_discard_pile(setup, discard->cards, discard->count));
    keep_first(status, bang_setup_turn(setup, position->turn, position->step));

    bang_game *game = NULL;
    if (*status == GAMES_OK) {
        games_error error;
        game = bang_game_new_from_setup(setup, (uint64_t)position->seed, &error);
        *status = error.status;
    }
    bang_setup_free(setup);
    return game;
}

static const char *cards_of(const plan *position)
{
    const char *list = appended(position->draw, position->discard);
    for (int i = 0; i < position->players; i++)
        list = appended(appended(list, position->seats[i].hand), position->seats[i].in_play);
    return sorted(list);
}

void given_lines(const char *const *lines)
{
    plan position = plan_of(lines);
    given_record(text_of(&position));
    cr_assert_str_eq(all_cards(table()), cards_of(&position));

    games_status status;
    bang_game *built = build(&position, &status);
    assert_status(status, GAMES_OK);
    cr_assert(games_state_equal(bang_game_as_state(built), table_state()),
              "the builder and the text differ on:\n%s", text_of(&position));
    bang_game_free(built);
}

void refuse_position_lines(games_status status, const char *const *lines)
{
    plan position = plan_of(lines);
    games_error error = record_error(text_of(&position));
    assert_status(error.status, status);
    cr_assert(error.line > 0 && error.message[0] != '\0');

    games_status refusal;
    cr_assert_null(build(&position, &refusal));
    assert_status(refusal, status);
}
