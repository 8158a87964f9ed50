#include "http.h"

#include "shared/flags/options.h"
#include "shared/text/fail.h"
#include "table/routes/api.h"

#include <microhttpd.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    SILENCE_SECONDS = 40,
    HEADER_MEMORY = 32768,
    /* A client that is cut off while it sends may never read why, so this much is read and lost. */
    MAX_DISCARDED = 1 << 20
};

static const char *const safety_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
};

typedef struct upload {
    size_t size; /* What has come, even past `room`. */
    size_t room;
    refusal overflow; /* The answer if more comes than there is room for. */
    char bytes[];
} upload;

static bool add_header(struct MHD_Response *reply, const char *name, const char *value)
{
    return value == NULL || MHD_add_response_header(reply, name, value) == MHD_YES;
}

static enum MHD_Result send_answer(struct MHD_Connection *connection, response answer)
{
    struct MHD_Response *reply = MHD_create_response_from_buffer(
        answer.size, (void *)answer.body,
        answer.owned != NULL ? MHD_RESPMEM_MUST_FREE : MHD_RESPMEM_PERSISTENT);
    if (reply == NULL) {
        free(answer.owned);
        return MHD_NO;
    }
    bool whole = add_header(reply, "Content-Type", answer.type) &&
                 add_header(reply, "Allow", answer.allow) &&
                 add_header(reply, "WWW-Authenticate", answer.status == 401 ? "Bearer" : NULL) &&
                 add_header(reply, "Connection", answer.status == 503 ? "close" : NULL);
    for (size_t i = 0; i < sizeof safety_headers / sizeof *safety_headers; i++)
        whole = whole && add_header(reply, safety_headers[i][0], safety_headers[i][1]);
    enum MHD_Result result = whole ? MHD_queue_response(connection, answer.status, reply) : MHD_NO;
    MHD_destroy_response(reply);
    return result;
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static const char *parameter(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static bool has_left(void *connection)
{
    struct pollfd client = {.fd = socket_of(connection), .events = POLLIN};
    char next;
    return poll(&client, 1, 0) > 0 && recv(client.fd, &next, 1, MSG_PEEK) <= 0;
}

static request request_of(struct MHD_Connection *connection, const char *method, const char *path)
{
    return (request){.method = method,
                     .path = path,
                     .header = {.host = header(connection, "Host"),
                                .origin = header(connection, "Origin"),
                                .fetch_site = header(connection, "Sec-Fetch-Site"),
                                .content_type = header(connection, "Content-Type"),
                                .authorization = header(connection, "Authorization")},
                     .query = {.lang = parameter(connection, "lang"),
                               .seat = parameter(connection, "seat"),
                               .events = parameter(connection, "events"),
                               .after = parameter(connection, "after"),
                               .presence = parameter(connection, "presence"),
                               .wait = parameter(connection, "wait"),
                               .shared = parameter(connection, "shared"),
                               .position = parameter(connection, "position")},
                     .has_left = has_left,
                     .client = connection};
}

/* libmicrohttpd shuts a socket down once its thread is done with it. So one that still takes this
 * answer as it is being closed never had a thread. */
static void refuse_if_unserved(http_server *self, int client)
{
    const refusal_text *why = refusal_text_of(NO_THREAD);
    char body[128], answer[512];
    int size = snprintf(body, sizeof body, "{\"error\":{\"code\":\"%s\",\"message\":\"%s\"}}",
                        why->code, why->english);
    size = snprintf(
        answer, sizeof answer,
        "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nCache-Control: no-store\r\n"
        "Content-Type: " JSON_TYPE "\r\nContent-Length: %d\r\n\r\n%s",
        size, body);
    if (send(client, answer, (size_t)size, 0) != size || shutdown(client, SHUT_WR) != 0)
        return;
    pthread_mutex_lock(&self->lock);
    int kept = self->recent.count < SPARE_CONNECTIONS ? dup(client) : -1;
    if (kept >= 0)
        self->recent.sockets[self->recent.count++] = kept;
    pthread_mutex_unlock(&self->lock);
}

void http_tidy(http_server *self)
{
    for (size_t i = 0; i < self->older.count; i++)
        close(self->older.sockets[i]);
    pthread_mutex_lock(&self->lock);
    self->older = self->recent;
    self->recent.count = 0;
    pthread_mutex_unlock(&self->lock);
}

/* A connection within the limit has the server as its context. */
static void on_connection(void *server, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    http_server *self = server;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = self->connections < self->tables->limits.max_connections ? self : NULL;
        self->connections += *context != NULL;
    } else {
        self->connections -= *context != NULL;
        refuse_if_unserved(self, socket_of(connection));
    }
}

static bool is_within_limit(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
               ->socket_context != NULL;
}

static bool announces_too_much(struct MHD_Connection *connection)
{
    const char *length = header(connection, "Content-Length");
    uint64_t size;
    return length != NULL && !parse_number(length, 0, MAX_DISCARDED, &size);
}

/* Only so many files have more room than any other body. NULL if memory runs out. */
static upload *begin_upload(http_server *self, const char *path)
{
    upload head = {.room = MAX_BODY, .overflow = BODY_TOO_LARGE};
    if (api_takes_a_file(path)) {
        head = (upload){.room = MAX_RECORD_FILE, .overflow = FILE_TOO_LARGE};
        if (++self->uploads > MAX_UPLOADS) {
            self->uploads--;
            head = (upload){.room = MAX_BODY, .overflow = TOO_MANY_FILES};
        }
    }
    upload *body = malloc(sizeof *body + head.room);
    if (body != NULL)
        *body = head;
    else
        self->uploads -= head.room == MAX_RECORD_FILE;
    return body;
}

static enum MHD_Result receive(upload *body, const char *data, size_t *size)
{
    if (body->size + *size <= body->room)
        memcpy(body->bytes + body->size, data, *size);
    body->size += *size;
    *size = 0;
    return body->size <= MAX_DISCARDED ? MHD_YES : MHD_NO;
}

/* It is called for the headers, then for each piece of the body, then for the end. */
static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *data,
                                  size_t *size, void **context)
{
    (void)version;
    upload *body = *context;
    if (body == NULL && !announces_too_much(connection)) {
        *context = begin_upload(server, path);
        return *context != NULL ? MHD_YES : MHD_NO;
    }
    if (body != NULL && *size > 0)
        return receive(body, data, size);

    request asked = request_of(connection, method, path);
    if (!is_within_limit(connection))
        return send_answer(connection, refuse(&asked, TOO_MANY_CONNECTIONS));
    if (body == NULL)
        return send_answer(
            connection, refuse(&asked, api_takes_a_file(path) ? FILE_TOO_LARGE : BODY_TOO_LARGE));
    if (body->size > body->room)
        return send_answer(connection, refuse(&asked, body->overflow));
    asked.body = body->bytes;
    asked.body_size = body->size;
    return send_answer(connection, api_answer(((http_server *)server)->tables, &asked));
}

static void on_request_end(void *server, struct MHD_Connection *connection, void **context,
                           enum MHD_RequestTerminationCode how)
{
    (void)connection, (void)how;
    upload *body = *context;
    if (body != NULL && body->room == MAX_RECORD_FILE)
        ((http_server *)server)->uploads--;
    free(body);
    *context = NULL;
}

void http_start(http_server *self, hall *tables, int listener)
{
    *self = (http_server){.tables = tables};
    pthread_mutex_init(&self->lock, NULL);
    // clang-format off
    self->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC,
        0, NULL, NULL, on_request, self,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)tables->limits.max_connections + SPARE_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENCE_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_MEMORY,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, self,
        MHD_OPTION_END);
    // clang-format on
    if (self->daemon == NULL)
        fail(EXIT_BAD_DATA, "libmicrohttpd could not start");
}

void http_stop(http_server *self)
{
    hall_begin_closing(self->tables);
    MHD_stop_daemon(self->daemon);
    while (self->recent.count + self->older.count > 0)
        http_tidy(self);
    pthread_mutex_destroy(&self->lock);
}
