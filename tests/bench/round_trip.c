/* The limit for a protocol: bare round trips through pipes. Usage: round_trip SECONDS
 * It prints how many it made in a second, then the moves in each. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    int to[2], from[2];
    char byte = 0;
    if (argc != 2 || pipe(to) != 0 || pipe(from) != 0)
        return 1;
    if (fork() == 0) {
        close(to[1]);
        while (read(to[0], &byte, 1) == 1 && write(from[1], &byte, 1) == 1)
            continue;
        return 0;
    }
    close(from[1]);
    double start = now(), seconds = strtod(argv[1], NULL), trips = 0;
    while (now() - start < seconds && write(to[1], &byte, 1) == 1 && read(from[0], &byte, 1) == 1)
        trips++;
    printf("%f 1\n", trips / (now() - start));
    close(to[1]);
    return wait(NULL) < 0;
}
