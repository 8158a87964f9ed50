/* Hangman's bots, on dictionaries small enough to follow. */
#include "games/hangman/helpers.h"

#include "base/rng.h"

#include <games/games.h>

static const char *const levels[] = {"normal", "hard"};
static const char *const trap = "banter\nfaster\nfitter\nsister\nwinter\n";

static hangman_t *game_on(const hangman_dict *dict, const char *word, int tries)
{
    hangman_t *game = hangman_new_with_word(word, tries, NULL);
    assert_status(hangman_set_dict(game, dict), GAMES_OK);
    return game;
}

static char choice(games_bot *bot, const hangman_t *game, uint64_t seed)
{
    games_action action = GAMES_NO_ACTION;
    char letter = '\0';
    assert_status(games_bot_choose(bot, hangman_as_const_state(game), seed, &action), GAMES_OK);
    assert_status(hangman_letter_from_action(action, &letter), GAMES_OK);
    return letter;
}

static char fresh_choice(const char *spec, const hangman_t *game)
{
    games_bot *bot = games_bot_new(spec, NULL);
    char letter = choice(bot, game, 0);
    games_bot_free(bot);
    return letter;
}

static char choice_after(const char *spec, const char *words, const char *word, const char *guesses)
{
    hangman_dict *dict = dict_of(words);
    hangman_t *game = game_after(word, guesses);
    assert_ok(hangman_set_dict(game, dict));
    char letter = fresh_choice(spec, game);
    hangman_free(game);
    hangman_dict_free(dict);
    return letter;
}

static void guess(hangman_t *game, char letter)
{
    assert_status(hangman_apply(game, (char[]){letter, '\0'}), GAMES_OK);
}

static bool wins(games_bot *bot, const hangman_dict *dict, const char *word, int tries)
{
    hangman_t *game = game_on(dict, word, tries);
    while (!hangman_is_over(game))
        guess(game, choice(bot, game, 0));
    bool won = hangman_is_won(game);
    hangman_free(game);
    return won;
}

static int words_lost(const char *spec, const char *words, int tries)
{
    games_bot *bot = games_bot_new(spec, NULL);
    hangman_dict *dict = dict_of(words);
    int lost = 0;
    for (size_t i = 0; i < hangman_dict_count(dict); i++)
        lost += !wins(bot, dict, hangman_dict_word(dict, i), tries);
    hangman_dict_free(dict);
    games_bot_free(bot);
    return lost;
}

Test(hangman_normal, guesses_the_letter_in_most_words_and_not_the_most_repeated)
{
    cr_assert_eq(choice_after("normal", "banana\nnormal\nlonely\n", "banana", ""), 'N');
}

Test(hangman_normal, counts_only_the_words_that_fit)
{
    const char *words = "aaabbb\naabbbb\nabbbbz\nacccyy\naxxxyy\naddddddd\nadddddde\nadddddee\n";
    cr_assert_eq(choice_after("normal", words, "acccyy", "AZ"), 'Y');
}

Test(hangman_hard, saves_a_word_that_the_commonest_letter_loses)
{
    cr_assert_eq(words_lost("normal", trap, 2), 1);
    cr_assert_eq(words_lost("hard", trap, 2), 0);
}

/* The fewest of a set of words that any plan loses, by trying every letter everywhere. */
static int fewest_lost(const hangman_dict *dict, unsigned set, unsigned untried, int tries)
{
    int fewest = __builtin_popcount(set);
    if (tries == 0 || fewest <= 1)
        return tries == 0 ? fewest : 0;
    for (unsigned left = untried; left != 0; left &= left - 1) {
        int letter = __builtin_ctz(left);
        unsigned parts[1 << 6] = {0};
        for (size_t i = 0; i < hangman_dict_count(dict); i++) {
            unsigned places = 0;
            for (int place = 0; place < 6; place++)
                places |= (unsigned)(hangman_dict_word(dict, i)[place] == 'A' + letter) << place;
            parts[places] |= set & 1U << i;
        }
        int lost = 0;
        for (int places = 0; places < 1 << 6; places++)
            lost += fewest_lost(dict, parts[places], untried ^ 1U << letter, tries - (places == 0));
        fewest = lost < fewest ? lost : fewest;
    }
    return fewest;
}

Test(hangman_hard, loses_as_few_words_as_any_plan_on_small_dictionaries)
{
    enum { WORDS = 14, LETTERS = 7, LINE = 7 };
    games_rng rng = {1};
    int lost_by_normal = 0;
    int lost_by_hard = 0;
    for (int round = 0; round < 30; round++) {
        char words[WORDS * LINE + 1] = "";
        for (int i = 0; i < WORDS * LINE; i++)
            words[i] = (char)(i % LINE < 3 ? 'A' + games_rng_below(&rng, LETTERS)
                                           : (uint32_t) "...ZZZ\n"[i % LINE]);
        hangman_dict *dict = dict_of(words);
        int tries = 1 + round % 3;
        int lost = words_lost("hard", words, tries);
        unsigned all = (1U << hangman_dict_count(dict)) - 1;
        cr_assert_eq(lost, fewest_lost(dict, all, (1U << LETTERS) - 1, tries), "%s", words);
        lost_by_hard += lost;
        lost_by_normal += words_lost("normal", words, tries);
        hangman_dict_free(dict);
    }
    cr_assert_lt(lost_by_hard, lost_by_normal);
}

