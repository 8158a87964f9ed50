/* Bang!'s narrator, and its rules in one screen. */
#include "games/bang/setup/setup.h"
#include "games/bang/words/words.h"

static void name(const games_state *state, int seat, games_writer *out)
{
    const char *given = ((const bang_game *)state)->names[seat];
    games_write(out, bang_is_default_name(given, seat) ? "" : given);
}

static void write_roles(const games_teller *teller, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
        int count = bang_game_role_count(game, role);
        if (count > 0)
            SAY_LINE(out, teller->book, KEY("bang.rules.%s", bang_role_name(role)),
                     NUMBER("count", count));
    }
}

static void rules(const games_teller *teller, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    bool for_three = bang_is_game_for_three(game);
    if (for_three) {
        SAY_LINE(out, teller->book, "bang.rules.for_three");
    } else {
        SAY_LINE(out, teller->book,
                 bang_game_is_open(game) ? "bang.rules.open" : "bang.rules.secret");
        write_roles(teller, out);
    }
    SAY_LINE(out, teller->book, "bang.rules.play");
    if (game->dodge_city)
        SAY_LINE(out, teller->book, "bang.rules.dodge_city");
    SAY_LINE(out, teller->book, for_three ? "bang.rules.any_kill" : "bang.rules.kills");
    if (game->ending == BANG_ENDING_CARD)
        SAY_LINE(out, teller->book, "bang.rules.ending_card");
}

const games_narrator bang_narrator = {name,
                                      rules,
                                      bang_say_overview,
                                      bang_say_prompt,
                                      bang_say_label,
                                      bang_say_verdict,
                                      bang_say_sentence};
