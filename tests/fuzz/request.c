/* The server answers any requests in JSON, keeps the host's token from others, changes nothing
 * when it refuses, gives a hint only where it may and tells of it, and finds its table again after
 * a restart.
 *
 * Each line of the input is a request, as the fields below between tabs. A path that starts with
 * `@` is within the table made last, and a token may be given as `host`, `spectator`,
 * `invitation` or a seat. */
#include "laws.h"

#include "table/routes/api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    METHOD,
    PATH,
    TOKEN,
    BODY,
    SEAT,
    EVENTS,
    AFTER,
    LANG,
    HOST_NAME,
    ORIGIN,
    SITE,
    TYPE,
    POSITION,
    WAIT,
    PRESENCE,
    SHARED,
    FIELDS
};
enum { MAX_REQUESTS = 12 };

typedef struct client {
    hall server;
    json_t *made;     /* The answer that made the last table, or NULL. */
    bool quick_hints; /* Whether that table's game is one that `hard` need not search. */
} client;

/* With no idle time, bots never start, so no thread outlives its request. */
static const settings limits = {.max_tables = 3, .max_open = 2, .max_moves = 8, .keep_days = 1};

static const char *token_of(const client *self, const char *holder)
{
    const json_t *tokens = json_object_get(self->made, "tokens");
    if (holder[0] >= '0' && holder[0] <= '7' && holder[1] == '\0')
        return json_string_value(json_array_get(json_object_get(tokens, "seats"), holder[0] - '0'));
    return json_string_value(json_object_get(tokens, holder));
}

/* The caller frees `owned`. */
static response send_fields(client *self, const char *const field[FIELDS])
{
    char path[128], bearer[64];
    const char *id = json_string_value(json_object_get(self->made, "id"));
    const char *token = field[TOKEN] != NULL ? token_of(self, field[TOKEN]) : NULL;
    snprintf(path, sizeof path, "/api/tables/%s%s", id != NULL ? id : "", field[PATH] + 1);
    snprintf(bearer, sizeof bearer, "Bearer %s", token != NULL ? token : "");
    request asked = {.method = field[METHOD],
                     .path = field[PATH][0] == '@' ? path : field[PATH],
                     .header = {field[HOST_NAME] != NULL ? field[HOST_NAME] : "localhost",
                                field[ORIGIN], field[SITE],
                                field[TYPE] != NULL ? field[TYPE] : JSON_TYPE,
                                token != NULL ? bearer : field[TOKEN]},
                     .query = {.lang = field[LANG],
                               .seat = field[SEAT],
                               .events = field[EVENTS],
                               .after = field[AFTER],
                               .position = field[POSITION],
                               .wait = field[WAIT],
                               .presence = field[PRESENCE],
                               .shared = field[SHARED]},
                     .body = field[BODY] != NULL ? field[BODY] : "",
                     .body_size = field[BODY] != NULL ? strlen(field[BODY]) : 0};
    return api_answer(&self->server, &asked);
}

