/* The standard deck. */
#include "bang/setup.h"

enum { J = 11, Q = 12, K = 13, A = 14 };

/* Runs of ranks in one suit. */
static const struct {
    uint8_t kind, suit, lowest, highest;
} runs[] = {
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

/* By insertion: the lists are short, and mostly in order already. */
void bang_sort_faces(bang_face *faces, int count)
{
    for (int i = 1; i < count; i++) {
        bang_face face = faces[i];
        int place = i;
        for (; place > 0 && faces[place - 1] > face; place--)
            faces[place] = faces[place - 1];
        faces[place] = face;
    }
}

void bang_list_standard_deck(bang_list *deck)
{
    deck->count = 0;
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        for (int rank = runs[i].lowest; rank <= runs[i].highest; rank++)
            deck->faces[deck->count++] = bang_face_make(runs[i].kind, rank, runs[i].suit);
    bang_sort_faces(deck->faces, deck->count);
}

size_t bang_standard_deck(bang_card *out, size_t capacity)
{
    bang_list deck;
    bang_list_standard_deck(&deck);
    size_t count = 0;
    for (int i = 0; i < deck.count; i++)
        LIST_ADD(out, capacity, count, bang_face_card(deck.faces[i]));
    return count;
}

const uint8_t bang_table_roles[] = {BANG_SHERIFF, BANG_RENEGADE, BANG_OUTLAW, BANG_OUTLAW,
                                    BANG_DEPUTY,  BANG_OUTLAW,   BANG_DEPUTY};
