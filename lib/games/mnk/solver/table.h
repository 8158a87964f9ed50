/* The solver's transposition table: bounds on the scores of positions. It starts small and grows
 * with use. No two keys are ever mistaken for each other. */
#ifndef LIB_GAMES_MNK_SOLVER_TABLE_H
#define LIB_GAMES_MNK_SOLVER_TABLE_H

#include "base/base.h"

typedef struct mnk_bounds {
    int least, most;
} mnk_bounds;

/* An entry has the low 48 bits of its key, whose other bits are told by its place. Then come the
 * work that it took, and each bound as a distance from the widest, so that 0 says nothing. */
enum { MNK_KEPT_BITS = 48, MNK_WORK_SHIFT = 12, MNK_BOUND_BITS = 6, MNK_WIDEST = 31 };
#define MNK_KEPT ((UINT64_C(1) << MNK_KEPT_BITS) - 1)

/* The entry that took the most work, and the latest other. */
typedef struct mnk_bucket {
    uint64_t dearest, latest;
} mnk_bucket;

typedef struct mnk_table {
    mnk_bucket *buckets;
    size_t size, largest; /* In buckets, not counting `spare`. */
    size_t spare;         /* One for each value of a key's high bits. */
    uint64_t room;        /* How many entries it takes before it grows. */
} mnk_table;

/* An empty table of at most `bytes`, for keys of that many bits. False if memory runs out. */
bool mnk_table_start(mnk_table *table, size_t bytes, int key_bits);
bool mnk_table_grow(mnk_table *table);
void mnk_table_release(mnk_table *table);

static inline mnk_bucket *mnk_bucket_of(const mnk_table *table, uint64_t key)
{
    uint64_t hash = (key & MNK_KEPT) * 0x9e3779b97f4a7c15U >> 32;
    return &table->buckets[(hash * table->size >> 32) + (key >> MNK_KEPT_BITS)];
}

static inline bool mnk_is_entry_of(uint64_t entry, uint64_t key)
{
    return entry >> (64 - MNK_KEPT_BITS) == (key & MNK_KEPT);
}

static inline mnk_bounds mnk_table_find(const mnk_table *table, uint64_t key)
{
    const mnk_bucket *bucket = mnk_bucket_of(table, key);
    uint64_t entry = (bucket->dearest & (0 - (uint64_t)mnk_is_entry_of(bucket->dearest, key))) |
                     (bucket->latest & (0 - (uint64_t)mnk_is_entry_of(bucket->latest, key)));
    unsigned bound = (1U << MNK_BOUND_BITS) - 1;
    return (mnk_bounds){(int)(entry >> MNK_BOUND_BITS & bound) - MNK_WIDEST,
                        MNK_WIDEST - (int)(entry & bound)};
}

static inline void mnk_bucket_put(mnk_bucket *bucket, uint64_t key, uint64_t entry)
{
    uint64_t dearest = bucket->dearest, latest = bucket->latest;
    bool is_there = mnk_is_entry_of(dearest, key);
    bool is_dearer = (uint16_t)entry >> MNK_WORK_SHIFT >= (uint16_t)dearest >> MNK_WORK_SHIFT;
    bucket->dearest = is_there || is_dearer ? entry : dearest;
    bucket->latest = is_there ? latest : is_dearer ? dearest : entry;
}

/* `work` is 1 or more. If memory runs out, it gives false, and the table can only be released. */
static inline bool mnk_table_keep(mnk_table *table, uint64_t key, mnk_bounds bounds, uint64_t work)
{
    unsigned magnitude = (unsigned)games_highest_bit(work);
    mnk_bucket_put(mnk_bucket_of(table, key), key,
                   key << (64 - MNK_KEPT_BITS) |
                       (magnitude < 15 ? magnitude : 15) << MNK_WORK_SHIFT |
                       (unsigned)(bounds.least + MNK_WIDEST) << MNK_BOUND_BITS |
                       (unsigned)(MNK_WIDEST - bounds.most));
    return --table->room > 0 || mnk_table_grow(table);
}

#endif
