/* A whole game of Bang! against four bots. The arguments are a language (en or fr) and a seed. */
#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static char text[1 << 16];
#define SHOW(call, ...) (call(__VA_ARGS__, text, sizeof text), puts(text))

static games_action ask(const bang_game *game, const games_voice *voice)
{
    const games_state *state = bang_game_as_const_state(game);
    static bang_move moves[4096];
    size_t count = bang_game_legal(game, 0, moves, sizeof moves / sizeof *moves);
    SHOW(games_state_overview, state, 0, voice);
    SHOW(games_state_prompt, state, 0, voice);
    for (size_t i = 0; i < count; i++) {
        printf("%3zu. ", i + 1);
        SHOW(games_action_text, state, bang_move_to_action(moves[i]), voice);
    }
    while (printf("> ") > 0 && fgets(text, sizeof text, stdin) != NULL) {
        size_t choice = strtoul(text, NULL, 10);
        if (choice >= 1 && choice <= count)
            return bang_move_to_action(moves[choice - 1]);
    }
    return GAMES_NO_ACTION;
}

int main(int argc, char **argv)
{
    games_error error;
    games_voice *voice = games_voice_new(argc > 1 ? argv[1] : "en", &error);
    if (voice == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : (uint64_t)time(NULL);
    bang_game *deal = bang_game_new(5, seed, NULL);
    games_record *record = games_record_new(bang_game_as_state(deal), NULL);
    const games_state *state = games_record_state(record);
    games_bot *bot = games_bot_new("normal", NULL);
    SHOW(games_state_rules, state, voice);
    games_action action = GAMES_NO_ACTION;
    size_t told = 0;
    do {
        games_record_story(record, told, 0, voice, text, sizeof text);
        fputs(text, stdout);
        told = games_events_count(games_record_events(record));
        if (games_state_to_move(state) == 0)
            action = ask(bang_game_from_const_state(state), voice);
        else
            games_bot_choose(bot, state, told, &action);
    } while (games_record_apply(record, action) == GAMES_OK);
    SHOW(games_state_verdict, state, 0, voice);
    games_bot_free(bot);
    games_record_free(record);
    bang_game_free(deal);
    games_voice_free(voice);
}
