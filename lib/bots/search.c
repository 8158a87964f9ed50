/* UCT, with a solver. A simulation walks down the tree, adds a node and plays on at random.
 *
 * Without secrets a node is a position, and a move that draws no random number leads to one node,
 * whose proof it shares. With secrets each simulation has a resampled world, a node is the moves
 * that a seat has seen with those that it may play, and nothing is proven. */
#include "bots/search.h"

#include "base/hash.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SIMULATIONS = 20000,
    DEFAULT_MOVES = 500000, /* The default budget also ends once so many have been played. */
    OWN_PLAYOUT_SPEED = 8,  /* So many moves of a game's own playout count as one. */
    MAX_PLAYOUT = 4096,     /* A playout that is cut short scores 0. */
    MAX_DEPTH = 1024,
    DOUBTS = 1024,
    EXPLORATION = 300,               /* UCT's constant, in 256ths. */
    SHUNNED = -16 * GAMES_FULL_SCORE /* A mean that no doubt makes up for. */
};

typedef struct step {
    games_node *node;
    games_edge *edge;
} step;

struct games_search {
    games_state_room world;
    games_tree tree;
    games_rng rng;
    games_proof goal; /* A simulation stops at a node that is proven so far. */
    uint64_t moves_played;
    size_t max_playout;
    uint64_t seen[GAMES_MAX_SEATS]; /* With secrets: a hash of the moves that each seat saw. */
    step path[MAX_DEPTH];
    uint16_t doubts[DOUBTS];  /* By visits. */
    uint16_t curiosities[32]; /* By the highest bit of a node's visits. */
    games_action legal[GAMES_MAX_LEGAL];
};

static uint32_t square_root(uint32_t square)
{
    uint32_t root = 0;
    for (uint32_t bit = 1U << 15; bit != 0; bit >>= 1)
        root |= (root | bit) * (root | bit) <= square ? bit : 0;
    return root;
}

/* A move's bonus is c √(ln N / n): its node's curiosity times its own doubt. */
games_search *games_search_new(void)
{
    games_search *search = calloc(1, sizeof *search);
    if (search == NULL)
        return NULL;
    for (uint32_t visits = 1; visits < DOUBTS; visits++)
        search->doubts[visits] =
            (uint16_t)square_root(GAMES_FULL_SCORE * GAMES_FULL_SCORE / visits);
    for (uint32_t bit = 0; bit < COUNT_OF(search->curiosities); bit++)
        search->curiosities[bit] =
            (uint16_t)square_root(EXPLORATION * EXPLORATION * (2 * bit + 1) / 3); /* ln 2 ≈ 2/3 */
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

/* A faulty game's score may be out of bounds, or no number. */
static int32_t fixed_point(double score)
{
    return score > -1 ? (int32_t)((score < 1 ? score : 1) * GAMES_FULL_SCORE) : -GAMES_FULL_SCORE;
}

static const double *scores_of(const games_tree *tree, const games_node *proven)
{
    return tree->outcomes[proven->outcome].scores;
}

/* Each move once, in a random order, and then the most promising of those proven below `skipped`.
 * The first, if there is none. */
static inline games_edge *select_edge(games_search *search, games_node *node, unsigned skipped)
{
    games_edge *edges = &search->tree.edges[node->first_edge];
    if (node->tried < node->edge_count) {
        games_edge *next = &edges[node->tried];
        games_edge *drawn = next + games_rng_below(&search->rng, node->edge_count - node->tried++);
        games_action action = drawn->action;
        drawn->action = next->action;
        next->action = action;
        return next;
    }
    int32_t curiosity = search->curiosities[games_highest_bit(node->visits)];
    int32_t best_worth = INT32_MIN;
    games_edge *best = edges;
    for (games_edge *edge = edges; edge < edges + node->edge_count; edge++) {
        int32_t worth =
            edge->proof < skipped ? edge->mean * 256 + edge->doubt * curiosity : INT32_MIN;
        best = worth > best_worth ? edge : best;
        best_worth = worth > best_worth ? worth : best_worth;
    }
    return best;
}

static size_t list_legal(games_search *search)
{
    return games_state_legal(&search->world.state, search->legal, GAMES_MAX_LEGAL);
}

static uint64_t hash_moves(const games_action *moves, size_t count)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += games_hash(0, (uint64_t)moves[i]);
    return sum;
}

