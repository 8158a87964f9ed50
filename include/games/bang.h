/** @file
 *  Bang! and its expansion Dodge City, for 3 to 7 players.
 *
 *  The engine runs until some seat must choose: call bang_game_question(), list the legal moves,
 *  and apply one. To narrate a game, play it through a games_record, since only a record has the
 *  events before the first question.
 *  The deal, the shuffles and the steals that a seed gives never change. */
#ifndef GAMES_BANG_H
#define GAMES_BANG_H

#include <games/core.h>

GAMES_BEGIN_DECLS

/** Limits. */
enum {
    BANG_MIN_PLAYERS_NO_SHERIFF = 3, /**< Seats in the game for three. @since 1.1 */
    BANG_MIN_PLAYERS = 4,            /**< Seats at the smallest table with a Sheriff. */
    BANG_MAX_PLAYERS = 7,            /**< Seats at the largest table. */
    BANG_MAX_CARDS = 240             /**< Cards in a game, and so in any list of cards. */
};

/** A game. */
typedef struct bang_game bang_game;

/** How a game is to start: dealt, or from a set position. */
typedef struct bang_setup bang_setup;

/** The 22 kinds of card and the 22 of Dodge City, numbered from 1 without a gap.
 *  Those from #BANG_BRAWL on date from 1.1. */
typedef enum bang_kind {
    BANG_NO_CARD = 0,       /**< No card, or one that is hidden from the viewer. */
    BANG_BANG = 1,          /**< Shoots a player within range. */
    BANG_MISSED = 2,        /**< Answers a shot. */
    BANG_BEER = 3,          /**< Regains a life point. */
    BANG_SALOON = 4,        /**< Everybody regains a life point. */
    BANG_STAGECOACH = 5,    /**< Draws two cards. */
    BANG_WELLS_FARGO = 6,   /**< Draws three cards. */
    BANG_GENERAL_STORE = 7, /**< Everybody picks a card. */
    BANG_PANIC = 8,         /**< Takes a card from a player at distance 1. */
    BANG_CAT_BALOU = 9,     /**< Discards a card of any player. */
    BANG_GATLING = 10,      /**< Shoots every other player. */
    BANG_INDIANS = 11,      /**< Every other player gives up a BANG! or a life point. */
    BANG_DUEL = 12,         /**< Two players give up BANG! cards in turn. */
    BANG_BARREL = 13,       /**< Blue: may stop a shot. */
    BANG_MUSTANG = 14,      /**< Blue: its owner is further away. */
    BANG_SCOPE = 15,        /**< Blue: the others are nearer. */
    BANG_JAIL = 16,         /**< Blue: may cost its holder a turn. */
    BANG_DYNAMITE = 17,     /**< Blue: goes round until it explodes. */
    BANG_VOLCANIC = 18,     /**< Weapon: range 1, and no limit on BANG! cards. */
    BANG_SCHOFIELD = 19,    /**< Weapon: range 2. */
    BANG_REMINGTON = 20,    /**< Weapon: range 3. */
    BANG_REV_CARABINE = 21, /**< Weapon: range 4. */
    BANG_WINCHESTER = 22,   /**< Weapon: range 5. */

    /* Dodge City. */
    BANG_BRAWL = 23,          /**< Costs a card: every other player loses one. */
    BANG_DODGE = 24,          /**< Answers a shot, and draws a card. */
    BANG_PUNCH = 25,          /**< Shoots a player at distance 1. */
    BANG_RAG_TIME = 26,       /**< Costs a card: takes one from any player. */
    BANG_SPRINGFIELD = 27,    /**< Costs a card: shoots any player. */
    BANG_TEQUILA = 28,        /**< Costs a card: any player regains a life point. */
    BANG_WHISKY = 29,         /**< Costs a card: regains two life points. */
    BANG_BINOCULAR = 30,      /**< Blue: a second Scope. */
    BANG_HIDEOUT = 31,        /**< Blue: a second Mustang. */
    BANG_BIBLE = 32,          /**< Green: answers a shot, and draws a card. */
    BANG_IRON_PLATE = 33,     /**< Green: answers a shot. */
    BANG_SOMBRERO = 34,       /**< Green: answers a shot. */
    BANG_TEN_GALLON_HAT = 35, /**< Green: answers a shot. */
    BANG_BUFFALO_RIFLE = 36,  /**< Green: shoots any player. */
    BANG_CAN_CAN = 37,        /**< Green: discards a card of any player. */
    BANG_CANTEEN = 38,        /**< Green: regains a life point. */
    BANG_CONESTOGA = 39,      /**< Green: takes a card from any player. */
    BANG_DERRINGER = 40,      /**< Green: draws a card, and shoots at distance 1. */
    BANG_HOWITZER = 41,       /**< Green: shoots every other player. */
    BANG_KNIFE = 42,          /**< Green: shoots a player at distance 1. */
    BANG_PEPPERBOX = 43,      /**< Green: shoots a player within range. */
    BANG_PONY_EXPRESS = 44    /**< Green: draws three cards. */
} bang_kind;

