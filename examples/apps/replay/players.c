/* Who played a record's game, and who forfeited. */
#include "replay.h"

#include "shared/programs/bot_process.h"
#include "shared/text/safe_text.h"

phrase name_of(const replay *game, int seat)
{
    phrase name = {""};
    APPEND_FROM(&name, games_state_player_name, games_record_state(game->record), seat,
                game->voice);
    return name;
}

void introduce_players(const replay *game)
{
    games_voice *nameless = require(games_voice_new(language(), NULL));
    phrase list = {""};
    for (int seat = 0; seat < seats_of(game); seat++) {
        const char *name = games_record_player(game->record, seat);
        if (*name == '\0')
            continue;
        append(&list, "%s%s (", *list.text != '\0' ? ", " : "", safe(name).text);
        APPEND_FROM(&list, games_state_player_name, games_record_state(game->record), seat,
                    nameless);
        append(&list, ")");
    }
    if (*list.text != '\0')
        say_wrapped(2, TR("Played by %s.", "Partie jouée par %s."), list.text);
    games_voice_free(nameless);
    size_t opening = games_record_opening_moves(game->record);
    if (opening == 1)
        say_wrapped(
            2, "%s",
            TR("The first move was played at random.", "Le premier coup a été joué au hasard."));
    else if (opening > 1)
        say_wrapped(2,
                    TR("The first %zu moves were played at random.",
                       "Les %zu premiers coups ont été joués au hasard."),
                    opening);
}

/* The arena's causes are put in words. Any other is its writer's own. */
static const char *cause_in_words(const char *cause)
{
    switch (fault_named(cause)) {
    case BOT_CRASH:
        return TR("the program crashed", "le programme s'est arrêté");
    case BOT_TIMEOUT:
        return TR("no answer in time", "pas de réponse à temps");
    case BOT_FLOOD:
        return TR("the program wrote too much", "le programme a trop écrit");
    case BOT_CLOSED_PIPE:
        return TR("the program closed its input or output",
                  "le programme a fermé son entrée ou sa sortie");
    case BOT_ILLEGAL_MOVE:
        return TR("the answer was not a legal move", "la réponse n'était pas un coup permis");
    default:
        return cause;
    }
}

bool tell_forfeits(const replay *game, size_t moves, int margin)
{
    bool told = false;
    for (int seat = 0; seat < seats_of(game); seat++) {
        size_t played = 0;
        const char *cause = games_record_forfeit_cause(game->record, seat, &played);
        if (*cause == '\0' || played != moves)
            continue;
        say_wrapped(
            margin + 2,
            TR("%*s%s forfeits at move %zu: %s.%s", "%*s%s déclare forfait au coup %zu : %s.%s"),
            margin, "", name_of(game, seat).text, moves + 1, safe(cause_in_words(cause)).text,
            moves < games_record_moves(game->record)
                ? TR(" A substitute plays on.", " Un remplaçant prend la suite.")
                : "");
        told = true;
    }
    return told;
}
