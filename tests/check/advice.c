/* Faults in the advice of a game's own bot. */
#include "planted.h"
#include "support/files.h"
#include "support/play.h"

#include <games/check.h>

#include <criterion/criterion.h>

static enum {
    SOUND,
    FAILS,
    CHOOSES_OTHERWISE,
    TOO_HIGH,
    TOO_LOW,
    ENDS_AT_ONCE,
    VALUE_WOBBLES,
    END_WOBBLES,
    REASON_WOBBLES,
    BELIEF_WOBBLES,
    BELIEF_IS_NO_JSON,
    WORLD_WOBBLES,
    WORLD_CHANGES_VIEW
} flaw;

static int calls;

/* Stands for whatever a bot must not depend on. */
static int wobble(bool if_so)
{
    return if_so ? calls++ % 2 : 0;
}

static games_status choose(games_decision *decision, games_action *action)
{
    games_evaluation *moves = decision->evaluations;
    size_t last = decision->legal_count - 1;
    *action = decision->legal[moves != NULL && flaw == CHOOSES_OTHERWISE ? last : 0];
    if (moves == NULL)
        return GAMES_OK;
    moves[0].value = flaw == TOO_HIGH ? 2 : flaw == TOO_LOW ? -2 : wobble(flaw == VALUE_WOBBLES);
    moves[0].ends_in = wobble(flaw == END_WOBBLES);
    moves[0].proven = flaw == ENDS_AT_ONCE;
    return flaw == FAILS ? GAMES_ERR_NOT_NOW : GAMES_OK;
}

static void reason(games_decision *decision, const games_teller *teller,
                   const games_evaluation *move, games_writer *out)
{
    (void)decision, (void)teller, (void)move;
    games_write_format(out, "It makes %d.", wobble(flaw == REASON_WOBBLES));
}

static games_status believe(games_decision *decision, int viewer, games_writer *out)
{
    (void)decision, (void)viewer;
    games_write_chance(out, "card", wobble(flaw == BELIEF_WOBBLES));
    games_write_bytes(out, ",5", flaw == BELIEF_IS_NO_JSON ? 2 : 0);
    return GAMES_OK;
}

static games_status imagine(games_decision *decision, int viewer, games_state *world)
{
    (void)decision;
    world->moves += flaw == WORLD_CHANGES_VIEW;
    return games_state_resample(world, viewer, (uint64_t)wobble(flaw == WORLD_WOBBLES));
}

Test(advice, that_is_faulty_or_depends_on_more_than_the_view_is_told)
{
    static const char *const told[] = {[FAILS] = "fails to evaluate",
                                       [CHOOSES_OTHERWISE] = "asked for values too",
                                       [TOO_HIGH] = "is out of bounds",
                                       [TOO_LOW] = "is out of bounds",
                                       [ENDS_AT_ONCE] = "is out of bounds",
                                       [VALUE_WOBBLES] = "changes for the same view",
                                       [END_WOBBLES] = "changes for the same view",
                                       [REASON_WOBBLES] = "`reason` tells",
                                       [BELIEF_WOBBLES] = "`believe` tells",
                                       [BELIEF_IS_NO_JSON] = "`believe` spoils",
                                       [WORLD_WOBBLES] = "`imagine` must keep",
                                       [WORLD_CHANGES_VIEW] = "`imagine` must keep"};
    static char report[16384];
    planted_rules.strategy = &(const games_strategy){.hard = choose,
                                                     .evaluates = true,
                                                     .reason = reason,
                                                     .believe = believe,
                                                     .imagine = imagine};
    for (flaw = SOUND; flaw <= WORLD_CHANGES_VIEW; flaw++) {
        games_status status = games_rules_check(
            &planted_rules, &(games_check_plan){.spec = "pot", .games = 3}, report, sizeof report);
        cr_assert_eq(status, flaw == SOUND ? GAMES_OK : GAMES_ERR_BAD_RULES, "%d: %s", flaw,
                     report);
        if (flaw != SOUND)
            assert_contains(report, told[flaw]);
    }
}
