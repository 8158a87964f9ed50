#include "games/mnk/bots/learnt/pattern.h"

#include "base/base.h"

/* Of the windows through the cell. */
typedef struct outlook {
    int lacking; /* The fewest marks that one lacks. */
    int ways;    /* The longest chain of those, each lacking all but one cell of the one before. */
    int spares;  /* How many lack one mark more. */
} outlook;

static outlook outlook_of(uint64_t gaps, int length, int line)
{
    int counts[64] = {0};
    outlook best = {.lacking = line};
    int chain = 0, passed = 0, passed_at_best = 0;
    for (int start = 0; start + line <= length; start++, passed += (int)(gaps & 1), gaps >>= 1) {
        int lacking = games_count_bits(gaps & ((UINT64_C(1) << line) - 1));
        counts[lacking]++;
        if (lacking > best.lacking)
            continue;
        if (lacking < best.lacking) {
            best = (outlook){.lacking = lacking};
            chain = 1;
        } else if (passed != passed_at_best) {
            chain = passed == passed_at_best + 1 ? chain + 1 : 1;
        }
        passed_at_best = passed;
        best.ways = chain > best.ways ? chain : best.ways;
    }
    best.spares = counts[best.lacking + 1];
    return best;
}

int mnk_pattern_of(mnk_arm ahead, mnk_arm behind, int line)
{
    int before = games_highest_bit(behind), after = games_highest_bit(ahead);
    if (before + 1 + after < line)
        return MNK_DEAD;
    uint64_t gaps = ~(uint64_t)ahead << 1;
    for (int i = 0; i < before; i++)
        gaps = gaps << 1 | (~behind >> i & 1);
    outlook it = outlook_of(gaps, before + 1 + after, line);
    int grade = 3 * (it.ways - 1) + games_min(it.spares, 2);
    switch (it.lacking) {
    case 0:
        return MNK_FIVE;
    case 1:
        return games_min(MNK_FOUR + grade, MNK_OPEN_FOUR);
    case 2:
        return games_min(MNK_THREE + grade, MNK_FOUR - 1);
    case 3:
        return games_min(MNK_TWO + grade, MNK_THREE - 1);
    default:
        return it.lacking == line - 1 ? games_min(MNK_BARE + it.ways, MNK_SPARSE) - 1
                                      : games_min(MNK_SPARSE + it.ways, MNK_TWO) - 1;
    }
}
