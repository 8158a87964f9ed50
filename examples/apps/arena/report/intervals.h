/* Means, and their 95% intervals. */
#ifndef ARENA_REPORT_INTERVALS_H
#define ARENA_REPORT_INTERVALS_H

#include <stdint.h>

/* How many standard errors a 95% interval has on each side. */
static const double z95 = 1.959964;

typedef struct sample {
    uint64_t count;
    double sum;
    double squares;
} sample;

typedef struct interval {
    double low;
    double high;
} interval;

static inline void add_value(sample *values, double value)
{
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

double mean_of(sample values);
double standard_error(sample values);

/* Wilson's, for values from 0 to 1. */
interval rate_interval(sample wins);

/* For how far one rate is above another: Tango's from paired differences, each -1, 0 or 1, and
 * Newcombe's from two independent samples. Both stay within -1 and 1. */
interval paired_gain_interval(sample differences);
interval unpaired_gain_interval(sample wins, sample other_wins);

#endif
