/* What a front end needs before any game. */
#include "routes.h"

#include "shared/json/bang_catalog.h"
#include "shared/json/words.h"
#include "table/tables/guests.h"

#include <string.h>

/* The server takes a smaller budget than the library does. */
static void limit_budgets(const json_t *bots)
{
    for (size_t i = 0; i < json_array_size(bots); i++) {
        const json_t *options = json_object_get(json_array_get(bots, i), "options");
        for (size_t j = 0; j < json_array_size(options); j++) {
            const json_t *option = json_array_get(options, j);
            if (strcmp(json_string_value(json_object_get(option, "name")), "simulations") == 0)
                json_integer_set(json_object_get(option, "max"), MAX_SIMULATIONS);
        }
    }
}

response get_catalog(const visit *call)
{
    const char *lang = language_of(call->asked);
    json_t *catalog = catalog_words(lang);
    json_t *bots = with_guests(json_incref(json_object_get(catalog, "bots")), lang);
    limit_budgets(bots);
    json_decref(bots);
    return respond_json(200, json_pack("{ss so so}", "version", games_version(), "catalog", catalog,
                                       "bang", bang_catalog(lang)));
}
