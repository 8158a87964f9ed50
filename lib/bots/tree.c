#include "bots/tree.h"

#include "base/hash.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_NODES = 1 << 19, MAX_EDGES = 1 << 20, MAX_OUTCOMES = 1 << 14 };
enum { SOLE_WIN = 2 }; /* Worth more than any score. */

static uint32_t at_most(uint64_t wanted, uint32_t limit)
{
    return wanted < limit ? (uint32_t)wanted : limit;
}

games_status games_tree_reset(games_tree *tree, const games_decision *decision,
                              uint32_t simulations)
{
    const games_state *root = decision->state;
    /* A simulation adds one node at most, and as a rule expands one at most. */
    uint64_t nodes = (uint64_t)simulations + 1;
    games_tree_size room = {
        at_most(nodes, MAX_NODES),
        at_most(decision->legal_count + simulations * (uint64_t)games_state_max_legal(root),
                MAX_EDGES),
        at_most(nodes, MAX_OUTCOMES)};
    uint32_t slots = 2;
    while (slots < 2 * room.nodes)
        slots *= 2;
    size_t bytes = room.nodes * sizeof(games_node) + room.edges * sizeof(games_edge) +
                   room.outcomes * sizeof(games_outcome) + slots * sizeof(uint32_t);
    if (bytes > tree->bytes) {
        games_tree_release(tree);
        if ((tree->memory = malloc(bytes)) == NULL)
            return GAMES_ERR_MEMORY;
        tree->bytes = bytes;
    }
    tree->nodes = tree->memory;
    tree->edges = (games_edge *)(tree->nodes + room.nodes);
    tree->outcomes = (games_outcome *)(tree->edges + room.edges);
    tree->slots = memset(tree->outcomes + room.outcomes, 0, slots * sizeof(uint32_t));
    tree->slot_mask = slots - 1;
    tree->room = room;
    tree->used = (games_tree_size){.nodes = 1};
    tree->nodes[0] = (games_node){.seat = (uint8_t)root->to_move};
    games_tree_expand(tree, tree->nodes, decision->legal, decision->legal_count);
    return GAMES_OK;
}

void games_tree_release(games_tree *tree)
{
    free(tree->memory);
    *tree = (games_tree){0};
}

uint32_t games_tree_node(games_tree *tree, uint64_t key, int seat)
{
    uint32_t slot = (uint32_t)key & tree->slot_mask;
    while (tree->slots[slot] != 0 && tree->nodes[tree->slots[slot]].key != key)
        slot = (slot + 1) & tree->slot_mask;
    if (tree->slots[slot] == 0 && tree->used.nodes < tree->room.nodes) {
        tree->nodes[tree->used.nodes] = (games_node){key, .seat = (uint8_t)seat};
        tree->slots[slot] = tree->used.nodes++;
    }
    return tree->slots[slot];
}

uint32_t games_tree_ending(games_tree *tree, const games_state *state)
{
    if (tree->used.outcomes == tree->room.outcomes)
        return 0;
    games_outcome *outcome = memset(&tree->outcomes[tree->used.outcomes], 0, sizeof *outcome);
    uint64_t key = UINT64_MAX;
    int losers = 0;
    int winner = GAMES_NOBODY;
    for (int seat = 0; seat < state->players; seat++) {
        double score = state->rules->score(state, seat) + 0.0; /* The sum is never -0. */
        uint64_t bits;
        memcpy(&bits, &score, sizeof bits);
        key = games_hash(key, bits);
        outcome->scores[seat] = score;
        outcome->fixed.of[seat] = games_fixed_point(score);
        losers += score <= -1;
        winner = score >= 1 ? seat : winner;
    }
    outcome->sole_winner = losers == state->players - 1 ? winner : GAMES_NOBODY;
    uint32_t index = games_tree_node(tree, key, 0);
    if (index != 0 && tree->nodes[index].proof == GAMES_UNPROVEN) {
        tree->nodes[index].proof = GAMES_LENGTH_PROVEN;
        tree->nodes[index].outcome = (uint16_t)tree->used.outcomes++;
    }
    return index;
}

void games_tree_expand(games_tree *tree, games_node *node, const games_action *legal, size_t count)
{
    if (count > tree->room.edges - tree->used.edges)
        return;
    node->first_edge = tree->used.edges;
    node->edge_count = (uint16_t)count;
    tree->used.edges += (uint32_t)count;
    for (size_t i = 0; i < count; i++)
        tree->edges[node->first_edge + i] = (games_edge){.action = legal[i]};
}

/* A seat that can win alone does. Otherwise every move must be proven, and the seat's best must all
 * end alike: one that is free to choose which of the others wins proves nothing. */
void games_tree_prove(const games_tree *tree, games_node *node)
{
    const games_node *best = NULL;
    double best_worth = 0;
    bool is_open_choice = false;
    uint8_t least = node->tried == node->edge_count ? GAMES_LENGTH_PROVEN : GAMES_UNPROVEN;
    const games_edge *edges = &tree->edges[node->first_edge];
    for (const games_edge *edge = edges; edge < edges + node->tried; edge++) {
        least = edge->proof < least ? edge->proof : least;
        if (edge->proof == GAMES_UNPROVEN)
            continue;
        const games_node *child = &tree->nodes[edge->child];
        const games_outcome *outcome = &tree->outcomes[child->outcome];
        double worth = outcome->sole_winner == node->seat ? SOLE_WIN : outcome->scores[node->seat];
        if (best == NULL || worth > best_worth) {
            best = child;
            best_worth = worth;
            is_open_choice = false;
        } else if (worth == best_worth) {
            is_open_choice |= child->outcome != best->outcome;
            best = games_prefers_length(worth, child->length, best->length) ? child : best;
        }
    }
    node->fallback = 0;
    if (best == NULL || is_open_choice)
        return;
    node->fallback = (uint32_t)(best - tree->nodes);
    if (best_worth == SOLE_WIN && least != GAMES_LENGTH_PROVEN)
        least = best->length == 0 ? GAMES_LENGTH_PROVEN : GAMES_SCORE_PROVEN;
    if (least == GAMES_UNPROVEN)
        return;
    node->proof = least;
    node->outcome = best->outcome;
    node->length = best->length + 1;
}
