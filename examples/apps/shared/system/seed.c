#include "seed.h"

#include "shared/text/fail.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

uint64_t secure_seed(void)
{
    uint64_t seed;
    if (getentropy(&seed, sizeof seed) != 0)
        fail(EXIT_BAD_DATA, "getentropy: %s", strerror(errno));
    return seed;
}

/* MurmurHash3's finaliser, which is not the one behind the library's deals. */
static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 33) * 0xff51afd7ed558ccdU;
    bits = (bits ^ bits >> 33) * 0xc4ceb9fe1a85ec53U;
    return bits ^ bits >> 33;
}

uint64_t derived_seed(uint64_t seed, uint64_t index)
{
    return scramble(scramble(~seed) + index + 1);
}
