/* A game is native code, so a fuzzed file must never be loaded. Any file gives Liar's dice, which
 * is linked into the target. */
#include <dlfcn.h>
#include <stddef.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void *__real_dlopen(const char *path, int flags);
void *__wrap_dlopen(const char *path, int flags);

void *__wrap_dlopen(const char *path, int flags)
{
    (void)path;
    return __real_dlopen(NULL, flags);
}
// NOLINTEND(bugprone-reserved-identifier)
