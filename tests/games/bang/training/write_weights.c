#include "write.h"

#include <ctype.h>
#include <stddef.h>

typedef enum index_type { NO_INDEX, BY_NUMBER, BY_ROLE, BY_KIND, BY_CHARACTER } index_type;

typedef struct field {
    const char *name;
    size_t offset;
    size_t size;
    size_t row_size; /* Of a table, which has a row for each role; otherwise 0. */
    index_type index;
} field;

#define FIELD(name, row_size, index)                                                               \
    {                                                                                              \
#name, offsetof(bang_weights, name), sizeof bang_tuned_weights.name, row_size, index       \
    }
#define SINGLE(name) FIELD(name, 0, NO_INDEX)
#define LIST(name, index) FIELD(name, 0, index)
#define TABLE(name, index) FIELD(name, sizeof *bang_tuned_weights.name, index)

static const field fields[] = {
    TABLE(enmity, BY_ROLE),
    SINGLE(self_love),
    SINGLE(last_enemy),
    SINGLE(balance),
    SINGLE(quarry),
    LIST(hunter, BY_NUMBER),
    SINGLE(bounty),
    SINGLE(penalty),
    SINGLE(penalty_card),
    SINGLE(quarry_kill),
    SINGLE(hunter_kill),
    LIST(wound, BY_NUMBER),
    LIST(own_wound, BY_NUMBER),
    SINGLE(wound_pays),
    SINGLE(heal),
    SINGLE(sacrifice),
    LIST(answer, BY_NUMBER),
    SINGLE(duel_ahead),
    SINGLE(forced_answer),
    SINGLE(unseen_missed),
    SINGLE(unseen_bang),
    SINGLE(duel_bang),
    SINGLE(jail),
    SINGLE(jail_threat),
    SINGLE(jail_hand),
    LIST(dynamite, BY_ROLE),
    SINGLE(fuse),
    LIST(card, BY_KIND),
    SINGLE(unseen_card),
    LIST(spare, BY_KIND),
    LIST(loaded, BY_ROLE),
    SINGLE(prey_in_sight),
    SINGLE(prey_in_reach),
    SINGLE(either_way),
    SINGLE(thirst),
    LIST(cost, BY_KIND),
    SINGLE(last_bang),
    SINGLE(payment),
    SINGLE(surplus_cost),
    SINGLE(refill),
    SINGLE(pair),
    LIST(urgency, BY_KIND),
    SINGLE(laying_urgency),
    LIST(power_cost, BY_CHARACTER),
    LIST(power_urgency, BY_CHARACTER),
    LIST(ability, BY_CHARACTER),
    LIST(denial, BY_KIND),
    SINGLE(disarming),
    SINGLE(opening),
    SINGLE(hand_denial),
    SINGLE(last_card),
    SINGLE(loot),
    SINGLE(jesse_steal),
    SINGLE(pat_steal),
    SINGLE(range),
    SINGLE(reach),
    SINGLE(rapid_fire),
    TABLE(attack_clue, BY_NUMBER),
    TABLE(favour_clue, BY_NUMBER),
};

static void write_index(FILE *file, index_type type, size_t index)
{
    if (type == BY_NUMBER)
        fprintf(file, "[%zu]", index);
    if (type == BY_NUMBER || type == NO_INDEX)
        return;
    const char *name = type == BY_ROLE   ? bang_role_name((bang_role)index)
                       : type == BY_KIND ? bang_kind_name((bang_kind)index)
                                         : bang_character_name((bang_character)index);
    fputs("[BANG_", file);
    for (; *name != '\0'; name++)
        fputc(toupper((unsigned char)*name), file);
    fputc(']', file);
}

static void write_field(FILE *file, const bang_weights *weights, field part)
{
    const double *values = (const double *)((const char *)weights + part.offset);
    size_t columns = (part.row_size > 0 ? part.row_size : part.size) / sizeof *values;
    for (size_t i = 0; i < part.size / sizeof *values; i++) {
        if (values[i] == 0)
            continue;
        fprintf(file, "    .%s", part.name);
        write_index(file, part.row_size > 0 ? BY_ROLE : NO_INDEX, i / columns);
        write_index(file, part.index, i % columns);
        fprintf(file, " = %g,\n", values[i]);
    }
}

bool can_write_every_weight(void)
{
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        size += fields[i].size;
    return size == sizeof(bang_weights);
}

void write_weights(FILE *file, const bang_weights *weights)
{
    fputs(GENERATED "#include \"games/bang/bots/normal/weights.h\"\n\n"
                    "const bang_weights bang_tuned_weights = {\n",
          file);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        write_field(file, weights, fields[i]);
    fputs("};\n", file);
}
