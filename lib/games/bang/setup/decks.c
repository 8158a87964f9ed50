#include "games/bang/setup/decks.h"

#include "games/bang/rules/rulebook.h"

enum { J = 11, Q = 12, K = 13, A = 14 };

/* Cards of one kind and suit, with ranks in a row. */
typedef struct run {
    uint8_t kind, suit, lowest, highest;
} run;

static const run base_game[] = {
    {BANG_BANG, BANG_CLUBS, 2, 9},           {BANG_BANG, BANG_DIAMONDS, 2, A},
    {BANG_BANG, BANG_HEARTS, Q, A},          {BANG_BANG, BANG_SPADES, A, A},
    {BANG_MISSED, BANG_CLUBS, 10, A},        {BANG_MISSED, BANG_SPADES, 2, 8},
    {BANG_BEER, BANG_HEARTS, 6, J},          {BANG_SALOON, BANG_HEARTS, 5, 5},
    {BANG_STAGECOACH, BANG_SPADES, 9, 9},    {BANG_STAGECOACH, BANG_SPADES, 9, 9},
    {BANG_WELLS_FARGO, BANG_HEARTS, 3, 3},   {BANG_GENERAL_STORE, BANG_CLUBS, 9, 9},
    {BANG_GENERAL_STORE, BANG_SPADES, Q, Q}, {BANG_PANIC, BANG_DIAMONDS, 8, 8},
    {BANG_PANIC, BANG_HEARTS, J, Q},         {BANG_PANIC, BANG_HEARTS, A, A},
    {BANG_CAT_BALOU, BANG_DIAMONDS, 9, J},   {BANG_CAT_BALOU, BANG_HEARTS, K, K},
    {BANG_GATLING, BANG_HEARTS, 10, 10},     {BANG_INDIANS, BANG_DIAMONDS, K, A},
    {BANG_DUEL, BANG_CLUBS, 8, 8},           {BANG_DUEL, BANG_SPADES, J, J},
    {BANG_DUEL, BANG_DIAMONDS, Q, Q},        {BANG_BARREL, BANG_SPADES, Q, K},
    {BANG_MUSTANG, BANG_HEARTS, 8, 9},       {BANG_SCOPE, BANG_SPADES, A, A},
    {BANG_JAIL, BANG_HEARTS, 4, 4},          {BANG_JAIL, BANG_SPADES, 10, J},
    {BANG_DYNAMITE, BANG_HEARTS, 2, 2},      {BANG_VOLCANIC, BANG_CLUBS, 10, 10},
    {BANG_VOLCANIC, BANG_SPADES, 10, 10},    {BANG_SCHOFIELD, BANG_CLUBS, J, Q},
    {BANG_SCHOFIELD, BANG_SPADES, K, K},     {BANG_REMINGTON, BANG_CLUBS, K, K},
    {BANG_REV_CARABINE, BANG_CLUBS, A, A},   {BANG_WINCHESTER, BANG_SPADES, 8, 8},
};

static const run dodge_city_set[] = {
    {BANG_BANG, BANG_CLUBS, 5, 5},
    {BANG_BANG, BANG_CLUBS, 6, 6},
    {BANG_BANG, BANG_CLUBS, K, K},
    {BANG_BANG, BANG_SPADES, 8, 8},
    {BANG_BARREL, BANG_CLUBS, A, A},
    {BANG_BEER, BANG_HEARTS, 6, 6},
    {BANG_BEER, BANG_SPADES, 6, 6},
    {BANG_BIBLE, BANG_HEARTS, 10, 10},
    {BANG_BINOCULAR, BANG_DIAMONDS, 10, 10},
    {BANG_BRAWL, BANG_SPADES, J, J},
    {BANG_BUFFALO_RIFLE, BANG_CLUBS, Q, Q},
    {BANG_CAN_CAN, BANG_CLUBS, J, J},
    {BANG_CANTEEN, BANG_HEARTS, 7, 7},
    {BANG_CAT_BALOU, BANG_CLUBS, 8, 8},
    {BANG_CONESTOGA, BANG_DIAMONDS, 9, 9},
    {BANG_DERRINGER, BANG_SPADES, 7, 7},
    {BANG_DODGE, BANG_DIAMONDS, 7, 7},
    {BANG_DODGE, BANG_HEARTS, K, K},
    {BANG_DYNAMITE, BANG_CLUBS, 10, 10},
    {BANG_GENERAL_STORE, BANG_SPADES, A, A},
    {BANG_HIDEOUT, BANG_DIAMONDS, K, K},
    {BANG_HOWITZER, BANG_SPADES, 9, 9},
    {BANG_INDIANS, BANG_DIAMONDS, 5, 5},
    {BANG_IRON_PLATE, BANG_DIAMONDS, A, A},
    {BANG_IRON_PLATE, BANG_SPADES, Q, Q},
    {BANG_KNIFE, BANG_HEARTS, 8, 8},
    {BANG_MISSED, BANG_DIAMONDS, 8, 8},
    {BANG_MUSTANG, BANG_HEARTS, 5, 5},
    {BANG_PANIC, BANG_HEARTS, J, J},
    {BANG_PEPPERBOX, BANG_HEARTS, A, A},
    {BANG_PONY_EXPRESS, BANG_DIAMONDS, Q, Q},
    {BANG_PUNCH, BANG_SPADES, 10, 10},
    {BANG_RAG_TIME, BANG_HEARTS, 9, 9},
    {BANG_REMINGTON, BANG_DIAMONDS, 6, 6},
    {BANG_REV_CARABINE, BANG_SPADES, 5, 5},
    {BANG_SOMBRERO, BANG_CLUBS, 7, 7},
    {BANG_SPRINGFIELD, BANG_SPADES, K, K},
    {BANG_TEN_GALLON_HAT, BANG_DIAMONDS, J, J},
    {BANG_TEQUILA, BANG_CLUBS, 9, 9},
    {BANG_WHISKY, BANG_HEARTS, Q, Q},
};