/** A card's suit. */
typedef enum bang_suit {
    BANG_CLUBS = 0,    /**< `C` in a card's name. */
    BANG_DIAMONDS = 1, /**< `D`. */
    BANG_HEARTS = 2,   /**< `H`. */
    BANG_SPADES = 3    /**< `S`. */
} bang_suit;

/** A card. Any rank and suit may go with any kind. All zeros is no card. */
typedef struct bang_card {
    bang_kind kind; /**< What it does. */
    int rank;       /**< 2 to 10, then 11 to 14 for jack, queen, king and ace. */
    bang_suit suit; /**< Its suit. */
} bang_card;

/** A player's side, numbered from 1 without a gap. For the game for three, see
 *  bang_game_role_help(). */
typedef enum bang_role {
    BANG_NO_ROLE = 0, /**< No role, or one that is hidden from the viewer. */
    BANG_SHERIFF = 1, /**< Wins when the Outlaws and the Renegade are dead. */
    BANG_DEPUTY = 2,  /**< Wins with the Sheriff. */
    BANG_OUTLAW = 3,  /**< Wins when the Sheriff dies, unless a Renegade alone lives. */
    BANG_RENEGADE = 4 /**< Wins by being the last alive. */
} bang_role;

/** The 16 characters and the 15 of Dodge City, numbered from 1 without a gap.
 *  Those from #BANG_APACHE_KID on date from 1.1. */
typedef enum bang_character {
    BANG_NO_CHARACTER = 0,     /**< `none`: 4 life points and no ability. Never dealt. */
    BANG_BART_CASSIDY = 1,     /**< Draws a card for each life point lost. */
    BANG_BLACK_JACK = 2,       /**< Draws a third card if his second is red. */
    BANG_CALAMITY_JANET = 3,   /**< Uses BANG! and Missed! as each other. */
    BANG_EL_GRINGO = 4,        /**< Takes a card from whoever hurts him. */
    BANG_JESSE_JONES = 5,      /**< May draw his first card from a hand. */
    BANG_JOURDONNAIS = 6,      /**< Has a built-in Barrel. */
    BANG_KIT_CARLSON = 7,      /**< Keeps two of the top three cards. */
    BANG_LUCKY_DUKE = 8,       /**< Flips two cards for a draw!, and picks one. */
    BANG_PAUL_REGRET = 9,      /**< Has a built-in Mustang. */
    BANG_PEDRO_RAMIREZ = 10,   /**< May draw his first card from the discard pile. */
    BANG_ROSE_DOOLAN = 11,     /**< Has a built-in Scope. */
    BANG_SID_KETCHUM = 12,     /**< Discards two cards to regain a life point. */
    BANG_SLAB_THE_KILLER = 13, /**< His BANG! cards need two Missed!. */
    BANG_SUZY_LAFAYETTE = 14,  /**< Draws a card when her hand is empty. */
    BANG_VULTURE_SAM = 15,     /**< Takes the cards of the dead. */
    BANG_WILLY_THE_KID = 16,   /**< Has no limit on BANG! cards. */

    /* Dodge City. */
    BANG_APACHE_KID = 17,   /**< Other players' diamonds cannot harm him. */
    BANG_BELLE_STAR = 18,   /**< On her turn, others' cards in play do nothing. */
    BANG_BILL_NOFACE = 19,  /**< Draws one card, and one for each wound. */
    BANG_CHUCK_WENGAM = 20, /**< Gives up a life point to draw two cards. */
    BANG_DOC_HOLYDAY = 21,  /**< Discards two cards to shoot, once a turn. */
    BANG_ELENA_FUENTE = 22, /**< Answers a shot with any card. */
    BANG_GREG_DIGGER = 23,  /**< Regains two life points when a player dies. */
    BANG_HERB_HUNTER = 24,  /**< Draws two cards when a player dies. */
    BANG_JOSE_DELGADO = 25, /**< Trades a blue card for two, twice a turn. */
    BANG_MOLLY_STARK = 26,  /**< Replaces each card that she spends out of turn. */
    BANG_PAT_BRENNAN = 27,  /**< May take a card in play in place of drawing. */
    BANG_PIXIE_PETE = 28,   /**< Draws three cards a turn. */
    BANG_SEAN_MALLORY = 29, /**< May keep ten cards. */
    BANG_TEQUILA_JOE = 30,  /**< Regains two life points from a Beer. */
    BANG_VERA_CUSTER = 31   /**< Copies another player's ability each turn. */
} bang_character;

