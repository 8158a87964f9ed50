#include "race.h"

#include <string.h>

static void deal(race *game, int seat, games_rng *rng)
{
    game->hands[seat][0] = 1 + (int)games_rng_below(rng, 2);
}

static games_status start(games_state *state, const games_start *with)
{
    race *game = (race *)state;
    *game = (race){.base.players = with->options[0].number};
    for (int seat = 0; seat < state->players; seat++) {
        deal(game, seat, with->turn->rng);
        games_log(with->turn, (games_event){RACE_DEAL, seat, game->hands[seat][0],
                                            .hidden_to = games_all_but(seat)});
    }
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    size_t count = 0;
    for (games_action action = 0; action <= BET_HIGH; action++)
        if (action >= CELLS || ((const race *)state)->cells[action] == 0)
            out[count++] = action;
    return count;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    race *game = (race *)state;
    int seat = state->to_move;
    state->to_move = (seat + 1) % state->players;
    if (action >= CELLS) {
        game->bet = action - BET_LOW;
        with->move.hidden_to = games_all_but(seat);
        return;
    }
    game->cells[action] = 1 + seat;
    game->coins[seat] -= 300;
    games_log(with, (games_event){RACE_PAY, seat, .value = -300, .detail = 7});
    if (action == CELLS - 1) {
        state->to_move = GAMES_NOBODY;
        games_log(with, (games_event){RACE_END, GAMES_NOBODY, .value = 9});
        games_log(with, (games_event){RACE_UNLISTED, seat, .value = 1});
    }
}

static double score(const games_state *state, int seat)
{
    return ((const race *)state)->cells[CELLS - 1] == 1 + seat ? 1 : -0.5;
}

static void write_name(games_action action, games_writer *out)
{
    if (action < CELLS)
        games_write_format(out, "%c%d", 'a' + action % 3, 1 + action / 3);
    else if (action != NO_MOVE)
        games_write_format(out, "bet %s 2", action == BET_LOW ? "low" : "high");
}

static void view(const games_state *state, int viewer, games_view *out)
{
    static const char *const cards[] = {"", "jack", "queen"};
    const race *game = (const race *)state;
    games_show_grid(out, (games_grid){"track", game->cells, 2, 3, ".ABCDEFGH", .marks = true,
                                      .row_labels = "12", .column_labels = "abc"});
    games_show(out, (games_item){"coins_left", game->coins, .min = -1800, .per_seat = true});
    games_show(out,
               (games_item){"hand", (const int *)game->hands, .count = 2, .max = 2,
                            .per_seat = true, .hidden = games_all_but(viewer), .names = cards});
    games_show(out, (games_item){"bet", &game->bet, .max = 1, .hidden = games_all_but(viewer)});
}

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    for (int seat = 0; seat < state->players; seat++)
        if (seat != viewer)
            deal((race *)state, seat, rng);
    ((race *)state)->bet = (int)games_rng_below(rng, 2);
    return GAMES_OK;
}

static const games_option_rule options[] = {
    {"players", GAMES_OPTION_INT, "2", .min = 1, .max = GAMES_MAX_SEATS, .help = "How many."},
    {"ground", GAMES_OPTION_CHOICE, "dry", .values = (const char *const[]){"dry", "wet"},
     .value_count = 2},
    {"night", GAMES_OPTION_BOOL, .default_value = "false"}};

games_rules race_rules = {.table_size = sizeof(games_rules),
                          .state_size = sizeof(race),
                          .name = "race",
                          .help = "Reach the last cell.",
                          .version = 3,
                          .action_count = RACE_ACTIONS,
                          .start = start,
                          .legal = legal,
                          .apply = apply,
                          .score = score,
                          .move_name = write_name,
                          .view = view,
                          .resample = resample,
                          .options = options,
                          .option_count = 3,
                          .event_names = (const char *const[]){"move", "deal", "pay", "end"},
                          .event_count = 4};

const games_rules *const own_games[] = {&race_rules, &nim_rules, &liars_dice_rules, NULL};

games_state *start_own(const char *spec, uint64_t seed)
{
    games_error error;
    games_state *state = games_state_new_among(own_games, spec, seed, NULL, 0, &error);
    cr_assert_not_null(state, "%s", error.message);
    return state;
}

games_error refusal_to_start(const char *spec)
{
    games_error error;
    cr_assert_null(games_state_new_among(own_games, spec, 0, NULL, 0, &error));
    return error;
}

games_record *record_of(const char *spec, const char *moves)
{
    games_state *state = start_own(spec, 1);
    games_record *empty = games_record_new(state, NULL);
    const char *text = formatted("%s%s", record_text(empty), moves);
    games_record_free(empty);
    games_state_free(state);
    games_error error;
    games_record *record = games_record_parse_among(own_games, text, strlen(text), &error);
    cr_assert_not_null(record, "%s", error.message);
    return record;
}

games_state *read_view(const char *json, games_error *error)
{
    return games_state_from_json_among(own_games, json, strlen(json), 77, error);
}

const char *replaced(const char *text, const char *old, const char *by)
{
    const char *at = strstr(text, old);
    cr_assert_not_null(at, "no '%s' in:\n%s", old, text);
    return formatted("%.*s%s%s", (int)(at - text), text, by, at + strlen(old));
}

static char *current_text;

char *next_text(void)
{
    return current_text = scratch_memory(TEXT_ROOM);
}

const char *last_text(size_t length)
{
    cr_assert_eq(length, strlen(current_text));
    return current_text;
}
