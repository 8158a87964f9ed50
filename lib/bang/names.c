/* The names that records give to cards, characters and roles, and the names of the players. */
#include "bang/text.h"

const char *const bang_kind_names[BANG_KINDS] = {
    [BANG_BANG] = "bang",
    [BANG_MISSED] = "missed",
    [BANG_BEER] = "beer",
    [BANG_SALOON] = "saloon",
    [BANG_STAGECOACH] = "stagecoach",
    [BANG_WELLS_FARGO] = "wells_fargo",
    [BANG_GENERAL_STORE] = "general_store",
    [BANG_PANIC] = "panic",
    [BANG_CAT_BALOU] = "cat_balou",
    [BANG_GATLING] = "gatling",
    [BANG_INDIANS] = "indians",
    [BANG_DUEL] = "duel",
    [BANG_BARREL] = "barrel",
    [BANG_MUSTANG] = "mustang",
    [BANG_SCOPE] = "scope",
    [BANG_JAIL] = "jail",
    [BANG_DYNAMITE] = "dynamite",
    [BANG_VOLCANIC] = "volcanic",
    [BANG_SCHOFIELD] = "schofield",
    [BANG_REMINGTON] = "remington",
    [BANG_REV_CARABINE] = "rev_carabine",
    [BANG_WINCHESTER] = "winchester",
};

const char *const bang_character_names[BANG_CHARACTERS] = {
    [BANG_NO_CHARACTER] = "none",
    [BANG_BART_CASSIDY] = "bart_cassidy",
    [BANG_BLACK_JACK] = "black_jack",
    [BANG_CALAMITY_JANET] = "calamity_janet",
    [BANG_EL_GRINGO] = "el_gringo",
    [BANG_JESSE_JONES] = "jesse_jones",
    [BANG_JOURDONNAIS] = "jourdonnais",
    [BANG_KIT_CARLSON] = "kit_carlson",
    [BANG_LUCKY_DUKE] = "lucky_duke",
    [BANG_PAUL_REGRET] = "paul_regret",
    [BANG_PEDRO_RAMIREZ] = "pedro_ramirez",
    [BANG_ROSE_DOOLAN] = "rose_doolan",
    [BANG_SID_KETCHUM] = "sid_ketchum",
    [BANG_SLAB_THE_KILLER] = "slab_the_killer",
    [BANG_SUZY_LAFAYETTE] = "suzy_lafayette",
    [BANG_VULTURE_SAM] = "vulture_sam",
    [BANG_WILLY_THE_KID] = "willy_the_kid",
};

const char *const bang_role_names[BANG_ROLES] = {
    [BANG_SHERIFF] = "sheriff",
    [BANG_DEPUTY] = "deputy",
    [BANG_OUTLAW] = "outlaw",
    [BANG_RENEGADE] = "renegade",
};

const char *const bang_step_names[] = {[BANG_STEP_START] = "start", [BANG_STEP_PLAY] = "play"};

static const char *const rank_names[BANG_ACE + 1] = {
    [BANG_LOWEST_RANK] = "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};

static const char *const suit_names[] = {
    [BANG_CLUBS] = "C", [BANG_DIAMONDS] = "D", [BANG_HEARTS] = "H", [BANG_SPADES] = "S"};

const char *bang_kind_name(bang_kind kind)
{
    return (unsigned)kind < BANG_KINDS ? bang_kind_names[kind] : NULL;
}

const char *bang_character_name(bang_character character)
{
    return (unsigned)character < BANG_CHARACTERS ? bang_character_names[character] : NULL;
}

const char *bang_role_name(bang_role role)
{
    return (unsigned)role < BANG_ROLES ? bang_role_names[role] : NULL;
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
    TRY(look_up(name, bang_kind_names, BANG_KINDS, kind, &index));
    *kind = (bang_kind)index;
    return GAMES_OK;
}

games_status bang_character_parse(const char *name, bang_character *character)
{
    int index;
    TRY(look_up(name, bang_character_names, BANG_CHARACTERS, character, &index));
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

void bang_write_face(bang_face face, games_writer *out)
{
    games_write(out, bang_kind_names[bang_face_kind(face)]);
    games_write_char(out, ':');
    games_write(out, rank_names[bang_face_rank(face)]);
    games_write(out, suit_names[bang_face_suit(face)]);
}

games_status bang_read_face(games_span name, bang_face *face)
{
    games_span kind_name;
    if (!games_span_split(&name, ':', &kind_name) || name.length == 0)
        return GAMES_ERR_SYNTAX;
    int kind = games_span_find(kind_name, bang_kind_names, BANG_KINDS);
    if (kind < 0)
        return GAMES_ERR_UNKNOWN_NAME;
    games_span rank_name = {name.text, name.length - 1};
    int rank = games_span_find(rank_name, rank_names, COUNT_OF(rank_names));
    int suit =
        games_span_find(games_span_skip(name, rank_name.length), suit_names, COUNT_OF(suit_names));
    if (rank < 0 || suit < 0)
        return GAMES_ERR_SYNTAX;
    *face = bang_face_make((bang_kind)kind, rank, (bang_suit)suit);
    return GAMES_OK;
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

size_t bang_game_name(const bang_game *game, int seat, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (game != NULL && games_is_seat(&game->base, seat))
        games_write(&out, game->names[seat]);
    return out.length;
}
