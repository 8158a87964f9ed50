#include "maze.h"

room rooms[ROOMS];

static bool has_secrets;

static games_status start(games_state *state, const games_start *with)
{
    state->players = with->options[0].number;
    state->to_move = rooms[0].seat;
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    int count = 0;
    for (; count < DOORS && rooms[((const maze *)state)->at].doors[count] != 0; count++)
        out[count] = count;
    return (size_t)count;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    maze *game = (maze *)state;
    if (rooms[game->at].unseen)
        with->move.hidden_to = games_all_but(state->to_move);
    game->at = rooms[game->at].doors[action];
    const room *next = &rooms[game->at];
    game->at += (next->slip > 0 && games_rng_below(with->rng, (uint32_t)next->slip) == 0) ||
                (next->by_secret && game->secret == 1);
    state->to_move = rooms[game->at].doors[0] != 0 ? rooms[game->at].seat : GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    return rooms[((const maze *)state)->at].scores[seat];
}

static void name_door(games_action action, games_writer *out)
{
    games_write_format(out, "door %d", action);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    const maze *game = (const maze *)state;
    games_show(out, (games_item){"at", &game->at, .max = ROOMS});
    games_show(out, (games_item){"secret", &game->secret, .max = 1,
                                 .hidden = has_secrets && viewer != GAMES_EVERYTHING});
}

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    (void)viewer;
    ((maze *)state)->secret = (int)games_rng_below(rng, 2);
    return GAMES_OK;
}

static const games_option_rule seats = {
    "players", GAMES_OPTION_INT, "2", .min = 1, .max = GAMES_MAX_SEATS, .help = "How many play."};

games_rules maze_rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(maze),
    .name = "maze",
    .help = "Pick a door.",
    .version = 1,
    .action_count = DOORS,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = name_door,
    .view = view,
    .options = &seats,
    .option_count = 1,
};

void give_the_maze_secrets(void)
{
    has_secrets = true;
    maze_rules.resample = resample;
}

games_state *enter_maze(int players)
{
    static games_state *state;
    games_state_free(state);
    char spec[32];
    snprintf(spec, sizeof spec, "maze(players=%d)", players);
    games_error error;
    state =
        games_state_new_among((const games_rules *[]){&maze_rules, NULL}, spec, 1, NULL, 0, &error);
    cr_assert_not_null(state, "%s", error.message);
    return state;
}

games_searched_move searched(const games_state *state, games_action action)
{
    static games_action moves[GAMES_MAX_LEGAL];
    games_decision decision = {state, moves,
                               .legal_count = games_state_legal(state, moves, GAMES_MAX_LEGAL)};
    games_search *search = games_search_new();
    assert_ok(games_search_run(search, &decision, games_search_budget(0)));
    games_searched_move found = {.action = GAMES_NO_ACTION};
    for (size_t i = 0; i < decision.legal_count && found.action != action; i++)
        found = games_search_move(search, i);
    cr_assert_eq(found.action, action);
    games_search_free(search);
    return found;
}

games_action choice_of(const char *spec, const games_state *state, uint64_t seed)
{
    games_bot *bot = games_bot_new(spec, NULL);
    games_action action = GAMES_NO_ACTION;
    assert_ok(games_bot_choose(bot, state, seed, &action));
    games_bot_free(bot);
    return action;
}
