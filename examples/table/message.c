#include "message.h"

#include <games/words.h>

#include <string.h>

bool wants_french(const request *asked)
{
    return asked->query.lang != NULL && strcmp(asked->query.lang, "fr") == 0;
}

json_t *body_object(const request *asked)
{
    json_t *body = json_loadb(asked->body, asked->body_size, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(body))
        return body;
    json_decref(body);
    return NULL;
}

response respond_text(unsigned status, const char *type, char *text)
{
    static const char no_memory[] =
        "{\"error\":{\"code\":\"memory\",\"message\":\"The server is out of memory\"}}";
    if (text == NULL)
        return (response){
            .status = 503, .type = JSON_TYPE, .body = no_memory, .size = sizeof no_memory - 1};
    return (response){
        .status = status, .type = type, .body = text, .size = strlen(text), .owned = text};
}

response respond_json(unsigned status, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    return respond_text(status, JSON_TYPE, text);
}

static response respond_refusal(unsigned status, const char *code, const char *message)
{
    return respond_json(status, json_pack("{s{ssss}}", "error", "code", code, "message", message));
}

response refuse(const request *asked, refusal reason)
{
    const refusal_text *text = refusal_text_of(reason);
    return respond_refusal(text->status, text->code,
                           wants_french(asked) ? text->french : text->english);
}

response refuse_status(const request *asked, games_status status)
{
    if (status == GAMES_ERR_MEMORY)
        return refuse(asked, NO_MEMORY);
    return respond_refusal(422, games_status_name(status),
                           games_status_text(status, wants_french(asked) ? "fr" : "en"));
}

response refuse_error(const request *asked, const games_error *error)
{
    /* The library gives the details in English only. */
    if (wants_french(asked) || error->status == GAMES_ERR_MEMORY)
        return refuse_status(asked, error->status);
    return respond_refusal(422, games_status_name(error->status), error->message);
}
