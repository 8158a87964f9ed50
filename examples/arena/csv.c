#include "csv.h"

#include <inttypes.h>

/* No cell needs escaping: each is a number or a name that the library has checked. */
void write_csv_header(FILE *out)
{
    fputs("seed,bots,moves,winners,capped,roles,word,baseline,baseline_won,spec\n", out);
}

void write_csv_row(FILE *out, const roster *bots, const result *game)
{
    fprintf(out, "%" PRIu64 ",", game->seed);
    for (int seat = 0; seat < game->players; seat++)
        fprintf(out, "%s%s", seat > 0 ? ";" : "", bots->names[game->bots[seat]]);
    fprintf(out, ",%" PRIu32 ",", game->moves);
    for (int seat = 0, written = 0; seat < game->players; seat++)
        if (seat_won(game, seat))
            fprintf(out, "%s%d", written++ > 0 ? ";" : "", seat);
    fprintf(out, ",%d,", game->capped);
    for (int seat = 0; seat < game->players && game->roles[seat] != BANG_NO_ROLE; seat++)
        fprintf(out, "%s%s", seat > 0 ? ";" : "", bang_role_name((bang_role)game->roles[seat]));
    fprintf(out, ",%s,", game->word);
    if (game->has_baseline)
        fprintf(out, "%s,%d", bots->names[game->baseline], game->baseline_won);
    else
        fputc(',', out);
    fprintf(out, ",\"%s\"\n", bots->spec);
}
