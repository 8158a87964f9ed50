/* Liar's dice, as a game from outside the library: chance, secrets, options and words.
 * Build and load it like nim.c. */
#include <games/rules.h>

enum { SEATS = 6, DICE = 5, FACES = 6 };
/* A bid's action is FACES * (count - 1) + face - 1, so a higher bid is a higher action. */
enum { CALL = SEATS * DICE * FACES };
enum { MOVE, REVEAL, COUNT, LOSE, OUT, EVENTS };

typedef struct liars_dice {
    games_state base;
    int left[SEATS];
    int dice[SEATS][DICE]; /* Sorted from the highest, with 0 for each that is lost. */
    int count, face;       /* The bid, or 0 at the start of a round. */
} liars_dice;

static void roll(liars_dice *game, int seat, games_rng *rng)
{
    int *dice = game->dice[seat];
    for (int i = 0; i < DICE; i++) {
        int face = i < game->left[seat] ? 1 + (int)games_rng_below(rng, FACES) : 0;
        int at = i;
        for (; at > 0 && dice[at - 1] < face; at--)
            dice[at] = dice[at - 1];
        dice[at] = face;
    }
}

/* The nearest other seat that has dice: `step` is 1 for the next, and -1 for the one before. */
static int neighbour(const liars_dice *game, int seat, int step)
{
    int other = seat;
    do
        other = (other + step + game->base.players) % game->base.players;
    while (game->left[other] == 0 && other != seat);
    return other;
}

static games_status start(games_state *state, const games_start *with)
{
    liars_dice *game = (liars_dice *)state;
    state->players = with->options[0].number;
    for (int seat = 0; seat < state->players; seat++) {
        game->left[seat] = with->options[1].number;
        roll(game, seat, with->turn->rng);
    }
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    const liars_dice *game = (const liars_dice *)state;
    int dice = 0;
    for (int seat = 0; seat < state->players; seat++)
        dice += game->left[seat];
    size_t count = 0;
    if (game->count > 0)
        out[count++] = CALL;
    for (int bid = count > 0 ? FACES * (game->count - 1) + game->face : 0; bid < FACES * dice;
         bid++)
        out[count++] = bid;
    return count;
}

/* Shows how many of the bid's face each seat has, and says whether the bid holds. */
static bool reveal(const liars_dice *game, games_turn *with)
{
    int total = 0;
    for (int seat = 0; seat < game->base.players; seat++) {
        int found = 0;
        for (int i = 0; i < DICE; i++)
            found += game->dice[seat][i] == game->face;
        if (game->left[seat] > 0)
            games_log(with, (games_event){REVEAL, seat, .value = found, .detail = game->face});
        total += found;
    }
    games_log(with, (games_event){COUNT, GAMES_NOBODY, .value = total, .detail = game->count});
    return total >= game->count;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    liars_dice *game = (liars_dice *)state;
    if (action != CALL) {
        game->count = action / FACES + 1;
        game->face = action % FACES + 1;
        state->to_move = neighbour(game, state->to_move, 1);
        return;
    }
    int loser = reveal(game, with) ? state->to_move : neighbour(game, state->to_move, -1);
    int left = --game->left[loser];
    games_log(with, (games_event){left > 0 ? LOSE : OUT, loser, .value = left});
    game->count = game->face = 0;
    for (int seat = 0; seat < state->players; seat++)
        roll(game, seat, with->rng);
    int next = left > 0 ? loser : neighbour(game, loser, 1);
    state->to_move = neighbour(game, next, 1) == next ? GAMES_NOBODY : next;
}

static double score(const games_state *state, int seat)
{
    return ((const liars_dice *)state)->left[seat] > 0 ? 1 : -1;
}

