/* The deck, the numbering, and the deal that a seed gives. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

#include "base/rng.h"

#include <stdlib.h>

#define DODGE_CITY_DECK_FILE SOURCE_DIR "/tests/games/bang/golden/dodge-city-deck.tsv"

static const char *cards_in(const char *path)
{
    const char *list = "";
    for (char **row = split(file_contents(path, NULL), "\r\n") + 1; *row != NULL; row++) {
        char **fields = split(*row, "\t");
        list = appended(list, formatted("%s:%s%s", fields[0], fields[1], fields[2]));
    }
    return list;
}

Test(deck, is_the_forty_cards_of_the_table)
{
    bang_card cards[BANG_MAX_CARDS];
    cr_assert_eq(bang_dodge_city_deck(NULL, 0), 40);
    cr_assert_str_eq(sorted(list_of(cards, bang_dodge_city_deck(cards, BANG_MAX_CARDS))),
                     sorted(cards_in(DODGE_CITY_DECK_FILE)));
}

Test(numbering, kinds_go_on_from_23_orange_then_blue_then_green)
{
    char **names = split("brawl dodge punch rag_time springfield tequila whisky binocular hideout "
                         "bible iron_plate sombrero ten_gallon_hat buffalo_rifle can_can canteen "
                         "conestoga derringer howitzer knife pepperbox pony_express",
                         " ");
    for (bang_kind kind = 23; kind <= 44; kind++) {
        cr_assert_str_eq(bang_kind_name(kind), names[kind - 23]);
        cr_assert_eq(bang_kind_is_blue(kind), kind == 30 || kind == 31);
        cr_assert_eq(bang_kind_is_green(kind), kind > 31);
        cr_assert_eq(bang_kind_range(kind), 0);
    }
    cr_assert_null(bang_kind_name(45));
    cr_assert_not(bang_kind_is_green(45) || bang_kind_is_green(BANG_BARREL));
}

Test(numbering, characters_go_on_from_17)
{
    char **names = split("apache_kid belle_star bill_noface chuck_wengam doc_holyday elena_fuente "
                         "greg_digger herb_hunter jose_delgado molly_stark pat_brennan pixie_pete "
                         "sean_mallory tequila_joe vera_custer",
                         " ");
    for (bang_character who = 17; who <= 31; who++)
        cr_assert_str_eq(bang_character_name(who), names[who - 17]);
    cr_assert_null(bang_character_name(32));
}

/* The deal as the docs state it, with nothing of the engine but its generator. */
typedef struct deal {
    int roles[BANG_MAX_PLAYERS];
    int characters[BANG_VERA_CUSTER];
    int deck[BANG_MAX_CARDS]; /* Top first, each card as its place in the sorting order. */
    int cards;
} deal;

static void shuffle(int *items, int count, games_rng *rng)
{
    for (int last = count - 1; last > 0; last--) {
        uint32_t other = games_rng_below(rng, (uint32_t)last + 1);
        int item = items[last];
        items[last] = items[other];
        items[other] = item;
    }
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static deal stated_deal(int players, bool dodge_city, bool sid, const pile *deck, uint64_t seed)
{
    deal dealt = {.roles = {BANG_SHERIFF, BANG_RENEGADE, BANG_OUTLAW, BANG_OUTLAW, BANG_DEPUTY,
                            BANG_OUTLAW, BANG_DEPUTY}};
    if (players == 3)
        dealt = (deal){.roles = {BANG_DEPUTY, BANG_OUTLAW, BANG_RENEGADE}};
    int characters = 0;
    for (int who = 1; who <= (dodge_city ? 31 : 16); who++)
        if (sid || who != BANG_SID_KETCHUM)
            dealt.characters[characters++] = who;
    for (const bang_card *card = deck->cards; card < deck->cards + deck->count; card++)
        dealt.deck[dealt.cards++] = (int)card->kind * 1000 + card->rank * 10 + (int)card->suit;
    qsort(dealt.deck, deck->count, sizeof *dealt.deck, ascending);

    games_rng rng = {seed};
    shuffle(dealt.roles, players, &rng);
    shuffle(dealt.characters, characters, &rng);
    shuffle(dealt.deck, dealt.cards, &rng);
    return dealt;
}

static const char *card_at(const deal *dealt, int place)
{
    int card = dealt->deck[place];
    return name_of((bang_card){card / 1000, card / 10 % 100, card % 10});
}

static void check_deal(const deal *dealt, int players)
{
    int first = 0;
    for (int seat = 0; seat < players; seat++) {
        cr_assert_eq((int)bang_game_role(table(), seat, seat), dealt->roles[seat]);
        cr_assert_eq((int)bang_game_character(table(), seat), dealt->characters[seat]);
        if (dealt->roles[seat] == (players == 3 ? BANG_DEPUTY : BANG_SHERIFF))
            first = seat;
    }
    cr_assert_eq(bang_game_turn(table()), first);

    int place = 0;
    for (int i = 0; i < players; i++) {
        int seat = (first + i) % players;
        const char *hand = "";
        for (int life = bang_game_max_life(table(), seat); life > 0; life--)
            hand = appended(hand, card_at(dealt, place++));
        if (seat != first) /* Who has drawn already. */
            expect(formatted("seat %d hand=%s", seat, hand));
    }
    bang_card left[BANG_MAX_CARDS];
    int count = (int)bang_game_draw_pile(table(), GAMES_EVERYTHING, left, BANG_MAX_CARDS);
    cr_assert_geq(count, dealt->cards - place - 3);
    for (int i = 0; i < count; i++)
        cr_assert_str_eq(name_of(left[i]), card_at(dealt, dealt->cards - count + i));
}

Test(deal, follows_the_stated_order_at_every_table_with_and_without_the_expansion)
{
    const char *standard = cards_in(STANDARD_DECK_FILE);
    const pile *decks[] = {pile_of(standard),
                           pile_of(appended(standard, cards_in(DODGE_CITY_DECK_FILE)))};
    for (int seed = 0; seed < 60; seed++) {
        int players = 3 + seed % 5;
        bool dodge_city = seed % 2 == 1, sid = seed % 3 != 0;
        given_record(
            formatted("libgames 2\ngame bang(players=%d,dodge_city=%s,sid=%s)\nseed %d\nmoves\n",
                      players, dodge_city ? "true" : "false", sid ? "true" : "false", seed));
        deal dealt = stated_deal(players, dodge_city, sid, decks[dodge_city], (uint64_t)seed);
        check_deal(&dealt, players);
        cr_assert_eq(bang_game_has_dodge_city(table()), dodge_city);
    }
}
