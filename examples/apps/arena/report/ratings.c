/* Bradley and Terry's model, fitted by Newton's method. The comparisons of one deal are not
 * independent, so the errors come from how whole deals vary: the clustered sandwich estimate. */
#include "ratings.h"

#include <math.h>
#include <string.h>

enum { MAX_STEPS = 200 };

typedef double matrix[MAX_BOTS][MAX_BOTS];

typedef struct model {
    int bots;
    matrix comparisons, points; /* Of the row's bot against the column's. */
    double strength[MAX_BOTS];  /* As the logarithm of odds. */
    matrix inverse;             /* Of the likelihood's curvature. */
} model;

static double expected(const model *fit, int bot, int other)
{
    return 1 / (1 + exp(fit->strength[other] - fit->strength[bot]));
}

/* Gauss and Jordan's method, in place. A positive definite matrix needs no exchange of rows. */
static void invert(matrix cells, int size)
{
    for (int pivot = 0; pivot < size; pivot++) {
        double scale = cells[pivot][pivot];
        cells[pivot][pivot] = 1;
        for (int column = 0; column < size; column++)
            cells[pivot][column] /= scale;
        for (int row = 0; row < size; row++) {
            double factor = row != pivot ? cells[row][pivot] : 0;
            cells[row][pivot] -= factor;
            for (int column = 0; column < size; column++)
                cells[row][column] -= factor * cells[pivot][column];
        }
    }
}

/* How far a bot's strength moves when the bots score so much more than expected. */
static double shift(const model *fit, int bot, const double *surplus)
{
    double sum = 0;
    for (int other = 0; other < fit->bots; other++)
        sum += fit->inverse[bot][other] * surplus[other];
    return sum;
}

/* Returns the length of the step. */
static double improve(model *fit)
{
    double surplus[MAX_BOTS] = {0}, longest = 0;
    for (int bot = 0; bot < fit->bots; bot++) {
        double own = 1; /* The 1 added to every cell holds the mean at 0. */
        for (int other = 0; other < fit->bots; other++) {
            double chance = expected(fit, bot, other), comparisons = fit->comparisons[bot][other];
            surplus[bot] += fit->points[bot][other] - comparisons * chance;
            fit->inverse[bot][other] = 1 - comparisons * chance * (1 - chance);
            own += comparisons * chance * (1 - chance);
        }
        fit->inverse[bot][bot] = own;
    }
    invert(fit->inverse, fit->bots);
    for (int bot = 0; bot < fit->bots; bot++)
        longest = fmax(longest, fabs(shift(fit, bot, surplus)));
    for (int bot = 0; bot < fit->bots; bot++)
        fit->strength[bot] += shift(fit, bot, surplus) / fmax(longest, 1);
    return longest;
}

/* Adds what the surplus of one deal does to each variance, and clears it. */
static void add_variance(const model *fit, double *surplus, double *variance)
{
    for (int bot = 0; bot < fit->bots; bot++)
        variance[bot] += pow(shift(fit, bot, surplus), 2);
    memset(surplus, 0, MAX_BOTS * sizeof *surplus);
}

/* Whether the row's bot took a point off the column's, or off one that did, and so on. */
static void trace_scores(const comparison *comparisons, size_t count, int bots,
                         bool scored[][MAX_BOTS])
{
    for (const comparison *each = comparisons; each < comparisons + count; each++) {
        scored[each->first][each->second] |= each->half_points > 0;
        scored[each->second][each->first] |= each->half_points < 2;
    }
    for (int through = 0; through < bots; through++) {
        scored[through][through] = true;
        for (int bot = 0; bot < bots; bot++)
            for (int other = 0; other < bots; other++)
                scored[bot][other] |= scored[bot][through] && scored[through][other];
    }
}

/* If some bots never scored against the rest, the comparisons allow any gap between the two sides.
 * Only the added draw then limits how far those bots lie below the mean, and the others above
 * it. */
static void open_unbounded_ends(const comparison *comparisons, size_t count, int bots,
                                rating *ratings)
{
    bool scored[MAX_BOTS][MAX_BOTS] = {{false}};
    trace_scores(comparisons, count, bots, scored);
    for (int bot = 0; bot < bots; bot++) {
        for (int other = 0; other < bots; other++) {
            if (!scored[other][bot])
                ratings[bot].range.high = INFINITY;
            if (!scored[bot][other])
                ratings[bot].range.low = -INFINITY;
            if (scored[bot][other] && scored[other][bot])
                ratings[bot].group = other;
        }
    }
}

void rate(const comparison *comparisons, size_t count, int bots, rating *ratings)
{
    /* Each bot has one more draw, shared among the others, so the fit is finite. */
    model fit = {.bots = bots};
    double share = 1.0 / (bots - 1);
    for (int bot = 0; bot < bots; bot++) {
        for (int other = 0; other < bots; other++) {
            fit.comparisons[bot][other] = other != bot ? share : 0;
            fit.points[bot][other] = fit.comparisons[bot][other] / 2;
        }
    }
    for (const comparison *each = comparisons; each < comparisons + count; each++) {
        fit.comparisons[each->first][each->second]++;
        fit.comparisons[each->second][each->first]++;
        fit.points[each->first][each->second] += each->half_points / 2.0;
        fit.points[each->second][each->first] += 1 - each->half_points / 2.0;
    }
    for (int step = 0; step < MAX_STEPS && improve(&fit) > 1e-10;)
        step++;

    double surplus[MAX_BOTS] = {0}, variance[MAX_BOTS] = {0}, deals = 0;
    for (const comparison *each = comparisons; each < comparisons + count; each++) {
        double more = each->half_points / 2.0 - expected(&fit, each->first, each->second);
        deals += each->opens_deal;
        surplus[each->first] += more;
        surplus[each->second] -= more;
        if (each + 1 == comparisons + count || each[1].opens_deal)
            add_variance(&fit, surplus, variance);
    }
    for (int bot = 0; bot < bots; bot++) {
        /* The fit uses one degree of freedom, so the model's own variance replaces it. */
        variance[bot] += (fit.inverse[bot][bot] - 1.0 / (bots * bots)) / deals;
        for (int other = 0; other < bot; other++) { /* The added draw varies as a coin does. */
            surplus[bot] = sqrt(share) / 2;
            surplus[other] = -surplus[bot];
            add_variance(&fit, surplus, variance);
        }
    }
    double scale = 400 / log(10);
    for (int bot = 0; bot < bots; bot++) {
        double elo = scale * fit.strength[bot], margin = scale * z95 * sqrt(variance[bot]);
        ratings[bot] = (rating){elo, {elo - margin, elo + margin}, bot};
    }
    open_unbounded_ends(comparisons, count, bots, ratings);
}
