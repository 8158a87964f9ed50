/* UCT, with a solver. A simulation walks down the tree, adds a node and plays on at random.
 *
 * Without secrets a node is a position, and a move that draws no random number leads to one node,
 * whose proof it shares. With secrets a simulation starts from a resampled world, a node is the
 * moves that a seat has seen with those that it may play, and nothing is proven. bots/secrets.h has
 * what else such a search learns. */
#include "bots/search.h"

#include "base/best.h"
#include "base/hash.h"
#include "bots/secrets.h"
#include "bots/sharpness.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum {
    OWN_PLAYOUT_SPEED = 8, /* So many moves of a game's own playout count as one, */
    LISTING_SPEED = 32,    /* and so many legal moves listed, */
    HASHING_SPEED = 128,   /* and so many bytes of a state hashed. */
    MAX_PLAYOUT = 4096,    /* A playout that is cut short scores 0. */
    MAX_DEPTH = 1024,
    DOUBTS = 1024,
    CALM = 4,         /* Moves are measured with so many times less exploration. */
    EXPLORATION = 300 /* UCT's constant, in 256ths. */
};

static const games_budget usual = {.simulations = 20000, .work = 500000};

games_budget games_search_budget(int simulations)
{
    return simulations == 0 ? usual : (games_budget){(uint32_t)simulations, UINT64_MAX};
}

games_budget games_search_light_budget(size_t legal_count)
{
    return (games_budget){32 * (uint32_t)legal_count, usual.work / 8};
}

typedef struct step {
    games_node *node;
    games_edge *edge;
} step;

struct games_search {
    games_state_room dealt; /* The root, resampled. */
    games_state_room world; /* The copy of it that a simulation plays on. */
    games_tree tree;
    games_rng rng;
    bool has_secrets;
    games_proof goal; /* A simulation stops at a node that is proven so far. */
    bool is_measuring;
    games_edge *choice;
    games_par par; /* Of the simulations that measured. */
    double sure;   /* After them: the best value that is proven, or -1. */
    uint32_t done; /* Simulations. */
    uint64_t work;
    size_t max_playout;
    uint64_t seen[GAMES_MAX_SEATS]; /* With secrets: a hash of the moves that each seat saw. */
    step path[MAX_DEPTH];
    uint16_t doubts[DOUBTS];       /* By visits. */
    uint16_t curiosities[32];      /* By the highest bit of a node's visits. */
    uint16_t full_curiosities[32]; /* Those of a search that is not measuring. */
    games_action legal[GAMES_MAX_LEGAL];
    games_secrets secrets;
};

/* A move's bonus is c √(ln N / n): its node's curiosity times its own doubt. */
games_search *games_search_new(void)
{
    games_search *search = calloc(1, sizeof *search);
    if (search == NULL)
        return NULL;
    for (uint32_t visits = 1; visits < DOUBTS; visits++)
        search->doubts[visits] =
            (uint16_t)games_square_root(GAMES_FULL_SCORE * GAMES_FULL_SCORE / visits);
    for (uint32_t bit = 0; bit < COUNT_OF(search->curiosities); bit++)
        search->full_curiosities[bit] = (uint16_t)games_square_root(
            EXPLORATION * EXPLORATION * (2 * bit + 1) / 3); /* ln 2 ≈ 2/3 */
    return search;
}

void games_search_free(games_search *search)
{
    if (search != NULL)
        games_tree_release(&search->tree);
    free(search);
}

static uint16_t doubt_after(const games_search *search, uint32_t visits)
{
    int halvings = 0;
    for (; visits >= DOUBTS; visits /= 4)
        halvings++;
    return (uint16_t)(search->doubts[visits] >> halvings);
}

static const games_outcome *outcome_of(const games_tree *tree, const games_node *proven)
{
    return &tree->outcomes[proven->outcome];
}

static int32_t worth_of(const games_edge *edge, int32_t curiosity)
{
    return edge->mean * 256 + edge->doubt * curiosity;
}

static games_edge *try_next(games_node *node, games_edge *edges, games_edge *untried)
{
    games_edge *next = &edges[node->tried++];
    games_action action = untried->action;
    untried->action = next->action;
    next->action = action;
    return next;
}

/* Below the root, a node tries as many moves as the square root of its visits, or else a mean over
 * its many poor moves would hide the one that refutes. */
