#include "games/bang/views/key.h"

#include "base/hash.h"
#include "games/bang/rules/rulebook.h"

static uint64_t hash_bytes(uint64_t key, const uint8_t *bytes, int count)
{
    uint64_t word = 0;
    for (int i = 0; i < count; i++)
        word = word << 8 | bytes[i];
    return games_hash(key, word);
}

static uint64_t hash_cards(uint64_t key, const bang_face *cards, int count, bool in_order)
{
    uint64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += games_hash(cards[i], in_order ? (uint64_t)i : 0);
    return games_hash(key, sum);
}

static uint64_t hash_seat(uint64_t key, const bang_game *game, int viewer, int seat)
{
    const bang_seat *player = &game->seats[seat];
    const bang_hand *hand = &game->hands[seat];
    const uint8_t facts[] = {player->character, player->ability, (uint8_t)player->life,
                             (uint8_t)hand->count,
                             bang_sees_role(game, viewer, seat) ? player->role : BANG_NO_ROLE};
    key = hash_bytes(key, facts, sizeof facts);
    key = hash_bytes(key, game->attacks[seat], BANG_MAX_PLAYERS);
    key = hash_bytes(key, game->favours[seat], BANG_MAX_PLAYERS);
    for (int i = 0; i < hand->count; i++)
        if (bang_knows(viewer, hand->known_to[i]))
            key = games_hash(key, hand->cards[i]);
    return key;
}

static bool discard_order_matters(const bang_game *game)
{
    bool matters = false;
    for (int seat = 0; seat < game->base.players; seat++)
        matters |= bang_ability(game, seat)->draws_discards;
    return matters;
}

static uint64_t hash_table(uint64_t key, const bang_game *game, int viewer)
{
    const bang_list *pile = &game->draw_pile;
    int known = viewer == GAMES_EVERYTHING ? pile->count : bang_knows(viewer, game->top_known_to);
    key = hash_cards(games_hash(key, pile->count), pile->cards + pile->count - known, known, true);
    key = hash_cards(key, game->discard_pile.cards, game->discard_pile.count,
                     discard_order_matters(game));
    key = hash_cards(key, game->offered,
                     bang_knows(viewer, game->offered_to) ? game->offered_count : 0, false);
    for (int i = 0; i < game->laid_count; i++)
        key = games_hash(key, (uint64_t)game->laid[i].card << 8 | game->laid[i].seat);
    key = hash_cards(key, game->held_over.cards.cards, game->held_over.cards.count, false);
    return hash_bytes(hash_bytes(key, game->held_over.least, BANG_HOLDERS), game->held_over.most,
                      BANG_HOLDERS);
}

uint64_t bang_key(const games_state *state, int viewer)
{
    const bang_game *game = (const bang_game *)state;
    const uint8_t options[] = {state->players, game->onlookers, game->deals_sid, game->dodge_city,
                               game->ending};
    const uint8_t turn[] = {game->turn, game->powers_used, game->suits_played, game->cards_spent,
                            game->living};
    uint64_t key = hash_bytes(hash_bytes(0, options, sizeof options), turn, sizeof turn);
    key = games_hash(games_hash(key, game->fresh), (uint64_t)game->play << 16 | game->bangs_played);
    for (uint32_t i = 0; i < game->task_count; i++) {
        bang_task task = game->tasks[i];
        const uint8_t fields[] = {task.type,  task.seat,  (uint8_t)task.other,
                                  task.cause, task.count, task.barrels};
        key = hash_bytes(key, fields, sizeof fields);
    }
    for (int seat = 0; seat < state->players; seat++)
        key = hash_seat(key, game, viewer, seat);
    return hash_table(key, game, viewer);
}
