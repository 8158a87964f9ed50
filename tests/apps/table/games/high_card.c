/* A game of 1 to 8 seats with secrets, for the table's tests: each player keeps a hidden card or
 * swaps it, twice, and the highest wins. Its words are markup, which must stay text, and no option
 * is called `players`. */
#include <games/rules.h>

enum { RANKS = 4, ROUNDS = 2, KEEP = 0, SWAP = 1 };

typedef struct high_card {
    games_state base;
    int cards[GAMES_MAX_SEATS];
} high_card;

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    for (int seat = 0; seat < state->players; seat++)
        if (seat != viewer && state->to_move != GAMES_NOBODY)
            ((high_card *)state)->cards[seat] = (int)games_rng_below(rng, RANKS);
    return GAMES_OK;
}

static games_status start(games_state *state, const games_start *with)
{
    state->players = 1 + with->options[0].number;
    return resample(state, GAMES_NOBODY, with->turn->rng);
}

static size_t legal(const games_state *state, games_action *out)
{
    (void)state;
    out[0] = KEEP;
    out[1] = SWAP;
    return 2;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    if (action == SWAP)
        ((high_card *)state)->cards[state->to_move] = (int)games_rng_below(with->rng, RANKS);
    with->move.hidden_to = games_all_but(state->to_move);
    int played = (int)state->moves;
    state->to_move = played < ROUNDS * state->players ? played % state->players : GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    const int *cards = ((const high_card *)state)->cards;
    for (int other = 0; other < state->players; other++)
        if (cards[other] > cards[seat])
            return -1;
    return 1;
}

static void move_name(games_action action, games_writer *out)
{
    games_write_format(out, action == KEEP ? "keep" : "swap");
}

static void view(const games_state *state, int viewer, games_view *out)
{
    static const char *const ranks[RANKS] = {"<i>J", "<i>Q", "<i>K", "<i>A"};
    unsigned hidden = state->to_move != GAMES_NOBODY ? games_all_but(viewer) : 0;
    games_show(out, (games_item){"card", ((const high_card *)state)->cards, .max = RANKS - 1,
                                 .per_seat = true, .hidden = hidden, .names = ranks});
}

static const games_phrase english[] = {
    {"title", "<i>High card"},
    {"rules", "<i>Keep your card or swap it, twice, in a sentence that is too long for one line of "
              "a terminal.\nThe highest wins."},
    {"item.card", "<i>Card"},
    {"label.swap", "<i>Swap"},
    {"story.swap", "{Who} <i>[who:swaps|swap]."},
    {NULL, NULL}};

static const games_option_rule options[] = {
    {"rivals", GAMES_OPTION_INT, "1", .max = GAMES_MAX_SEATS - 1, .help = "<i>The other players."},
    {"game", GAMES_OPTION_INT, "1", .max = 2, .help = "Named like a field of the lobby."}};

static const games_rules rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(high_card),
    .name = "high_card",
    .help = "<i>Hold the highest card.",
    .version = 1,
    .action_count = 2,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = move_name,
    .view = view,
    .resample = resample,
    .options = options,
    .option_count = 2,
    .words = (const games_phrases[]){{"en", english}, {NULL, NULL}},
};
GAMES_EXPORT(rules);
