/* The arena refuses a CSV file with a cause, or prints tables whose figures are all numbers. It
 * never counts a game twice. */
#include "laws.h"
#include "running.h"

#include <string.h>

/* As printf would show a bad one in a column. Only the outer end of an interval may be infinite. */
static void check_figures(const char *tables)
{
    static const char *const bad[] = {" nan%", "-nan%", "+nan",    " -nan",
                                      " inf%", "-inf%", "+inf to", "to  -inf"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        REQUIRE(strstr(tables, bad[i]) == NULL);
}

/* Standard input and the file are the same. */
static outcome summarise(bytes file, bool twice)
{
    char *arguments[] = {(char[]){"games-arena"}, (char[]){"--summary"}, (char[]){"file"},
                         twice ? (char[]){"-"} : NULL, NULL};
    return run_program(arguments, file, file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    bytes file = {(const char *)data, size};
    outcome once = summarise(file, false);
    REQUIRE(once.status == 0 ? *once.output != '\0' : once.status == 1 && *once.errors != '\0');
    if (once.status == 0) {
        check_figures(once.output);
        outcome twice = summarise(file, true);
        REQUIRE(twice.status == 1);
        free_outcome(&twice);
    }
    free_outcome(&once);
    return 0;
}
