/* From a request to its handler, by way of the checks that they all share. */
#include "api.h"

#include "guard.h"
#include "routes.h"
#include "shared/flags/options.h"
#include "shared/text/phrase.h"
#include "table/page.h"
#include "table/tables/bots.h"
#include "table/tables/holder.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Who may take a route. All but the first are about a table, and need one of its tokens. */
typedef enum audience {
    ANYBODY,
    ANY_TOKEN,
    PASSER_BY, /* Any token. It does not count as listening, and wakes no bot. */
    PLAYERS,   /* A seat, or the host. */
    THE_HOST,
    THE_INVITED
} audience;

typedef struct route {
    const char *method;
    const char *path; /* After /api/tables/ID, if it has a table. */
    audience who;
    response (*handle)(const visit *call);
} route;

static const route routes[] = {
    {"GET", "/api/catalog", ANYBODY, get_catalog},
    {"POST", "/api/spec", ANYBODY, post_spec},
    {"POST", "/api/tables", ANYBODY, post_table},
    {"POST", "/api/records", ANYBODY, post_record},
    {"GET", "", ANY_TOKEN, get_table},
    {"GET", "/summary", PASSER_BY, get_summary},
    {"POST", "/moves", ANY_TOKEN, post_move},
    {"POST", "/draft", ANY_TOKEN, post_draft},
    {"GET", "/hint", ANY_TOKEN, get_hint},
    {"GET", "/placements", ANY_TOKEN, get_placements},
    {"POST", "/rematch", PLAYERS, post_rematch},
    {"POST", "/writing", THE_HOST, post_writing},
    {"GET", "/record", ANY_TOKEN, get_record},
    {"GET", "/review", ANY_TOKEN, get_review},
    {"GET", "/chances", PASSER_BY, get_chances},
    {"POST", "/seats/", PLAYERS, post_seat},
    {"POST", "/claim", THE_INVITED, post_claim},
    {"POST", "/free", PLAYERS, post_free},
    {"POST", "/request", THE_INVITED, post_request},
    {"POST", "/agreement", PLAYERS, post_agreement},
    {"POST", "/touch", PLAYERS, post_touch},
    {"POST", "/ready", PLAYERS, post_ready},
    {"POST", "/pace", PLAYERS, post_pace},
    {"POST", "/skip", PLAYERS, post_skip},
    {"GET", "/links", THE_HOST, get_links},
    {"POST", "/sit", PLAYERS, post_sit},
    {"POST", "/company", THE_HOST, post_company},
    {"GET", "/addresses", PLAYERS, get_addresses},
    {"POST", "/qr", PLAYERS, post_qr},
};

static const char tables_path[] = "/api/tables/";

static const route *find_route(const char *path, const char **operand)
{
    const char *id = after_prefix(path, tables_path);
    const char *rest = id != NULL ? id + strcspn(id, "/") : path;
    for (const route *each = routes; each < routes + sizeof routes / sizeof *routes; each++) {
        *operand = (each->who != ANYBODY) == (id != NULL) ? after_prefix(rest, each->path) : NULL;
        if (*operand != NULL && (**operand == '\0' || (*operand > rest && (*operand)[-1] == '/')))
            return each;
    }
    return NULL;
}

static bool has_method(const request *asked, const char *method)
{
    return strcmp(strcmp(asked->method, "HEAD") == 0 ? "GET" : asked->method, method) == 0;
}

static response refuse_method(const request *asked, const char *method)
{
    response answer = refuse(asked, WRONG_METHOD);
    answer.allow = strcmp(method, "GET") == 0 ? "GET, HEAD" : method;
    return answer;
}

/* NULL unless the request carries something of a token's shape. */
static const char *bearer_token(const request *asked)
{
    static const char scheme[] = "Bearer ";
    const char *header = asked->header.authorization;
    if (header == NULL || strncasecmp(header, scheme, strlen(scheme)) != 0)
        return NULL;
    return is_secret(header + strlen(scheme), TOKEN_LENGTH) ? header + strlen(scheme) : NULL;
}

static refusal check_holder(audience who, int holder)
{
    if (who == PLAYERS && holder < 0 && holder != HOST)
        return NOT_A_PLAYER;
    if (who == THE_HOST && holder != HOST)
        return NOT_THE_HOST;
    return who == THE_INVITED && holder != INVITED ? NOT_INVITED : ACCEPTED;
}

/* The host's token opens many seats, and must say which of their people are there. */
static seat_set seats_behind(const visit *call, bool shared)
{
    const request *asked = call->asked;
    seat_set seats = 0;
    for (int seat = 0; seat < call->table->plan.count; seat++) {
        uint64_t named;
        bool meant = call->holder == seat || shared ||
                     (asked->query.seat != NULL &&
                      parse_number(asked->query.seat, (uint64_t)seat, (uint64_t)seat, &named));
        if (meant && seating_shows(&call->table->plan, call->holder, seat))
            seats |= 1U << seat;
    }
    return seats;
}

