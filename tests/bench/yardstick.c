/* The limit for random playouts on this machine: bare loops with no API, no checks and no
 * history. Run it beside the library's benchmark, and report the ratio.
 *
 *   cc -O3 -march=native yardstick.c -o yardstick
 *   ./yardstick ttt|battleship|mnk SECONDS      prints games per second, then moves per game
 */
#include "clock.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 cells;

static uint64_t rng = 88172645463325252ULL;

static inline uint32_t below(uint32_t n)
{
    rng ^= rng << 13;
    rng ^= rng >> 7;
    rng ^= rng << 17;
    return (uint32_t)(((rng >> 32) * n) >> 32);
}

static uint8_t has_line[512];

static void find_lines(void)
{
    static const int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (int marks = 0; marks < 512; marks++)
        for (int i = 0; i < 8; i++)
            has_line[marks] |= (marks & lines[i]) == lines[i];
}

static int play_ttt(void)
{
    uint8_t empty[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    unsigned mover = 0, other = 0;
    for (int left = 9; left > 0; left--) {
        uint32_t i = below(left);
        unsigned marks = mover | 1u << empty[i];
        empty[i] = empty[left - 1];
        if (has_line[marks])
            return 10 - left;
        mover = other;
        other = marks;
    }
    return 9;
}

/* Each ship in turn takes a uniform free position, as a random player would place it. */
static cells place_fleet(void)
{
    static const int lengths[] = {5, 4, 3, 3, 2};
    cells fleet = 0;
    for (int s = 0; s < 5;) {
        int along = below(11 - lengths[s]), across = below(10), vertical = below(2);
        cells ship = 0;
        for (int k = along; k < along + lengths[s]; k++)
            ship |= (cells)1 << (vertical ? k * 10 + across : across * 10 + k);
        if (!(ship & fleet)) {
            fleet |= ship;
            s++;
        }
    }
    return fleet;
}

static int play_battleship(void)
{
    cells afloat[2] = {place_fleet(), place_fleet()};
    uint8_t unshot[2][100];
    for (int i = 0; i < 100; i++)
        unshot[0][i] = unshot[1][i] = i;
    for (int shots = 0;; shots++) {
        int side = shots & 1, left = 100 - shots / 2;
        uint32_t i = below(left);
        afloat[side] &= ~((cells)1 << unshot[side][i]);
        unshot[side][i] = unshot[side][left - 1];
        if (!afloat[side])
            return 10 + shots + 1;
    }
}

static inline int has_five(unsigned line)
{
    line &= line >> 1;
    line &= line >> 2;
    return (line & line >> 1) != 0;
}

/* Five in a row on 15x15, with a word for each row, column and diagonal. */
static int play_mnk(void)
{
    uint16_t lines[2][4][32] = {0};
    uint8_t empty[225];
    for (int i = 0; i < 225; i++)
        empty[i] = i / 15 * 16 + i % 15;
    for (int left = 225; left > 0; left--) {
        uint32_t i = below(left), row = empty[i] >> 4, column = empty[i] & 15;
        uint16_t(*own)[32] = lines[left & 1];
        empty[i] = empty[left - 1];
        if (has_five(own[0][row] |= 1 << column) | has_five(own[1][column] |= 1 << row) |
            has_five(own[2][row + column] |= 1 << row) |
            has_five(own[3][row + 14 - column] |= 1 << row))
            return 226 - left;
    }
    return 225;
}

int main(int argc, char **argv)
{
    if (argc != 3 || (strcmp(argv[1], "ttt") != 0 && strcmp(argv[1], "battleship") != 0 &&
                      strcmp(argv[1], "mnk") != 0)) {
        fputs("usage: yardstick ttt|battleship|mnk SECONDS\n", stderr);
        return 2;
    }
    int (*play)(void) = argv[1][0] == 't'   ? play_ttt
                        : argv[1][0] == 'm' ? play_mnk
                                            : play_battleship;
    double seconds = atof(argv[2]), start = now(), games = 0, moves = 0;
    find_lines();
    do {
        long batch = 0;
        for (int i = 0; i < 10000; i++)
            batch += play();
        moves += batch;
        games += 10000;
    } while (now() - start < seconds);
    printf("%.0f %.2f\n", games / (now() - start), moves / games);
    return 0;
}
