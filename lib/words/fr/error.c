/* The messages of games_error, in French. */
#include "words/chapters.h"

const games_phrase games_fr_error[] = {
    /* Specs and options. */
    {"spec_pair", "Il faut clé=valeur, et non « {found} »"},
    {"spec_options", "Une description compte au plus {max} options"},
    {"spec_bytes", "Une description compte au plus {max} octets"},
    {"spec_end", "Les options doivent se terminer par « ) »"},
    {"unknown_game", "Jeu inconnu « {found} » ; au choix : {known}"},
    {"unknown_bot", "Robot inconnu « {found} » ; au choix : {known}"},
    {"unknown_language", "Langue inconnue « {found} » ; au choix : {known}"},
    {"no_options", "Option inconnue « {found} » ; il n'y en a aucune"},
    {"unknown_option", "Option inconnue « {found} » ; au choix : {known}"},
    {"option_twice", "L'option « {option} » est donnée deux fois"},
    {"option_number", "« {option} » doit être un nombre de {min} à {max}, et non « {found} »"},
    {"option_list",
     "« {option} » prend des longueurs de {min} à {max}, comme 5;4;3, et non « {found} »"},
    {"option_items", "« {option} » prend de 1 à {max} longueurs : {reason}"},
    {"option_word", "« {option} » prend de 1 à {max} lettres : {reason}"},
    {"too_many_names", "Il y a {count} noms, alors que le nombre de places est {max}"},
    {"batch_size", "Un lot compte de 1 à {max} parties"},
    {"seat", "Place {seat} : {reason}"},

    /* Views. */
    {"json", "Ce n'est plus du JSON à partir de « {found} »"},
    {"json_end", "Le JSON est tronqué"},
    {"json_nul",
     "Le JSON a un octet NUL : sa taille ne doit pas compter celui qui finit une chaîne"},
    {"json_size", "Le JSON dépasse {max} octets"},
    {"json_depth", "Le JSON compte plus de {max} niveaux"},
    {"view_object", "Une vue doit être un objet JSON"},
    {"field_missing", "Il manque le champ « {field} »"},
    {"field_repeated", "Le champ « {field} » figure deux fois"},
    {"field_value", "Le champ « {field} » ne peut pas avoir cette valeur"},
    {"field_disagrees", "Le champ « {field} » contredit le reste de la vue"},
    {"field_reason", "Le champ « {field} » : {reason}"},
    {"snapshot_version",
     "Cet instantané vient de libgames {found}, et non de cette version, {version}"},

    /* Records. */
    {"utf16", "Le texte est en UTF-16 ; enregistrez-le en UTF-8"},
    {"record_start",
     "Ce n'est pas une partie enregistrée : elle doit commencer par « libgames {format} »"},
    {"record_format", "La partie est enregistrée au format {found}, et cette version de libgames "
                      "ne lit que le format {format}"},
    {"record_seed",
     "La graine doit être un nombre de 0 à 18446744073709551615, et non « {found} »"},
    {"record_game", "Il faut « game » suivi du jeu, comme « game ttt »"},
    {"record_moves", "L'enregistrement s'arrête avant sa ligne « moves »"},
    {"record_move", "Impossible de jouer « {found} » : {reason}"},
    {"record_nul", "La ligne contient un octet NUL ; une partie s'enregistre en texte UTF-8"},
    {"record_size", "Une partie enregistrée fait au plus 16 Mio"},
    {"name_quotes", "Il faut un nom entre guillemets droits"},
    {"name_escapes",
     "Un nom n'accepte que les échappements \\\" \\\\ \\/ \\n \\r \\t et \\uXXXX, et aucun NUL"},
    {"name_open", "Le nom n'a pas de guillemet fermant"},

    /* Tic-tac-toe. */
    {"board_cell", "Une case contient au plus une marque"},
    {"board_bars", "Une ligne dessinée doit avoir deux barres"},
    {"board_row", "Une ligne doit avoir exactement trois cases ; écrivez # pour une case vide"},
    {"board_extra_row", "Une grille n'a que trois lignes"},
    {"board_stray_rule", "Un trait doit se trouver entre deux des trois lignes"},
    {"board_no_rule", "Il faut {rule} avant une autre ligne"},
    {"board_mark",
     "« {found} » n'est pas une marque : écrivez X, O, ou l'un de « #._- » pour une case vide"},
    {"board_size", "Le texte d'une grille compte au plus {max} octets"},
    {"board_rows", "Une grille doit avoir trois lignes, et celle-ci en a {count}"},
    {"board_line", "Il faut au plus une ligne « board », puis « moves », et non « {found} »"},

    /* Hangman. */
    {"no_word_of_length", "Le dictionnaire n'a aucun mot de {count} lettres"},
    {"no_word_for_difficulty", "Le dictionnaire n'a aucun mot pour la difficulté « {found} »"},
    {"dict_words", "Un dictionnaire contient au plus 2 Gio de mots"},
    {"dict_size", "Un fichier de dictionnaire fait au plus 256 Mio"},
    {"dict_wide", "Le fichier est en UTF-32, en UTF-16 sans BOM, ou n'est pas du texte ; "
                  "enregistrez-le en UTF-8"},
    {"dict_script", "Le texte n'est ni en UTF-8 ni en Windows-1252 : on dirait une autre écriture, "
                    "comme en Windows-1251, KOI8, grec ou Shift-JIS ; enregistrez-le en UTF-8, "
                    "avec des mots en lettres latines"},
    {"dict_mac_or_dos", "Le texte n'est ni en UTF-8 ni en Windows-1252 : on dirait du MacRoman ou "
                        "du DOS 850 ; enregistrez-le en UTF-8"},
    {"dict_central", "Le texte n'est ni en UTF-8 ni en Windows-1252 : on dirait du Windows-1250 ou "
                     "de l'ISO 8859-2 ; enregistrez-le en UTF-8"},
    {"tries", "Une partie compte de 1 à {max} essais, et non {found}"},
    {"word_line", "Il faut « word » ou « moves », et non « {found} »"},
    {"word_twice", "Le mot est donné deux fois"},

    /* Battleship. */
    {"grid_size", "Une grille va de 1x1 à {max}x{max}, et non {width}x{height}"},
    {"ship_line", "Il faut « moves », ou un navire comme ship A0 h \"Nom\", et non « {found} »"},
    {"ship_place", "Impossible de placer « {found} » : {reason}"},
    {"ship_in_match",
     "Les lignes « ship » demandent players=1 ; à deux, les navires se placent par des coups"},
    {"ships_extra", "Il y a plus de lignes « ship » que de navires dans la flotte ({count})"},
    {"ships_missing",
     "La flotte compte {count} navires, et les lignes « ship » n'en donnent que {found}"},

    /* Bang! */
    {"bang_players", "Bang! se joue de {min} à {max} joueurs, et non à {found}"},
    {"cards_counted", "Une partie compte au plus {max} cartes, et non {found}"},
    {"cards", "Une partie compte au plus {max} cartes"},
    {"deal_with_position", "Une position fixée n'est pas distribuée : on ne peut y imposer ni rôle "
                           "ni personnage à la donne"},
    {"needs_dodge_city", "« {found} » vient de Dodge City, qui demande l'option dodge_city=true"},
    {"card_kind", "Sorte de carte inconnue dans « {found} »"},
    {"card", "Il faut une carte comme bang:10D, et non « {found} »"},
    {"seat_number", "Il faut un numéro de place, et non « {found} »"},
    {"life_number", "Il faut un nombre de points de vie, et non « {found} »"},
    {"no_seat", "La place {seat} n'existe pas : les places vont de 0 à {max}"},
    {"field_twice", "« {field} » est donné deux fois"},
    {"field_equals", "Il faut « = » après « {field} »"},
    {"seat_role", "Il manque « role= » à cette place"},
    {"seat_line_twice", "Cette place a déjà sa ligne « {line} »"},
    {"line_twice", "Il y a déjà une ligne « {line} »"},
    {"line_end", "La ligne devrait s'arrêter avant « {found} »"},
    {"unknown_role", "Rôle inconnu « {found} » ; au choix : {known}"},
    {"unknown_character", "Personnage inconnu « {found} » ; au choix : {known}"},
    {"unknown_field", "Champ inconnu « {found} » ; au choix : {known}"},
    {"unknown_order", "Ordre de paquet inconnu « {found} » ; au choix : {known}"},
    {"unknown_step", "Étape inconnue « {found} » ; au choix : {known}"},
    {"unknown_line", "Ligne de mise en place inconnue « {found} » ; au choix : {known}"},

    /* Last, since its pattern could match the others' messages. */
    {"unknown_value", "« {subject} » ne peut pas valoir « {found} » ; au choix : {known}"},
    {NULL, NULL},
};
