/* One decision of a person. Meanwhile the session's context is the draft so far. */
#include "draft.h"

static games_action move_of(const session *game, choice entry)
{
    draft its_card = draft_for_card(game, entry);
    return entry.asks_more ? settled(game, &its_card) : entry.action;
}

/* The label of a choice that leads to another question stops after its card, or else before the
 * name that ends it. */
static phrase entry_label(const session *game, choice entry)
{
    phrase label = label_of(game, entry.action), card = {""};
    if (move_of(game, entry) != GAMES_NO_ACTION)
        return label;
    size_t length = strlen(label.text);
    if (APPEND_FROM(&card, bang_card_title, entry.move.card, language()) == 0)
        length -= strlen(" ") + strlen(player_name(game, entry.move.target).text);
    else if (strstr(label.text, card.text) != NULL)
        length = (size_t)(strstr(label.text, card.text) - label.text) + strlen(card.text);
    return phrase_of("%.*s...", (int)length, label.text);
}

phrase how_to_choose(const session *game, games_action action)
{
    menu list = menu_for(game, game->context);
    phrase numbers = {""};
    if (place_of(game, &list, action) == list.count) {
        append(&numbers, TR("0, then ", "0, puis "));
        list = menu_for(game, &NO_DRAFT);
    }
    size_t place = place_of(game, &list, action);
    if (move_of(game, list.entries[place]) == GAMES_NO_ACTION) {
        append(&numbers, TR("%zu, then ", "%zu, puis "), place + 1);
        draft its_card = draft_for_card(game, list.entries[place]);
        list = menu_for(game, &its_card);
        place = place_of(game, &list, action);
    }
    return phrase_of(TR("%s. Choose %s%zu.", "%s. Tapez %s%zu."),
                     label_of(game, list.entries[place].action).text, numbers.text, place + 1);
}

static void show_question(const session *game, const draft *so_far, const menu *list)
{
    int seat = games_state_to_move(game->state);
    say("\n");
    if (game->people > 1 && !is_begun(so_far))
        say("%s[%s]%s ", ink(BOLD), player_name(game, seat).text, ink(PLAIN));
    if (!is_begun(so_far))
        say_prompt(game, seat);
    for (size_t i = 0; i < list->count; i++)
        say_wrapped(5, "%3zu. %s", i + 1, entry_label(game, list->entries[i]).text);
    if (is_begun(so_far))
        say_line(TR("  0. Back", "  0. Retour"));
}

/* The move that a line gives, or else it narrows the draft or says what is wrong with the line. */
static games_action advance(const session *game, const char *line, const menu *list, draft *so_far)
{
    uint64_t number;
    draft next = *so_far;
    games_action action = read_move(game, line);
    if (is_one_of(line, "0|back|retour")) {
        *so_far = NO_DRAFT;
    } else if (parse_number(line, 1, list->count, &number)) {
        action = move_of(game, list->entries[number - 1]);
        *so_far = draft_for_card(game, list->entries[number - 1]);
    } else if (action != GAMES_NO_ACTION) {
        return action;
    } else if (!read_draft(game, line, &next)) {
        say_wrapped(0,
                    TR("Type a number from 1 to %zu or a name from the list; or type help.",
                       "Tapez un numéro de 1 à %zu ou un nom de la liste ; ou tapez aide."),
                    list->count);
    } else if (menu_for(game, &next).count == 0) {
        say_refusal(why_not(game, next));
    } else {
        *so_far = next;
        action = settled(game, so_far);
    }
    return action;
}

void ask_move(session *game)
{
    draft so_far = NO_DRAFT;
    game->context = &so_far;
    for (size_t moves = games_record_moves(game->record);
         games_record_moves(game->record) == moves;) {
        menu list = menu_for(game, &so_far);
        show_question(game, &so_far, &list);
        const char *line = session_ask(game, "> ");
        if (line == NULL)
            break;
        games_action action = advance(game, line, &list, &so_far);
        if (action != GAMES_NO_ACTION)
            session_play(game, action);
    }
    game->context = NULL;
    say("\n");
}