/* A wait, a hint and a draft let go of the table, so their token may be withdrawn meanwhile. */
static response unless_withdrawn(const route *found, const visit *call, response answer)
{
    int holder;
    bool lets_go = has_method(call->asked, "GET") || found->handle == post_draft;
    refusal reason = lets_go ? find_holder(call->table, call->token, &holder) : ACCEPTED;
    if (reason == ACCEPTED)
        return answer;
    free(answer.owned);
    return refuse(call->asked, reason);
}

static response handle_as_listener(const route *found, visit *call)
{
    const char *text = call->asked->query.shared;
    uint64_t shared = 0;
    if (text != NULL && !parse_number(text, 0, 1, &shared))
        return refuse(call->asked, BAD_SHARED);
    call->seats = seats_behind(call, shared == 1);
    presence_begin(call->table, call->seats);
    if (has_method(call->asked, "POST"))
        presence_touch(call->table, call->seats);
    /* Before, for a table that was just loaded; after, for a move that was just played. */
    bots_wake(call->table);
    response answer = found->handle(call);
    bots_wake(call->table);
    presence_end(call->table, call->seats);
    return unless_withdrawn(found, call, answer);
}

static response visit_table(const route *found, visit *call)
{
    const char *named = call->asked->path + strlen(tables_path);
    if (strcspn(named, "/") != ID_LENGTH || !starts_with_secret(named, ID_LENGTH))
        return refuse(call->asked, NO_SUCH_TABLE);
    char id[ID_LENGTH + 1] = "";
    memcpy(id, named, ID_LENGTH);
    call->token = bearer_token(call->asked);
    refusal reason = call->token != NULL ? hall_enter(call->hall, id, &call->table) : BAD_TOKEN;
    needed_game needed;
    if ((reason == GAME_NOT_LOADED || reason == OTHER_GAME_VERSION) &&
        store_check_game(&call->hall->disk, id, &needed) == reason)
        return refuse_for_game(call->asked, reason, needed.name, needed.version);
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);

    reason = find_holder(call->table, call->token, &call->holder);
    if (reason == ACCEPTED)
        reason = check_holder(found->who, call->holder);
    response answer = reason != ACCEPTED        ? refuse(call->asked, reason)
                      : found->who == PASSER_BY ? found->handle(call)
                                                : handle_as_listener(found, call);
    hall_leave(call->table);
    return answer;
}

bool api_takes_a_file(const char *path)
{
    const char *operand;
    const route *found = find_route(path, &operand);
    return found != NULL && found->handle == post_record;
}

/* A file is left as it came. */
static refusal take_body(const request *asked, json_t **body)
{
    if (api_takes_a_file(asked->path)) {
        if (asked->body_size > MAX_RECORD_FILE)
            return FILE_TOO_LARGE;
        return has_content_type(asked, FILE_TYPE) ? ACCEPTED : NOT_A_FILE;
    }
    if (asked->body_size > MAX_BODY)
        return BODY_TOO_LARGE;
    return has_content_type(asked, JSON_TYPE) ? read_body(asked, body) : NOT_JSON;
}

static response follow_route(hall *tables, const request *asked)
{
    visit call = {.hall = tables, .asked = asked};
    const route *found = find_route(asked->path, &call.operand);
    if (found == NULL)
        return refuse(asked, NOT_FOUND);
    if (!has_method(asked, found->method))
        return refuse_method(asked, found->method);
    json_t *body = NULL;
    refusal reason = has_method(asked, "POST") ? take_body(asked, &body) : ACCEPTED;
    if (reason != ACCEPTED)
        return refuse(asked, reason);
    call.body = body;
    response answer = found->who != ANYBODY ? visit_table(found, &call) : found->handle(&call);
    json_decref(body);
    return answer;
}

static response serve_page(const request *asked)
{
    const char *path = strcmp(asked->path, "/") == 0 ? "/index.html" : asked->path;
    const page_file *file = page_files;
    while (file->path != NULL && strcmp(file->path, path) != 0)
        file++;
    if (file->path == NULL)
        return refuse(asked, NOT_FOUND);
    if (!has_method(asked, "GET"))
        return refuse_method(asked, "GET");
    return (response){.status = 200, .type = file->type, .body = file->bytes, .size = file->size};
}

response api_answer(hall *tables, const request *asked)
{
    bool for_api = after_prefix(asked->path, "/api/") != NULL;
    refusal reason = tables->closing ? SHUTTING_DOWN : check_host(&tables->limits, asked);
    /* A link from another site may open the page, which does nothing by itself. */
    if (reason == ACCEPTED && for_api)
        reason = check_site(&tables->limits, asked);
    if (reason != ACCEPTED)
        return refuse(asked, reason);
    return for_api ? follow_route(tables, asked) : serve_page(asked);
}
