/* The example games, as if --game had loaded them. */
#include <games/rules.h>

extern const games_rules nim_rules, liars_dice_rules;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
const games_rules *const *__wrap_loaded_games(void);

const games_rules *const *__wrap_loaded_games(void)
{
    static const games_rules *const linked[] = {&nim_rules, &liars_dice_rules, NULL};
    return linked;
}
// NOLINTEND(bugprone-reserved-identifier)
