/* A record's moves in words. */
#include "replay.h"

#include "shared/advice/outlook.h"

#include <stdlib.h>

/* Where the sentences of a brief story start when its moves are numbered. */
enum { MARGIN = 5 };

/* The first event from `event` on that has a sentence, or `end`. */
static size_t next_sentence(const replay *game, size_t event, size_t end, phrase *sentence)
{
    *sentence->text = '\0';
    while (event < end && APPEND_FROM(sentence, games_record_sentence, game->record, event,
                                      game->viewer, game->voice) == 0)
        event++;
    return event;
}

static void tell_events(const replay *game, size_t event, size_t end, int margin)
{
    for (phrase sentence; (event = next_sentence(game, event, end, &sentence)) < end; event++)
        say_wrapped(margin + 2, "%*s%s", margin, "", sentence.text);
}

static void show_position(const replay *game, const games_state *state)
{
    char *overview = require(view_as_text(state, game->viewer, game->voice));
    say_unbroken(overview);
    free(overview);
}

static void say_prompt_or_verdict(const replay *game, const games_state *state)
{
    phrase text = {""};
    APPEND_FROM(&text, games_state_prompt, state, game->viewer, game->voice);
    APPEND_FROM(&text, games_state_verdict, state, game->viewer, game->voice);
    say_wrapped(0, "%s", text.text);
}

/* Its outlook, to end a line with, or "" if it was not judged. */
static phrase outlook_note(const games_state *before, const reviewed_move *judged)
{
    return judged != NULL ? phrase_of(" (%s)", outlook_of(before, &judged->judgement.played).text)
                          : (phrase){""};
}

static void say_if_mistake(const replay *game, const games_state *before,
                           const reviewed_move *judged, int margin)
{
    if (judged != NULL && judged->judgement.cost > 0)
        say_wrapped(margin + 2, "%*s%s%s%s %s", margin, "", ink(RED),
                    TR("A mistake.", "Une erreur."), ink(PLAIN),
                    better_move(game, before, judged).text);
}

/* Both tell the move at `index`. `judged` may be NULL. */
static void tell_in_full(const replay *game, const games_state *before, size_t index,
                         const reviewed_move *judged)
{
    int seat = games_state_to_move(before);
    phrase heading = phrase_of(TR("Move %zu, ", "Coup %zu, "), index + 1);
    APPEND_FROM(&heading, games_state_player_name, before, seat, game->voice);
    /* The story tells the others what they saw of it. */
    if (sees_moves_of(game, seat))
        append(&heading, TR(": %s", " : %s"),
               move_name(before, games_record_action(game->record, index)).text);
    say("\n%s%s%s%s\n", ink(BOLD), heading.text, ink(PLAIN), outlook_note(before, judged).text);
    say_if_mistake(game, before, judged, 0);
    tell_events(game, games_record_event_count(game->record, index),
                games_record_event_count(game->record, index + 1), 0);
}

static void tell_briefly(const replay *game, const games_state *before, size_t index,
                         const reviewed_move *judged)
{
    size_t event = games_record_event_count(game->record, index);
    size_t end = games_record_event_count(game->record, index + 1);
    if (game->reviewer == NULL) {
        tell_events(game, event, end, 0);
        return;
    }
    phrase first;
    event = next_sentence(game, event, end, &first);
    say_wrapped(MARGIN + 2, "%*zu. %s%s", MARGIN - 2, index + 1, first.text,
                outlook_note(before, judged).text);
    say_if_mistake(game, before, judged, MARGIN);
    tell_events(game, event + 1, end, MARGIN);
}

void tell_game(const replay *game, bool brief)
{
    games_state *state = require(games_record_replay(game->record, 0, NULL));
    phrase spec = {""};
    APPEND_FROM(&spec, games_state_spec, state);
    say("%s\n", spec.text);
    introduce_players(game);
    if (game->reviewed_count > 0)
        say_wrapped(
            0, "%s",
            TR("In brackets: what a move promised its player, before its outcome.",
               "Entre parenthèses : ce qu'un coup promettait à son joueur, avant son issue."));
    say("\n");
    int margin = brief && game->reviewer != NULL ? MARGIN : 0;
    tell_events(game, 0, games_record_event_count(game->record, 0), margin);
    for (size_t i = 0, next_judged = 0;; i++) {
        if (!brief)
            show_position(game, state);
        bool is_abandoned = tell_forfeits(game, i, margin) &&
                            i == games_record_moves(game->record) &&
                            games_state_to_move(state) != GAMES_NOBODY;
        if (!is_abandoned && (!brief || i == game->moves))
            say_prompt_or_verdict(game, state);
        if (i == game->moves)
            break;
        bool is_judged =
            next_judged < game->reviewed_count && game->reviewed[next_judged].index == i;
        const reviewed_move *judged = is_judged ? &game->reviewed[next_judged++] : NULL;
        (brief ? tell_briefly : tell_in_full)(game, state, i, judged);
        require_ok(games_state_apply(state, games_record_action(game->record, i)));
    }
    games_state_free(state);
}
