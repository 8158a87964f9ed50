/* Powers in plain arithmetic, since the last bit of libm's differs between systems, and training
 * would make much of it. */
#ifndef TESTS_GAMES_MNK_TRAINING_ODDS_H
#define TESTS_GAMES_MNK_TRAINING_ODDS_H

#define LN_2 0.69314718F

/* e^-x for x from 0 up, as 1 / (1 + y + y^2 / 2)^32 with y = x / 32. It is never subnormal. */
static inline float decay_of(float x)
{
    float y = (x < 20 ? x : 20) / 32, power = 1 + y + y * y / 2;
    for (int i = 0; i < 5; i++)
        power *= power;
    return 1 / power;
}

/* The chance whose odds have this natural logarithm. */
static inline float chance_of(float lead)
{
    return lead < 0 ? 1 - 1 / (1 + decay_of(-lead)) : 1 / (1 + decay_of(lead));
}

#endif
