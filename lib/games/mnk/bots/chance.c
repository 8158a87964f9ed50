#include "games/mnk/bots/chance.h"

#include "games/mnk/bots/search.h"

#include <stdlib.h>

/* tests/python/fit_mnk.py fits these two. */
static const double open_scale = 243;
static const double gravity_scale = 2.0;

/* Short of a forced win, no value is surer than this. */
static const double surest = 0.98;

/* The score that multiplies the odds by e. With gravity, a lead counts as a share of the empty
 * board's worth, and a little of what has been built. Without it, `hard` holds most
 * leads at a longer line than five to a draw. */
static double scale_of(const mnk_analysis *analysis)
{
    if (!analysis->gravity)
        return open_scale * (analysis->line > 5 ? 8 : 1);
    int room = analysis->window_count * mnk_worth(analysis->tally_by_marks[0]);
    int built = mnk_worth(analysis->totals[0]) + mnk_worth(analysis->totals[1]);
    return gravity_scale * (1 + room + built / 8.0);
}

double mnk_value_of(const mnk_analysis *analysis, int score, int behind)
{
    double lead = score - behind;
    double sign = lead < 0 ? -1 : 1;
    if (abs(score) >= MNK_WON)
        return sign;
    /* (1 + x / 8)^8 stands for e^x, and is the same on every platform. */
    double odds = 1 + sign * lead / scale_of(analysis) / 8;
    for (int i = 0; i < 3; i++)
        odds *= odds;
    return sign * surest * ((odds - 1) / (odds + 1));
}
