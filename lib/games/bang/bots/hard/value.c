#include "games/bang/bots/hard/outlook.h"

#include <string.h>

static void note_secrets(const bang_survey *table, int seat, bool is_hard, bang_traits *traits)
{
    const bang_game *world = table->game;
    int targets[BANG_ROLES] = {0};
    int threats[BANG_ROLES] = {0};
    int weakest_foe = BANG_GRADES;
    bang_role role = world->seats[seat].role;
    BANG_FOR_EACH (other, world->living) {
        const bang_seat *player = &world->seats[other];
        bool is_target = BANG_HAS(table->in_range[seat], other);
        bool is_foe = (role == BANG_OUTLAW) != (player->role == BANG_OUTLAW) ||
                      (role == BANG_RENEGADE) != (player->role == BANG_RENEGADE);
        targets[player->role] += is_target;
        threats[player->role] += BANG_HAS(table->in_range[other], seat);
        weakest_foe =
            is_target && is_foe && player->life < weakest_foe ? player->life : weakest_foe;
    }
    const int numbers[] = {
        role + is_hard * (BANG_ROLES - 1),
        targets[BANG_DEPUTY],
        targets[BANG_OUTLAW],
        targets[BANG_RENEGADE],
        threats[BANG_DEPUTY],
        threats[BANG_OUTLAW],
        threats[BANG_RENEGADE],
        weakest_foe,
        world->seats[bang_next_living(world, seat)].role,
    };
    BANG_NOTE_GRADES(traits, BANG_TRAITS_WITH_HAND, BANG_OUTLOOK_TRAITS, numbers);
}

bang_side bang_side_of(bang_role role)
{
    return role == BANG_OUTLAW     ? BANG_SIDE_OUTLAWS
           : role == BANG_RENEGADE ? BANG_SIDE_RENEGADE
                                   : BANG_SIDE_LAW;
}

void bang_set_scene(const bang_game *world, int hard, const bang_weights *weights,
                    bang_scene *scene)
{
    bang_survey table;
    bang_take_survey(world, weights, &table);
    scene->living = world->living;
    scene->is_for_three = bang_is_game_for_three(world);
    /* Dead Outlaws win if the Sheriff dies too soon for the Renegade. */
    scene->sides =
        !scene->is_for_three && world->living_count > 2 ? BANG_BIT(BANG_SIDE_OUTLAWS) : 0;
    BANG_FOR_EACH (seat, world->living) {
        bang_note_public(&table, seat, &scene->traits[seat]);
        bang_note_hand(&world->hands[seat], &scene->traits[seat]);
        note_secrets(&table, seat, seat == hard, &scene->traits[seat]);
        scene->parts[seat] = (uint8_t)bang_part_of(world, seat);
        scene->sides |= BANG_BIT(bang_side_of(world->seats[seat].role));
    }
}

static void add_player(const bang_outlook_network *network, const bang_scene *scene, int seat,
                       float *restrict kept_qualities, float *restrict units)
{
    bang_layer qualities = {0};
    bang_add_traits(qualities, network->by_trait, &scene->traits[seat]);
    bang_rectify(qualities);
    memcpy(kept_qualities, qualities, sizeof qualities);
    bang_add_qualities(units, network->by_quality[scene->parts[seat]], qualities);
}

void bang_look_ahead(const bang_outlook_network *network, const bang_scene *scene,
                     bang_outlook *outlook)
{
    bang_layer units;
    memcpy(units, network->bias, sizeof units);
    BANG_FOR_EACH (seat, scene->living)
        add_player(network, scene, seat, outlook->qualities[seat], units);
    bang_rectify(units);
    memcpy(outlook->units, units, sizeof units);
    double total = 0;
    for (int side = 0; side < BANG_SIDES; side++) {
        double odds = bang_exp(bang_dot(units, network->for_side[scene->is_for_three][side]));
        total += outlook->chances[side] = BANG_HAS(scene->sides, side) ? odds : 0;
    }
    for (int side = 0; side < BANG_SIDES; side++)
        outlook->chances[side] /= total;
}

double bang_chance_to_win(const bang_wits *wits, const bang_game *world, int seat)
{
    if (games_is_over(&world->base))
        return BANG_HAS(world->winners, seat);
    bang_role role = world->seats[seat].role;
    bool is_alone = role == BANG_RENEGADE || bang_is_game_for_three(world);
    if (is_alone && !bang_is_alive(world, seat))
        return 0;
    bang_scene scene;
    bang_outlook outlook;
    bang_set_scene(world, seat, wits->weights, &scene);
    bang_look_ahead(&wits->networks->outlook, &scene, &outlook);
    /* A set position may have several Renegades, who are no team. */
    int rivals = is_alone ? games_count_bits(bang_seats_with(world, role) & world->living) : 1;
    return outlook.chances[bang_side_of(role)] / rivals;
}
