/* One body, compiled for four in a row with its sizes as constants, and again for any shape. */
#include "games/mnk/solver/search.h"

#include "base/processor.h"
#include "games/mnk/solver/bounds.h"

#include <stdlib.h>

enum {
    LATE = 18, /* A position with fewer empty cells goes to the late table. */
    LATE_BYTES = 1 << 20,
    MIRRORED = 12 /* With more marks, a search seldom meets the mirror image of a position. */
};

/* A position in which the seat to move cannot win at once, and has a safe move. */
struct mnk_node {
    mnk_position position;
    uint64_t own_threats, other_threats;
    uint64_t moves; /* The safe ones. */
    int empty;
    mnk_bounds known;
};

/* What follows each choice of a node, as arrays that the compiler fills a vector at a time. */
typedef struct mnk_outlook {
    uint64_t moves[MNK_MAX_CHOICES];   /* 0 if the choice has no safe move. */
    uint64_t threats[MNK_MAX_CHOICES]; /* The mover's. */
    uint64_t replies[MNK_MAX_CHOICES]; /* The safe ones. */
    uint64_t chances[MNK_MAX_CHOICES]; /* The other seat's, against a pairing. */
    uint64_t keys[MNK_MAX_CHOICES];
    mnk_bounds known[MNK_MAX_CHOICES];
} outlook;

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* The moves after which the other seat cannot win at once. */
static ALWAYS_INLINE uint64_t safe_moves(const mnk_shape *shape, mnk_position position,
                                         uint64_t other_threats)
{
    uint64_t open = mnk_open_cells(shape, position), blocks = open & other_threats;
    uint64_t moves = blocks == 0 ? open : (blocks & (blocks - 1)) == 0 ? blocks : 0;
    return shape->gravity ? moves & ~(other_threats >> 1) : moves;
}

static ALWAYS_INLINE uint64_t plain_key(const mnk_shape *shape, mnk_position position)
{
    return shape->gravity ? position.own + (position.own | position.other)
                          : position.own << mnk_bit_count(shape) | position.other;
}

static ALWAYS_INLINE uint64_t key_of(const mnk_shape *shape, mnk_position position, int empty)
{
    uint64_t key = plain_key(shape, position);
    if (shape->width * shape->height - empty > MIRRORED)
        return key;
    uint64_t mirrored = plain_key(shape, mnk_mirrored(shape, position));
    return key < mirrored ? key : mirrored;
}

static ALWAYS_INLINE mnk_table *table_for(mnk_exact_search *search, int empty)
{
    return empty < LATE ? &search->late : &search->early;
}

static ALWAYS_INLINE void look_ahead(const mnk_shape *shape, const mnk_node *node, bool leaves_odd,
                                     outlook *restrict out)
{
    /* Unrolled, the loop would not become vectors. */
    NOT_UNROLLED
    for (int i = 0; i < shape->choice_count; i++) {
        uint64_t move = node->moves & shape->choices[i];
        mnk_position next = mnk_after(node->position, move);
        uint64_t threats = mnk_threats_of(shape, next.other, mnk_empty_cells(shape, next));
        out->moves[i] = move;
        out->threats[i] = threats;
        out->replies[i] = safe_moves(shape, next, threats);
        out->chances[i] =
            shape->gravity ? mnk_pair_cells(shape, next, threats, leaves_odd).chances : 1;
    }
}

/* What the node scores at least by a move that needs no search: one that leaves no safe reply, or
 * no chance against a pairing. */