Test(hangman_hard, loses_fewer_words_with_a_larger_budget)
{
    const hangman_dict *dict = hangman_dict_builtin("en");
    games_bot *hasty = games_bot_new("hard(simulations=1)", NULL);
    games_bot *patient = games_bot_new("hard(simulations=200)", NULL);
    int saved = 0;
    for (size_t i = 0; i < hangman_dict_count_by_difficulty(dict, HANGMAN_EASY); i++) {
        const char *word = hangman_dict_word_by_difficulty(dict, HANGMAN_EASY, i);
        saved += wins(patient, dict, word, 3) - wins(hasty, dict, word, 3);
    }
    cr_assert_gt(saved, 0);
    games_bot_free(hasty);
    games_bot_free(patient);
}

Test(hangman_hard, tests_a_lone_candidate_with_its_likeliest_letter)
{
    cr_assert_eq(choice_after("hard", "quartz\nsister\nwinter\n", "quartz", "Q"), 'R');
}

Test(hangman_bots, tell_apart_the_longest_words_by_their_last_letter)
{
    const char *words = "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab\naaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac\n"
                        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\n";
    for (size_t level = 0; level < 2; level++)
        cr_assert_eq(words_lost(levels[level], words, 1), 1);
}

Test(hangman_bots, go_by_neighbouring_letters_when_no_word_fits)
{
    const char *words = "walking\nsinging\nreading\nesteemed\nreferee\n";
    for (size_t level = 0; level < 2; level++) {
        cr_assert_eq(choice_after(levels[level], words, "thing", "THIN"), 'G');
        cr_assert_eq(choice_after(levels[level], words, "bead", "BEA"), 'D');
    }
}

Test(hangman_bots, never_repeat_a_letter_on_a_word_that_the_dictionary_lacks)
{
    const char *const words[] = {"q", "jazz", "maisos", "abcdefghijklmnopqrstuvwxyzabcdef"};
    hangman_dict *dict = dict_of("maison");
    for (size_t level = 0; level < 2; level++) {
        games_bot *bot = games_bot_new(levels[level], NULL);
        for (size_t i = 0; i < sizeof words / sizeof *words; i++)
            cr_assert(wins(bot, dict, words[i], HANGMAN_MAX_TRIES));
        games_bot_free(bot);
    }
    hangman_dict_free(dict);
}

static void assert_steady(games_bot *used, const char *spec, hangman_t *game)
{
    for (uint64_t seed = 1; !hangman_is_over(game); seed++) {
        char letter = fresh_choice(spec, game);
        hangman_t *other = hangman_clone(game, NULL);
        assert_status(games_state_resample(hangman_as_state(other), 0, seed), GAMES_OK);
        cr_assert_eq(fresh_choice(spec, other), letter);
        cr_assert_eq(choice(used, game, seed), letter);
        hangman_free(other);
        guess(game, letter);
    }
}

Test(hangman_bots, choose_the_same_after_resampling_and_after_other_games)
{
    const char *const specs[] = {"normal", "hard(simulations=20)"};
    const hangman_dict *dict = hangman_dict_builtin("en");
    for (size_t level = 0; level < 2; level++) {
        games_bot *used = games_bot_new(specs[level], NULL);
        for (uint64_t seed = 0; seed < 40; seed++) {
            /* Every fourth word is from another language. */
            const char *word = hangman_dict_pick_by_difficulty(
                seed % 4 == 0 ? hangman_dict_builtin("fr") : dict, HANGMAN_NORMAL, seed, NULL);
            hangman_t *game = game_on(dict, word, 1 + (int)(seed % 7));
            assert_steady(used, specs[level], game);
            hangman_free(game);
        }
        games_bot_free(used);
    }
}

/* The two have the same size, so the allocator is apt to give them the same address. */
Test(hangman_bots, notice_that_the_dictionary_has_changed)
{
    const char *const lists[] = {"abbbbb\naccccc\n", "zbbbbb\nzccccc\n"};
    for (size_t level = 0; level < 2; level++) {
        games_bot *bot = games_bot_new(levels[level], NULL);
        for (int round = 0; round < 4; round++) {
            hangman_dict *dict = dict_of(lists[round % 2]);
            hangman_t *game = game_on(dict, hangman_dict_word(dict, 0), 1);
            cr_assert_eq(choice(bot, game, 0), "AZ"[round % 2]);
            hangman_free(game);
            hangman_dict_free(dict);
        }
        games_bot_free(bot);
    }
}