/** The kinds of move, each with its name and the fields of bang_move that it uses.
 *  Those from #BANG_VERB_USE on date from 1.1. */
typedef enum bang_verb {
    BANG_VERB_PLAY = 0,          /**< `play CARD`: `card`. */
    BANG_VERB_PLAY_AT_SEAT = 1,  /**< `play CARD SEAT`: `card` and `target`. */
    BANG_VERB_PLAY_AT_HAND = 2,  /**< `play CARD SEAT hand`: `card` and `target`. */
    BANG_VERB_PLAY_AT_CARD = 3,  /**< `play CARD SEAT CARD`: `card`, `target` and `target_card`. */
    BANG_VERB_HEAL = 4,          /**< `heal`: Sid Ketchum's ability; two discards follow. */
    BANG_VERB_END = 5,           /**< `end`: play no more cards this turn. */
    BANG_VERB_ANSWER = 6,        /**< `answer CARD`: `card`. */
    BANG_VERB_PASS = 7,          /**< `pass`: give no answer, and lose a life point. */
    BANG_VERB_DISCARD = 8,       /**< `discard CARD`: `card`. */
    BANG_VERB_PICK = 9,          /**< `pick CARD`: `card`. */
    BANG_VERB_RETURN = 10,       /**< `return CARD`: `card`. */
    BANG_VERB_DRAW_DECK = 11,    /**< `draw deck`. */
    BANG_VERB_DRAW_DISCARD = 12, /**< `draw discard`. */
    BANG_VERB_DRAW_HAND = 13,    /**< `draw SEAT`: `target`. */

    /* Dodge City. */
    BANG_VERB_USE = 14,             /**< `use CARD`: `card`, a green one in play. */
    BANG_VERB_USE_AT_SEAT = 15,     /**< `use CARD SEAT`: `card` and `target`. */
    BANG_VERB_USE_AT_HAND = 16,     /**< `use CARD SEAT hand`: `card` and `target`. */
    BANG_VERB_USE_AT_CARD = 17,     /**< `use CARD SEAT CARD`: all three. */
    BANG_VERB_ABILITY = 18,         /**< `ability`: Chuck Wengam's or José Delgado's. */
    BANG_VERB_ABILITY_AT_SEAT = 19, /**< `ability SEAT`: `target`, for Doc Holyday. */
    BANG_VERB_TAKE_HAND = 20,       /**< `take SEAT hand`: `target`. */
    BANG_VERB_TAKE_CARD = 21,       /**< `take SEAT CARD`: `target` and `target_card`. */
    BANG_VERB_DRAW_CARD = 22,       /**< `draw SEAT CARD`: `target` and `target_card`. */
    BANG_VERB_COPY = 23             /**< `copy SEAT`: `target`. */
} bang_verb;

/** A move. The fields that its verb does not use are ignored, and come out as no card and
 *  #GAMES_NOBODY. */
typedef struct bang_move {
    bang_verb verb;        /**< What to do. */
    bang_card card;        /**< With which card. */
    int target;            /**< To which seat. */
    bang_card target_card; /**< To which of that seat's cards in play. */
} bang_move;

