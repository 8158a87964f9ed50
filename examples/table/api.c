/* From a request to its handler, by way of the checks that they all share. */
#include "api.h"

#include "bots.h"
#include "guard.h"
#include "page.h"
#include "routes.h"

#include <string.h>
#include <strings.h>

typedef struct route {
    const char *method;
    bool has_table;
    const char *path; /* After /api/tables/ID, if it has a table. */
    response (*handle)(const visit *call);
} route;

static const route routes[] = {
    {"GET", false, "/api/catalog", get_catalog},
    {"POST", false, "/api/tables", post_table},
    {"GET", true, "", get_table},
    {"POST", true, "/moves", post_move},
    {"GET", true, "/hint", get_hint},
    {"GET", true, "/placements", get_placements},
    {"POST", true, "/rematch", post_rematch},
    {"GET", true, "/record", get_record},
};

static const char tables_path[] = "/api/tables/";

static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static const route *find_route(const char *path)
{
    const char *id = after_prefix(path, tables_path);
    const char *rest = id != NULL ? id + strcspn(id, "/") : path;
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++)
        if (routes[i].has_table == (id != NULL) && strcmp(rest, routes[i].path) == 0)
            return &routes[i];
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

static response visit_table(const route *found, visit *call)
{
    const char *named = call->asked->path + strlen(tables_path);
    if (strcspn(named, "/") != ID_LENGTH || !starts_with_secret(named, ID_LENGTH))
        return refuse(call->asked, NO_SUCH_TABLE);
    char id[ID_LENGTH + 1] = "";
    memcpy(id, named, ID_LENGTH);
    const char *token = bearer_token(call->asked);
    refusal reason = token != NULL ? hall_enter(call->hall, id, &call->table) : BAD_TOKEN;
    if (reason != ACCEPTED)
        return refuse(call->asked, reason);

    call->holder = seating_holder(&call->table->plan, token);
    if (call->holder == STRANGER) {
        hall_leave(call->table);
        return refuse(call->asked, BAD_TOKEN);
    }
    /* Before, for a table that was just loaded; after, for a move that was just played. */
    bots_wake(call->table);
    response answer = found->handle(call);
    bots_wake(call->table);
    hall_leave(call->table);
    return answer;
}

static response follow_route(hall *tables, const request *asked)
{
    const route *found = find_route(asked->path);
    if (found == NULL)
        return refuse(asked, NOT_FOUND);
    if (!has_method(asked, found->method))
        return refuse_method(asked, found->method);
    json_t *body = NULL;
    if (has_method(asked, "POST")) {
        refusal reason = asked->body_size > MAX_BODY ? BODY_TOO_LARGE : check_content_type(asked);
        if (reason != ACCEPTED)
            return refuse(asked, reason);
        if ((body = body_object(asked)) == NULL)
            return refuse(asked, BAD_JSON);
    }
    visit call = {.hall = tables, .asked = asked, .body = body};
    response answer = found->has_table ? visit_table(found, &call) : found->handle(&call);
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
        reason = check_site(asked);
    if (reason != ACCEPTED)
        return refuse(asked, reason);
    return for_api ? follow_route(tables, asked) : serve_page(asked);
}
