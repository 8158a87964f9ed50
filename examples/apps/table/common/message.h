/* Requests and responses as plain data, with no socket behind them. */
#ifndef TABLE_COMMON_MESSAGE_H
#define TABLE_COMMON_MESSAGE_H

#include "refusal.h"

#include <games/core.h>
#include <jansson.h>

/* A header or a parameter that was not sent is NULL. */
typedef struct request {
    const char *method;
    const char *path;
    struct {
        const char *host, *origin, *fetch_site, *content_type, *authorization;
    } header;
    struct {
        const char *lang, *seat, *events, *after, *presence, *wait, *shared, *position;
    } query;
    const char *body;
    size_t body_size;
    bool (*has_left)(void *client); /* Whether the client has hung up. May be NULL. */
    void *client;
} request;

typedef struct response {
    unsigned status;
    const char *type;
    const char *allow; /* The method to use instead, or NULL. */
    const void *body;
    size_t size;
    void *owned; /* The body, if the receiver must free it. */
} response;

#define JSON_TYPE "application/json"
#define FILE_TYPE "application/octet-stream"

/* The library's language that the request asks for, or else English. */
const char *language_of(const request *asked);

/* Reads the body, which must be a JSON object. The caller releases it. */
refusal read_body(const request *asked, json_t **body);

/* These take over their last argument, and answer that memory ran out if it is NULL. */
response respond_text(unsigned status, const char *type, char *text);
response respond_json(unsigned status, json_t *value);

response refuse(const request *asked, refusal reason);

/* The same, naming the game that a table needs. */
response refuse_for_game(const request *asked, refusal reason, const char *game, int version);

/* Its `code` and `message`, as a new reference. */
json_t *refusal_json(const request *asked, refusal reason);

/* The library's refusals. */
response refuse_status(const request *asked, games_status status);
response refuse_error(const request *asked, const games_error *error);

/* The library's refusal if BAD_TABLE came with one, and otherwise the server's. */
response refuse_either(const request *asked, refusal reason, const games_error *error);
/* The same for a game's spec, whose options it calls by their titles. */
response refuse_spec(const request *asked, refusal reason, const games_error *error,
                     const char *spec);

#endif
