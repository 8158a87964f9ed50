/* How a game is dealt. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

enum { SEEDS = 200, DECK = 80, CHARACTERS = 16 };

static const pile *standard_deck(void)
{
    static pile deck;
    deck.count = bang_standard_deck(deck.cards, BANG_MAX_CARDS);
    return &deck;
}

static int sheriff_of(const bang_game *game)
{
    int seat = 0;
    while (seat < BANG_MAX_PLAYERS && bang_game_role(game, GAMES_NOBODY, seat) != BANG_SHERIFF)
        seat++;
    cr_assert_lt(seat, bang_game_players(game));
    return seat;
}

static bang_game *dealt_in_order(int players, size_t cards, uint64_t seed)
{
    bang_setup *setup = bang_setup_new(players, NULL);
    assert_status(bang_setup_deck(setup, standard_deck()->cards, cards, false), GAMES_OK);
    bang_game *game = bang_game_new_from_setup(setup, seed, NULL);
    cr_assert_not_null(game);
    bang_setup_free(setup);
    return game;
}

Test(deal, takes_three_to_seven_players)
{
    games_error error;
    cr_assert_null(bang_game_new(2, 0, &error));
    cr_assert_neq(error.status, GAMES_OK);
    cr_assert_null(bang_game_new(8, 0, NULL));
    cr_assert_null(bang_setup_new(2, NULL));
    cr_assert_null(bang_setup_new(8, NULL));
    cr_assert_null(games_state_new("bang(players=8)", 0, &error));
    assert_status(error.status, GAMES_ERR_OPTION_VALUE);
}

Test(deal, gives_each_table_its_mix_of_roles)
{
    static const int outlaws[] = {2, 2, 3, 3};
    static const int deputies[] = {0, 1, 1, 2};
    for (int players = BANG_MIN_PLAYERS; players <= BANG_MAX_PLAYERS; players++) {
        bang_game *game = bang_game_new(players, 1, NULL);
        int counts[BANG_RENEGADE + 1] = {0};
        for (int seat = 0; seat < players; seat++)
            counts[bang_game_role(game, seat, seat)]++;
        const int expected[] = {0, 1, deputies[players - 4], outlaws[players - 4], 1};
        for (int role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
            cr_assert_eq(counts[role], expected[role]);
            cr_assert_eq(bang_game_role_count(game, (bang_role)role), expected[role]);
        }
        bang_game_free(game);
    }
}

Test(deal, gives_every_seat_every_role_and_character_and_none_twice)
{
    unsigned roles[BANG_MAX_PLAYERS] = {0};
    unsigned characters[BANG_MAX_PLAYERS] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bang_game *game = bang_game_new(BANG_MAX_PLAYERS, seed, NULL);
        unsigned at_table = 0;
        for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++) {
            unsigned character = 1U << bang_game_character(game, seat);
            cr_assert_not(at_table & character);
            at_table |= character;
            characters[seat] |= character;
            roles[seat] |= 1U << bang_game_role(game, seat, seat);
        }
        bang_game_free(game);
    }
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++) {
        cr_assert_eq(roles[seat], (2U << BANG_RENEGADE) - 2);
        cr_assert_eq(characters[seat], (2U << CHARACTERS) - 2);
    }
}

Test(deal, without_sid_uses_the_other_fifteen)
{
    bang_setup *setup = bang_setup_new(7, NULL);
    assert_status(bang_setup_sid(setup, false), GAMES_OK);
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bang_game *game = bang_game_new_from_setup(setup, seed, NULL);
        games_state *by_spec = state_from_spec("bang(players=7,sid=false)", seed);
        cr_assert(games_state_equal(bang_game_as_state(game), by_spec));
        for (int seat = 0; seat < 7; seat++)
            seen |= 1U << bang_game_character(game, seat);
        games_state_free(by_spec);
        bang_game_free(game);
    }
    cr_assert_eq(seen, (2U << CHARACTERS) - 2 - (1U << BANG_SID_KETCHUM));
    bang_setup_free(setup);
}

Test(deal, the_sheriff_has_one_more_life_and_starts)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        bang_game *game = bang_game_new(5, seed, NULL);
        int sheriff = sheriff_of(game);
        cr_assert_eq(bang_game_turn(game), sheriff);
        cr_assert_eq(bang_game_to_move(game), sheriff);
        for (int seat = 0; seat < 5; seat++) {
            bang_character who = bang_game_character(game, seat);
            int life =
                (who == BANG_EL_GRINGO || who == BANG_PAUL_REGRET ? 3 : 4) + (seat == sheriff);
            cr_assert_eq(bang_game_life(game, seat), life);
            cr_assert_eq(bang_game_max_life(game, seat), life);
            cr_assert_eq(bang_game_role(game, GAMES_NOBODY, seat) != BANG_NO_ROLE, seat == sheriff);
        }
        bang_game_free(game);
    }
}

static void check_hands(const bang_game *game, size_t cards)
{
    int players = bang_game_players(game);
    size_t dealt = 0;
    for (int i = 0; i < players; i++) {
        int seat = (sheriff_of(game) + i) % players;
        size_t life = (size_t)bang_game_life(game, seat);
        size_t count = life < cards - dealt ? life : cards - dealt;
        const bang_card *share = standard_deck()->cards + dealt;
        const char *hand = hand_list(game, seat, seat);
        for (size_t card = 0; card < count; card++)
            assert_contains(hand, name_of(share[card]));
        /* The Sheriff may have drawn already. */
        cr_assert(i == 0 || bang_game_hand_count(game, seat) == count);
        dealt += count;
    }
}

