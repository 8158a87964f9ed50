#include "planted.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { ADD_1, ADD_2, SWAP, BET_LOW, BET_HIGH, SPARE, NO_MOVE, ACTIONS };
enum { DRAW = 1, HINT, EVENTS };
enum { FACES = 6, MOST_GOAL = 20, MOST_MOVES = 16 };

typedef struct pot {
    games_state base;
    int goal, is_plain, total;
    int lamps[2];
    int cards[2], bets[2];
    int extra;
} pot;

fault planted;

/* Stands for rand(), and for any other state outside the struct. */
static games_rng global;

__attribute__((constructor)) static void plant_from_environment(void)
{
    const char *number = getenv("PLANTED");
    planted = number != NULL ? (fault)strtol(number, NULL, 10) : NO_FAULT;
    /* What may lie past the end of a list. */
    static const games_phrase stray[] = {{(const char *)1, ""}, {NULL, NULL}};
    static const games_phrases words[] = {{"en", stray}, {NULL, NULL}};
    if (planted == CRASH_IN_WORDS)
        planted_rules.words = words;
}

/* Most faults wait for this total, which takes three moves at least. */
static bool strikes(fault which, const games_state *state)
{
    return planted == which && ((const pot *)state)->total == 5;
}

static int draw(games_rng *rng)
{
    return 1 + (int)games_rng_below(rng, FACES);
}

static games_status start(games_state *state, const games_start *with)
{
    pot *game = (pot *)state;
    game->goal = with->options[0].number;
    game->is_plain = with->options[1].number;
    for (int seat = 0; seat < 2; seat++)
        game->cards[seat] = draw(planted == RAND_IN_START ? &global : with->turn->rng);
    games_log(with->turn,
              (games_event){DRAW, 0, game->cards[0],
                            .hidden_to = planted == PUBLIC_DEAL ? 0 : games_all_but(0)});
    if (planted == GLOBAL_FROM_START)
        global = *with->turn->rng;
    if (planted == SEATS_BY_SEED)
        state->players = 1 + game->cards[0] % 2;
    if (planted == OVERRUN_AT_START)
        ((char *)state)[state->rules->state_size + 200] = 1;
    bool refuses = planted == REFUSES_DEFAULT ||
                   (planted == REFUSES_A_SEED && with->turn->rng->state % 16 == 3);
    return refuses || (game->is_plain && game->goal == 1) ? GAMES_ERR_OPTION_VALUE : GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    const pot *game = (const pot *)state;
    size_t count = 0;
    for (int action = ADD_1; action <= (game->is_plain ? ADD_2 : BET_HIGH); action++)
        out[count++] = action;
    if (strikes(ACTION_TOO_HIGH, state) || strikes(LISTED_TWICE, state))
        out[count++] = planted == LISTED_TWICE ? ADD_2 : ACTIONS;
    if (planted == LEGAL_LEAKS && game->cards[1 - state->to_move] == 1)
        count--;
    if (planted == UNSHOWN_RULE && game->extra != 0)
        count--;
    if (planted == GLOBAL_IN_LEGAL)
        count -= games_rng_below(&global, 2);
    return strikes(NO_LEGAL_MOVE, state) ? 0 : strikes(WILD_COUNT, state) ? SIZE_MAX : count;
}

static games_status check(const games_state *state, games_action action)
{
    games_action moves[ACTIONS];
    if (strikes(CHECK_REFUSES, state) && action == ADD_2)
        return GAMES_ERR_NOT_NOW;
    if ((strikes(CHECK_ACCEPTS, state) && action == SPARE) ||
        (planted == CHECK_ACCEPTS_NEGATIVE && action < 0))
        return GAMES_OK;
    for (size_t left = legal(state, moves); left > 0; left--)
        if (moves[left - 1] == action)
            return GAMES_OK;
    return GAMES_ERR_ILLEGAL_MOVE;
}

static void misbehave(games_state *state, games_turn *with)
{
    pot *game = (pot *)state;
    if (strikes(CRASH, state))
        raise(SIGABRT);
    for (volatile bool hangs = strikes(HANG, state); hangs;)
        continue;
    if (strikes(EXIT, state))
        exit(0);
    if (strikes(CHATTER, state))
        puts("chatter");
    state->to_move = strikes(BAD_TO_MOVE, state) ? 2 : state->to_move;
    state->moves += strikes(COUNTS_MOVES, state);
    state->players += strikes(CHANGES_PLAYERS, state);
    if (strikes(OVERRUN, state) || strikes(OVERRUN_FAR, state))
        ((char *)state)[state->rules->state_size + (planted == OVERRUN ? 0 : 28)] ^= 1;
    state->rules = strikes(CHANGES_RULES, state) ? NULL : state->rules;
    game->extra = strikes(STALE_BYTES, state) ? 7 : game->extra;
    game->lamps[1] = strikes(PAST_SYMBOLS, state) ? 3 : game->lamps[1];
    if (strikes(BAD_EVENT_TYPE, state) || strikes(SECOND_MOVE_EVENT, state))
        games_log(with, (games_event){.type = planted == BAD_EVENT_TYPE ? EVENTS : 0});
    if (strikes(BAD_EVENT_SEAT, state))
        games_log(with, (games_event){.type = HINT, .seat = 2});
    if (strikes(EVENT_HINTS, state))
        games_log(with, (games_event){HINT, .value = game->cards[0] > game->cards[1]});
}

