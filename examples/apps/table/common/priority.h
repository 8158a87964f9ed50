/* People's requests come first, then their bots, then hints and reviews, then tables with only
 * bots. */
#ifndef TABLE_COMMON_PRIORITY_H
#define TABLE_COMMON_PRIORITY_H

#include <sys/resource.h>

enum { NICE_TO_REQUESTS = 5, NICE_TO_PLAYERS = 10, NICE_TO_ALL = 19 };

/* Lowers the calling thread's priority. Only Linux gives each thread its own. */
static inline void give_way(int niceness)
{
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
#else
    (void)niceness;
#endif
}

#endif
