#include "games/bang/names/cards.h"

#include "games/bang/rules/rulebook.h"

const char *const bang_role_names[BANG_ROLES] = {
    [BANG_SHERIFF] = "sheriff",
    [BANG_DEPUTY] = "deputy",
    [BANG_OUTLAW] = "outlaw",
    [BANG_RENEGADE] = "renegade",
};

const char *const bang_step_names[] = {[BANG_STEP_START] = "start", [BANG_STEP_PLAY] = "play"};

static const char *const rank_names[BANG_ACE + 1] = {
    [BANG_LOWEST_RANK] = "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

const char *const bang_suit_names[] = {
    [BANG_CLUBS] = "C", [BANG_DIAMONDS] = "D", [BANG_HEARTS] = "H", [BANG_SPADES] = "S"};

const char *bang_kind_name(bang_kind kind)
{
    return (unsigned)kind < BANG_KINDS ? bang_rules_of(kind)->name : NULL;
}

const char *bang_character_name(bang_character character)
{
    return (unsigned)character < BANG_CHARACTERS ? bang_rules_for(character)->name : NULL;
}

const char *bang_role_name(bang_role role)
{
    return (unsigned)role < BANG_ROLES ? bang_role_names[role] : NULL;
}

static void list_kind_names(const char *names[BANG_KINDS])
{
    for (int kind = 0; kind < BANG_KINDS; kind++)
        names[kind] = bang_rules_of((bang_kind)kind)->name;
}

void bang_list_character_names(const char *names[BANG_CHARACTERS])
{
    for (int character = 0; character < BANG_CHARACTERS; character++)
        names[character] = bang_rules_for((bang_character)character)->name;
}

/* `result` is where the caller will put the index, and is only checked. */
static games_status look_up(const char *name, const char *const *names, size_t count,
                            const void *result, int *index)
{
    if (name == NULL || result == NULL)
        return GAMES_ERR_ARGUMENT;
    *index = games_span_find(games_span_trim(games_span_of(name)), names, count);
    return *index >= 0 ? GAMES_OK : GAMES_ERR_UNKNOWN_NAME;
}

games_status bang_kind_parse(const char *name, bang_kind *kind)
{
    int index;
    const char *names[BANG_KINDS];
    list_kind_names(names);
    TRY(look_up(name, names, BANG_KINDS, kind, &index));
    *kind = (bang_kind)index;
    return GAMES_OK;
}

games_status bang_character_parse(const char *name, bang_character *character)
{
    int index;
    const char *names[BANG_CHARACTERS];
    bang_list_character_names(names);
    TRY(look_up(name, names, BANG_CHARACTERS, character, &index));
    *character = (bang_character)index;
    return GAMES_OK;
}

games_status bang_role_parse(const char *name, bang_role *role)
{
    int index;
    TRY(look_up(name, bang_role_names, BANG_ROLES, role, &index));
    *role = (bang_role)index;
    return GAMES_OK;
}

void bang_write_rank_and_suit(bang_face face, games_writer *out)
{
    for (const char *rank = rank_names[bang_rank_of(face)]; *rank != '\0'; rank++)
        games_write_char(out, *rank);
    games_write_char(out, *bang_suit_names[bang_suit_of(face)]);
}

void bang_write_face(bang_face face, games_writer *out)
{
    games_write(out, bang_kind_name(bang_kind_of(face)));
    games_write_char(out, ':');
    bang_write_rank_and_suit(face, out);
}

games_status bang_read_rank_and_suit(games_span name, bang_kind kind, bang_face *face)
{
    games_span rank_name = {name.text, name.length > 0 ? name.length - 1 : 0};
    int rank = games_span_find(rank_name, rank_names, COUNT_OF(rank_names));
    int suit = games_span_find(games_span_skip(name, rank_name.length), bang_suit_names,
                               COUNT_OF(bang_suit_names));
    if (rank < 0 || suit < 0)
        return GAMES_ERR_SYNTAX;
    *face = bang_face_make(kind, rank, (bang_suit)suit);
    return GAMES_OK;
}

games_status bang_read_face(games_span name, bang_face *face)
{
    games_span kind_name;
    if (!games_span_split(&name, ':', &kind_name) || name.length == 0)
        return GAMES_ERR_SYNTAX;
    const char *names[BANG_KINDS];
    list_kind_names(names);
    int kind = games_span_find(kind_name, names, BANG_KINDS);
    return kind < 0 ? GAMES_ERR_UNKNOWN_NAME : bang_read_rank_and_suit(name, (bang_kind)kind, face);
}

size_t bang_card_name(bang_card card, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (bang_is_card(card))
        bang_write_face(bang_card_face(card), &out);
    return out.length;
}

games_status bang_card_parse(const char *name, bang_card *card)
{
    bang_face face;
    if (name == NULL || card == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(bang_read_face(games_span_trim(games_span_of(name)), &face));
    *card = bang_face_card(face);
    return GAMES_OK;
}