static void swap(pot *game, int seat, games_turn *with)
{
    games_rng copy = global;
    int card = game->cards[seat] = draw(planted == RAND_IN_APPLY       ? &global
                                        : planted == GLOBAL_FROM_START ? &copy
                                                                       : with->rng);
    games_log(with, (games_event){DRAW, seat, card, planted == DRAW_IN_DETAIL ? card : 0,
                                  .hidden_to = planted == PUBLIC_DRAW ? 0 : games_all_but(seat)});
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    pot *game = (pot *)state;
    int seat = state->to_move;
    state->to_move = (seat + 1) % state->players;
    if (strikes(TRAP, state) || planted == ENDLESS)
        return;
    if (action == SWAP) {
        swap(game, seat, with);
    } else if (action >= BET_LOW) {
        game->bets[seat] = action - SWAP;
        with->move.hidden_to = planted == PUBLIC_BET ? 0 : games_all_but(seat);
        if (planted == EVENT_TELLS_BET)
            games_log(with, (games_event){HINT, seat, .detail = action});
    } else {
        game->total += 1 + action + (planted == UNSHOWN_PART && game->extra != 0);
        game->lamps[action] = 1 + seat;
    }
    game->extra = planted == UNSHOWN_PART || planted == UNSHOWN_RULE ? action : game->extra;
    game->total -= game->total > game->goal + 1;
    if (game->total >= game->goal || (state->moves >= MOST_MOVES && planted != TRAP))
        state->to_move = GAMES_NOBODY;
    misbehave(state, with);
}

size_t planted_playout(games_state *state, uint64_t seed, size_t max_moves)
{
    games_rng rng = {seed};
    games_action moves[ACTIONS];
    size_t played = 0;
    for (; played < max_moves + (planted == PLAYOUT_OVERSHOOTS) && state->to_move >= 0; played++) {
        uint32_t count = planted == PLAYOUT_SAME_MOVE ? 1 : (uint32_t)legal(state, moves);
        state->moves += planted != PLAYOUT_UNCOUNTED;
        apply(state, (games_action)games_rng_below(planted == PLAYOUT_RAND ? &global : &rng, count),
              &(games_turn){.rng = &rng});
        ((pot *)state)->bets[0] += planted == PLAYOUT_PAST_BOUND ? 3 : 0;
        ((pot *)state)->extra += planted == PLAYOUT_OTHER_RULE;
    }
    return played;
}

static double score(const games_state *state, int seat)
{
    const pot *game = (const pot *)state;
    int winner = planted == SCORE_LEAKS ? game->cards[0] < game->cards[1] : game->total % 2;
    return planted == BAD_SCORE ? 10 : planted == NAN_SCORE ? NAN : seat == winner ? 1 : -1;
}

static const char *name_of(games_action action)
{
    static const char *const names[] = {"add 1",    "add 2", "swap", "bet low",
                                        "bet high", "rest",  ""};
    static const char *const bad_names[] = {
        [SAME_NAME] = "ADD  1",
        [EMPTY_NAME] = "",
        [LONG_NAME] = "swap the card that you hold for another that is drawn from the deck",
        [COMMENT_NAME] = "#3",
        [TWO_LINE_NAME] = "swap\n",
        [PADDED_NAME] = "swap ",
        [LATIN_NAME] = "\xe9"};
    if (planted == SAME_NAME_NEVER_LEGAL && action == SPARE)
        return names[SWAP];
    bool is_bad = action == SWAP && planted <= LATIN_NAME && bad_names[planted] != NULL;
    return is_bad ? bad_names[planted] : names[action];
}

static void move_name(games_action action, games_writer *out)
{
    games_write_format(out, "%s", name_of(action));
}

static games_status parse_move(const games_span *name, games_action *action)
{
    for (games_action each = 0; planted != NO_PARSE && each < NO_MOVE; each++) {
        if (strlen(name_of(each)) == name->length &&
            memcmp(name_of(each), name->text, name->length) == 0) {
            *action = planted == WRONG_PARSE ? ADD_1 : each;
            return GAMES_OK;
        }
    }
    return GAMES_ERR_NOT_A_MOVE;
}

