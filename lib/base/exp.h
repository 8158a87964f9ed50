/* For odds. The library has no libm, and these give the same result on every platform. */
#ifndef LIB_BASE_EXP_H
#define LIB_BASE_EXP_H

/* Past these log odds a correction stops growing, so that what is all but sure stays so. */
enum { GAMES_FAR_OUT = 4 };

/* Close to e to the power x, which is held within 32 of 0. */
static inline double games_exp(double x)
{
    double power = 1 + (x > 32 ? 32 : x < -32 ? -32 : x) / 64;
    for (int i = 0; i < 6; i++)
        power *= power;
    return power;
}

/* The inverse of games_exp(), by bisection. It stops at GAMES_FAR_OUT from 0. */
static inline double games_log_odds(double odds)
{
    double guess = 0, step = GAMES_FAR_OUT / 2.0;
    for (int i = 0; i < 16; i++, step /= 2)
        guess += games_exp(guess) < odds ? step : -step;
    return guess;
}

#endif
