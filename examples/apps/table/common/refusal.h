/* The server's own reasons to refuse a request. */
#ifndef TABLE_COMMON_REFUSAL_H
#define TABLE_COMMON_REFUSAL_H

typedef enum refusal {
    ACCEPTED,
    BAD_JSON,
    NUL_IN_BODY,
    BAD_PARAMETER,
    BAD_SHARED,
    NO_SEAT_NAMED,
    BAD_TABLE,
    BAD_MOVE,
    BAD_DRAFT,
    BAD_SWITCH,
    BAD_HAND_OVER,
    BAD_CLAIM,
    BAD_KEY,
    BAD_SEAT,
    BAD_COMPANY,
    BAD_AGREEMENT,
    BAD_QR,
    BAD_TOKEN,
    SEAT_RECOVERED,
    SEAT_FREED,
    BAD_HOST,
    CROSS_SITE,
    NOT_YOUR_SEAT,
    NOT_YOUR_TURN,
    NOT_A_PLAYER,
    NOT_THE_HOST,
    NOT_INVITED,
    HINTS_OFF,
    NOT_AWAY,
    NOT_AGREED,
    PLAYERS_DECIDE,
    INVITATION_ONLY,
    NOT_FOUND,
    NO_SUCH_TABLE,
    WRONG_METHOD,
    STALE_POSITION,
    NOT_OVER,
    NO_SEAT_LEFT,
    TOO_LATE_TO_SIT,
    SEAT_IN_PLAY,
    OTHER_SITTER,
    NO_SUCH_REQUEST,
    TOO_MANY_CHANGES,
    KEY_TAKEN,
    GONE_TO_REMATCH,
    REMATCH_BEGUN,
    AUTHOR_WRITING,
    PEOPLE_PLAYING,
    TOO_MANY_MOVES,
    BODY_TOO_LARGE,
    FILE_TOO_LARGE,
    RECORD_TOO_LONG,
    NOT_JSON,
    NOT_A_FILE,
    SEAT_COUNT,
    DIFFERENT_GAME,
    NAME_TAKEN,
    BAD_PACE,
    BUDGET_TOO_LARGE,
    TOO_HARD_TO_SOLVE,
    DAMAGED_TABLE,
    STORAGE_FAILED,
    NO_MEMORY,
    TOO_MANY_CONNECTIONS,
    NO_THREAD,
    TOO_MANY_OPEN,
    TOO_MANY_FILES,
    TOO_MANY_REVIEWS,
    SHUTTING_DOWN,
    GAME_NOT_LOADED,
    OTHER_GAME_VERSION,
    TOO_MANY_TABLES,
    DISK_FULL
} refusal;

typedef struct refusal_text {
    unsigned status;
    const char *code;
    const char *english;
    const char *french;
} refusal_text;

const refusal_text *refusal_text_of(refusal reason);

#endif
