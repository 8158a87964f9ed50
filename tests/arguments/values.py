"""For each parameter, a good value and then bad ones, as C; and the answers that differ from the
rule in core.h. `f` is the fixture. A pattern must match all of "FUNCTION: TYPE NAME"."""

EXTREMES = ["INT_MIN", "INT_MAX"]
BAD_CARDS = [
    f"(bang_card){{{fields}}}"
    for fields in ["0, 2, 0", "45, 2, 0", "INT_MIN, 2, 0", "1, 1, 0", "1, 15, 0", "1, INT_MAX, 0",
                   "1, INT_MIN, 0", "1, 2, 4", "1, 2, -1"]
]
BAD_CELLS = ["{-1, 0}", "{0, -1}", "{26, 0}", "{0, 26}", "{INT_MAX, INT_MAX}", "{INT_MIN, INT_MIN}"]
CARD = "(bang_card){BANG_BARREL, 2, BANG_CLUBS}"
TEXTS = {
    "ttt_board_parse: .*": '"###/###/###"',
    "mnk_board_parse: .*": '"###/###/###"',
    "hangman_dict_parse: .*|.*_hunspell: .*dic": '"garden"',
    "hangman_dict_parse_hunspell: .*aff": '"FLAG long"',
    "games_record_parse.*: .*": r'"libgames 2\ngame ttt\nmoves"',
    "games_(state_new.*|batch_new.*|spec_upgrade): .*": '"ttt"',
    "games_error_form_text: .*spec": '"ttt"',
    "games_state_from_json.*: .*": "f->view",
    "bang_setup_new_from_spec: .*": '"bang"',
    "games_catalog_.*owner": '"hangman"',
    "games_catalog_.*option": '"lang"',
    "games_bot_new: .*": '"hard"',
    "games_action_parse: .*": "f->action_name",
    "hangman_difficulty_parse: .*": '"easy"',
    "bs_coord_parse: .*": '"B3"',
    "bang_kind_parse: .*": '"beer"',
    "bang_character_parse: .*": '"el_gringo"',
    "bang_role_parse: .*": '"outlaw"',
    "bang_card_parse: .*": '"beer:2H"',
    ".*lang": '"fr"',
    ".*letter": '"e"',
    ".*(word|name|cause)": '"orchard"',
}

