/* The name and the English message of each status. */
#include <games/core.h>

typedef struct status_text {
    games_status status;
    const char *name;
    const char *message;
} status_text;

static const status_text texts[] = {
    {GAMES_OK, "ok", "Success"},
    {GAMES_ERR_ARGUMENT, "argument", "An argument is NULL or out of range"},
    {GAMES_ERR_MEMORY, "memory", "Out of memory"},
    {GAMES_ERR_SYNTAX, "syntax", "The text cannot be read"},
    {GAMES_ERR_ENCODING, "encoding", "The text is not in UTF-8"},
    {GAMES_ERR_TOO_LARGE, "too_large", "The input is too large"},
    {GAMES_ERR_NAME_TOO_LONG, "name_too_long", "A name can have at most 64 bytes"},
    {GAMES_ERR_UNKNOWN_NAME, "unknown_name", "That name is not known"},
    {GAMES_ERR_UNKNOWN_OPTION, "unknown_option", "That option does not exist"},
    {GAMES_ERR_OPTION_VALUE, "option_value", "The option does not take that value"},
    {GAMES_ERR_WRONG_GAME, "wrong_game", "That belongs to another game"},
    {GAMES_ERR_NOT_A_MOVE, "not_a_move", "That is not a move of this game"},
    {GAMES_ERR_GAME_OVER, "game_over", "The game is over"},
    {GAMES_ERR_OFF_BOARD, "off_board", "That is off the board"},
    {GAMES_ERR_NOT_NOW, "not_now", "That kind of move is not being asked for"},
    {GAMES_ERR_LATER_FORMAT, "later_format", "The record is in a later format"},
    {GAMES_ERR_NOT_A_START, "not_a_start", "A record cannot start from that state"},
    {GAMES_ERR_RECORD_TOO_SHORT, "record_too_short", "The record does not have that many moves"},
    {GAMES_ERR_CELL_TAKEN, "cell_taken", "That cell is taken"},
    {GAMES_ERR_O_STARTED, "o_started", "Wrong turn order: O started"},
    {GAMES_ERR_X_WENT_TWICE, "x_went_twice", "Wrong turn order: X went twice"},
    {GAMES_ERR_PLAYED_AFTER_WIN, "played_after_win",
     "Impossible board: game should have ended after the game was won"},
    {GAMES_ERR_NOT_A_LETTER, "not_a_letter", "That is not one letter"},
    {GAMES_ERR_ALREADY_TRIED, "already_tried", "That letter has been tried already"},
    {GAMES_ERR_NOT_A_WORD, "not_a_word", "A word must be made of letters"},
    {GAMES_ERR_WORD_TOO_SHORT, "word_too_short", "A word needs at least 6 letters"},
    {GAMES_ERR_WORD_TOO_LONG, "word_too_long", "A word can have at most 32 letters"},
    {GAMES_ERR_WORD_EXISTS, "word_exists", "The word is already there"},
    {GAMES_ERR_NO_WORD_FITS, "no_word_fits", "The dictionary has no word of that length"},
    {GAMES_ERR_SHIPS_OVERLAP, "ships_overlap", "Another ship lies there"},
    {GAMES_ERR_SHOOTING_BEGUN, "shooting_begun", "No ship can be put after the first shot"},
    {GAMES_ERR_TOO_MANY_SHIPS, "too_many_ships", "A grid holds at most 32 ships"},
    {GAMES_ERR_NO_SHIPS, "no_ships", "A game needs at least one ship"},
    {GAMES_ERR_FLEET_TOO_BIG, "fleet_too_big", "The fleet cannot fit on the grid"},
    {GAMES_ERR_FLEET_TOO_CROWDED, "fleet_too_crowded",
     "No layout was found for so crowded a fleet"},
    {GAMES_ERR_ALREADY_SHOT, "already_shot", "That cell has been shot already"},
    {GAMES_ERR_SHIP_STILL_FITS, "ship_still_fits", "The next ship still has room"},
    {GAMES_ERR_NOT_IN_HAND, "not_in_hand", "That card is not in your hand"},
    {GAMES_ERR_TARGET_TOO_FAR, "target_too_far", "That player is out of range"},
    {GAMES_ERR_SECOND_BANG, "second_bang", "You have already played a BANG! this turn"},
    {GAMES_ERR_NEEDS_TARGET, "needs_target", "That card must be aimed at a player"},
    {GAMES_ERR_TAKES_NO_TARGET, "takes_no_target", "That card is not aimed in that way"},
    {GAMES_ERR_NEEDS_TARGET_CARD, "needs_target_card",
     "Say what to take: the hand or a card in play"},
    {GAMES_ERR_NO_SUCH_SEAT, "no_such_seat", "Nobody sits there"},
    {GAMES_ERR_TARGET_DEAD, "target_dead", "That player is out of the game"},
    {GAMES_ERR_TARGET_SELF, "target_self", "That must be aimed at another player"},
    {GAMES_ERR_NOTHING_TO_TAKE, "nothing_to_take", "There is no card to take there"},
    {GAMES_ERR_NOT_IN_PLAY, "not_in_play", "That player has no such card in play"},
    {GAMES_ERR_ALREADY_IN_PLAY, "already_in_play", "A card of that name is already in play there"},
    {GAMES_ERR_SHERIFF_IN_JAIL, "sheriff_in_jail", "The Sheriff cannot be put in Jail"},
    {GAMES_ERR_ONLY_AN_ANSWER, "only_an_answer", "A Missed! is only played as an answer"},
    {GAMES_ERR_WRONG_ANSWER, "wrong_answer", "That card does not answer this attack"},
    {GAMES_ERR_NOT_OFFERED, "not_offered", "That card is not among those to choose from"},
    {GAMES_ERR_NO_SUCH_ABILITY, "no_such_ability", "Your character cannot do that"},
    {GAMES_ERR_NOT_HURT, "not_hurt", "You have all your life points"},
    {GAMES_ERR_NEEDS_TWO_CARDS, "needs_two_cards", "Healing takes two cards"},
    {GAMES_ERR_SHERIFF_COUNT, "sheriff_count", "There must be exactly one Sheriff"},
    {GAMES_ERR_ALREADY_DECIDED, "already_decided", "The game is already decided"},
    {GAMES_ERR_CHARACTER_TWICE, "character_twice", "A character appears twice"},
    {GAMES_ERR_DEAD_WITH_CARDS, "dead_with_cards", "A dead player cannot have cards"},
    {GAMES_ERR_DEAD_WITH_TURN, "dead_with_turn", "A dead player cannot have the turn"},
    {GAMES_ERR_TOO_MUCH_LIFE, "too_much_life", "That is more life than the player can have"},
    {GAMES_ERR_TWO_WEAPONS, "two_weapons", "A player can have only one weapon in play"},
    {GAMES_ERR_ORANGE_IN_PLAY, "orange_in_play", "Only blue cards stay in play"},
    {GAMES_ERR_POSITION_INCOMPLETE, "position_incomplete", "The position leaves out a seat"},
    {GAMES_ERR_DECK_WITH_POSITION, "deck_with_position",
     "A set position cannot also have a deck to deal"},
};

static status_text text_of(games_status status)
{
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (texts[i].status == status)
            return texts[i];
    return (status_text){status, "unknown", "Unknown status"};
}

const char *games_status_message(games_status status)
{
    return text_of(status).message;
}

const char *games_status_name(games_status status)
{
    return text_of(status).name;
}