/** What a seat can be asked. Those from #BANG_ASK_COST on date from 1.1. */
typedef enum bang_question_type {
    BANG_ASK_NOTHING = 0,       /**< The game is over. */
    BANG_ASK_PLAY = 1,          /**< Play or use a card or an ability, or end the turn. */
    BANG_ASK_SHOT = 2,          /**< Answer a shot by `other` with `count` more Missed!, or pass. */
    BANG_ASK_INDIANS = 3,       /**< Answer the Indians! of `other` with a BANG!, or pass. */
    BANG_ASK_DUEL = 4,          /**< Answer `other` in a Duel with a BANG!, or pass. */
    BANG_ASK_DISCARD = 5,       /**< Discard `count` more cards to end the turn. */
    BANG_ASK_HEAL = 6,          /**< Sid Ketchum: discard `count` more cards to heal. */
    BANG_ASK_SURVIVE = 7,       /**< Sid Ketchum: discard `count` more cards to stay alive. */
    BANG_ASK_STORE = 8,         /**< Pick a card in the General Store of `other`. */
    BANG_ASK_FLIP = 9,          /**< Lucky Duke: pick the flip that counts for `cause`. */
    BANG_ASK_RETURN = 10,       /**< Kit Carlson: return one of three cards. */
    BANG_ASK_DRAW_HAND = 11,    /**< Jesse Jones: draw from the deck or from a hand. */
    BANG_ASK_DRAW_DISCARD = 12, /**< Pedro Ramirez: draw from the deck or the discard pile. */

    /* Dodge City. */
    BANG_ASK_COST = 13,      /**< Discard `count` more cards to pay for `cause`, or else for an
                                  ability. It is aimed at `other`, if at anybody. */
    BANG_ASK_BRAWL = 14,     /**< Choose the card that `other` loses in a Brawl. */
    BANG_ASK_INHERIT = 15,   /**< One of two Vulture Sams: take a card of the dead `other`. */
    BANG_ASK_DRAW_CARD = 16, /**< Pat Brennan: draw from the deck, or take a card in play. */
    BANG_ASK_COPY = 17       /**< Vera Custer: choose whose ability to copy. */
} bang_question_type;

/** Who is being asked what, and why. It is no secret. */
typedef struct bang_question {
    bang_question_type type; /**< What is asked. */
    int seat;                /**< Who is asked. */
    int other;               /**< See the type; otherwise #GAMES_NOBODY. */
    bang_kind cause;         /**< The card behind the question, or #BANG_NO_CARD. */
    int count;               /**< See the type; otherwise 0. */
} bang_question;

/** What an event reports. No event repeats what a move's name says, such as the card played.
 *  Those from #BANG_EVENT_IMMUNE on date from 1.1. */
