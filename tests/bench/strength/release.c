#include "release.h"

#include <games/bot.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NAME = 128 };

static struct {
    games_state *(*state_new)(const char *, uint64_t, games_error *);
    void (*state_free)(games_state *);
    games_status (*state_apply)(games_state *, games_action);
    size_t (*action_name)(const games_state *, games_action, char *, size_t);
    games_status (*action_parse)(const games_state *, const char *, games_action *);
    games_bot *(*bot_new)(const char *, games_error *);
    games_status (*bot_choose)(games_bot *, const games_state *, uint64_t, games_action *);
    games_bot *bot;
    games_state *game;
} old;

static void require(bool holds, const char *what, const char *detail)
{
    if (!holds) {
        fprintf(stderr, "strength: release 1.0 %s: %s\n", what, detail);
        exit(EXIT_FAILURE);
    }
}

static void find(void *library, const char *name, void *function)
{
    void *address = dlsym(library, name);
    require(address != NULL, "lacks a function", name);
    memcpy(function, &address, sizeof address);
}

#define FIND(name) find(handle, "games_" #name, &old.name)

void release_load(const char *library)
{
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    require(handle != NULL, "does not load", dlerror());
    FIND(state_new);
    FIND(state_free);
    FIND(state_apply);
    FIND(action_name);
    FIND(action_parse);
    FIND(bot_new);
    FIND(bot_choose);
    old.bot = old.bot_new("normal", NULL);
    require(old.bot != NULL, "has no such bot", "normal");
}

void release_deal(const char *spec, uint64_t seed)
{
    old.state_free(old.game);
    old.game = old.state_new(spec, seed, NULL);
    require(old.game != NULL, "cannot deal", spec);
}

games_action release_choose(const games_state *game, uint64_t seed)
{
    char name[MOST_NAME];
    games_action move = GAMES_NO_ACTION;
    require(old.bot_choose(old.bot, old.game, seed, &move) == GAMES_OK, "cannot choose", "normal");
    old.action_name(old.game, move, name, sizeof name);
    require(games_action_parse(game, name, &move) == GAMES_OK, "chose an unknown move", name);
    return move;
}

void release_follow(const games_state *game, games_action move)
{
    char name[MOST_NAME];
    games_action_name(game, move, name, sizeof name);
    require(old.action_parse(old.game, name, &move) == GAMES_OK &&
                old.state_apply(old.game, move) == GAMES_OK,
            "refuses a move", name);
}