Test(deal, goes_a_whole_hand_at_a_time_from_the_sheriff_as_far_as_the_deck_goes)
{
    static const size_t sizes[] = {0, 1, 6, 11, DECK};
    for (uint64_t seed = 0; seed < 20; seed++) {
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
            bang_game *game = dealt_in_order(BANG_MIN_PLAYERS + (int)(seed % 4), sizes[i], seed);
            check_hands(game, sizes[i]);
            cr_assert_str_eq(all_cards(game), sorted(list_of(standard_deck()->cards, sizes[i])));
            cr_assert_gt(bang_game_legal(game, GAMES_EVERYTHING, NULL, 0), 0);
            bang_game_free(game);
        }
    }
}

Test(deal, keeps_the_rest_of_an_ordered_deck_in_order)
{
    bang_game *game = dealt_in_order(4, DECK, 0);
    size_t left = bang_game_draw_count(game);
    cr_assert_str_eq(draw_list(game, GAMES_EVERYTHING),
                     list_of(standard_deck()->cards + DECK - left, left));
    bang_game_free(game);
}

Test(deal, shuffles_the_standard_deck_by_the_seed)
{
    bang_game *game = bang_game_new(4, 7, NULL);
    bang_game *other = bang_game_new(4, 8, NULL);
    games_state *same = state_from_spec("bang", 7);
    cr_assert(games_state_equal(bang_game_as_state(game), same));
    cr_assert_str_eq(all_cards(game), sorted(list_of(standard_deck()->cards, DECK)));
    cr_assert_str_neq(draw_list(game, GAMES_EVERYTHING), draw_list(other, GAMES_EVERYTHING));
    bang_game_free(game);
    bang_game_free(other);
    games_state_free(same);
}

Test(deal, takes_a_deck_of_240_cards_and_no_more)
{
    bang_card cards[BANG_MAX_CARDS + 1];
    for (size_t i = 0; i <= BANG_MAX_CARDS; i++)
        cards[i] = standard_deck()->cards[i % DECK];
    bang_setup *setup = bang_setup_new(4, NULL);
    assert_status(bang_setup_deck(setup, cards, BANG_MAX_CARDS, true), GAMES_OK);
    assert_status(bang_setup_deck(setup, cards, BANG_MAX_CARDS + 1, true), GAMES_ERR_TOO_LARGE);
    bang_game *game = bang_game_new_from_setup(setup, 0, NULL);
    cr_assert_str_eq(all_cards(game), sorted(list_of(cards, BANG_MAX_CARDS)));
    bang_game_free(game);
    bang_setup_free(setup);
}

Test(deal, keeps_names_and_a_custom_deck_through_a_record)
{
    static const char name[] = "Zo\xc3\xa9 \"#1\" \\ <b>\n";
    for (int shuffle = 0; shuffle < 2; shuffle++) {
        bang_setup *setup = bang_setup_new(5, NULL);
        assert_status(bang_setup_name(setup, 1, name), GAMES_OK);
        assert_status(bang_setup_deck(setup, standard_deck()->cards + 20, 40, shuffle), GAMES_OK);
        bang_game *game = bang_game_new_from_setup(setup, 3, NULL);
        games_record *record = games_record_new(bang_game_as_state(game), NULL);
        given_record(record_text(record));
        cr_assert(games_state_equal(table_state(), bang_game_as_state(game)));

        char read[GAMES_MAX_NAME + 1];
        bang_game_name(table(), 1, read, sizeof read);
        cr_assert_str_eq(read, name);
        bang_game_name(table(), 0, read, sizeof read);
        cr_assert_str_eq(read, "Player 1");
        games_record_free(record);
        bang_game_free(game);
        bang_setup_free(setup);
    }
}

Test(deck, has_eighty_cards_of_all_22_kinds)
{
    static const size_t counts[] = {0, 25, 12, 6, 1, 2, 1, 2, 4, 4, 1, 2,
                                    3, 2,  2,  1, 3, 1, 2, 3, 1, 1, 1};
    const char *list = formatted(",%s", list_of(standard_deck()->cards, standard_deck()->count));
    cr_assert_eq(standard_deck()->count, DECK);
    for (int kind = BANG_BANG; kind <= BANG_WINCHESTER; kind++)
        cr_assert_eq(occurrences(list, formatted(",%s:", bang_kind_name((bang_kind)kind))),
                     counts[kind]);
}

Test(deck, matches_the_reference_list)
{
    const char *list = "";
    for (char **row = split(file_contents(STANDARD_DECK_FILE, NULL), "\r\n") + 1; *row != NULL;
         row++) {
        char **fields = split(*row, "\t");
        list = appended(list, formatted("%s:%s%s", fields[0], fields[1], fields[2]));
    }
    cr_assert_str_eq(sorted(list_of(standard_deck()->cards, DECK)), sorted(list));
}