typedef enum bang_event_type {
    BANG_EVENT_MOVE = 0,     /**< `seat` made `move`. Kit's returned card may be hidden. */
    BANG_EVENT_TURN = 1,     /**< The turn of `seat` began. */
    BANG_EVENT_DEAL = 2,     /**< `seat` was dealt `card`, which may be hidden. */
    BANG_EVENT_DRAW = 3,     /**< `seat` drew `card`, which may be hidden, from the deck. */
    BANG_EVENT_SHOW = 4,     /**< `seat` showed `card`: Black Jack's second. */
    BANG_EVENT_OFFER = 5,    /**< `card`, which may be hidden, was offered to `seat`. */
    BANG_EVENT_TAKE = 6,     /**< `seat` took `card`, which may be hidden, from `other`; or, if that
                                  is #GAMES_NOBODY, Pedro's card or the last one in the Store. */
    BANG_EVENT_DISCARD = 7,  /**< `card` of `seat` was discarded, by `other` or by a rule. */
    BANG_EVENT_FLIP = 8,     /**< `card`, or none, was the draw! of `seat` for `cause`. */
    BANG_EVENT_DODGE = 9,    /**< A Barrel of `seat` counted as a Missed! against `other`. */
    BANG_EVENT_FREED = 10,   /**< `seat` got out of Jail. */
    BANG_EVENT_SKIP = 11,    /**< `seat` lost the turn in Jail. */
    BANG_EVENT_EXPLODE = 12, /**< The Dynamite `card` exploded on `seat`. */
    BANG_EVENT_HAND_ON = 13, /**< The Dynamite `card` passed from `seat` to `other`. */
    BANG_EVENT_HURT = 14, /**< `seat` lost `count` life points to `cause`, by `other` or nobody. */
    BANG_EVENT_HEAL = 15, /**< `seat` regained `count` life points, by `cause` or an ability. */
    BANG_EVENT_RESCUE = 16,  /**< `seat`, dying, drank the Beer `card`. */
    BANG_EVENT_DEATH = 17,   /**< `seat`, whose role was `role`, was killed by `other` or nobody. */
    BANG_EVENT_REWARD = 18,  /**< `seat` earned three cards for killing `other`. */
    BANG_EVENT_PENALTY = 19, /**< `seat` must discard everything for killing the Deputy `other`. */
    BANG_EVENT_SHUFFLE = 20, /**< The `count` discards became the draw pile. */
    BANG_EVENT_WIN = 21,     /**< The side of `role` won, or nobody if it is #BANG_NO_ROLE. */

    /* Dodge City. */
    BANG_EVENT_IMMUNE = 22, /**< What `other` played could do nothing to `seat`, Apache Kid. */
    BANG_EVENT_COPY = 23    /**< `seat` copied `other`, the only choice, without being asked. */
} bang_event_type;

/** Something that happened in a game. The fields that its type does not use are 0, or
 *  #GAMES_NOBODY for a seat. */
typedef struct bang_event {
    bang_event_type type; /**< What happened. */
    int seat;             /**< To whom, or by whom. */
    int other;            /**< The other seat involved. */
    bang_card card;       /**< The card involved. */
    bang_kind cause;      /**< The kind of card that brought it about. */
    int count;            /**< How many life points or cards. */
    bang_role role;       /**< The role revealed. */
    bang_move move;       /**< The move made. */
} bang_event;

/** Where in its turn a set position begins. */
typedef enum bang_step {
    BANG_STEP_START = 0, /**< Before Dynamite, Jail and drawing. */
    BANG_STEP_PLAY = 1   /**< After drawing. */
} bang_step;

/** When a game ends, if a Gatling, a Howitzer or Indians! decides it. @since 1.1 */
typedef enum bang_ending {
    BANG_ENDING_DEATH = 0, /**< At the death that decides it, even in the middle of the card. */
    BANG_ENDING_CARD = 1   /**< Once the card has gone through all its targets. */
} bang_ending;

/** A kind as records spell it, such as "cat_balou". NULL for #BANG_NO_CARD and past the last, so
 *  count from 1 to list them. Titles and help are NULL in the same cases. */
const char *bang_kind_name(bang_kind kind);

/** The kind with that name, in any letter case. */
games_status bang_kind_parse(const char *name, bang_kind *kind);

/** A kind as players say it, such as "Cat Balou". Here and below, `lang` is "en" or "fr"; any
 *  other gives English. The wording may change between versions. */
const char *bang_kind_title(bang_kind kind, const char *lang);

/** What a kind of card does, in a sentence or two. */
const char *bang_kind_help(bang_kind kind, const char *lang);

/** Whether cards of a kind work for as long as they are in play, as weapons do. */
bool bang_kind_is_blue(bang_kind kind);

/** Whether cards of a kind are laid down, to be used once on a later turn. @since 1.1 */
bool bang_kind_is_green(bang_kind kind);

/** The range of a weapon, or 0 for another kind. */
int bang_kind_range(bang_kind kind);

/** A character as records spell it, such as "el_gringo" or "none". NULL past the last. */
const char *bang_character_name(bang_character character);

/** The character with that name, in any letter case. */
games_status bang_character_parse(const char *name, bang_character *character);

/** A character as players say it, such as "El Gringo". */
const char *bang_character_title(bang_character character, const char *lang);

/** A character's ability, in a sentence or two. */
const char *bang_character_help(bang_character character, const char *lang);

/** A role as records spell it, such as "outlaw". NULL for #BANG_NO_ROLE and past the last. */
const char *bang_role_name(bang_role role);