static ALWAYS_INLINE int sure_score(const mnk_shape *shape, const mnk_node *node,
                                    const outlook *next, unsigned *choices)
{
    unsigned wins = 0, holds = 0;
    for (int i = 0; i < shape->choice_count; i++) {
        *choices |= (unsigned)(next->moves[i] != 0) << i;
        wins |= (unsigned)(next->replies[i] == 0) << i;
        holds |= (unsigned)(next->chances[i] == 0) << i;
    }
    if (wins & *choices)
        return (node->empty - 1) / 2;
    int score = -MNK_WIDEST;
    for (holds &= *choices; holds != 0; holds &= holds - 1) {
        int i = games_lowest_bit(holds);
        mnk_position after = mnk_after(node->position, next->moves[i]);
        mnk_pairing pairing = mnk_pair_cells(shape, after, next->threats[i], node->empty % 2 == 0);
        score = larger(score, mnk_pairing_score(shape, after, pairing));
    }
    return score;
}

/* Threats first, then the centre. A finer judgement picks better moves and yet searches more, since
 * like positions then get unlike moves and their lines no longer meet in the table. The low bits
 * tell the choice. */
enum { CHOICE_ROOM = 32 };
static ALWAYS_INLINE int rank_of(const mnk_shape *shape, const mnk_node *node, const outlook *next,
                                 int choice)
{
    enum { BASE = 512, THREAT = 120, OWN_ROW = 24, FORCING = 64, WASTING = -170, ASIDE = -9 };
    uint64_t move = next->moves[choice], made = next->threats[choice] & ~node->own_threats;
    int rank = BASE + ASIDE * shape->distances[choice];
    if (shape->gravity) {
        uint64_t own_rows = node->empty % 2 != 0 ? shape->followed : ~shape->followed;
        uint64_t open = mnk_open_cells(shape, mnk_after(node->position, move));
        made &= ~(node->other_threats << 1);
        rank += OWN_ROW * ((made & own_rows) != 0) +
                FORCING * ((next->threats[choice] & open) != 0) +
                WASTING * ((move << 1 & node->own_threats) != 0);
    }
    return (rank + THREAT * games_count_bits(made)) * CHOICE_ROOM + CHOICE_ROOM - 1 - choice;
}

static inline int choice_of(int rank)
{
    return CHOICE_ROOM - 1 - (int)((unsigned)rank % CHOICE_ROOM);
}

/* Tries the choices in the order of their ranks, once the table has had its say on each. */
static ALWAYS_INLINE int try_choices(const mnk_shape *shape, mnk_exact_search *search,
                                     mnk_node_searcher *recurse, const mnk_node *node,
                                     outlook *next, unsigned choices, int target)
{
    const mnk_table *table = table_for(search, node->empty - 1);
    int ranks[MNK_MAX_CHOICES], count = 0;
    uint64_t *keys = next->keys;
    mnk_bounds *known = next->known;
    for (; choices != 0; choices &= choices - 1) {
        int i = games_lowest_bit(choices);
        keys[i] = key_of(shape, mnk_after(node->position, next->moves[i]), node->empty - 1);
        PREFETCH(mnk_bucket_of(table, keys[i]));
        ranks[count++] = rank_of(shape, node, next, i);
    }
    int least = -MNK_WIDEST, best = -MNK_WIDEST;
    for (int at = 0; at < count; at++) {
        int i = choice_of(ranks[at]);
        known[i] = mnk_table_find(table, keys[i]);
        bool falls_short = -known[i].least < target;
        least = larger(least, -known[i].most);
        best = larger(best, falls_short ? -known[i].least : best);
        ranks[at] = falls_short ? 0 : ranks[at];
    }
    if (least >= target)
        return least;
    for (int last = INT32_MAX; best < target && !mnk_has_given_up(search);) {
        int rank = 0;
        for (int at = 0; at < count; at++)
            rank = larger(rank, ranks[at] < last ? ranks[at] : 0);
        if ((last = rank) == 0)
            break;
        int i = choice_of(rank);
        mnk_node child = {mnk_after(node->position, next->moves[i]),
                          node->other_threats & ~next->moves[i],
                          next->threats[i],
                          next->replies[i],
                          node->empty - 1,
                          known[i]};
        best = larger(best, -recurse(search, &child, 1 - target));
    }
    return best;
}

