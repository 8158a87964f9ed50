#include "write.h"

enum { PER_LINE = 8 };

static void write_layer(FILE *file, const float *layer)
{
    fputs("{", file);
    for (int i = 0; i < BANG_WIDTH; i++)
        fprintf(file, "%s%g", i == 0 ? "" : i % PER_LINE == 0 ? ",\n " : ", ", layer[i] + 0.0);
    fputs("},\n", file);
}

static bool is_blank(const float *layer)
{
    for (int i = 0; i < BANG_WIDTH; i++)
        if (layer[i] != 0)
            return false;
    return true;
}

/* `outer` is the index of the list within another, or -1. */
static void write_list(FILE *file, const char *name, int outer, const bang_layer *layers,
                       size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (is_blank(layers[i]))
            continue;
        fprintf(file, outer < 0 ? ".%s" : ".%s[%d]", name, outer);
        fprintf(file, "[%zu] =\n", i);
        write_layer(file, layers[i]);
    }
}

#define WRITE_LIST(name) write_list(file, #name, -1, networks->name, COUNT_OF(networks->name))
#define WRITE_LISTS(name)                                                                          \
    for (int i = 0; i < (int)COUNT_OF(networks->name); i++)                                        \
    write_list(file, #name, i, networks->name[i], COUNT_OF(networks->name[i]))

void write_networks(FILE *file, const bang_networks *networks)
{
    fputs(GENERATED "#include \"games/bang/bots/hard/networks.h\"\n\n/* clang-format off */\n"
                    "const bang_networks bang_trained_networks = {\n",
          file);
    WRITE_LIST(value.by_feature);
    WRITE_LISTS(value.by_embedding);
    fputs(".value.bias =\n", file);
    write_layer(file, networks->value.bias);
    WRITE_LISTS(value.for_side);
    WRITE_LIST(inference.by_feature);
    WRITE_LIST(inference.by_role);
    WRITE_LIST(inference.for_role);
    WRITE_LIST(inference.for_kind);
    WRITE_LIST(policy.by_mover_feature);
    WRITE_LIST(policy.by_target_feature);
    WRITE_LIST(policy.by_move_feature);
    WRITE_LISTS(policy.by_embedding);
    WRITE_LIST(policy.bias);
    WRITE_LIST(policy.for_rating);
    fputs("};\n", file);
}