/** The role with that name, in any letter case. */
games_status bang_role_parse(const char *name, bang_role *role);

/** A role as players say it, such as "Outlaw". NULL for #BANG_NO_ROLE, as a hidden role is. */
const char *bang_role_title(bang_role role, const char *lang);

/** How a role wins at a table with a Sheriff, in a sentence. */
const char *bang_role_help(bang_role role, const char *lang);

/** A card's name, such as "bang:10D". 0 if it is no card. */
size_t bang_card_name(bang_card card, char *buffer, size_t size);

/** A card as players say it, such as "BANG! 10♦". 0 if it is no card. @since 1.1 */
size_t bang_card_title(bang_card card, const char *lang, char *buffer, size_t size);

/** The card with that name, in any letter case. */
games_status bang_card_parse(const char *name, bang_card *card);

/** Lists the 80 cards of the standard deck. */
size_t bang_standard_deck(bang_card *out, size_t capacity);

/** Lists the 40 cards that Dodge City adds to it. @since 1.1 */
size_t bang_dodge_city_deck(bang_card *out, size_t capacity);

/** The set-up of a dealt game with the standard deck, which the caller frees. The calls below
 *  change it, in any order, and copy what they are given. They refuse only a value that is out of
 *  range; the rules, such as a seat's maximum life, are checked by bang_game_new_from_setup(). */
bang_setup *bang_setup_new(int players, games_error *error);

/** bang_setup_new() with the options of a spec, such as "bang(players=5,open=true)". @since 1.1 */
bang_setup *bang_setup_new_from_spec(const char *spec, games_error *error);

/** Frees a set-up. Games made from it stay valid. NULL is fine. */
void bang_setup_free(bang_setup *setup);

/** Names a player, in at most #GAMES_MAX_NAME bytes. The default is "Player 1" for seat 0. */
games_status bang_setup_name(bang_setup *setup, int seat, const char *name);

/** Whether every hand and role is visible to all. The default is false. */
games_status bang_setup_open(bang_setup *setup, bool open);

/** Whether Sid Ketchum may be dealt. The default is true. */
games_status bang_setup_sid(bang_setup *setup, bool sid);

/** When the game ends. The default is #BANG_ENDING_CARD. @since 1.1 */
games_status bang_setup_ending(bang_setup *setup, bang_ending ending);

/** Whether the game has the cards and characters of Dodge City. The default is false, which refuses
 *  them in a deck or a position too. @since 1.1 */
games_status bang_setup_dodge_city(bang_setup *setup, bool dodge_city);

/** The deck to deal from, top first, shuffled or kept in order. */
games_status bang_setup_deck(bang_setup *setup, const bang_card *cards, size_t count, bool shuffle);

/** In a dealt game, gives a seat one of the table's roles, and leaves the others to be dealt.
 *  #BANG_NO_ROLE undoes this. No other seat is told. @since 1.1 */
games_status bang_setup_fix_role(bang_setup *setup, int seat, bang_role role);

/** In a dealt game, gives a seat its character, and leaves the others to be dealt.
 *  #BANG_NO_CHARACTER undoes this. @since 1.1 */
games_status bang_setup_fix_character(bang_setup *setup, int seat, bang_character character);

/** Gives a seat its role and character. This call and the seven below make the set-up a set
 *  position: nothing is dealt, every seat needs this call, and the game has only the cards listed.
 */
games_status bang_setup_seat(bang_setup *setup, int seat, bang_role role, bang_character character);

/** A seat's life points; 0 is dead. The default is its maximum. */
games_status bang_setup_life(bang_setup *setup, int seat, int life);

/** The character, in another seat, whose ability Vera Custer has. The default is none.
 *  @since 1.1 */
games_status bang_setup_copies(bang_setup *setup, int seat, bang_character character);

/** A seat's hand. */
games_status bang_setup_hand(bang_setup *setup, int seat, const bang_card *cards, size_t count);

/** The cards in front of a seat. */
games_status bang_setup_in_play(bang_setup *setup, int seat, const bang_card *cards, size_t count);

/** The draw pile, top first. */
games_status bang_setup_draw_pile(bang_setup *setup, const bang_card *cards, size_t count);

