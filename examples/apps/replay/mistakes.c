/* The mistakes that a review found, and what was better. */
#include "replay.h"

#include "shared/advice/outlook.h"

enum { MOST_LISTED = 5 };

static phrase label_and_outlook(const replay *game, const games_state *before,
                                const games_evaluation *move)
{
    phrase text = {""};
    APPEND_FROM(&text, games_action_text, before, move->action, game->voice);
    append(&text, " (%s)", outlook_of(before, move).text);
    return text;
}

phrase better_move(const replay *game, const games_state *before, const reviewed_move *mistake)
{
    phrase reason = {""};
    APPEND_FROM(&reason, review_reason, game->reviewer, before, mistake, game->voice);
    return phrase_of(TR("Better: %s.%s%s", "Mieux : %s.%s%s"),
                     label_and_outlook(game, before, &mistake->judgement.best).text,
                     *reason.text != '\0' ? " " : "", reason.text);
}

static void show_mistake(const replay *game, const reviewed_move *mistake, bool with_better)
{
    games_state *before = require(games_record_replay(game->record, mistake->index, NULL));
    say_wrapped(6, TR("  %s, move %zu: %s.", "  %s, coup %zu : %s."),
                name_of(game, mistake->seat).text, mistake->index + 1,
                label_and_outlook(game, before, &mistake->judgement.played).text);
    if (with_better)
        say_wrapped(6, "    %s", better_move(game, before, mistake).text);
    games_state_free(before);
}

static void say_heading(const char *text)
{
    say_wrapped(0, "\n%s%s%s", ink(BOLD), text, ink(PLAIN));
}

void list_mistakes(const replay *game)
{
    const reviewed_move *costliest[MOST_LISTED];
    size_t count = costliest_moves(game->reviewed, game->reviewed_count, GAMES_EVERYTHING,
                                   costliest, MOST_LISTED);
    if (game->reviewed_count == 0) {
        say_heading(TR("This view has no move to review.", "Cette vue n'a aucun coup à analyser."));
        return;
    }
    if (count == 0) {
        say_heading(TR("The review found no mistake.", "L'analyse n'a trouvé aucune erreur."));
        return;
    }
    say_heading(TR("The moves that cost the most", "Les coups qui ont coûté le plus"));
    for (size_t i = 0; i < count; i++)
        show_mistake(game, costliest[i], true);

    int players = seats_of(game);
    say_heading(game->viewer == GAMES_EVERYTHING && players > 1
                    ? TR("Each player's biggest mistake", "La plus grosse erreur de chacun")
                    : TR("The biggest mistake", "La plus grosse erreur"));
    for (int seat = 0; seat < players; seat++) {
        const reviewed_move *biggest = NULL;
        costliest_moves(game->reviewed, game->reviewed_count, seat, &biggest, 1);
        bool is_listed = false;
        for (size_t i = 0; i < count; i++)
            is_listed |= costliest[i] == biggest;
        if (biggest != NULL)
            show_mistake(game, biggest, !is_listed);
        else if (sees_moves_of(game, seat))
            say_wrapped(6, TR("  %s: none.", "  %s : aucune."), name_of(game, seat).text);
    }
}
