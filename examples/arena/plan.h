/* From the command line to a plan. */
#ifndef ARENA_PLAN_H
#define ARENA_PLAN_H

#include "match.h"

/* Each is NULL unless its flag was given. */
typedef struct plan_flags {
    const char *bots;
    const char *seeds;
    const char *baseline;
    const char *max_moves;
    const char *records;
    const char *dict;
    const char *every_word;
    const char *deck;
    const char *salt;
    const char *round_robin;
} plan_flags;

/* `dict` is the one that `--dict` names, or NULL. It exits on bad usage. */
plan make_plan(const char *spec, const plan_flags *flags, const hangman_dict *dict);
void free_plan(plan *games);

#endif