static NOINLINE games_edge *select_with_secrets(games_search *search, games_node *node)
{
    games_edge *edges = &search->tree.edges[node->first_edge];
    if (node->tried < node->edge_count &&
        (node == search->tree.nodes || (uint32_t)node->tried * node->tried < node->visits))
        return try_next(node, edges,
                        games_secrets_likeliest(&search->secrets, node, edges, &search->rng));
    int32_t curiosity = search->curiosities[games_highest_bit(node->visits)] * 3 / 4;
    games_best best = {0};
    for (int i = 0; i < node->tried; i++) {
        /* Without noise, seats that do not see each other's moves would fall into step. */
        int32_t noisy = curiosity - (int32_t)games_rng_below(&search->rng, (uint32_t)curiosity / 4);
        /* Scores that vary little need little exploring, once a move has had a few visits. */
        int32_t scaled = noisy * (search->secrets.spread + edges[i].doubt) / GAMES_FULL_SCORE;
        games_best_offer(&best, i, worth_of(&edges[i], scaled), &search->rng);
    }
    return &edges[best.action];
}

/* Each move once, in a random order, and then the most promising of those proven short of the goal.
 * If there is none, the most promising of all. */
static inline games_edge *select_edge(games_search *search, games_node *node)
{
    games_edge *edges = &search->tree.edges[node->first_edge];
    if (node->tried < node->edge_count)
        return try_next(node, edges,
                        edges + node->tried +
                            games_rng_below(&search->rng, node->edge_count - node->tried));
    int32_t curiosity = search->curiosities[games_highest_bit(node->visits)];
    int32_t best_worth = INT32_MIN;
    games_edge *best = edges;
    for (games_edge *edge = edges; edge < edges + node->edge_count; edge++) {
        /* Arithmetic, since a branch here is often mispredicted. */
        int32_t worth = worth_of(edge, curiosity) - (edge->proof >= search->goal) * (1 << 30);
        best = worth > best_worth ? edge : best;
        best_worth = worth > best_worth ? worth : best_worth;
    }
    return best;
}

static size_t list_legal(games_search *search, const games_state *state)
{
    size_t count = games_state_legal(state, search->legal, GAMES_MAX_LEGAL);
    search->work += count / LISTING_SPEED;
    return count;
}

static uint64_t hash_moves(const games_action *moves, size_t count)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += games_hash(0, (uint64_t)moves[i]);
    return sum;
}

static uint64_t hash_bytes(games_search *search, const games_state *state)
{
    search->work += state->rules->state_size / HASHING_SPEED;
    uint64_t key = 0;
    for (size_t at = offsetof(games_state, moves); at < state->rules->state_size; at += 8) {
        uint64_t word; /* The last may reach into the zeros before the trailer. */
        memcpy(&word, (const char *)state + at, sizeof word);
        key = games_hash(key, word);
    }
    return key;
}

/* It covers the count of moves, so no line comes back to a node. */
static uint64_t position_key(games_search *search, const games_state *state)
{
    if (state->rules->shortcuts != NULL)
        return games_hash(state->moves, state->rules->shortcuts->key(state, GAMES_EVERYTHING));
    return hash_bytes(search, state);
}

/* Lines of any length share it. */
static uint64_t future_key(games_search *search)
{
    games_state *world = &search->world.state;
    uint64_t moves = world->moves;
    world->moves = 0;
    uint64_t key = hash_bytes(search, world);
    world->moves = moves;
    return key;
}

static uint32_t node_with_secrets(games_search *search, games_event move)
{
    const games_state *world = &search->world.state;
    if (games_is_over(world))
        return 0;
    for (int seat = 0; seat < world->players; seat++) {
        int seen = move.hidden_to >> seat & 1 ? GAMES_HIDDEN : move.value;
        search->seen[seat] = games_hash(search->seen[seat], (uint64_t)seen);
    }
    uint64_t key = games_hash(search->seen[world->to_move], (uint64_t)world->to_move);
    key = games_hash(key, hash_moves(search->legal, list_legal(search, world)));
    return games_tree_node(&search->tree, key, world->to_move);
}