/* It covers the count of moves, so no line comes back to a node. */
static uint64_t position_key(const games_state *state)
{
    if (state->rules->shortcuts != NULL)
        return games_hash(state->moves, state->rules->shortcuts->key(state, GAMES_EVERYTHING));
    uint64_t key = 0;
    for (size_t at = offsetof(games_state, moves); at < state->rules->state_size; at += 8) {
        uint64_t word; /* The last may reach into the zeros before the trailer. */
        memcpy(&word, (const char *)state + at, sizeof word);
        key = games_hash(key, word);
    }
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
    key = games_hash(key, hash_moves(search->legal, list_legal(search)));
    return games_tree_node(&search->tree, key, world->to_move);
}

/* Plays a move in the world, and returns the node that it comes to, or 0. */
static inline uint32_t follow(games_search *search, games_edge *edge, games_rng *chance)
{
    games_state *world = &search->world.state;
    uint64_t before = chance->state;
    games_turn turn = {chance, .move = {GAMES_EVENT_MOVE, world->to_move, .value = edge->action,
                                        .other = GAMES_NOBODY}};
    world->moves++;
    world->rules->apply(world, edge->action, &turn);
    if (edge->child != 0)
        return edge->child;
    if (world->rules->resample != NULL)
        return node_with_secrets(search, turn.move);
    uint32_t child = games_is_over(world)
                         ? games_tree_ending(&search->tree, world)
                         : games_tree_node(&search->tree, position_key(world), world->to_move);
    if (chance->state == before)
        edge->child = child;
    return child;
}

static void play_out(games_search *search, int32_t *scores)
{
    games_state *world = &search->world.state;
    size_t played = games_state_playout(world, games_rng_next(&search->rng), search->max_playout);
    search->moves_played += world->rules->playout != NULL ? played / OWN_PLAYOUT_SPEED : played;
    for (int seat = 0; seat < world->players; seat++)
        scores[seat] = games_is_over(world) ? fixed_point(world->rules->score(world, seat)) : 0;
}

static inline void learn(games_search *search, step taken, int32_t score)
{
    games_edge *edge = taken.edge;
    taken.node->visits++;
    edge->total += score;
    edge->doubt = doubt_after(search, ++edge->visits);
    const games_node *child = &search->tree.nodes[edge->child];
    if (child->proof == GAMES_UNPROVEN || edge->child == 0) {
        edge->mean = (int32_t)(edge->total / edge->visits);
    } else if (edge->proof != child->proof || search->goal == GAMES_LENGTH_PROVEN) {
        edge->proof = child->proof;
        edge->mean = fixed_point(scores_of(&search->tree, child)[taken.node->seat]);
        edge->mean = edge->mean == -GAMES_FULL_SCORE ? SHUNNED : edge->mean;
        games_tree_prove(&search->tree, taken.node);
    }
}

static void simulate(games_search *search, games_edge *edge)
{
    games_tree *tree = &search->tree;
    games_trailer *trailer = games_trailer_of(&search->world.state);
    games_rng *chance = trailer != NULL ? &trailer->rng : &search->rng;
    chance->state = games_rng_next(&search->rng);
    /* A proven move still counts toward a mean, but has nothing to add to a proof of length. */
    unsigned skipped = GAMES_LENGTH_PROVEN + (search->goal == GAMES_SCORE_PROVEN);
    games_node *node = tree->nodes;
    int32_t scores[GAMES_MAX_SEATS];
    size_t depth = 0;
    for (;; edge = select_edge(search, node, skipped)) {
        search->path[depth++] = (step){node, edge};
        uint32_t child = follow(search, edge, chance);
        node = &tree->nodes[child];
        if (child != 0 && node->proof >= search->goal) {
            for (int seat = 0; seat < search->world.state.players; seat++)
                scores[seat] = fixed_point(scores_of(tree, node)[seat]);
            break;
        }
        if (node->edge_count == 0 && node->visits++ > 0)
            games_tree_expand(tree, node, search->legal, list_legal(search));
        if (child == 0 || node->edge_count == 0 || depth == MAX_DEPTH) {
            play_out(search, scores);
            break;
        }
    }
    search->moves_played += depth;
    while (depth-- > 0)
        learn(search, search->path[depth], scores[search->path[depth].node->seat]);
}

