#include "notice.h"

#include "shared/json/fields.h"

#include <stdio.h>
#include <string.h>

static const char *const kind_names[NOTICE_KINDS] = {[NOTICE_JOINED] = "joined",
                                                     [NOTICE_HANDED_OVER] = "handed_over",
                                                     [NOTICE_TAKEN_BACK] = "taken_back",
                                                     [NOTICE_LINKS] = "links",
                                                     [NOTICE_OPENED] = "opened",
                                                     [NOTICE_OPENED_AGAIN] = "opened_again",
                                                     [NOTICE_SHARED] = "shared",
                                                     [NOTICE_HOST_SAT] = "host_sat",
                                                     [NOTICE_RECOVERED] = "recovered",
                                                     [NOTICE_FREED] = "freed",
                                                     [NOTICE_HINT] = "hint"};

static bool must_be_kept(const notice *self)
{
    return self->kind >= NOTICE_SHARED;
}

bool notices_add(notices *list, const notice *added)
{
    if (list->count == MAX_NOTICES) {
        size_t oldest = 0;
        while (oldest < MAX_NOTICES && must_be_kept(&list->items[oldest]))
            oldest++;
        if (oldest == MAX_NOTICES)
            return !must_be_kept(added);
        list->count--;
        memmove(list->items + oldest, list->items + oldest + 1,
                (list->count - oldest) * sizeof *list->items);
    }
    list->items[list->count++] = *added;
    return true;
}

json_t *notices_json(const notices *list)
{
    json_t *all = json_array();
    for (const notice *each = list->items; each < list->items + list->count; each++)
        all = with_item(all,
                        json_pack("{ss sI ss ss}", "kind", kind_names[each->kind], "position",
                                  (json_int_t)each->position, "name", each->name, "by", each->by));
    return all;
}

static bool read_notice(notice *self, json_t *from)
{
    const char *kind, *name, *by;
    json_int_t position;
    if (json_unpack(from, "{ss sI ss ss}", "kind", &kind, "position", &position, "name", &name,
                    "by", &by) != 0 ||
        position < 0 || strlen(name) > GAMES_MAX_NAME || strlen(by) > GAMES_MAX_NAME)
        return false;
    *self = (notice){.position = (size_t)position};
    snprintf(self->name, sizeof self->name, "%s", name);
    snprintf(self->by, sizeof self->by, "%s", by);
    while (self->kind < NOTICE_KINDS && strcmp(kind, kind_names[self->kind]) != 0)
        self->kind++;
    return self->kind < NOTICE_KINDS;
}

bool notices_read(notices *list, json_t *from)
{
    if (json_array_size(from) > MAX_NOTICES)
        return false;
    for (list->count = 0; list->count < json_array_size(from); list->count++)
        if (!read_notice(&list->items[list->count], json_array_get(from, list->count)))
            return false;
    return true;
}