/* Plays a move in the world, and returns the node that it comes to, or 0. */
static inline uint32_t follow(games_search *search, games_edge *edge, games_rng *chance)
{
    games_state *world = &search->world.state;
    uint64_t before = chance->state;
    games_turn turn = {chance, .move = games_move_event(world, edge->action)};
    world->moves++;
    world->rules->apply(world, edge->action, &turn);
    if (edge->child != 0)
        return edge->child;
    if (search->has_secrets)
        return node_with_secrets(search, turn.move);
    uint32_t child =
        games_is_over(world)
            ? games_tree_ending(&search->tree, world)
            : games_tree_node(&search->tree, position_key(search, world), world->to_move);
    if (chance->state == before)
        edge->child = child;
    return child;
}

static void play_out(games_search *search, games_scores *scores)
{
    games_state *world = &search->world.state;
    size_t played = games_state_playout(world, games_rng_next(&search->rng), search->max_playout);
    search->work += world->rules->playout != NULL ? played / OWN_PLAYOUT_SPEED : played;
    for (int seat = 0; seat < world->players; seat++)
        scores->of[seat] = games_fixed_point(games_state_score(world, seat));
}

/* Counts a simulation's scores, and leaves those that the step before should count. */
static inline void learn(games_search *search, step taken, games_scores *scores)
{
    games_edge *edge = taken.edge;
    taken.node->visits++;
    edge->total += scores->of[taken.node->seat];
    edge->doubt = doubt_after(search, ++edge->visits);
    const games_node *child = &search->tree.nodes[edge->child];
    if (child->proof == GAMES_UNPROVEN || edge->child == 0) {
        edge->mean = (int32_t)(edge->total / edge->visits);
    } else if (edge->proof != child->proof || search->goal == GAMES_LENGTH_PROVEN) {
        edge->proof = child->proof;
        edge->mean = outcome_of(&search->tree, child)->fixed.of[taken.node->seat];
        games_tree_prove(&search->tree, taken.node);
    }
    /* No simulation is spent on a proven move, but the seat would play it if it is the better. */
    if (taken.node->fallback != 0) {
        games_scores sure =
            outcome_of(&search->tree, &search->tree.nodes[taken.node->fallback])->fixed;
        if (sure.of[taken.node->seat] > edge->mean)
            *scores = sure;
    }
}

/* The first `before_chance` steps led to `future`, if that is not NULL. */
static NOINLINE void learn_with_secrets(games_search *search, size_t depth, games_future *future,
                                        size_t before_chance, games_scores scores)
{
    int players = search->world.state.players;
    if (future != NULL) {
        while (depth > before_chance)
            learn(search, search->path[--depth], &scores);
        games_future_average(future, players, &scores);
    }
    while (depth-- > 0) {
        step taken = search->path[depth];
        games_secrets_note_move(&search->secrets, taken.node->seat, taken.edge->action, &scores);
        learn(search, taken, &scores);
    }
    if (!search->is_measuring || search->path[0].edge == search->choice)
        games_secrets_note_result(&search->secrets, &search->dealt.state, &scores);
}

static void simulate(games_search *search, games_edge *edge, bool has_secrets)
{
    games_tree *tree = &search->tree;
    games_state *world =
        memcpy(&search->world, &search->dealt, games_size_of(search->dealt.state.rules));
    memset(search->seen, 0, sizeof search->seen);
    games_trailer *trailer = games_trailer_of(world);
    games_rng *chance = trailer != NULL ? &trailer->rng : &search->rng;
    bool awaits_chance = has_secrets && trailer != NULL;
    uint64_t luck = awaits_chance ? games_secrets_luck(&search->secrets, &search->rng)
                                  : games_rng_next(&search->rng);
    chance->state = luck;
    games_future *future = NULL;
    games_node *node = tree->nodes;
    games_scores scores = {{0}};
    size_t depth = 0, before_chance = 0;
    for (;; edge = has_secrets ? select_with_secrets(search, node) : select_edge(search, node)) {
        search->path[depth++] = (step){node, edge};
        uint32_t child = follow(search, edge, chance);
        if (awaits_chance && chance->state != luck) {
            awaits_chance = false;
            future = games_secrets_future(&search->secrets, future_key(search));
            before_chance = depth;
            chance->state = games_rng_next(&search->rng);
        }
        node = &tree->nodes[child];
        if (child != 0 && node->proof >= search->goal) {
            scores = outcome_of(tree, node)->fixed;
            break;
        }
        if (node->edge_count == 0 && node->visits++ > 0)
            games_tree_expand(tree, node, search->legal, list_legal(search, world));
        if (child == 0 || node->edge_count == 0 || depth == MAX_DEPTH) {
            play_out(search, &scores);
            break;
        }
    }
    search->work += depth;
    if (search->is_measuring)
        games_par_note(&search->par, world->players, &scores);
    if (has_secrets)
        learn_with_secrets(search, depth, future, before_chance, scores);
    else
        while (depth-- > 0)
            learn(search, search->path[depth], &scores);
}