static void move_name(games_action action, games_writer *out)
{
    if (action == CALL)
        games_write_format(out, "call");
    else
        games_write_format(out, "bid %d %d", action / FACES + 1, action % FACES + 1);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    static const char *const faces[] = {"", "1", "2", "3", "4", "5", "6"};
    const liars_dice *game = (const liars_dice *)state;
    games_show(out, (games_item){"left", game->left, .max = DICE, .per_seat = true});
    games_show(out,
               (games_item){"dice", (const int *)game->dice, .count = DICE, .max = FACES,
                            .per_seat = true, .hidden = games_all_but(viewer), .names = faces});
    games_show(out, (games_item){"count", &game->count, .max = SEATS * DICE});
    games_show(out, (games_item){"face", &game->face, .max = FACES, .names = faces});
}

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    for (int seat = 0; seat < state->players; seat++)
        if (seat != viewer)
            roll((liars_dice *)state, seat, rng);
    return GAMES_OK;
}

static const games_phrase english[] = {
    {"title", "Liar's dice"},
    {"rules", "Bid how many dice show a face, among everyone's. You see only your own.\n"
              "Raise the count, or keep it and raise the face; or else call the bid a lie.\n"
              "Whoever was wrong loses a die, and opens the next round. The last with dice wins."},
    {"item.left", "Dice left"},
    {"item.count", "Count bid"},
    {"item.face", "Face bid"},
    {"label.bid", "{1} × {2}"},
    {"label.call", "Call it a lie"},
    {"story.bid", "{Who} [who:bids|bid] {1} [1:die|dice] showing {2}."},
    {"story.call", "{Who} [who:calls|call] it a lie!"},
    {"event.reveal", "{Who} [who:has|have] {value} showing {detail}."},
    {"event.count", "That makes {value}, for a bid of {detail}."},
    {"event.lose", "{Who} [who:loses|lose] a die, and [who:has|have] {value} left."},
    {"event.out", "{Who} [who:is|are] out of dice."},
    {NULL, NULL}};

static const games_phrase french[] = {
    {"title", "Dés menteurs"},
    {"help", "Pariez sur les dés de tous en ne voyant que les vôtres, ou criez au mensonge."},
    {"rules", "Annoncez combien de dés, parmi tous, montrent une face. Vous voyez les vôtres.\n"
              "Montez le nombre, ou gardez-le et montez la face ; sinon, criez au mensonge.\n"
              "Qui a tort perd un dé et ouvre la manche. Gagne qui garde des dés en dernier."},
    {"option.players.title", "Joueurs"},
    {"option.players.help", "Le nombre de joueurs."},
    {"option.dice.title", "Dés"},
    {"option.dice.help", "Les dés de chacun au départ."},
    {"item.left", "Dés restants"},
    {"item.dice", "Dés"},
    {"item.count", "Nombre annoncé"},
    {"item.face", "Face annoncée"},
    {"label.call", "Crier au mensonge"},
    {"story.bid", "{Who} [who:annonce|annoncez] {1} [1:dé|dés] de face {2}."},
    {"story.call", "{Who} [who:crie|criez] au mensonge !"},
    {"event.reveal", "{Who} [who:a|avez] {value} [value:dé|dés] de face {detail}."},
    {"event.count", "Cela fait {value}, pour une annonce de {detail}."},
    {"event.lose", "{Who} [who:perd|perdez] un dé, et en [who:garde|gardez] {value}."},
    {"event.out", "{Who} [who:n'a|n'avez] plus de dé."},
    {NULL, NULL}};

static const games_option_rule options[] = {
    {"players", GAMES_OPTION_INT, "2", .min = 2, .max = SEATS, .help = "How many play."},
    {"dice", GAMES_OPTION_INT, "5", .min = 1, .max = DICE, .help = "Each player's dice at first."}};

const games_rules liars_dice_rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(liars_dice),
    .name = "liars_dice",
    .help = "Bid on everyone's dice while you see only your own, or call a bluff.",
    .version = 1,
    .action_count = CALL + 1,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = move_name,
    .view = view,
    .resample = resample,
    .options = options,
    .option_count = 2,
    .event_names = (const char *const[]){"move", "reveal", "count", "lose", "out"},
    .event_count = EVENTS,
    .words = (const games_phrases[]){{"en", english}, {"fr", french}, {NULL, NULL}},
    .sharpness = 1.3, /* Whoever has more dice also knows more, which random play wastes. */
};
GAMES_EXPORT(liars_dice_rules);