static void view(const games_state *state, int viewer, games_view *out)
{
    const pot *game = (const pot *)state;
    const char *const bets[] = {"", "low", planted == UNNAMED_VALUE ? NULL : "high"};
    int total = strikes(BELOW_BOUND, state) ? -1 : game->total;
    bool is_copy = planted == SHOWN_AS_COPY || planted == BELOW_BOUND;
    bool is_lit[] = {game->lamps[0] == 1, false};
    unsigned hidden = planted == HIDDEN_FROM_ALL ? 3 : games_all_but(viewer);
    if (planted == NO_RESAMPLE && state->moves == 0)
        hidden = 0;
    if (strikes(CRASH_IN_VIEW, state))
        raise(SIGABRT);
    games_show(out, (games_item){planted == RESERVED_ITEM        ? "moves"
                                 : strikes(NAMELESS_ITEM, state) ? NULL
                                                                 : "total",
                                 is_copy ? &total : &game->total,
                                 .max = planted == PAST_BOUND               ? 4
                                        : planted == PAST_BOUND_WITH_OPTION ? 15
                                                                            : game->goal + 1});
    games_show_grid(out, (games_grid){"lamps", game->lamps, 1, strikes(GROWING_ITEM, state) ? 1 : 2,
                                      "{XO", true, .winning = is_lit});
    games_show(out, (games_item){"cards", game->cards, .min = 1, .max = FACES, .per_seat = true,
                                 .hidden = strikes(VIEW_LEAKS, state) ? 0 : hidden});
    games_show(out, (games_item){"bets", game->bets, .max = 2, .per_seat = true, .hidden = hidden,
                                 .names = bets});
    if (strikes(EXTRA_ITEM, state))
        games_show(out, (games_item){"extra", &game->extra, .max = 1});
}

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    pot *game = (pot *)state;
    for (int seat = 0; seat < 2; seat++) {
        if (seat == viewer && planted != RESAMPLE_CHANGES_OWN)
            continue;
        int card = draw(rng), bet = (int)games_rng_below(rng, 3);
        game->cards[seat] = planted == RESAMPLE_SHIFTS ? 1 + (game->cards[seat] + card) % FACES
                                                       : card + (planted == RESAMPLE_PAST_BOUND);
        game->bets[seat] = planted == RESAMPLE_KEEPS ? game->bets[seat] : bet;
    }
    state->to_move = planted == RESAMPLE_CHANGES_TURN ? 0 : state->to_move;
    state->moves += planted == RESAMPLE_CHANGES_COUNT;
    return strikes(RESAMPLE_FAILS, state) ? GAMES_ERR_ARGUMENT : GAMES_OK;
}

static size_t index_count(const games_state *state)
{
    return planted == INDEX_COUNT_SMALL ? 3 : SPARE + strikes(INDEX_COUNT_VARIES, state);
}

static int32_t index_of(const games_state *state, games_action action)
{
    return strikes(INDEX_SHARED, state) ? action / 2
                                        : BET_HIGH - action + strikes(INDEX_TOO_HIGH, state);
}

static void write_event(const games_event *event, games_writer *out)
{
    if (planted == BAD_EVENT_JSON)
        games_write_format(out, "value=%d", event->value);
    else
        games_write_field(out, "number", event->value);
}

static void prompt(const games_teller *teller, games_writer *out)
{
    const pot *game = (const pot *)teller->state;
    games_write_format(out, "Beat %d.", planted == PROMPT_LEAKS ? game->cards[0] : game->total);
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    const pot *game = (const pot *)teller->state;
    (void)story;
    if (planted != SILENT_MOVE)
        games_write_format(out, "Luck is %d.",
                           planted == SENTENCE_LEAKS     ? game->cards[0] * (teller->viewer == 1)
                           : planted == SENTENCE_CHANGES ? game->total
                                                         : 0);
}

static void rules(const games_teller *teller, games_writer *out)
{
    (void)teller;
    games_write_format(out, "%*s\n", planted == WIDE_RULES ? 80 : 79, "Add.");
}

const games_narrator planted_narrator = {.rules = rules, .prompt = prompt, .sentence = sentence};

static games_status choose(games_decision *decision, games_action *action)
{
    const pot *game = (const pot *)decision->state;
    int pick = planted == BOT_RAND ? draw(&global) : game->cards[game->base.to_move];
    *action = planted == BOT_ILLEGAL ? SPARE : decision->legal[pick % 2];
    return GAMES_OK;
}

static const games_option_rule options[] = {
    {"goal", GAMES_OPTION_INT, "8", .min = 1, .max = MOST_GOAL},
    {"plain", GAMES_OPTION_BOOL, "false", .help = "Only adding."},
    {"table", GAMES_OPTION_CHOICE, "oak", .values = (const char *const[]){"oak", "elm"},
     .value_count = 2}};

games_rules planted_rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(pot),
    .name = "pot",
    .help = "Add to the total.",
    .version = 1,
    .action_count = ACTIONS,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = move_name,
    .view = view,
    .resample = resample,
    .options = options,
    .option_count = 3,
    .event_names = (const char *const[]){"move", "draw", "hint"},
    .event_count = EVENTS,
    .check = check,
    .parse_move = parse_move,
    .index_count = index_count,
    .index_of = index_of,
    .write_event = write_event,
    .strategy = &(const games_strategy){.normal = choose},
};
GAMES_EXPORT(planted_rules);
