#include "standings.h"

#include "folder.h"

#include "shared/json/bang_catalog.h"
#include "shared/json/fields.h"
#include "shared/json/words.h"
#include "shared/text/safe_text.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

/* JSON has no infinity. */
static json_t *finite_or_null(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *estimate_json(double value, interval range)
{
    return json_pack("{so so so}", "value", finite_or_null(value), "low", finite_or_null(range.low),
                     "high", finite_or_null(range.high));
}

static json_t *wins_json(sample wins)
{
    json_t *counts = json_pack("{sI sf}", "games", (json_int_t)wins.count, "wins", wins.sum);
    return with_fields(counts, estimate_json(mean_of(wins), rate_interval(wins)));
}

static json_t *mean_json(sample values)
{
    return json_pack("{so so}", "value", finite_or_null(mean_of(values)), "error",
                     finite_or_null(standard_error(values)));
}

static json_t *bot_json(const tally *totals, const roster *bots, int bot)
{
    const sample *wins = totals->wins[bot];
    json_t *roles = json_object();
    for (int role = BANG_SHERIFF; role < ROLES; role++)
        if (wins[role].count > 0)
            roles = with_field(roles, bang_role_name((bang_role)role), wins_json(wins[role]));
    uint64_t forfeits = 0;
    for (bot_fault fault = BOT_CRASH; fault < BOT_NOT_RUN; fault++)
        forfeits += totals->forfeits[bot][fault];
    json_t *all = json_pack("{ss so sI}", "name", safe(bots->names[bot]).text, "roles", roles,
                            "forfeits", (json_int_t)forfeits);
    if (wins->count > 0)
        all = with_field(all, "rate", wins_json(*wins));
    if (totals->scores[bot].count > 0)
        all = with_field(all, "score", mean_json(totals->scores[bot]));
    if (totals->players == 1 && totals->moves_of[bot].count > 0)
        all = with_field(all, "moves", mean_json(totals->moves_of[bot]));
    return all;
}

static json_t *standings_json(const standings *table)
{
    json_t *rows = json_array();
    for (int rank = 0; rank < table->count; rank++) {
        json_t *points = json_array();
        for (int other = 0; other < table->count; other++)
            points = with_item(points, json_real(table->points[rank][other]));
        json_t *row = json_pack("{si so}", "bot", table->bots[rank], "points", points);
        const rating *its = &table->ratings[rank];
        rows = with_item(rows, with_fields(row, estimate_json(its->elo, its->range)));
    }
    return rows;
}

static json_t *leagues_json(const site *self)
{
    json_t *all = json_array();
    if (self->totals->league.count == 0)
        return all;
    int count;
    standings *tables = league_standings(&self->totals->league, self->bots, &count);
    for (int i = 0; i < count; i++)
        all = with_item(all, standings_json(&tables[i]));
    free(tables);
    return all;
}

static json_t *baseline_json(const tally *totals)
{
    sample wins = totals->challenger_wins[BANG_NO_ROLE];
    if (wins.count == 0)
        return json_null();
    double gain = mean_of(wins) - mean_of(totals->baseline_wins[BANG_NO_ROLE]);
    return with_fields(json_pack("{si si}", "bot", totals->challenger, "other", totals->baseline),
                       estimate_json(gain, gain_interval(totals, BANG_NO_ROLE)));
}

static json_t *variety_json(const variety *of)
{
    if (of->games < 2)
        return json_null();
    return json_pack("{sI sI sb sb}", "games", (json_int_t)of->games, "distinct",
                     (json_int_t)of->distinct, "at_least", of->distinct == MOST_DISTINCT, "few",
                     few_differed(of));
}

static json_t *catalogs_json(void)
{
    json_t *all = json_object();
    for (size_t i = 0; games_language(i) != NULL; i++) {
        const char *lang = games_language(i);
        all = with_field(all, lang, with_field(catalog_words(lang), "bang", bang_catalog(lang)));
    }
    return all;
}

void write_standings_page(const site *self, size_t unshown)
{
    const tally *totals = self->totals;
    json_t *bots = json_array();
    for (int bot = 0; bot < self->bots->count; bot++)
        bots = with_item(bots, bot_json(totals, self->bots, bot));
    // clang-format off
    json_t *all = json_pack("{ss si sI sI sI sI sb so so so so so}",
        "spec", safe(self->bots->spec).text,
        "players", totals->players,
        "games", (json_int_t)totals->moves.count,
        "drawn", (json_int_t)totals->drawn,
        "capped", (json_int_t)totals->capped,
        "unshown", (json_int_t)unshown,
        "evaluated", self->evaluates,
        "bots", bots,
        "leagues", leagues_json(self),
        "baseline", baseline_json(totals),
        "variety", variety_json(&totals->variety),
        "catalogs", catalogs_json());
    // clang-format on
    page made;
    begin_page(&made);
    add_line(&made, dumped(all));
    save_page(&made, self->folder, STANDINGS_PAGE, 1);
}
