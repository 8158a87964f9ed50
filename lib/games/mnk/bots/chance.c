/* A win, a draw and a loss are as likely as `odds`, `draws` and 1 / `odds`: Davidson's model. */
#include "games/mnk/bots/chance.h"

#include "base/exp.h"
#include "games/mnk/bots/search.h"

#include <stdlib.h>

/* These five are set to level the curves of tests/python/calibration.py. */
static const double gravity_scale = 0.23;
static const double open_scale = 0.84;
static const int most_cells = 270; /* Play seldom spreads over more. */
static const double tight_board = 0.265;
static const double first_marks = 40; /* An empty board counts as if it had so many. */

/* Short of a forced win, no value is surer than this. */
static const double surest = 0.98;

/* The lead that multiplies the odds by e. A larger board has more places in which to lose it. With
 * gravity that is the empty board's worth and a little of what has been built, and more so for a
 * longer line. */
static double scale_of(const mnk_analysis *analysis)
{
    if (!analysis->gravity)
        return open_scale * (analysis->cells < most_cells ? analysis->cells : most_cells);
    int room = analysis->window_count * mnk_worth(analysis->tally_by_marks[0]);
    int built = mnk_worth(analysis->totals[0]) + mnk_worth(analysis->totals[1]);
    return gravity_scale * analysis->line * analysis->line * (1 + room + built / 8.0);
}

/* Without gravity, `hard` holds more leads to a draw as the board fills, and on one that is small
 * for its line. */
static double draws_of(const mnk_analysis *analysis)
{
    if (analysis->gravity)
        return 0;
    int line = analysis->line, marks = analysis->cells - analysis->empty;
    double tightness = tight_board * line * line * line / analysis->cells;
    return games_exp((first_marks + marks) * tightness * tightness);
}

double mnk_value_of(const mnk_analysis *analysis, int score, int behind)
{
    double lead = score - behind;
    double sign = lead < 0 ? -1 : 1;
    if (abs(score) >= MNK_WON)
        return sign;
    double odds = games_exp(sign * lead / scale_of(analysis));
    return sign * surest * ((odds - 1 / odds) / (odds + 1 / odds + draws_of(analysis)));
}
