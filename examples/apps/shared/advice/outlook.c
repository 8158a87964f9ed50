#include "outlook.h"

#include "shared/text/language.h"

phrase percent(double chance)
{
    int rounded = chance >= 0.99 ? 99 : chance > 0.01 ? (int)(100 * chance + 0.5) : 1;
    /* The French space is one that no line breaks at. */
    return phrase_of(TR("%d%%", "%d\u00a0%%"), chance <= 0 ? 0 : chance >= 1 ? 100 : rounded);
}

double chance_after(const games_evaluation *move)
{
    const double doubt = move->proven ? 0 : 1e-6, chance = (move->value + 1) / 2;
    return chance < doubt ? doubt : chance > 1 - doubt ? 1 - doubt : chance;
}

/* The moves to the end, to a tenth unless they are proven. */
static phrase length_of(const games_evaluation *move, const char *unit)
{
    long tenths = (long)(10 * move->ends_in + 0.5);
    phrase length = phrase_of("%s%ld", move->proven ? "" : TR("about ", "environ "), tenths / 10);
    if (tenths % 10 != 0)
        append(&length, TR(".%ld", ",%ld"), tenths % 10);
    append(&length, " %s%s", unit, tenths > TR(10, 19) ? "s" : "");
    return length;
}

static phrase proven_outlook(const games_evaluation *move)
{
    if (move->value == 0)
        return phrase_of(TR("a sure draw", "nulle assurée"));
    if (move->value > -1 && move->value < 1)
        return phrase_of(TR("exactly %s", "exactement %s"), percent(chance_after(move)).text);
    phrase outlook = phrase_of("%s", move->value > 0 ? TR("a sure win", "victoire assurée")
                                                     : TR("a sure loss", "défaite assurée"));
    if (move->ends_in > 0)
        append(&outlook, TR(" in %s", " en %s"), length_of(move, TR("move", "coup")).text);
    return outlook;
}

phrase outlook_of(const games_state *state, const games_evaluation *move)
{
    /* Alone in a game that is sure to be won, moves differ only in how long it takes. */
    bool is_a_race = games_state_players(state) == 1 && move->value == 1 && move->ends_in > 0;
    if (is_a_race && bs_game_from_const_state(state) != NULL)
        return phrase_of(TR("%s to come", "encore %s"), length_of(move, TR("shot", "tir")).text);
    if (move->proven)
        return proven_outlook(move);
    phrase outlook = phrase_of(TR("%s chance", "%s de chances"), percent(chance_after(move)).text);
    if (is_a_race)
        append(&outlook, TR(", in %s", ", en %s"), length_of(move, TR("move", "coup")).text);
    return outlook;
}
