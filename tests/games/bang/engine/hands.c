/* Small hands and large ones are kept by different code. Both are held to plain counts. */
#include "games.h"

#include "games/bang/table/hands.h"

#include <string.h>

enum { SEAT = 2, FACES = 14, VIEWERS = BANG_MAX_PLAYERS + 1 };

/* Of each face: the copies held, and how many of them each viewer knows. */
typedef struct counts {
    int held[FACES];
    int known[FACES][VIEWERS];
} counts;

/* In rising order, from the lowest face that there is to the highest. */
static bang_face face(int number)
{
    int last = FACES - 1;
    return bang_face_make(BANG_BANG + number * (BANG_KINDS - 1 - BANG_BANG) / last,
                          BANG_LOWEST_RANK + number * (BANG_ACE - BANG_LOWEST_RANK) / last,
                          number * BANG_SPADES / last);
}

static bang_viewers who_knows(const counts *model, int number, int copy)
{
    bang_viewers viewers = 0;
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        viewers |= (model->known[number][viewer] > copy) << viewer;
    return viewers;
}

static void put(bang_game *game, counts *model, int number, bang_viewers known_to)
{
    bang_put_in_hand(game, SEAT, face(number), known_to);
    model->held[number]++;
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        model->known[number][viewer] += viewer == SEAT || BANG_HAS(known_to, viewer);
}

static void take(bang_game *game, counts *model, int number)
{
    if (bang_take_from_hand(game, SEAT, face(number)) != who_knows(model, number, 0))
        cr_assert_fail("The wrong viewers knew face %d", number);
    model->held[number]--;
    for (int viewer = 0; viewer < VIEWERS; viewer++)
        model->known[number][viewer] -= model->known[number][viewer] > 0;
}

static bool agrees(const bang_game *game, const counts *model)
{
    bang_hand hand = {0};
    for (int number = 0; number < FACES; number++) {
        if (bang_holds(game, SEAT, face(number)) != (model->held[number] > 0))
            return false;
        for (int copy = 0; copy < model->held[number]; copy++) {
            hand.cards[hand.count] = face(number);
            hand.known_to[hand.count++] = who_knows(model, number, copy);
        }
    }
    return !bang_holds(game, SEAT, 0) && memcmp(&hand, &game->hands[SEAT], sizeof hand) == 0;
}

static void resize(bang_game *game, counts *model, int size, games_rng *rng)
{
    while (bang_hand_size(game, SEAT) != size) {
        int number = (int)games_rng_below(rng, FACES);
        if (bang_hand_size(game, SEAT) < size)
            put(game, model, number, (bang_viewers)games_rng_next(rng));
        else if (model->held[number] > 0)
            take(game, model, number);
        if (!agrees(game, model))
            cr_assert_fail("Face %d, in a hand of %d", number, bang_hand_size(game, SEAT));
    }
}

Test(hands, agree_with_counts_of_each_face_at_every_size)
{
    static bang_game game;
    counts model = {0};
    games_rng rng = games_rng_seed(1, GAMES_RNG_PLAYOUT);
    for (int round = 0; round < 2000; round++)
        resize(&game, &model, (int)games_rng_below(&rng, 12), &rng);
    resize(&game, &model, BANG_MAX_CARDS, &rng);
    resize(&game, &model, 0, &rng);
}