/** The discard pile, top last. */
games_status bang_setup_discard_pile(bang_setup *setup, const bang_card *cards, size_t count);

/** Whose turn it is, and from which step. The default is the start of the Sheriff's, or the
 *  Deputy's in the game for three. */
games_status bang_setup_turn(bang_setup *setup, int seat, bang_step step);

/** A standard game, dealt and run up to its first question. The caller frees it. */
bang_game *bang_game_new(int players, uint64_t seed, games_error *error);

/** The game that a set-up describes, run up to its first question. The caller frees it.
 *  NULL for a position that play cannot reach, with the reason. */
bang_game *bang_game_new_from_setup(const bang_setup *setup, uint64_t seed, games_error *error);

/** A copy that the caller frees. */
bang_game *bang_game_clone(const bang_game *game, games_error *error);

/** Frees a game. NULL is fine. */
void bang_game_free(bang_game *game);

/** Lists the legal moves of the seat that is asked. They reveal its hand, so another seat or a
 *  spectator gets none. Identical cards make one move. games_state_max_legal() is enough capacity.
 */
size_t bang_game_legal(const bang_game *game, int viewer, bang_move *out, size_t capacity);

/** #GAMES_OK if the seat that is asked may make the move, or else why not, which can reveal its
 *  hand. A move that bang_move_to_action() refuses gives #GAMES_ERR_NOT_A_MOVE. */
games_status bang_game_check(const bang_game *game, bang_move move);

/** #GAMES_OK if `viewer` has a move now with a card of its hand, or with one that it has `in_play`;
 *  or else why not. A card that is aimed is tried at the seat `target`, or at every seat for
 *  #GAMES_NOBODY: #GAMES_ERR_NEEDS_TARGET then means that each seat has its own reason. A viewer
 *  who is not asked learns nothing, and gets #GAMES_ERR_NOT_NOW. @since 1.2 */
games_status bang_game_check_card(const bang_game *game, int viewer, bang_card card, bool in_play,
                                  int target);

/** Whether two cards would do the same for the seat that is asked, so that a menu need only offer
 *  one. A diamond differs from the other suits while Apache Kid is a rival, for instance. It uses
 *  public information only. @since 1.2 */
bool bang_game_cards_alike(const bang_game *game, bang_card a, bang_card b);

/** Plays a move, and runs the game up to the next question. It fails as bang_game_check() does. */
games_status bang_game_apply(bang_game *game, bang_move move);

/** The game after bang_game_apply(). The caller frees it. */
bang_game *bang_game_after(const bang_game *game, bang_move move, games_error *error);

/** The question that the game waits on. */
bang_question bang_game_question(const bang_game *game);

/** The kind of the played card whose effect is under way, or #BANG_NO_CARD. It may differ from the
 *  question's cause, as when a Barrel is tested against a Gatling. */
bang_kind bang_game_resolving(const bang_game *game);

/** The seat that is asked, or #GAMES_NOBODY once the game is over. */
int bang_game_to_move(const bang_game *game);

/** The seat whose turn it is, or was at the end. */
int bang_game_turn(const bang_game *game);

/** How many BANG! cards have been played this turn. */
int bang_game_bangs_played(const bang_game *game);

/** Whether the game is decided. */
bool bang_game_is_over(const bang_game *game);

/** Lists the seats that have won, dead or alive. */
size_t bang_game_winners(const bang_game *game, int *out, size_t capacity);

/** The number of seats, the dead included. */
int bang_game_players(const bang_game *game);

/** Whether every hand and role is visible to all. */
bool bang_game_is_open(const bang_game *game);

/** Whether the game has the cards and characters of Dodge City. @since 1.1 */
bool bang_game_has_dodge_city(const bang_game *game);

/** Whether a kind belongs to the sets that the game is played with. @since 1.2 */
bool bang_game_has_kind(const bang_game *game, bang_kind kind);

/** The same for a character. #BANG_NO_CHARACTER is in every set. @since 1.2 */
bool bang_game_has_character(const bang_game *game, bang_character character);

/** bang_role_help() for this game as it stands: in the game for three, each role hunts another
 *  until the first death. @since 1.1 */