/* Scores are proven first, and then lengths. NULL once nothing is left to prove. */
static games_edge *select_first_move(games_search *search)
{
    games_edge *edge = select_edge(search, search->tree.nodes, search->goal);
    if (edge->proof >= search->goal) {
        search->goal = GAMES_LENGTH_PROVEN;
        edge = select_edge(search, search->tree.nodes, search->goal);
    }
    return edge->proof < search->goal ? edge : NULL;
}

static games_status imagine(games_search *search, const games_decision *decision)
{
    games_state *world = &search->world.state;
    TRY(games_state_resample(world, world->to_move, games_rng_next(&search->rng)));
    memset(search->seen, 0, sizeof search->seen);
    /* Or else a faulty game would be asked to play a move that is not legal. */
    bool same_moves = hash_moves(search->legal, list_legal(search)) ==
                      hash_moves(decision->legal, decision->legal_count);
    return same_moves ? GAMES_OK : GAMES_ERR_BAD_RULES;
}

games_status games_search_run(games_search *search, games_decision *decision)
{
    const games_state *root = decision->state;
    bool is_default = decision->simulations == 0;
    uint32_t simulations = is_default ? DEFAULT_SIMULATIONS : (uint32_t)decision->simulations;
    TRY(games_tree_reset(&search->tree, root, simulations));
    games_tree_expand(&search->tree, search->tree.nodes, decision->legal, decision->legal_count);
    search->rng.state = games_rng_next(&decision->rng);
    search->goal = GAMES_SCORE_PROVEN;
    search->moves_played = 0;
    /* Short enough for the default budget to try every move, if playouts never end. */
    size_t share = DEFAULT_MOVES / 2 / decision->legal_count;
    share *= root->rules->playout != NULL ? OWN_PLAYOUT_SPEED : 1;
    search->max_playout = share < MAX_PLAYOUT ? share : MAX_PLAYOUT;

    size_t size = games_size_of(root->rules);
    for (uint32_t i = 0; i < simulations && !(is_default && search->moves_played > DEFAULT_MOVES);
         i++) {
        games_edge *edge = select_first_move(search);
        if (edge == NULL)
            break;
        memcpy(&search->world, root, size);
        /* Resampling also refuses a game that has secrets and cannot deal them. */
        if (root->rules->resample != NULL || i == 0)
            TRY(imagine(search, decision));
        simulate(search, edge);
    }
    return GAMES_OK;
}

games_searched_move games_search_move(const games_search *search, size_t index)
{
    const games_tree *tree = &search->tree;
    const games_edge *edge = &tree->edges[index];
    const games_node *child = &tree->nodes[edge->child];
    games_searched_move move = {edge->action, edge->visits,
                                .value = (double)edge->mean / GAMES_FULL_SCORE};
    if (edge->proof != GAMES_UNPROVEN) {
        move.value = scores_of(tree, child)[tree->nodes->seat];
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

games_action games_search_best(const games_search *search)
{
    games_searched_move proven = {.action = GAMES_NO_ACTION, .value = -2};
    games_searched_move likely = proven;
    for (size_t i = 0; i < search->tree.nodes->edge_count; i++) {
        games_searched_move move = games_search_move(search, i);
        games_searched_move *best = move.proof != GAMES_UNPROVEN ? &proven : &likely;
        if (best->action == GAMES_NO_ACTION || is_better(move, *best))
            *best = move;
    }
    bool is_sure_enough = proven.value > -1 && proven.value >= likely.value;
    return is_sure_enough || likely.action == GAMES_NO_ACTION ? proven.action : likely.action;
}
