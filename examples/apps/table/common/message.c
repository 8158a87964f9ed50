#include "message.h"

#include "shared/inputs/loaded_games.h"
#include "shared/json/fields.h"

#include <games/words.h>

#include <string.h>

const char *language_of(const request *asked)
{
    for (size_t i = 0; asked->query.lang != NULL && games_language(i) != NULL; i++)
        if (strcmp(asked->query.lang, games_language(i)) == 0)
            return games_language(i);
    return "en";
}

refusal read_body(const request *asked, json_t **body)
{
    /* jansson overlooks this byte after a number or a word. */
    if (memchr(asked->body, '\0', asked->body_size) != NULL)
        return NUL_IN_BODY;
    json_error_t error;
    json_t *read = json_loadb(asked->body, asked->body_size, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(read)) {
        *body = read;
        return ACCEPTED;
    }
    bool has_nul = read == NULL && (json_error_code(&error) == json_error_null_character ||
                                    json_error_code(&error) == json_error_null_byte_in_key);
    json_decref(read);
    return has_nul ? NUL_IN_BODY : BAD_JSON;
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
    return respond_text(status, JSON_TYPE, dumped(value));
}

static json_t *error_json(const char *code, const char *message)
{
    return json_pack("{ssss}", "code", code, "message", message);
}

json_t *refusal_json(const request *asked, refusal reason)
{
    const refusal_text *text = refusal_text_of(reason);
    bool french = strcmp(language_of(asked), "fr") == 0;
    return error_json(text->code, french ? text->french : text->english);
}

response refuse(const request *asked, refusal reason)
{
    return respond_json(refusal_text_of(reason)->status,
                        json_pack("{so}", "error", refusal_json(asked, reason)));
}

response refuse_for_game(const request *asked, refusal reason, const char *game, int version)
{
    json_t *error = refusal_json(asked, reason);
    const char *why = json_string_value(json_object_get(error, "message"));
    if (why != NULL)
        error =
            with_field(error, "message", json_sprintf("%s (%s, version %d)", why, game, version));
    return respond_json(refusal_text_of(reason)->status, json_pack("{so}", "error", error));
}

response refuse_status(const request *asked, games_status status)
{
    return refuse_error(asked, &(games_error){.status = status});
}

/* The options of `spec`, which may be NULL, are called as the page's fields are. */
static response refuse_form(const request *asked, const games_error *error, const char *spec)
{
    if (error->status == GAMES_ERR_MEMORY)
        return refuse(asked, NO_MEMORY);
    char message[4 * sizeof error->message];
    games_voice *voice = new_voice(language_of(asked));
    games_error_form_text(error, spec, voice, message, sizeof message);
    games_voice_free(voice);
    return respond_json(
        422, json_pack("{so}", "error", error_json(games_status_name(error->status), message)));
}

response refuse_error(const request *asked, const games_error *error)
{
    return refuse_form(asked, error, NULL);
}

response refuse_either(const request *asked, refusal reason, const games_error *error)
{
    return refuse_spec(asked, reason, error, NULL);
}

response refuse_spec(const request *asked, refusal reason, const games_error *error,
                     const char *spec)
{
    bool from_library = reason == BAD_TABLE && error->status != GAMES_OK;
    return from_library ? refuse_form(asked, error, spec) : refuse(asked, reason);
}
