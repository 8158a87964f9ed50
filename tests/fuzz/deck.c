/* A deck file is refused at one of its lines, or gives cards that deal and that read back. */
#include "laws.h"

#include "shared/inputs/deck_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_reads_back(const deck_file *deck)
{
    char text[32 * BANG_MAX_CARDS] = "kind,rank,suit\n";
    size_t used = strlen(text);
    for (size_t i = 0; i < deck->count; i++) {
        bang_card card = deck->cards[i];
        REQUIRE(bang_card_name(card, NULL, 0) > 0);
        const char *const faces[] = {"J", "Q", "K", "A"};
        char number[4];
        snprintf(number, sizeof number, "%d", card.rank);
        used += (size_t)sprintf(text + used, "%s,%s,%c\n", bang_kind_name(card.kind),
                                card.rank > 10 ? faces[card.rank - 11] : number, "CDHS"[card.suit]);
    }
    deck_file again = read_deck(text);
    REQUIRE(again.fault == DECK_OK && again.count == deck->count);
    REQUIRE(memcmp(again.cards, deck->cards, deck->count * sizeof *deck->cards) == 0);
}

static void check_deals(const deck_file *deck)
{
    bang_setup *setup = bang_setup_new(BANG_MIN_PLAYERS, NULL);
    REQUIRE(bang_setup_dodge_city(setup, true) == GAMES_OK); /* A deck may name its cards. */
    REQUIRE(bang_setup_deck(setup, deck->cards, deck->count, true) == GAMES_OK);
    bang_game *game = bang_game_new_from_setup(setup, deck->count, NULL);
    REQUIRE(games_state_playout(bang_game_as_state(game), 0, 100) > 0);
    bang_game_free(game);
    bang_setup_free(setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_string(data, size);
    deck_file deck = read_deck(text);
    free(text);
    if (deck.fault != DECK_OK) {
        REQUIRE(deck.line > 0 && (size_t)deck.line <= size + 1);
        REQUIRE(memchr(deck.cell, '\0', sizeof deck.cell) != NULL);
        return 0;
    }
    REQUIRE(deck.count > 0 && deck.count <= BANG_MAX_CARDS);
    check_reads_back(&deck);
    check_deals(&deck);
    return 0;
}
