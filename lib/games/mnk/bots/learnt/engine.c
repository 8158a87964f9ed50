#include "games/mnk/bots/learnt/engine.h"

#include "base/best.h"
#include "base/processor.h"
#include "games/mnk/bots/learnt/fours.h"
#include "games/mnk/bots/learnt/moves.h"

#include <stdlib.h>

enum { BEYOND = MNK_FORCED + MNK_MAX_CELLS + 1, UNSETTLED = -BEYOND - 1 };
enum { AT_LEAST = 1, AT_MOST = 2, EXACT = AT_LEAST | AT_MOST };
enum { MIN_TABLE = 1 << 8, MAX_TABLE = 1 << 20, MAX_HISTORY = 1024, MAX_DEPTH = 100 * MNK_BIT };

/* Depths and surprises are counted in MNK_BIT. These numbers were tuned by self-play. */
enum {
    STEP = 20,            /* What any move takes from the depth, besides its surprise, */
    DEFENCE_STEP = 8,     /* and what a defence takes. */
    FIRST_SHARE = 12,     /* The sixteenths of its surprise that the first move takes, */
    LATER_SHARE = 20,     /* and that the others take. */
    SLACK = 48,           /* A move may overdraw the depth by so much, */
    DEFENCE_SLACK = 76,   /* or a defence, */
    LISTED_SLACK = 74,    /* or, while all the others lose, its surprise alone. */
    TABLE_SLACK = 13,     /* An entry that is so much too shallow is still trusted. */
    SHALLOW = 64,         /* Beyond this depth the root has a window, and a position */
    UNKNOWN_STEP = 8,     /* without a best move in the table loses so much. */
    ALL_CELLS_DEPTH = 94, /* Below it only cells in line with a mark are rated, */
    TWOS_DEPTH = 40,      /* and below this only those that make or stop a two. */
    DEEPENING = 22,
    HISTORY_BONUS = 29, /* The most that a move's history adds to its rating. */
    HISTORY_STEP = 170  /* Of MAX_HISTORY: how far a cutoff at depth 0 moves a history. */
};

/* A value that is so far above beta, or below alpha, is trusted. Each grows with the depth. */
enum { SAFE_LEAD = 46, SAFE_LEAD_BY_BIT = 74, HOPELESS = 260, HOPELESS_BY_BIT = 186 };
enum { WINDOW = 77 }; /* How far the root's score is expected to move. */

/* A position whose moves are being searched. */
typedef struct node {
    int seat, depth, alpha, beta;
    bool is_threatened; /* The other seat can make two fours. */
    bool is_partial;    /* Some moves are left out. */
    int best_cell;      /* Or -1. */
    int count;
    mnk_move *moves;
} node;

static int win_in(const mnk_grid *grid, int moves)
{
    return MNK_FORCED + grid->empty - moves;
}

/* The score of a win that the seats' greatest threats make plain, or 0. */
static int plain_win(const mnk_grid *grid, int own, int other)
{
    if (own >= MNK_MAKES_FIVE)
        return win_in(grid, 1);
    if (own >= MNK_MAKES_TWO_FOURS && other < MNK_MAKES_FIVE)
        return win_in(grid, 3);
    bool is_double = own >= MNK_MAKES_TWO_THREES && own != MNK_MAKES_FOUR;
    return is_double && other < MNK_MAKES_FOUR ? win_in(grid, 5) : 0;
}

static int search(mnk_engine *engine, int seat, int depth, int alpha, int beta);

static int search_move(mnk_engine *engine, int seat, int cell, int depth, int alpha, int beta)
{
    mnk_network_try(&engine->network, &engine->grid, seat, cell);
    int score = -search(engine, 1 - seat, depth, -beta, -alpha);
    mnk_grid_take_back(&engine->grid, seat, cell);
    return score;
}

/* Lists the moves that the depth may reach, with their surprises. The best so far gets the least.
 * The position must be the one last valued. */
static void list_moves(mnk_engine *engine, node *it)
{
    const mnk_grid *grid = &engine->grid;
    mnk_move *moves = it->moves = engine->moves[grid->tried];
    int count = 0;
    if (it->is_threatened)
        count = mnk_list_defences(grid, it->seat, moves);
    else if (it->depth < ALL_CELLS_DEPTH && grid->tried > 0)
        count = mnk_list_near(grid, it->depth < TWOS_DEPTH ? MNK_TWO : MNK_SPARSE, moves);
    if (count == 0)
        count = mnk_list_empty(grid, moves);
    mnk_network_rate(&engine->network, grid, it->seat, moves, count);
    const int16_t *history = engine->history[it->seat];
    for (mnk_move *move = moves; move < moves + count; move++)
        move->rating = (int16_t)(move->rating + history[move->cell] * HISTORY_BONUS / MAX_HISTORY);
    int least = mnk_ratings_to_surprises(moves, count);
    int most =
        it->is_threatened ? INT16_MAX : (it->depth > least ? it->depth : least) + LISTED_SLACK;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        mnk_move move = moves[i];
        move.rating = (int16_t)(move.cell == it->best_cell ? least - 1 : move.rating);
        moves[kept] = move;
        kept += move.rating <= most;
    }
    it->count = kept;
    it->is_partial = !it->is_threatened && kept < grid->empty;
}

