/* The names that records depend on, and what is said of each card, character and role. */
#include "games/bang/language/lists.h"
#include "games/bang/language/table.h"

#include <stdlib.h>
#include <string.h>

static const char *const languages[] = {"en", "fr"};

static void check_wording(const char *title, const char *help)
{
    cr_assert(title != NULL && *title != '\0' && help != NULL && *help != '\0');
}

Test(names, of_the_22_kinds)
{
    char **names = split("bang missed beer saloon stagecoach wells_fargo general_store panic "
                         "cat_balou gatling indians duel barrel mustang scope jail dynamite "
                         "volcanic schofield remington rev_carabine winchester",
                         " ");
    for (int i = 0; names[i] != NULL; i++) {
        bang_kind kind;
        assert_status(bang_kind_parse(names[i], &kind), GAMES_OK);
        cr_assert_eq((int)kind, i + 1);
        cr_assert_str_eq(bang_kind_name(kind), names[i]);
        cr_assert_eq(bang_kind_is_blue(kind), i >= 12);
        cr_assert_eq(bang_kind_range(kind), i >= 17 ? i - 16 : 0);
        for (size_t l = 0; l < 2; l++)
            check_wording(bang_kind_title(kind, languages[l]), bang_kind_help(kind, languages[l]));
    }
    cr_assert_null(bang_kind_name((bang_kind)45));
}

Test(names, of_the_16_characters_and_none)
{
    char **names = split("none bart_cassidy black_jack calamity_janet el_gringo jesse_jones "
                         "jourdonnais kit_carlson lucky_duke paul_regret pedro_ramirez "
                         "rose_doolan sid_ketchum slab_the_killer suzy_lafayette vulture_sam "
                         "willy_the_kid",
                         " ");
    for (int i = 0; names[i] != NULL; i++) {
        bang_character who;
        assert_status(bang_character_parse(names[i], &who), GAMES_OK);
        cr_assert_eq((int)who, i);
        cr_assert_str_eq(bang_character_name(who), names[i]);
        for (size_t l = 0; l < 2; l++)
            check_wording(bang_character_title(who, languages[l]),
                          bang_character_help(who, languages[l]));
    }
    cr_assert_null(bang_character_name((bang_character)32));
}

Test(names, of_the_four_roles)
{
    char **names = split("sheriff deputy outlaw renegade", " ");
    for (int i = 0; names[i] != NULL; i++) {
        bang_role role;
        assert_status(bang_role_parse(names[i], &role), GAMES_OK);
        cr_assert_eq((int)role, i + 1);
        cr_assert_str_eq(bang_role_name(role), names[i]);
        for (size_t l = 0; l < 2; l++)
            check_wording(bang_role_title(role, languages[l]), bang_role_help(role, languages[l]));
    }
    cr_assert_null(bang_role_name((bang_role)5));
}

Test(names, of_every_kind_with_every_rank_and_suit)
{
    char **ranks = split("2 3 4 5 6 7 8 9 10 J Q K A", " ");
    for (int kind = BANG_BANG; kind <= BANG_WINCHESTER; kind++) {
        for (int i = 0; i < 52; i++) {
            const char *name =
                formatted("%s:%s%c", bang_kind_name((bang_kind)kind), ranks[i / 4], "CDHS"[i % 4]);
            bang_card card = card_named(name);
            cr_assert((int)card.kind == kind && card.rank == 2 + i / 4 && (int)card.suit == i % 4);
            cr_assert_str_eq(name_of(card), name);
        }
    }
}

Test(names, that_are_no_cards)
{
    static const char *const names[] = {"",        "bang",    "bang:",    "bang:C",
                                        "bang:10", "bang:1C", "bang:11C", "bang:2CC",
                                        ":2C",     "ban:2C",  "bang:2C,"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        bang_card card;
        cr_assert_neq(bang_card_parse(names[i], &card), GAMES_OK, "'%s'", names[i]);
    }
    cr_assert_str_empty(name_of((bang_card){BANG_NO_CARD, 0, BANG_CLUBS}));
    cr_assert_str_empty(name_of((bang_card){BANG_BANG, 1, BANG_CLUBS}));
    cr_assert_str_empty(name_of((bang_card){BANG_BANG, 2, (bang_suit)4}));
}

Test(names, a_list_too_long_for_a_message_keeps_whole_names_and_starts_with_the_likeliest)
{
    const char *const typed[] = {"Willy_Kid", "willy_the_kidd", formatted("willy%0300d", 0),
                                 "willy\033\033\033\033\033\033\033\033\033\033\033\033\033"};
    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++) {
        games_error error = record_error(
            formatted("libgames 2\ngame bang\nseat 0 role=sheriff character=%s\nmoves", typed[i]));
        assert_contains(error.message, "known: willy_the_kid, ");
        char *list = strstr(error.message, "known: ") + strlen("known: ");
        char *count = strstr(list, " (+");
        cr_assert_not_null(count, "%s", error.message);
        *count = '\0';
        long names = strtol(count + strlen(" (+"), NULL, 10);
        bang_character character;
        for (char *name = strtok(list, ", "); name != NULL; name = strtok(NULL, ", "), names++)
            assert_status(bang_character_parse(name, &character), GAMES_OK);
        cr_assert_eq(names, BANG_WILLY_THE_KID + 1);
    }
}
