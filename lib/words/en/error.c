/* The messages of games_error, in English. games_error_text() matches a message against these
 * in order, so they hold no choices. */
#include "words/chapters.h"

const games_phrase games_en_error[] = {
    /* Specs and options. */
    {"spec_pair", "Expected key=value, found '{found}'"},
    {"spec_options", "A spec has at most {max} options"},
    {"spec_bytes", "A spec has at most {max} bytes"},
    {"spec_end", "A spec's options must end with ')'"},
    {"unknown_game", "Unknown game '{found}'; known: {known}"},
    {"unknown_bot", "Unknown bot '{found}'; known: {known}"},
    {"unknown_language", "Unknown language '{found}'; known: {known}"},
    {"no_options", "Unknown option '{found}'; known: none"},
    {"unknown_option", "Unknown option '{found}'; known: {known}"},
    {"option_twice", "The option '{option}' is given twice"},
    {"option_number", "'{option}' must be a number from {min} to {max}, not '{found}'"},
    {"option_list", "'{option}' takes lengths from {min} to {max}, as in 5;4;3, not '{found}'"},
    {"option_items", "'{option}' takes 1 to {max} lengths: {reason}"},
    {"option_word", "'{option}' takes 1 to {max} letters: {reason}"},
    {"too_many_names", "There are {count} names, but the seats number {max}"},
    {"batch_size", "A batch has 1 to {max} games"},
    {"seat", "Seat {seat}: {reason}"},

    /* Views. */
    {"json", "This is not JSON, from '{found}' on"},
    {"json_end", "The JSON is cut short"},
    {"json_size", "The JSON has more than {max} bytes"},
    {"json_depth", "The JSON nests more than {max} deep"},
    {"view_object", "A view must be a JSON object"},
    {"field_missing", "The field '{field}' is missing"},
    {"field_repeated", "The field '{field}' comes twice"},
    {"field_value", "The field '{field}' cannot have that value"},
    {"field_disagrees", "The field '{field}' does not agree with the rest of the view"},
    {"field_reason", "The field '{field}': {reason}"},
    {"snapshot_version", "The snapshot is from libgames {found}, and this is {version}"},

    /* Records. */
    {"utf16", "The text is in UTF-16; save it as UTF-8"},
    {"record_start", "Not a record: it must start with 'libgames {format}'"},
    {"record_format",
     "The record is in format {found}, and this libgames reads only format {format}"},
    {"record_seed", "The seed must be a number from 0 to 18446744073709551615, not '{found}'"},
    {"record_game", "Expected 'game' and a spec, as in 'game ttt'"},
    {"record_moves", "The record ends before its 'moves' line"},
    {"record_move", "Cannot play '{found}': {reason}"},
    {"record_nul", "The line holds a NUL byte; a record is text in UTF-8"},
    {"record_size", "A record has at most 16 MiB"},
    {"name_quotes", "Expected a name in straight double quotes"},
    {"name_escapes",
     "A name takes only the escapes \\\" \\\\ \\/ \\n \\r \\t and \\uXXXX, and no NUL"},
    {"name_open", "The name has no closing quote"},

    /* Tic-tac-toe. */
    {"board_cell", "A cell holds one mark at most"},
    {"board_bars", "A drawn row needs two bars"},
    {"board_row", "A row needs exactly three cells; write # for an empty one"},
    {"board_extra_row", "A board has only three rows"},
    {"board_stray_rule", "A rule must stand between two of the three rows"},
    {"board_no_rule", "Expected {rule} before another row"},
    {"board_mark", "'{found}' is not a mark: use X, O, or one of '#._- ' for an empty cell"},
    {"board_size", "A board's text has at most {max} bytes"},
    {"board_rows", "A board needs three rows, and this has {count}"},
    {"board_line", "Expected one 'board' line at most, then 'moves'; found '{found}'"},

    /* Hangman. */
    {"no_word_of_length", "The dictionary has no word of {count} letters"},
    {"no_word_for_difficulty", "The dictionary has no word for the difficulty '{found}'"},
    {"dict_words", "A dictionary holds at most 2 GiB of words"},
    {"dict_size", "A dictionary file has at most 256 MiB"},
    {"dict_wide", "The file is UTF-32, UTF-16 without a BOM, or not text; save it as UTF-8"},
    {"dict_script",
     "The text is not UTF-8 or Windows-1252: it looks like another script, as in Windows-1251, "
     "KOI8, Greek or Shift-JIS; save it as UTF-8, with its words in Latin letters"},
    {"dict_mac_or_dos",
     "The text is not UTF-8 or Windows-1252: it looks like MacRoman or DOS 850; save it as UTF-8"},
    {"dict_central", "The text is not UTF-8 or Windows-1252: it looks like Windows-1250 or ISO "
                     "8859-2; save it as UTF-8"},
    {"tries", "A game has 1 to {max} tries, not {found}"},
    {"word_line", "Expected 'word' or 'moves'; found '{found}'"},
    {"word_twice", "The word is given twice"},

    /* Battleship. */
    {"grid_size", "A grid is 1x1 to {max}x{max}, not {width}x{height}"},
    {"ship_line", "Expected 'moves', or a ship such as: ship A0 h \"Name\"; found '{found}'"},
    {"ship_place", "Cannot put '{found}': {reason}"},
    {"ship_in_match", "'ship' lines need players=1; in a match, ships are placed by moves"},
    {"ships_extra", "More 'ship' lines than the fleet's {count}"},
    {"ships_missing", "The fleet has {count} ships, and the 'ship' lines give only {found}"},

    /* Bang! */
    {"bang_players", "Bang! takes {min} to {max} players, not {found}"},
    {"cards_counted", "A game has at most {max} cards, not {found}"},
    {"cards", "A game has at most {max} cards"},
    {"deal_with_position",
     "A set position is not dealt, so no role or character can be fixed for a deal"},
    {"needs_dodge_city", "'{found}' belongs to Dodge City, which needs the option dodge_city=true"},
    {"card_kind", "Unknown kind of card in '{found}'"},
    {"card", "Expected a card such as bang:10D, found '{found}'"},
    {"seat_number", "Expected a seat's number, found '{found}'"},
    {"life_number", "Expected a number of life points, found '{found}'"},
    {"no_seat", "There is no seat {seat}: the seats are 0 to {max}"},
    {"field_twice", "'{field}' is given twice"},
    {"field_equals", "Expected '=' after '{field}'"},
    {"seat_role", "The seat needs a 'role='"},
    {"seat_line_twice", "A second '{line}' line for this seat"},
    {"line_twice", "A second '{line}' line"},
    {"line_end", "Expected the end of the line, found '{found}'"},
    {"unknown_role", "Unknown role '{found}'; known: {known}"},
    {"unknown_character", "Unknown character '{found}'; known: {known}"},
    {"unknown_field", "Unknown field of a seat '{found}'; known: {known}"},
    {"unknown_order", "Unknown order of a deck '{found}'; known: {known}"},
    {"unknown_step", "Unknown step '{found}'; known: {known}"},
    {"unknown_line", "Unknown set-up line '{found}'; known: {known}"},

    /* Last, since its pattern could match the others' messages. */
    {"unknown_value", "Unknown {subject} value '{found}'; known: {known}"},
    {NULL, NULL},
};