/* Brings the least surprising of the moves from `index` on to that place. */
static mnk_move next_move(const node *it, int index)
{
    int least = index;
    for (int i = index + 1; i < it->count; i++)
        least = it->moves[i].rating < it->moves[least].rating ? i : least;
    mnk_move move = it->moves[least];
    it->moves[least] = it->moves[index];
    return it->moves[index] = move;
}

/* Favours the move that has ended a search, above those that were tried before it. */
static void note_cutoff(mnk_engine *engine, const node *it, int index)
{
    int step = HISTORY_STEP + 3 * it->depth;
    step = step < MAX_HISTORY ? step : MAX_HISTORY;
    for (int i = 0; i <= index; i++) {
        int16_t *history = &engine->history[it->seat][it->moves[i].cell];
        int goal = i < index ? -MAX_HISTORY : index > 0 ? MAX_HISTORY : MAX_HISTORY / 2;
        *history = (int16_t)(*history + (goal - *history) * step / MAX_HISTORY);
    }
}

/* A move after the first is searched to the depth that its surprise leaves, and only if it looks
 * better than the best as deep as the first. It gives -BEYOND if the limit lets none finish. */
static int search_moves(mnk_engine *engine, node *it)
{
    int best = -BEYOND, alpha = it->alpha, full = 0;
    int start = it->depth - (it->is_threatened ? DEFENCE_STEP : STEP);
    for (int i = 0; i < it->count; i++) {
        mnk_move move = next_move(it, i);
        int depth = start - move.rating * LATER_SHARE / 16, score = BEYOND;
        if (i == 0) {
            full = start - move.rating * FIRST_SHARE / 16;
        } else if (depth < -(it->is_threatened ? DEFENCE_SLACK : SLACK) && best > -MNK_LIKELY) {
            break;
        } else {
            score = search_move(engine, it->seat, move.cell, depth, alpha, alpha + 1);
            if (score > alpha && depth < full && full > 0)
                score = search_move(engine, it->seat, move.cell, full, alpha, alpha + 1);
        }
        if (i == 0 || (score > alpha && score < it->beta))
            score = search_move(engine, it->seat, move.cell, full, alpha, it->beta);
        if (engine->grid.visits >= engine->limit) {
            it->is_partial = true;
            break;
        }
        best = score > best ? score : best;
        if (score > alpha) {
            alpha = score;
            it->best_cell = move.cell;
        }
        if (score >= it->beta) {
            note_cutoff(engine, it, i);
            break;
        }
    }
    /* A loss is not forced while a move is untried. */
    bool is_unsure = it->is_partial && best > -BEYOND && best <= -MNK_FORCED;
    return is_unsure ? best + MNK_FORCED - MNK_LIKELY : best;
}

/* The score of a position that needs no list of moves, or UNSETTLED. */
static int score_at_sight(mnk_engine *engine, const node *it, int threat)
{
    int value = mnk_network_value(&engine->network, &engine->grid, it->seat), first;
    int lead = it->depth == 0 ? 0 : SAFE_LEAD + SAFE_LEAD_BY_BIT * it->depth / MNK_BIT;
    if (value - lead >= it->beta && (it->depth == 0 || it->beta > -MNK_LIKELY))
        return value;
    int length = threat >= MNK_MAKES_FOUR ? mnk_win_by_fours(&engine->grid, it->seat, &first) : 0;
    if (length > 0)
        return win_in(&engine->grid, length);
    int deficit = HOPELESS + HOPELESS_BY_BIT * it->depth / MNK_BIT;
    bool is_hopeless = value + deficit <= it->alpha && it->alpha < MNK_LIKELY;
    return it->depth == 0 || is_hopeless ? value : UNSETTLED;
}

static bool settles(const mnk_entry *entry, const node *it)
{
    int needed = entry->score >= it->beta ? AT_LEAST : entry->score <= it->alpha ? AT_MOST : EXACT;
    return (entry->bounds & needed) == needed &&
           (entry->depth + TABLE_SLACK >= it->depth || abs(entry->score) >= MNK_FORCED);
}

