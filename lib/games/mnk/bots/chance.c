#include "games/mnk/bots/chance.h"

#include "base/exp.h"
#include "games/mnk/bots/search.h"

#include <stdlib.h>

/* These four are set to level the curves of tests/python/calibration.py. */
static const double gravity_scale = 1.5;
static const double open_scale = 124;
static const double slight_lead = 100; /* It counts for a half. */
static const double few_windows = 104; /* With so few, each mark adds the whole scale again. */

/* Short of a forced win, no value is surer than this. */
static const double surest = 0.98;

/* A lead counts as a share of the empty board's worth, and a little of what has been built. It is
 * less sure at a line longer than four. */
static double log_odds_with_gravity(const mnk_analysis *analysis, double lead)
{
    int room = analysis->window_count * mnk_worth(analysis->tally_by_marks[0]);
    int built = mnk_worth(analysis->totals[0]) + mnk_worth(analysis->totals[1]);
    return lead / (gravity_scale * (1 + room + built / 8.0) * (analysis->line > 4 ? 2 : 1));
}

/* `hard` holds a slight lead to a draw, and a greater one as the board fills or if a line is longer
 * than five. */
static double log_odds_without_gravity(const mnk_analysis *analysis, double lead)
{
    double tightness = few_windows / (1 + analysis->window_count);
    int marks = 1 + analysis->cells - analysis->empty;
    double scale = open_scale * (1 + marks * tightness * tightness) * (analysis->line > 5 ? 8 : 1);
    return lead / scale * lead / (lead + slight_lead);
}

double mnk_value_of(const mnk_analysis *analysis, int score, int behind)
{
    double lead = score - behind;
    double sign = lead < 0 ? -1 : 1;
    if (abs(score) >= MNK_WON)
        return sign;
    double odds = games_exp(analysis->gravity ? log_odds_with_gravity(analysis, sign * lead)
                                              : log_odds_without_gravity(analysis, sign * lead));
    return sign * surest * ((odds - 1) / (odds + 1));
}