# The first match counts. Handles, enums and places for results need no entry.
VALUES = {
    "games_bot_evaluate: size_t capacity": ["2"],
    r"games_bot_evaluate: size_t \*count": ["&(size_t){0}", "NULL"],
    r".*: const games_evaluation \*move": [
        "&(games_evaluation){f->action, true, 1, 1}", "NULL", "&(games_evaluation){.action = -1}"
    ],
    r"games_rules_check: const games_rules \*rules": ["&nim_rules", "NULL"],
    r".*: const games_check_plan \*plan": ['&(games_check_plan){.spec = "nim", .games = 1}'],
    r".*: const games_rules \*const \*own": [
        "NULL", "(const games_rules *[]){&(games_rules){.table_size = 0}, NULL}"
    ],
    "games_batch_set_bot: .*bot": ["NULL", '"wizard"'],
    "games_batch_set_bot: int seat": ["0", "-1", "f->players", *EXTREMES],
    "games_batch_new.*: size_t count": ["1", "0", "GAMES_MAX_BATCH + 1", "SIZE_MAX"],
    ".*: int32_t index": ["f->index", "-1", "9999", *EXTREMES],
    r".*: const int32_t \*indexes": ["&f->batch_index", "NULL", "&(int32_t){-1}"],
    r".*: const int32_t \*(into|from)_rows": [
        "&(int32_t){0}", "NULL", "&(int32_t){-1}", "&(int32_t){1}"
    ],
    r"games_record_forfeit_cause: size_t \*moves": ["&(size_t){0}"],
    "games_batch_copy: size_t count": ["1"],
    "bang_game_check_card: bang_card card": ["f->move.card", *BAD_CARDS],
    "bang_game_check_card: bool in_play": ["false"],
    "bang_game_check_card: int target": ["GAMES_NOBODY", "-2", "f->players", *EXTREMES],
    "games_voice_set_name: int seat": ["0", "-1", "GAMES_MAX_SEATS", *EXTREMES],
    "bang_setup_fix_.*: bang_role role": ["1", "-1", "5", *EXTREMES],
    "games_record_story: size_t first_event": ["0", "9999", "SIZE_MAX"],
    "games_record_sentence: size_t event": ["f->told_event", "9999", "SIZE_MAX"],
    r".*: const char \*const \*names": ['(const char *[241]){"Ann"}', "NULL"],
    r".*: const games_error \*error": ["&f->reported", "NULL"],
    ".*: int (seat|target)": ["0", "-1", "f->players", *EXTREMES],
    ".*event.*: int viewer": ["GAMES_EVERYTHING", "-3", "GAMES_MAX_SEATS", *EXTREMES],
    ".*: int viewer": ["GAMES_EVERYTHING", "-3", "f->players", *EXTREMES],
    ".*: int (row|column)": ["1", "-1", "3", *EXTREMES],
    ".*: int line": ["3", "1", "20", *EXTREMES],
    ".*: int diagonal": ["0", "-1", "2", *EXTREMES],
    ".*: int index": ["0", "-1", "5", *EXTREMES],
    "hangman.*: int length": ["6", "0", "33", *EXTREMES],
    ".*: int (length|width|height|tries)": ["6", "0", "27", *EXTREMES],
    ".*: int players": ["4", "2", "8", *EXTREMES],
    ".*: int life": ["1", "-1", "INT_MIN"],
    "games_record_parse.*: size_t size": ["25", "GAMES_MAX_RECORD + 1", "SIZE_MAX"],
    "games_state_from_json.*: size_t size": [
        "strlen(f->view)", "GAMES_MAX_JSON + 1", "SIZE_MAX"
    ],
    "hangman_dict_parse.*: size_t (dic_)?size": ["6", "HANGMAN_MAX_DICT + 1", "SIZE_MAX"],
    ".*: size_t aff_size": ["9", "HANGMAN_MAX_AFFIXES + 1", "SIZE_MAX"],
    ".*: size_t size": ["sizeof f->text"],
    ".*: size_t (capacity|max_moves)": ["240"],
    ".*: size_t (index|row|first|moves)": ["0", "9999", "SIZE_MAX"],
    ".*: size_t count": ["1", "241", "SIZE_MAX"],
    ".*: uint64_t seed": ["UINT64_MAX"],
    ".*: bool .*": ["true"],
    ".*: char (mark|letter)": ["'X'", "0", "'['", "(char)0xe9"],
    "games_record_apply: games_action action": ["f->next_action", "GAMES_NO_ACTION", *EXTREMES],
    ".*: games_action action": ["f->action", "GAMES_NO_ACTION", *EXTREMES],
    ".*: ttt_cell cell": ["(ttt_cell){1, 1}", *(f"(ttt_cell){cell}" for cell in BAD_CELLS)],
    ".*: mnk_cell cell": ["(mnk_cell){1, 1}", *(f"(mnk_cell){cell}" for cell in BAD_CELLS)],
    r".*: bs_coord \w+": ["(bs_coord){5, 5}", *(f"(bs_coord){cell}" for cell in BAD_CELLS)],
    "bs_position_cells: bs_position position": [
        f"(bs_position){{{length}, {{INT_MAX, INT_MAX}}, {orientation}}}"
        for length, orientation in [(2, 0), (0, 0), (27, 0), ("INT_MAX", 0), ("INT_MIN", 0), (2, 2)]
    ],
    ".*: bs_position position": [
        f"(bs_position){{{fields}}}"
        for fields in ["2, {0, 0}, 0", "0, {0, 0}, 0", "INT_MAX, {1, 1}, 0", "INT_MIN, {0, 0}, 0",
                       "2, {0, 0}, 2", "2, {0, 0}, -1", *(f"2, {cell}, 0" for cell in BAD_CELLS)]
    ],
    ".*: bs_move move": [
        f"(bs_move){{{fields}}}"
        for fields in ["BS_PLACE, {0, 0}, 0", "3, {0, 0}, 0", "-1, {0, 0}, 0", "1, {0, 0}, 2",
                       *(f"{verb}, {cell}, 0" for verb in (0, 1) for cell in BAD_CELLS)]
    ],
    "bang_game_cards_alike: bang_card .": [CARD, *BAD_CARDS],
    ".*: bang_card card": [CARD, *BAD_CARDS],
    ".*: bang_move move": [
        "f->move",
        *(f"(bang_move){{.verb = {verb}}}" for verb in ["-1", "24", *EXTREMES]),
        *(f"(bang_move){{.verb = BANG_VERB_PLAY, .card = {card}}}" for card in BAD_CARDS),
        *(f"(bang_move){{BANG_VERB_PLAY_AT_CARD, {CARD}, 1, {card}}}" for card in BAD_CARDS),
        *(f"(bang_move){{.verb = BANG_VERB_DRAW_HAND, .target = {seat}}}"
          for seat in ["-1", "7", *EXTREMES]),
    ],
    r".*: const bang_card \*cards": [f"&{CARD}", "NULL", *(f"&{card}" for card in BAD_CARDS)],
    r".*: const int \*lengths": [
        "(int[]){2}", "NULL", *(f"(int[]){{{length}}}" for length in ["0", "27", *EXTREMES])
    ],
    r"(bs_ship_hit|bs_ship_is_sunk): .*bs_ship \*ship": ["&f->ship", "NULL"],
    r"(.*_from_(const_)?state|games_state_copy|games_state_equal): .*games_state \*.*": [
        "f->games_state", "NULL", "f->other_game"
    ],
    r".*: char \*buffer": ["f->text"],
    r".*: .* \*out": ["(void *)f->out"],
    r".*: games_error \*error": ["&f->error"],
}

# The header says that these take the values that others refuse.
ACCEPTED = [
    r"(bs_coord_add|bs_coord_text): .*",
    r"(bs_ship_init|bs_grid_put): const char \*name",
    r".*: bs_result \*result",
    r"bs_grid_ship: (bs_ship|bs_position) \*.*",
    r"(bang_.*|bs_game_ship_title|games_(status|error)_text): const char \*lang",
    r"games_error_form_text: const char \*spec",
    r".*: const games_voice \*voice",
]

# What a call with good arguments gives as `r`, where its type alone does not say.
SUCCESSES = {"games_state_verdict": "r == 0 && f->text[0] == 0"}

# What a refused call gives as `r`, where its type alone does not say.
REFUSALS = {
    ".*_(to_move|winner|turn)": "r == GAMES_NOBODY",
    "bs_grid_ship_at|bs_game_next_ship": "r == BS_NO_SHIP",
    "games_status_name": 'strcmp(r, "unknown") == 0',
    "games_status_(message|text)": "r != NULL && *r != 0",
    "bang_game_question": "r.type == BANG_ASK_NOTHING && r.seat == GAMES_NOBODY",
}
