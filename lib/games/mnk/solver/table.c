#include "games/mnk/solver/table.h"

#include <stdlib.h>

enum { GROWTH = 4, SMALLEST = 256 };

static bool allocate(mnk_table *table, size_t size)
{
    table->size = size;
    table->room = size < table->largest ? size : UINT64_MAX;
    table->buckets = calloc(size + table->spare, sizeof *table->buckets);
    return table->buckets != NULL;
}

bool mnk_table_start(mnk_table *table, size_t bytes, int key_bits)
{
    table->largest = bytes / sizeof *table->buckets;
    table->spare = key_bits > MNK_KEPT_BITS ? (size_t)1 << (key_bits - MNK_KEPT_BITS) : 0;
    size_t size = table->largest;
    while (size % GROWTH == 0 && size / GROWTH >= SMALLEST)
        size /= GROWTH;
    return allocate(table, size);
}

static void move_entry(const mnk_table *from, const mnk_bucket *bucket, uint64_t entry,
                       mnk_table *to)
{
    if (entry == 0)
        return;
    uint64_t key = entry >> (64 - MNK_KEPT_BITS);
    key |= (uint64_t)(bucket - mnk_bucket_of(from, key)) << MNK_KEPT_BITS;
    mnk_bucket_put(mnk_bucket_of(to, key), key, entry);
}

bool mnk_table_grow(mnk_table *table)
{
    mnk_table larger = *table;
    if (!allocate(&larger, table->size * GROWTH))
        return false;
    for (const mnk_bucket *it = table->buckets; it < table->buckets + table->size + table->spare;
         it++) {
        move_entry(table, it, it->dearest, &larger);
        move_entry(table, it, it->latest, &larger);
    }
    free(table->buckets);
    *table = larger;
    return true;
}

void mnk_table_release(mnk_table *table)
{
    free(table->buckets);
    table->buckets = NULL;
}
