/* The name of each status, which is the key of its words. */
#include <games/words.h>

#include "text/say.h"

static const struct {
    games_status status;
    const char *name;
} names[] = {
    {GAMES_OK, "ok"},
    {GAMES_ERR_ARGUMENT, "argument"},
    {GAMES_ERR_MEMORY, "memory"},
    {GAMES_ERR_SYNTAX, "syntax"},
    {GAMES_ERR_ENCODING, "encoding"},
    {GAMES_ERR_TOO_LARGE, "too_large"},
    {GAMES_ERR_NAME_TOO_LONG, "name_too_long"},
    {GAMES_ERR_UNKNOWN_NAME, "unknown_name"},
    {GAMES_ERR_UNKNOWN_OPTION, "unknown_option"},
    {GAMES_ERR_OPTION_VALUE, "option_value"},
    {GAMES_ERR_WRONG_GAME, "wrong_game"},
    {GAMES_ERR_NOT_A_MOVE, "not_a_move"},
    {GAMES_ERR_GAME_OVER, "game_over"},
    {GAMES_ERR_OFF_BOARD, "off_board"},
    {GAMES_ERR_NOT_NOW, "not_now"},
    {GAMES_ERR_LATER_FORMAT, "later_format"},
    {GAMES_ERR_NOT_A_START, "not_a_start"},
    {GAMES_ERR_RECORD_TOO_SHORT, "record_too_short"},
    {GAMES_ERR_BAD_VIEW, "bad_view"},
    {GAMES_ERR_ILLEGAL_MOVE, "illegal_move"},
    {GAMES_ERR_BAD_RULES, "bad_rules"},
    {GAMES_ERR_GAME_VERSION, "game_version"},
    {GAMES_ERR_NO_VALUES, "no_values"},
    {GAMES_ERR_UNSOLVABLE, "unsolvable"},
    {GAMES_ERR_CELL_TAKEN, "cell_taken"},
    {GAMES_ERR_O_STARTED, "o_started"},
    {GAMES_ERR_X_WENT_TWICE, "x_went_twice"},
    {GAMES_ERR_PLAYED_AFTER_WIN, "played_after_win"},
    {GAMES_ERR_FLOATING_MARK, "floating_mark"},
    {GAMES_ERR_COLUMN_FULL, "column_full"},
    {GAMES_ERR_NO_MOVE_ORDER, "no_move_order"},
    {GAMES_ERR_NOT_A_LETTER, "not_a_letter"},
    {GAMES_ERR_ALREADY_TRIED, "already_tried"},
    {GAMES_ERR_NOT_A_WORD, "not_a_word"},
    {GAMES_ERR_WORD_TOO_SHORT, "word_too_short"},
    {GAMES_ERR_WORD_TOO_LONG, "word_too_long"},
    {GAMES_ERR_WORD_EXISTS, "word_exists"},
    {GAMES_ERR_NO_WORD_FITS, "no_word_fits"},
    {GAMES_ERR_SHIPS_OVERLAP, "ships_overlap"},
    {GAMES_ERR_SHOOTING_BEGUN, "shooting_begun"},
    {GAMES_ERR_TOO_MANY_SHIPS, "too_many_ships"},
    {GAMES_ERR_NO_SHIPS, "no_ships"},
    {GAMES_ERR_FLEET_TOO_BIG, "fleet_too_big"},
    {GAMES_ERR_FLEET_TOO_CROWDED, "fleet_too_crowded"},
    {GAMES_ERR_ALREADY_SHOT, "already_shot"},
    {GAMES_ERR_SHIP_STILL_FITS, "ship_still_fits"},
    {GAMES_ERR_SHIPS_TOUCH, "ships_touch"},
    {GAMES_ERR_NOT_IN_HAND, "not_in_hand"},
    {GAMES_ERR_TARGET_TOO_FAR, "target_too_far"},
    {GAMES_ERR_SECOND_BANG, "second_bang"},
    {GAMES_ERR_NEEDS_TARGET, "needs_target"},
    {GAMES_ERR_TAKES_NO_TARGET, "takes_no_target"},
    {GAMES_ERR_NEEDS_TARGET_CARD, "needs_target_card"},
    {GAMES_ERR_NO_SUCH_SEAT, "no_such_seat"},
    {GAMES_ERR_TARGET_DEAD, "target_dead"},
    {GAMES_ERR_TARGET_SELF, "target_self"},
    {GAMES_ERR_NOTHING_TO_TAKE, "nothing_to_take"},
    {GAMES_ERR_NOT_IN_PLAY, "not_in_play"},
    {GAMES_ERR_ALREADY_IN_PLAY, "already_in_play"},
    {GAMES_ERR_SHERIFF_IN_JAIL, "sheriff_in_jail"},
    {GAMES_ERR_ONLY_AN_ANSWER, "only_an_answer"},
    {GAMES_ERR_WRONG_ANSWER, "wrong_answer"},
    {GAMES_ERR_NOT_OFFERED, "not_offered"},
    {GAMES_ERR_NO_SUCH_ABILITY, "no_such_ability"},
    {GAMES_ERR_NOT_HURT, "not_hurt"},
    {GAMES_ERR_NEEDS_TWO_CARDS, "needs_two_cards"},
    {GAMES_ERR_SHERIFF_COUNT, "sheriff_count"},
    {GAMES_ERR_ALREADY_DECIDED, "already_decided"},
    {GAMES_ERR_CHARACTER_TWICE, "character_twice"},
    {GAMES_ERR_DEAD_WITH_CARDS, "dead_with_cards"},
    {GAMES_ERR_DEAD_WITH_TURN, "dead_with_turn"},
    {GAMES_ERR_TOO_MUCH_LIFE, "too_much_life"},
    {GAMES_ERR_TWO_WEAPONS, "two_weapons"},
    {GAMES_ERR_ORANGE_IN_PLAY, "orange_in_play"},
    {GAMES_ERR_POSITION_INCOMPLETE, "position_incomplete"},
    {GAMES_ERR_DECK_WITH_POSITION, "deck_with_position"},
    {GAMES_ERR_ROLE_COUNT, "role_count"},
    {GAMES_ERR_NOT_GREEN, "not_green"},
    {GAMES_ERR_NOT_READY, "not_ready"},
    {GAMES_ERR_DISARMED, "disarmed"},
    {GAMES_ERR_ABILITY_SPENT, "ability_spent"},
    {GAMES_ERR_LAST_LIFE, "last_life"},
    {GAMES_ERR_NEEDS_BLUE_CARD, "needs_blue_card"},
    {GAMES_ERR_CANNOT_COPY, "cannot_copy"},
};

const char *games_status_name(games_status status)
{
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].status == status)
            return names[i].name;
    return "unknown";
}

const char *games_status_text(games_status status, const char *lang)
{
    return games_words(games_book_for(lang), KEY("status.%s", games_status_name(status)));
}

const char *games_status_message(games_status status)
{
    return games_status_text(status, NULL);
}
