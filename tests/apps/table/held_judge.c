/* A judge that a test can count and hold. It adds a byte to the file $JUDGED_FILE for each move,
 * and then waits for as long as there is a file $HOLD_FILE. */
#undef review_move

#include "shared/advice/review.h"

#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

games_status held_review_move(advisers *bots, const games_state *before, size_t index,
                              games_action action, reviewed_move *out);

games_status held_review_move(advisers *bots, const games_state *before, size_t index,
                              games_action action, reviewed_move *out)
{
    const char *tally = getenv("JUDGED_FILE"), *hold = getenv("HOLD_FILE");
    int file = tally != NULL ? open(tally, O_WRONLY | O_APPEND) : -1;
    if (file >= 0 && (write(file, ".", 1) != 1 || close(file) != 0))
        abort();
    while (hold != NULL && access(hold, F_OK) == 0)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    return review_move(bots, before, index, action, out);
}