static json_t *json_of(response answer)
{
    json_t *value = json_loadb(answer.body, answer.size, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(json_is_object(value));
    return value;
}

static json_t *look_as_host(client *self)
{
    response answer = send_fields(self, (const char *[FIELDS]){"GET", "@", "host"});
    REQUIRE((answer.status == 200) == (self->made != NULL));
    json_t *seen = json_of(answer);
    free(answer.owned);
    return seen;
}

static void check_still_shows(client *self, const json_t *before)
{
    json_t *now = look_as_host(self);
    REQUIRE(json_equal(before, now));
    json_decref(now);
}

static bool names_the_host(const client *self, const char *sent)
{
    const char *token = token_of(self, "host");
    return sent != NULL && token != NULL && (strcmp(sent, "host") == 0 || strstr(sent, token));
}

/* A record file that opens can be reviewed and not played. */
static void check_opened(client *self, const json_t *link)
{
    const char *id, *token;
    REQUIRE(json_unpack((json_t *)link, "{ssss}", "id", &id, "token", &token) == 0);
    json_t *before = self->made;
    self->made = json_pack("{sss{ss}}", "id", id, "tokens", "spectator", token);
    const char *const paths[] = {"@", "@/review", "@/chances", "@/hint"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        response answer = send_fields(self, (const char *[FIELDS]){"GET", paths[i], "spectator"});
        REQUIRE((answer.status == 200) == (strcmp(paths[i], "@/hint") != 0));
        json_decref(json_of(answer));
        free(answer.owned);
    }
    json_decref(self->made);
    self->made = before;
}

static void check_answer(client *self, const char *const field[FIELDS], response answer)
{
    REQUIRE(answer.status == 200 || answer.status == 201 || answer.status >= 400);
    REQUIRE(answer.status != 500);
    if (answer.status == 200 && strcmp(answer.type, JSON_TYPE) != 0)
        return;
    json_t *value = json_of(answer);
    const char *code, *message;
    REQUIRE((answer.status >= 400) ==
            (json_unpack(value, "{s{ssss}}", "error", "code", &code, "message", &message) == 0));
    if (answer.status == 200 && json_object_get(value, "tokens") != NULL)
        REQUIRE(names_the_host(self, field[TOKEN]));
    if (answer.status == 201 && api_takes_a_file(field[PATH])) {
        check_opened(self, value);
    } else if (answer.status == 201) {
        json_decref(self->made);
        self->made = json_incref(value);
        self->quick_hints = strstr(field[BODY], "\"spec\":\"ttt\"") != NULL;
    }
    json_decref(value);
}

static bool gives_a_hint(response answer)
{
    json_t *value = json_loadb(answer.body, answer.size, 0, NULL);
    bool gives = json_object_get(value, "beliefs") != NULL;
    json_decref(value);
    return gives;
}

static void check_hint_is_told(client *self, const json_t *before)
{
    json_t *now = look_as_host(self);
    REQUIRE(json_is_true(json_object_get(before, "hints")));
    REQUIRE(json_equal(json_object_get(before, "view"), json_object_get(now, "view")));
    REQUIRE(json_array_size(json_object_get(now, "hint_notices")) > 0);
    json_decref(now);
}

/* A long poll for a revision that the table could have would wait, and a hint would search. */
static bool would_take_long(const client *self, const char *const field[FIELDS])
{
    bool may_wait = field[WAIT] == NULL || strcmp(field[WAIT], "0") != 0;
    return (may_wait && field[AFTER] != NULL && strpbrk(field[AFTER], "0123456789") != NULL &&
            strtoull(field[AFTER], NULL, 10) <= MAX_REQUESTS) ||
           ((strstr(field[PATH], "/hint") != NULL ||
             (field[BODY] != NULL && strstr(field[BODY], "hint") != NULL)) &&
            !self->quick_hints);
}

static void send_line(client *self, char *line)
{
    const char *field[FIELDS] = {NULL};
    for (int i = 0; i < FIELDS && line != NULL; i++) {
        const char *text = strsep(&line, "\t");
        field[i] = *text != '\0' ? text : NULL;
    }
    if (field[METHOD] == NULL || field[PATH] == NULL || would_take_long(self, field))
        return;
    json_t *before = look_as_host(self);
    response answer = send_fields(self, field);
    check_answer(self, field, answer);
    if (gives_a_hint(answer))
        check_hint_is_told(self, before);
    else if (answer.status >= 400 || strcmp(field[METHOD], "POST") != 0)
        check_still_shows(self, before);
    json_decref(before);
    free(answer.owned);
}

static bool remove_table(void *disk, const char *id)
{
    store_remove(disk, id);
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char folder[] = "fuzzed-tables"; /* In the working folder. */
    client self = {.made = NULL};
    hall_open(&self.server, folder, &limits);
    char *text = as_string(data, size), *rest = text;
    for (int i = 0; i < MAX_REQUESTS && rest != NULL; i++)
        send_line(&self, strsep(&rest, "\n"));

    json_t *before = look_as_host(&self);
    hall_close(&self.server);
    hall_open(&self.server, folder, &limits);
    check_still_shows(&self, before);
    store_scan(&self.server.disk, remove_table, &self.server.disk);
    hall_close(&self.server);
    json_decref(before);
    json_decref(self.made);
    free(text);
    return 0;
}
