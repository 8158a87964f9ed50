#include "comparable.h"

#include "shared/text/fail.h"

#include <inttypes.h>

static phrase location_text(location at)
{
    return phrase_of("%s: line %d", at.path, at.line);
}

static _Noreturn void refuse_merging(location at, condition which, uint64_t value,
                                     location other_at, uint64_t other)
{
    fail(EXIT_BAD_DATA, "%s: runs with another %s cannot be merged: %s here, and %s in %s",
         location_text(at).text, condition_noun(which), condition_text(which, value).text,
         condition_text(which, other).text, location_text(other_at).text);
}

static void require_same(evidence *so_far, location at, condition which, uint64_t value)
{
    uint64_t known = so_far->known.of[which];
    if (value == 0 || value == known)
        return;
    if (known != 0)
        refuse_merging(at, which, value, so_far->known_from[which], known);
    so_far->known.of[which] = value;
    so_far->known_from[which] = at;
}

static void note_unnamed(evidence *so_far, location at, const result *game)
{
    if (so_far->first_unnamed.path == NULL)
        so_far->first_unnamed = at;
    so_far->unnamed_in_several_files |= at.path != so_far->first_unnamed.path;
    const hangman_t *hangman = hangman_from_const_state(so_far->sample_game);
    if (hangman != NULL && *game->word != '\0' && so_far->foreign_word.path == NULL &&
        !hangman_dict_contains(hangman_get_dict(hangman), game->word))
        so_far->foreign_word = at;
}

void check_row_conditions(evidence *so_far, location at, const char *spec, const result *game,
                          conditions stated)
{
    bool is_outside = stated.of[GAME_VERSION] != 0;
    if (so_far->sample_game == NULL && !is_outside)
        so_far->sample_game = games_state_new(spec, 0, NULL);
    if (so_far->sample_game == NULL && !is_outside)
        fail(EXIT_BAD_DATA, "%s: this row's 'conditions' lack the version of %s",
             location_text(at).text, spec);
    if (so_far->first_row.path == NULL)
        so_far->first_row = at;
    else if (stated.of[OPENINGS] != so_far->known.of[OPENINGS])
        refuse_merging(at, OPENINGS, stated.of[OPENINGS], so_far->first_row,
                       so_far->known.of[OPENINGS]);
    for (condition which = 0; which < CONDITION_COUNT; which++)
        require_same(so_far, at, which, stated.of[which]);
    if (game->capped)
        require_same(so_far, at, MOVE_CAP, game->moves);
    if (game->moves > so_far->longest) {
        so_far->longest = game->moves;
        so_far->longest_from = at;
    }
    if (stated.of[DECK] == 0 && stated.of[DICTIONARY] == 0)
        note_unnamed(so_far, at, game);
}

/* Rows that name no deck or dictionary are taken to have the built-in one, unless they show that
 * they have not. */
static void check_unnamed(const evidence *all, condition which, uint64_t builtin)
{
    uint64_t known = all->known.of[which];
    if (builtin == 0 || all->first_unnamed.path == NULL)
        return;
    const char *noun = condition_noun(which);
    if (known != 0 && known != builtin)
        fail(EXIT_BAD_DATA,
             "%s: this row does not name its %s, and %s has one of its own; if they are the same, "
             "copy that row's 'conditions' into the rows that lack them",
             location_text(all->first_unnamed).text, noun,
             location_text(all->known_from[which]).text);
    if (known != 0 && all->foreign_word.path != NULL)
        fail(EXIT_BAD_DATA,
             "%s: runs with another %s cannot be merged: this word is not in that of %s",
             location_text(all->foreign_word).text, noun,
             location_text(all->known_from[which]).text);
    if (known != 0 || all->unnamed_in_several_files)
        notify(
            "%s: warning: its rows do not name their %s, which is taken to be that of the others",
            all->first_unnamed.path, noun);
}

void finish_checking_conditions(evidence *all)
{
    uint64_t cap = all->known.of[MOVE_CAP];
    if (cap != 0 && all->longest > cap)
        fail(EXIT_BAD_DATA,
             "%s: runs with another move cap cannot be merged: %" PRIu32
             " moves here, and %s in %s",
             location_text(all->longest_from).text, all->longest,
             condition_text(MOVE_CAP, cap).text, location_text(all->known_from[MOVE_CAP]).text);
    conditions builtin = builtin_conditions(all->sample_game);
    check_unnamed(all, DECK, builtin.of[DECK]);
    check_unnamed(all, DICTIONARY, builtin.of[DICTIONARY]);
    games_state_free(all->sample_game);
}
