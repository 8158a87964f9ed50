/* Sink a hidden fleet, on a bs_grid. A shot is a cell, such as B3. */
#include <games/games.h>

#include <stdio.h>
#include <time.h>

int main(void)
{
    static const int lengths[] = {4, 3, 2};
    static const char *const results[] = {
        [BS_MISSED] = "Missed.", [BS_HIT] = "Hit!", [BS_SUNK] = "Sunk!"};
    bs_grid *grid = bs_grid_new(7, 7, NULL);
    if (bs_grid_put_random(grid, lengths, 3, (uint64_t)time(NULL)) != GAMES_OK) {
        bs_grid_free(grid);
        return 1;
    }
    char text[1024];
    int shots = 0;
    while (!bs_grid_is_complete(grid)) {
        bs_grid_text(grid, false, text, sizeof text);
        printf("%sYour shot? ", text);
        if (fgets(text, sizeof text, stdin) == NULL)
            break;
        bs_coord cell;
        bs_result result = BS_MISSED;
        games_status status = bs_coord_parse(text, &cell);
        if (status == GAMES_OK)
            status = bs_grid_shoot(grid, cell, &result);
        puts(status == GAMES_OK ? results[result] : games_status_message(status));
        shots += status == GAMES_OK;
    }
    bs_grid_text(grid, true, text, sizeof text);
    printf("\n%s", text);
    if (bs_grid_is_complete(grid))
        printf("The fleet went down in %d shots.\n", shots);
    bs_grid_free(grid);
    return 0;
}
