#include "intervals.h"

#include <math.h>
#include <stdbool.h>

double mean_of(sample values)
{
    return values.sum / (double)values.count;
}

double standard_error(sample values)
{
    double count = (double)values.count;
    double spread = fmax(values.squares - values.sum * mean_of(values), 0);
    return count > 1 ? sqrt(spread / (count - 1) / count) : 0;
}

interval rate_interval(sample wins)
{
    double count = (double)wins.count;
    double rate = mean_of(wins);
    double prior = z95 * z95 / count;
    double centre = (rate + prior / 2) / (1 + prior);
    double half = z95 * sqrt((rate * (1 - rate) + prior / 4) / count) / (1 + prior);
    return (interval){fmax(centre - half, 0), fmin(centre + half, 1)};
}

/* The score test: whether the pairs lie within z95 standard errors of a true gain. */
static bool fits_gain(sample differences, double gain)
{
    double count = (double)differences.count, losses = (differences.squares - differences.sum) / 2;
    /* Given that gain, the likeliest chance of a loss is the root of a quadratic. */
    double linear = (2 * count - differences.sum) * gain - differences.squares;
    double discriminant = linear * linear + 8 * count * losses * gain * (1 - gain);
    double loss_chance = (sqrt(fmax(discriminant, 0)) - linear) / (4 * count);
    double variance = count * (2 * loss_chance + gain * (1 - gain));
    return pow(differences.sum - count * gain, 2) <= z95 * z95 * variance;
}

static double furthest_gain(sample differences, double outside)
{
    double inside = mean_of(differences);
    for (int halving = 0; halving < 50; halving++) {
        double middle = (inside + outside) / 2;
        *(fits_gain(differences, middle) ? &inside : &outside) = middle;
    }
    return inside;
}

interval paired_gain_interval(sample differences)
{
    return (interval){furthest_gain(differences, -1), furthest_gain(differences, 1)};
}

interval unpaired_gain_interval(sample wins, sample other_wins)
{
    double rate = mean_of(wins), other_rate = mean_of(other_wins);
    interval own = rate_interval(wins), other = rate_interval(other_wins);
    return (interval){rate - other_rate - hypot(rate - own.low, other.high - other_rate),
                      rate - other_rate + hypot(own.high - rate, other_rate - other.low)};
}