/* Scores are proven first, and then lengths. NULL once nothing is left to prove. */
static games_edge *select_first_move(games_search *search)
{
    if (search->has_secrets)
        return select_with_secrets(search, search->tree.nodes);
    games_edge *edge = select_edge(search, search->tree.nodes);
    if (edge->proof >= search->goal) {
        search->goal = GAMES_LENGTH_PROVEN;
        edge = select_edge(search, search->tree.nodes);
    }
    return edge->proof < search->goal ? edge : NULL;
}

/* It also refuses a game that has secrets and cannot resample them. */
static games_status deal_world(games_search *search, const games_decision *decision)
{
    games_state *dealt =
        memcpy(&search->dealt, decision->state, games_size_of(decision->state->rules));
    TRY(games_state_resample(dealt, dealt->to_move, games_rng_next(&search->rng)));
    /* Or else a faulty game would be asked to play a move that is not legal. */
    bool same_moves = hash_moves(search->legal, list_legal(search, dealt)) ==
                      hash_moves(decision->legal, decision->legal_count);
    return same_moves ? GAMES_OK : GAMES_ERR_BAD_RULES;
}

/* Short enough for the budget to try every move, even if no playout ends. */
static size_t max_playout(const games_decision *decision, games_budget budget)
{
    uint64_t share =
        (budget.work < usual.work ? budget.work : usual.work) / 2 / decision->legal_count;
    share *= decision->state->rules->playout != NULL ? OWN_PLAYOUT_SPEED : 1;
    return share < MAX_PLAYOUT ? (size_t)share : MAX_PLAYOUT;
}

/* Each call of simulate() is inlined, so a game without secrets pays nothing for them. */
static inline games_status spend_on(games_search *search, const games_decision *decision,
                                    games_edge *edge)
{
    if (search->has_secrets) {
        if (games_secrets_next_world(&search->secrets))
            TRY(deal_world(search, decision));
        simulate(search, edge, true);
    } else {
        if (search->done == 0)
            TRY(deal_world(search, decision));
        simulate(search, edge, false);
    }
    search->done++;
    return GAMES_OK;
}

static bool is_spent(const games_search *search, games_budget budget)
{
    return search->done >= budget.simulations || search->work >= budget.work;
}

static games_searched_move move_of(const games_tree *tree, const games_edge *edge)
{
    const games_node *child = &tree->nodes[edge->child];
    games_searched_move move = {edge->action, edge->visits,
                                .value = (double)edge->mean / GAMES_FULL_SCORE};
    if (edge->proof != GAMES_UNPROVEN) {
        move.value = outcome_of(tree, child)->scores[tree->nodes->seat];
        move.proof = (games_proof)child->proof;
        move.length = child->length + 1;
    }
    return move;
}

/* Of two moves that are both proven, or both not. */
static bool is_better(games_searched_move move, games_searched_move other)
{
    if (move.proof == GAMES_UNPROVEN && move.visits != other.visits)
        return move.visits > other.visits;
    if (move.value != other.value)
        return move.value > other.value;
    return games_prefers_length(move.value, move.length, other.length);
}

static games_edge *choose(const games_tree *tree)
{
    games_edge *proven = NULL, *likely = NULL;
    for (games_edge *edge = tree->edges; edge < tree->edges + tree->nodes->edge_count; edge++) {
        games_edge **best = edge->proof != GAMES_UNPROVEN ? &proven : &likely;
        if (*best == NULL || is_better(move_of(tree, edge), move_of(tree, *best)))
            *best = edge;
    }
    if (proven == NULL || likely == NULL)
        return proven != NULL ? proven : likely;
    double sure = move_of(tree, proven).value;
    return sure > -1 && sure >= move_of(tree, likely).value ? proven : likely;
}