const char *bang_game_role_help(const bang_game *game, bang_role role, const char *lang);

/** How many seats have a role, the dead included. The mix of roles is no secret. */
int bang_game_role_count(const bang_game *game, bang_role role);

/** A player's name, exactly as it was given: escape it for a terminal or a page. */
size_t bang_game_name(const bang_game *game, int seat, char *buffer, size_t size);

/** A seat's character. */
bang_character bang_game_character(const bang_game *game, int seat);

/** The character whose ability a seat has copied as Vera Custer, or #BANG_NO_CHARACTER.
 *  @since 1.1 */
bang_character bang_game_copies(const bang_game *game, int seat);

/** A seat's role, or #BANG_NO_ROLE if it is hidden from `viewer`. */
bang_role bang_game_role(const bang_game *game, int viewer, int seat);

/** Whether a seat is alive. A dying player counts as alive until the rescue fails. */
bool bang_game_is_alive(const bang_game *game, int seat);

/** A seat's life points, never below 0. */
int bang_game_life(const bang_game *game, int seat);

/** The most life points that a seat can have. */
int bang_game_max_life(const bang_game *game, int seat);

/** How many cards a seat holds. */
size_t bang_game_hand_count(const bang_game *game, int seat);

/** Lists the cards that `viewer` knows a seat to hold, sorted: the whole hand if it may see it,
 *  or else those that it saw go in and can still be sure of. */
size_t bang_game_hand(const bang_game *game, int viewer, int seat, bang_card *out, size_t capacity);

/** Lists the cards in front of a seat. */
size_t bang_game_in_play(const bang_game *game, int seat, bang_card *out, size_t capacity);

/** Lists those of them that are green and not ready, since they were laid this turn. @since 1.1 */
size_t bang_game_fresh(const bang_game *game, int seat, bang_card *out, size_t capacity);

/** How many cards the draw pile holds. */
size_t bang_game_draw_count(const bang_game *game);

/** Lists the cards that `viewer` knows to be on top of the draw pile, top first: the one that it
 *  returned as Kit Carlson, or the whole pile for #GAMES_EVERYTHING. */
size_t bang_game_draw_pile(const bang_game *game, int viewer, bang_card *out, size_t capacity);

/** Lists the discard pile, top last. */
size_t bang_game_discard_pile(const bang_game *game, bang_card *out, size_t capacity);

/** How many cards are offered to choose from, face up or not. */
size_t bang_game_offered_count(const bang_game *game);

/** Lists the cards offered to choose from: the General Store, Lucky Duke's flips, or Kit Carlson's
 *  three. None if they are hidden from `viewer`. */
size_t bang_game_offered(const bang_game *game, int viewer, bang_card *out, size_t capacity);

/** The distance from `seat` to `target`, with the cards and abilities now in effect. 0 for the same
 *  seat or a dead one. */
int bang_game_distance(const bang_game *game, int seat, int target);

/** How far a seat can shoot. */
int bang_game_range(const bang_game *game, int seat);

/** How many hostile cards `seat` has aimed at `target`. The count stops at 255. */
int bang_game_attacks(const bang_game *game, int seat, int target);

/** How many favours `seat` has done `target`, such as removing its Jail. It stops at 255. */
int bang_game_favours(const bang_game *game, int seat, int target);

/** The action for a move, or #GAMES_NO_ACTION if a field that it uses is out of range. */
games_action bang_move_to_action(bang_move move);

/** The move that an action stands for. */
games_status bang_move_from_action(games_action action, bang_move *move);

/** Reads the event at `index`, as `viewer` may know it. It fails past the end of the list, or for
 *  another game's event. */
games_status bang_event_at(const games_events *events, size_t index, int viewer, bang_event *event);

/** The same object as a games_state, borrowed: free only one of the two. */
games_state *bang_game_as_state(bang_game *game);

/** bang_game_as_state() for a constant game. */
const games_state *bang_game_as_const_state(const bang_game *game);

/** The same object as a bang_game, borrowed. NULL for a state of another game. */
bang_game *bang_game_from_state(games_state *state);

/** bang_game_from_state() for a constant state. */
const bang_game *bang_game_from_const_state(const games_state *state);

GAMES_END_DECLS

#endif