/* The score means nothing once the limit is reached. A forced block uses up no depth. */
static int search(mnk_engine *engine, int seat, int depth, int alpha, int beta)
{
    const mnk_grid *grid = &engine->grid;
    mnk_entry *entry = &engine->table[grid->key & (engine->table_size - 1)];
    PREFETCH(entry);
    int own = mnk_grid_threat(grid, seat), other = mnk_grid_threat(grid, 1 - seat);
    int score = plain_win(grid, own, other);
    if (score != 0 || grid->empty == 0 || grid->tried == MNK_MAX_TRIED)
        return score;
    if (other >= MNK_MAKES_FIVE)
        return search_move(engine, seat, mnk_grid_find(grid, 1 - seat, MNK_MAKES_FIVE, 0), depth,
                           alpha, beta);
    node it = {.seat = seat,
               .depth = depth > 0 ? depth : 0,
               .alpha = alpha,
               .beta = beta,
               .is_threatened = other >= MNK_MAKES_TWO_FOURS,
               .best_cell = -1};
    uint32_t check = (uint32_t)(grid->key >> 32) | 1;
    if (entry->check == check) {
        if (settles(entry, &it))
            return entry->score;
        it.best_cell = entry->cell;
    }
    if (it.best_cell < 0 && it.depth > SHALLOW)
        it.depth -= UNKNOWN_STEP;
    score = score_at_sight(engine, &it, own);
    if (score == UNSETTLED) {
        list_moves(engine, &it);
        score = search_moves(engine, &it);
    }
    int bounds = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : EXACT;
    if (grid->visits < engine->limit && (it.depth > 0 || entry->depth == 0))
        *entry = (mnk_entry){check, (int16_t)score, (int16_t)it.best_cell, (int16_t)it.depth,
                             (uint8_t)bounds};
    return score;
}

mnk_engine *mnk_engine_new(const mnk_weights *weights)
{
    mnk_engine *engine = calloc(1, sizeof *engine);
    if (engine == NULL)
        return NULL;
    engine->network.weights = weights;
#ifdef WITH_AVX2
    engine->network.widest = games_widest_vector();
#endif
    return engine;
}

void mnk_engine_free(mnk_engine *engine)
{
    if (engine != NULL)
        free(engine->table);
    free(engine);
}

games_status mnk_engine_set(mnk_engine *engine, const mnk_board *board, long budget)
{
    /* Each empty cell about doubles the positions that a search can meet. */
    int empty = board->width * board->height - (int)board->base.moves;
    uint32_t size = MIN_TABLE;
    while (size < MAX_TABLE && (long)size < budget && games_highest_bit(size) < empty + 2)
        size *= 2;
    if (size > engine->table_room) {
        mnk_entry *table = malloc(size * sizeof *table);
        if (table == NULL)
            return GAMES_ERR_MEMORY;
        free(engine->table);
        engine->table = table;
        engine->table_room = size;
    }
    engine->table_size = size;
    engine->has_chosen = false;
    engine->score = 0;
    memset(engine->table, 0, size * sizeof *engine->table);
    memset(engine->history, 0, sizeof engine->history);
    mnk_grid_set(&engine->grid, board);
    mnk_network_set(&engine->network, &engine->grid);
    return GAMES_OK;
}

/* Of the moves that the network likes best, one nearest to the middle. */
static int first_guess(const mnk_grid *grid, const node *root, games_rng *rng)
{
    games_best best = {0};
    for (const mnk_move *move = root->moves; move < root->moves + root->count; move++) {
        int across = 2 * (move->cell % grid->width) - (grid->width - 1);
        int down = 2 * (move->cell / grid->width) - (grid->cells / grid->width - 1);
        int off_centre = across * across + down * down;
        games_best_offer(&best, move->cell, -(move->rating * 4 * MNK_MAX_CELLS + off_centre), rng);
    }
    return best.action;
}

/* Iterative deepening. A depth that is cut short still counts for the moves that it finished. */
static int deepen(mnk_engine *engine, node *root, games_rng *rng)
{
    const mnk_grid *grid = &engine->grid;
    int score = mnk_network_value(&engine->network, grid, root->seat);
    list_moves(engine, root);
    root->best_cell = first_guess(grid, root, rng);
    for (root->depth = 2 * MNK_BIT;
         grid->visits < engine->limit && abs(score) < MNK_FORCED && root->depth < MAX_DEPTH;
         root->depth += DEEPENING) {
        for (int window = root->depth > SHALLOW ? WINDOW : 2 * BEYOND;; window *= 3) {
            root->alpha = score - window > -BEYOND ? score - window : -BEYOND;
            root->beta = score + window < BEYOND ? score + window : BEYOND;
            mnk_network_value(&engine->network, grid, root->seat);
            list_moves(engine, root);
            int found = search_moves(engine, root);
            score = found > -BEYOND ? found : score;
            if (grid->visits >= engine->limit || (found > root->alpha && found < root->beta))
                break;
        }
    }
    return score;
}

games_action mnk_engine_choose(mnk_engine *engine, int seat, long budget, games_rng *rng)
{
    mnk_grid *grid = &engine->grid;
    engine->limit = budget;
    engine->has_chosen = true;
    node root = {.seat = seat,
                 .is_threatened = mnk_grid_threat(grid, 1 - seat) >= MNK_MAKES_TWO_FOURS,
                 .best_cell = -1};
    int length = mnk_win_by_fours(grid, seat, &root.best_cell);
    engine->score = length > 0 ? win_in(grid, length) : deepen(engine, &root, rng);
    return mnk_grid_action(grid, root.best_cell);
}

int mnk_engine_score(mnk_engine *engine, int seat, games_action move, int depth, long limit)
{
    engine->limit = limit;
    return search_move(engine, seat, mnk_grid_cell(&engine->grid, move), depth * 2 * MNK_BIT,
                       -BEYOND, BEYOND);
}