/* The means that made the choice flatter it, and wrong a move that was dropped after bad luck. So
 * each starts again, and the budget is spent once more: half on the choice, and the rest evenly. */
static NOINLINE games_status measure(games_search *search, const games_decision *decision,
                                     games_budget budget)
{
    games_edge *edges = search->tree.edges, *end = edges + decision->legal_count;
    for (games_edge *edge = edges; edge < end; edge++) {
        edge->visits = 0;
        edge->total = 0;
    }
    search->tree.nodes->tried = search->tree.nodes->edge_count;
    search->is_measuring = true;
    search->par = (games_par){0};
    for (size_t bit = 0; bit < COUNT_OF(search->curiosities); bit++)
        search->curiosities[bit] /= CALM;
    search->goal = GAMES_SCORE_PROVEN;
    search->work = search->done = 0;
    games_secrets_restart_worlds(&search->secrets);
    uint32_t before;
    do {
        before = search->done;
        for (games_edge *edge = edges; edge < end; edge++) {
            if (edge->proof != GAMES_UNPROVEN)
                continue;
            TRY(spend_on(search, decision, edge));
            if (search->choice->proof == GAMES_UNPROVEN)
                TRY(spend_on(search, decision, search->choice));
        }
    } while (search->done > before && !is_spent(search, budget));
    search->sure = -1;
    for (const games_edge *edge = edges; edge < end; edge++)
        if (edge->proof != GAMES_UNPROVEN && move_of(&search->tree, edge).value > search->sure)
            search->sure = move_of(&search->tree, edge).value;
    return GAMES_OK;
}

FLATTEN games_status games_search_run(games_search *search, games_decision *decision,
                                      games_budget budget)
{
    bool evaluates = decision->evaluations != NULL;
    uint32_t more = evaluates ? budget.simulations + 2 * (uint32_t)decision->legal_count : 0;
    TRY(games_tree_reset(&search->tree, decision, budget.simulations + more));
    search->rng.state = games_rng_next(&decision->rng);
    search->goal = GAMES_SCORE_PROVEN;
    search->has_secrets = decision->state->rules->resample != NULL;
    search->is_measuring = false;
    memcpy(search->curiosities, search->full_curiosities, sizeof search->curiosities);
    search->work = search->done = 0;
    if (search->has_secrets)
        games_secrets_reset(&search->secrets, decision, games_rng_next(&search->rng));
    search->max_playout = max_playout(decision, budget);
    for (games_edge *edge; !is_spent(search, budget) && (edge = select_first_move(search)) != NULL;)
        TRY(spend_on(search, decision, edge));
    search->choice = choose(&search->tree);
    return evaluates ? measure(search, decision, budget) : GAMES_OK;
}

/* The most that the variance of a move's value can be. */
static double noise_of(games_searched_move move)
{
    return move.proof != GAMES_UNPROVEN ? 0 : 1.0 / move.visits;
}

/* A move that looked no worse than a proven one stays so, or that one would outrank the choice. */
static double sharpened(const games_search *search, games_searched_move move)
{
    double sharpness = search->dealt.state.rules->sharpness;
    if (sharpness == 0 || move.proof != GAMES_UNPROVEN)
        return move.value;
    double value = games_sharpen(move.value, sharpness, search->par);
    return move.value >= search->sure && value < search->sure ? search->sure : value;
}

games_searched_move games_search_move(const games_search *search, size_t index)
{
    games_searched_move move = move_of(&search->tree, &search->tree.edges[index]);
    if (!search->is_measuring)
        return move;
    games_searched_move best = move_of(&search->tree, search->choice);
    double gap = best.value - move.value;
    /* A gap that luck could explain counts for little, and one far beyond luck almost in full. */
    double luck = 3 * (noise_of(best) + noise_of(move));
    if (move.proof == GAMES_UNPROVEN)
        move.value = best.value - gap * (gap * gap / (gap * gap + luck));
    move.value = sharpened(search, move);
    best.value = sharpened(search, best);
    /* No move may outrank the choice, even by a proof that came too late. */
    return move.value > best.value
               ? (games_searched_move){move.action, move.visits, .value = best.value}
               : move;
}

games_action games_search_best(const games_search *search)
{
    return search->choice->action;
}
