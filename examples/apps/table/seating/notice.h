/* A change to a table's seats, or a hint taken, as its log tells it to everyone. */
#ifndef TABLE_SEATING_NOTICE_H
#define TABLE_SEATING_NOTICE_H

#include <games/core.h>
#include <jansson.h>

typedef enum notice_kind {
    NOTICE_JOINED,
    NOTICE_HANDED_OVER,
    NOTICE_TAKEN_BACK,
    NOTICE_LINKS,
    NOTICE_OPENED,
    NOTICE_OPENED_AGAIN,
    NOTICE_HINT,
    /* The rest give a seat's secrets to somebody else, and are never dropped. */
    NOTICE_SHARED,
    NOTICE_HOST_SAT,
    NOTICE_RECOVERED,
    NOTICE_FREED,
    NOTICE_KINDS
} notice_kind;

/* It holds names, since a seat that is freed gets another. */
typedef struct notice {
    notice_kind kind;
    size_t position;
    char name[GAMES_MAX_NAME + 1]; /* Whose seat. */
    char by[GAMES_MAX_NAME + 1];   /* Who did it, or agreed to it. Empty for the host. */
} notice;

enum { MAX_NOTICES = 32 };

typedef struct notices {
    size_t count;
    notice items[MAX_NOTICES];
} notices;

/* A full list drops the oldest notice that may be dropped. If there is none, it leaves out the new
 * one, or returns false if that must be kept too. */
bool notices_add(notices *list, const notice *added);

/* A new reference, or NULL if memory runs out; and back, where NULL is an empty list. */
json_t *notices_json(const notices *list);
bool notices_read(notices *list, json_t *from);

#endif