static void add_runs(bang_list *deck, const run *runs, size_t count)
{
    int size = deck->count;
    for (size_t i = 0; i < count; i++)
        for (int rank = runs[i].lowest; rank <= runs[i].highest; rank++)
            deck->cards[size++] = bang_face_make(runs[i].kind, rank, runs[i].suit);
    deck->count = (uint16_t)size;
}

static void gather_usual_deck(bang_list *deck, bool dodge_city)
{
    *deck = (bang_list){0};
    add_runs(deck, base_game, COUNT_OF(base_game));
    if (dodge_city)
        add_runs(deck, dodge_city_set, COUNT_OF(dodge_city_set));
}

void bang_list_usual_deck(bang_list *deck, bool dodge_city)
{
    gather_usual_deck(deck, dodge_city);
    bang_list_sort(deck);
}

/* Every view asks, so the cards are counted rather than sorted. */
bool bang_is_usual_deck(const bang_list *cards, bool dodge_city)
{
    bang_list usual;
    gather_usual_deck(&usual, dodge_city);
    uint8_t copies[BANG_KINDS << 6] = {0};
    for (int i = 0; i < cards->count; i++)
        copies[cards->cards[i]]++;
    for (int i = 0; i < usual.count; i++)
        if (copies[usual.cards[i]]-- == 0)
            return false;
    return cards->count == usual.count;
}

static size_t list_set(const run *runs, size_t run_count, bang_card *out, size_t capacity)
{
    bang_list deck = {0};
    add_runs(&deck, runs, run_count);
    bang_list_sort(&deck);
    size_t count = 0;
    for (int i = 0; i < deck.count; i++)
        LIST_ADD(out, capacity, count, bang_face_card(deck.cards[i]));
    return count;
}

size_t bang_standard_deck(bang_card *out, size_t capacity)
{
    return list_set(base_game, COUNT_OF(base_game), out, capacity);
}

size_t bang_dodge_city_deck(bang_card *out, size_t capacity)
{
    return list_set(dodge_city_set, COUNT_OF(dodge_city_set), out, capacity);
}

void bang_list_roles(bang_list *roles, int players)
{
    static const uint8_t for_three[] = {BANG_DEPUTY, BANG_OUTLAW, BANG_RENEGADE};
    static const uint8_t for_more[] = {BANG_SHERIFF, BANG_RENEGADE, BANG_OUTLAW, BANG_OUTLAW,
                                       BANG_DEPUTY,  BANG_OUTLAW,   BANG_DEPUTY};
    roles->count = 0;
    for (int i = 0; i < players; i++)
        bang_list_add(roles, players == BANG_MIN_PLAYERS_NO_SHERIFF ? for_three[i] : for_more[i]);
}

void bang_list_characters(bang_list *characters, bool with_sid, bool dodge_city)
{
    int last = bang_last_character(dodge_city);
    characters->count = 0;
    for (int character = BANG_BART_CASSIDY; character <= last; character++)
        if (character != BANG_SID_KETCHUM || with_sid)
            bang_list_add(characters, (uint16_t)character);
}
