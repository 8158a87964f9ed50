#include "mock_child.h"

#include "fuzz/laws.h"

#include "shared/programs/child.h"

#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

static const void *written = "";
static size_t written_size;

void mock_children_write(const void *bytes, size_t size)
{
    written = bytes;
    written_size = size < PIPE_BUF ? size : PIPE_BUF; /* More might block. */
}

bool start_child(child *self, const char *command, bool pipes_errors)
{
    (void)command;
    (void)pipes_errors;
    int ends[2];
    REQUIRE(pipe(ends) == 0 && write(ends[1], written, written_size) == (ssize_t)written_size);
    close(ends[1]);
    *self = (child){
        .supervisor = -1, .input = open("/dev/null", O_WRONLY), .output = ends[0], .errors = -1};
    return true;
}

void close_input(child *self)
{
    if (self->supervisor != 0 && self->input >= 0)
        close(self->input);
    self->input = -1;
}

int child_status(const child *self)
{
    (void)self;
    return 0;
}

void stop_child(child *self)
{
    close_input(self);
    if (self->supervisor != 0)
        close(self->output);
    self->supervisor = 0;
}

void stop_all_children(void)
{
}
