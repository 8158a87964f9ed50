/* JSON that gives a state gives one that can be viewed, snapped, played on and recorded. */
#include "laws.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_as_view((const char *)data, size);
    return 0;
}
