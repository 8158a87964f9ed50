/* A table's files are called damaged, wait for their game, or give a table whose seating reads back
 * and that looks the same after a restart.
 *
 * The input is the seating, a form feed, then the record. */
#include "laws.h"

#include "shared/system/files.h"
#include "table/routes/api.h"
#include "table/seating/seating_json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "fuzzed-tables" /* In the working folder. */
#define ID "0123456789abcdef"

/* With no idle time, bots never start, so no thread does. */
static const settings limits = {.max_tables = 1, .max_open = 1, .max_moves = 999, .keep_days = 1};

static void check_reads_back(const seating *plan)
{
    char *text = seating_text(plan);
    seating again;
    REQUIRE(text != NULL && seating_parse(&again, text, strlen(text)));
    char *text_again = seating_text(&again);
    REQUIRE(strcmp(text, text_again) == 0);
    free(text_again);
    free(text);
}

/* What a server that has just started shows the token's holder, or NULL if the table is refused. */
static json_t *look_after_start(const char *token)
{
    hall server;
    hall_open(&server, FOLDER, &limits);
    char bearer[64];
    snprintf(bearer, sizeof bearer, "Bearer %s", token);
    response answer =
        api_answer(&server, &(request){.method = "GET",
                                       .path = "/api/tables/" ID,
                                       .header = {.host = "localhost", .authorization = bearer}});
    hall_close(&server);
    json_t *seen = json_loadb(answer.body, answer.size, JSON_REJECT_DUPLICATES, NULL);
    free(answer.owned);
    REQUIRE(json_is_object(seen));
    if (answer.status == 200)
        return seen;
    const char *code;
    REQUIRE(json_unpack(seen, "{s{ss}}", "error", "code", &code) == 0);
    REQUIRE(strcmp(code, "damaged_table") == 0 || strcmp(code, "game_not_loaded") == 0 ||
            strcmp(code, "game_version") == 0);
    json_decref(seen);
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data, *feed = memchr(text, '\f', size);
    if (feed == NULL || feed - text > MAX_SEATING_FILE)
        return 0;
    size_t first = (size_t)(feed - text);
    store disk = store_open(FOLDER);
    REQUIRE(replace_file(FOLDER "/" ID ".json", text, first));
    REQUIRE(replace_file(FOLDER "/" ID ".record", feed + 1, size - first - 1));
    store_close(&disk);

    seating plan;
    if (!seating_parse(&plan, text, first)) {
        REQUIRE(look_after_start(ID ID) == NULL);
        return 0;
    }
    check_reads_back(&plan);
    json_t *before = look_after_start(plan.host_token), *after = look_after_start(plan.host_token);
    REQUIRE(before == NULL ? after == NULL : json_equal(before, after));
    json_decref(before);
    json_decref(after);
    return 0;
}
