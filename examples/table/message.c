#include "message.h"

#include <games/words.h>

#include <string.h>

const char *language_of(const request *asked)
{
    for (size_t i = 0; asked->query.lang != NULL && games_language(i) != NULL; i++)
        if (strcmp(asked->query.lang, games_language(i)) == 0)
            return games_language(i);
    return "en";
}

json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

json_t *with_field(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) == 0)
        return object;
    json_decref(object);
    return NULL;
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
    bool french = strcmp(language_of(asked), "fr") == 0;
    return respond_refusal(text->status, text->code, french ? text->french : text->english);
}

response refuse_status(const request *asked, games_status status)
{
    return refuse_error(asked, &(games_error){.status = status});
}

response refuse_error(const request *asked, const games_error *error)
{
    if (error->status == GAMES_ERR_MEMORY)
        return refuse(asked, NO_MEMORY);
    char message[4 * sizeof error->message];
    games_error_text(error, language_of(asked), message, sizeof message);
    return respond_refusal(422, games_status_name(error->status), message);
}
