#include "walk.h"

#include "check/shape.h"

#include <string.h>

/* A dry deck can make a game of Bang! endless. */
enum { MAX_MOVES = 1500 };

extern const games_rules nim_rules, liars_dice_rules;
const games_rules *const outside_games[] = {&nim_rules, &liars_dice_rules, NULL};

static const char *const starts[] = {
    "game ttt",
    "game ttt\nboard X#O/#X#/###",
    "game hangman",
    "game hangman(lang=fr,difficulty=master,tries=20)",
    "game hangman(difficulty=easy,tries=1)",
    "game hangman(word=Zyzzyva,tries=26)",
    "game battleship",
    "game battleship(players=1)",
    "game battleship(width=4,height=3,fleet=3;3;2;1,repeats=true)",
    "game battleship(players=1,width=26,height=2,fleet=20;6;1)",
    "game battleship(width=7,height=6,fleet=4;3;2;1,touching=false,again=true)",
    "game battleship(width=4,height=3,fleet=1;2;3,repeats=true,touching=false,again=true)",
    "game battleship(players=1,width=6,height=6,fleet=4;3;2;2;1,touching=false,again=true)",
    ("game battleship(players=1,width=3,height=3,fleet=2;1)\n"
     "ship A0 v \"\\\"Ünï\\\\code\\u001b[2J\\n\"\nship C2 h \"</script>\\u009b\""),
    "game bang",
    "game bang(players=5,sid=false,ending=death)",
    "game bang(players=6,open=true)",
    "game bang(players=3)",
    "game bang(players=3,dodge_city=true,ending=death)",
    ("game bang(players=7,dodge_city=true)\ndeal 0 character=vera_custer\n"
     "deal 1 character=vulture_sam\ndeal 2 character=jose_delgado\ndeal 3 character=doc_holyday"),
    "game bang(players=5,dodge_city=true)",
    ("game bang(players=7)\nname 0 \"Zoë \\\"the Kid\\\"\"\nname 1 \"\\u001b[31m\\\\\\t\\u007f\"\n"
     "name 2 \"比利\\u2028\"\nname 6 \"moves\\n# 🤠\""),
    ("game bang(players=4)\n"
     "seat 0 role=sheriff character=kit_carlson hand=bang:2C,beer:6H,panic:8D in_play=scope:AS\n"
     "seat 1 role=outlaw character=lucky_duke life=2 hand=duel:8C in_play=barrel:QS,dynamite:2H\n"
     "seat 2 role=outlaw character=suzy_lafayette life=1\n"
     "seat 3 role=renegade character=el_gringo hand=missed:3S,general_store:9C\n"
     "draw beer:7H,missed:2S,bang:3C,bang:4H,indians:KD,bang:5D,gatling:10H\nturn 0 start"),
    "game mnk(width=9,height=8)",
    "game mnk(width=7,height=6,line=4,gravity=true)",
    "game mnk(width=2,height=19,line=19)",
    ("game mnk(width=19,height=2,line=3,gravity=true)\nboard "
     "##################O/X#################X"),
    "game nim",
    "game nim(heaps=20;1;7;7;2)",
    "game liars_dice",
    "game liars_dice(players=6,dice=2)",
};

games_record *start_of(const char *lines, uint64_t seed)
{
    int first_line = (int)strcspn(lines, "\n");
    if (lines[first_line] == '\0') {
        games_state *start =
            games_state_new_among(outside_games, lines + strlen("game "), seed, NULL, 0, NULL);
        cr_assert_not_null(start, "%s", lines);
        games_record *record = games_record_new(start, NULL);
        games_state_free(start);
        return record;
    }
    games_record *parsed =
        record_from_text(formatted("libgames 2\n%.*s\nseed %llu%s\nmoves\n", first_line, lines,
                                   (unsigned long long)seed, lines + first_line));
    games_record *record = games_record_new(games_record_state(parsed), NULL);
    cr_assert_not_null(record, "%s", lines);
    games_record_free(parsed);
    return record;
}

games_action random_legal(const games_state *state, games_rng *rng)
{
    static games_action legal[MAX_LEGAL];
    size_t count = games_state_legal(state, legal, MAX_LEGAL);
    return legal[games_rng_below(rng, (uint32_t)count)];
}

static void walk(games_record *record, games_rng *rng, void (*law)(const position *at))
{
    games_trial *trial = games_trial_new(games_record_state(record)->rules, games_rng_next(rng));
    const games_state *state = games_record_state(record);
    position at = {record, state, trial->legal, 0, {0}, rng, trial};
    games_trial_model(trial, state);
    for (int i = 0; i < 2; i++)
        at.spare[i] = games_state_clone(state, NULL);
    for (;;) {
        games_trial_open(trial, record);
        at.legal_count = trial->legal_count;
        for (int i = 0; i < 2; i++)
            assert_ok(games_state_copy(at.spare[i], state));
        law(&at);
        if (games_state_to_move(state) == GAMES_NOBODY || games_record_moves(record) == MAX_MOVES)
            break;
        require_law(&at, games_record_apply(record, random_legal(state, rng)) == GAMES_OK);
    }
    for (int i = 0; i < 2; i++)
        games_state_free(at.spare[i]);
    games_trial_free(trial);
}

void at_every_position(int games, void (*law)(const position *at))
{
    games_rng rng = games_rng_seed(2026, GAMES_RNG_PLAYOUT);
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        for (int game = 0; game < games; game++) {
            games_record *record = start_of(starts[i], games_rng_next(&rng));
            walk(record, &rng, law);
            games_record_free(record);
        }
    }
}