static ALWAYS_INLINE int search_node(const mnk_shape *shape, mnk_exact_search *search,
                                     mnk_node_searcher *recurse, const mnk_node *node, int target)
{
    if (node->empty <= 2)
        return 0;
    mnk_bounds bounds = {larger(node->known.least, -(node->empty - 2) / 2), node->known.most};
    if (bounds.least >= target)
        return bounds.least;
    if (!shape->gravity &&
        mnk_is_stoppable(shape, target > 0 ? node->position.own : node->position.other,
                         mnk_empty_cells(shape, node->position), target > 0))
        return 0;
    outlook *next = &search->outlooks[node->empty];
    if (node->empty % 2 == 0)
        look_ahead(shape, node, true, next);
    else
        look_ahead(shape, node, false, next);
    unsigned choices = 0;
    int score = sure_score(shape, node, next, &choices);
    if (score >= target || score == (node->empty - 1) / 2)
        return score;
    bounds.most = -larger(-bounds.most, -(node->empty - 3) / 2);
    if (bounds.most < target)
        return bounds.most;
    uint64_t start = search->visits++;
    score = try_choices(shape, search, recurse, node, next, choices, target);
    *(score >= target ? &bounds.least : &bounds.most) = score;
    if (!mnk_has_given_up(search))
        search->out_of_memory = !mnk_table_keep(table_for(search, node->empty),
                                                key_of(shape, node->position, node->empty), bounds,
                                                search->visits - start);
    return score;
}

static int search_any(mnk_exact_search *search, const mnk_node *node, int target)
{
    return search_node(&search->shape, search, search_any, node, target);
}

static int search_standard(mnk_exact_search *search, const mnk_node *node, int target)
{
    return search_node(&mnk_standard, search, search_standard, node, target);
}

#ifdef WITH_AVX2
WITH_AVX2 static int search_with_avx2(mnk_exact_search *search, const mnk_node *node, int target)
{
    return search_node(&mnk_standard, search, search_with_avx2, node, target);
}
#endif

void mnk_exact_start(mnk_exact_search *search, const mnk_shape *shape, size_t bytes, int widest)
{
    *search = (mnk_exact_search){*shape, .limit = UINT64_MAX, .searcher = search_any};
    if (mnk_is_same_shape(shape, &mnk_standard)) {
        search->searcher = search_standard;
#ifdef WITH_AVX2
        if (widest >= 32)
            search->searcher = search_with_avx2;
#endif
    }
    (void)widest;
    int key_bits = mnk_bit_count(shape) * (shape->gravity ? 1 : 2);
    search->outlooks = malloc((size_t)(shape->width * shape->height + 1) * sizeof(outlook));
    search->out_of_memory = search->outlooks == NULL ||
                            !mnk_table_start(&search->early, bytes, key_bits) ||
                            !mnk_table_start(&search->late, LATE_BYTES, key_bits);
}

void mnk_exact_release(mnk_exact_search *search)
{
    mnk_table_release(&search->early);
    mnk_table_release(&search->late);
    free(search->outlooks);
    search->outlooks = NULL;
}

int mnk_exact_bound(mnk_exact_search *search, mnk_position position, int target)
{
    const mnk_shape *shape = &search->shape;
    uint64_t empty = mnk_empty_cells(shape, position);
    mnk_node node = {position, mnk_threats_of(shape, position.own, empty),
                     mnk_threats_of(shape, position.other, empty),
                     .empty = games_count_bits(empty)};
    if (node.own_threats & mnk_open_cells(shape, position))
        return (node.empty + 1) / 2;
    node.moves = safe_moves(shape, position, node.other_threats);
    if (node.moves == 0 || mnk_has_given_up(search))
        return -(node.empty / 2);
    node.known = mnk_table_find(table_for(search, node.empty), key_of(shape, position, node.empty));
    return node.known.most < target ? node.known.most : search->searcher(search, &node, target);
}
