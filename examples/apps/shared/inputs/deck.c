#include "deck.h"

#include "shared/text/fail.h"
#include "shared/text/language.h"
#include "text_file.h"

#include <stdio.h>
#include <stdlib.h>

static const char *fault_in_words(deck_fault fault)
{
    switch (fault) {
    case DECK_NO_HEADER:
        return TR("no row names the three columns kind, rank and suit",
                  "aucune ligne ne nomme les trois colonnes carte, valeur et couleur");
    case DECK_COLUMN_TWICE:
        return TR("two columns have the same name", "deux colonnes portent le même nom");
    case DECK_OPEN_QUOTE:
        return TR("a quote is never closed", "un guillemet n'est jamais refermé");
    case DECK_BAD_KIND:
        return TR("the kind must be a card, such as bang or cat_balou",
                  "la carte doit être un nom comme Bang ou Bière");
    case DECK_BAD_RANK:
        return TR("the rank must be 2 to 10, J, Q, K or A",
                  "la valeur doit être de 2 à 10, V, D, R ou A");
    case DECK_BAD_SUIT:
        return TR("the suit must be C, D, H or S",
                  "la couleur doit être trèfle, carreau, cœur ou pique");
    case DECK_BAD_COUNT:
        return TR("the count must be a whole number", "la quantité doit être un nombre entier");
    case DECK_TOO_MANY_CARDS:
        return TR("a deck has 240 cards at most", "un paquet compte au plus 240 cartes");
    default:
        return TR("no card follows the header", "aucune carte ne suit l'en-tête");
    }
}

deck_file load_deck(const char *path)
{
    char *text = read_text_file(path, DECK_MAX_BYTES);
    deck_file deck = read_deck(text);
    free(text);
    char detail[CELL_SIZE + 64] = "";
    if (deck.fault >= DECK_COLUMN_TWICE)
        snprintf(detail, sizeof detail, TR(" (found '%s')", " (trouvé : « %s »)"), deck.cell);
    if (deck.fault != DECK_OK)
        fail(EXIT_BAD_DATA, TR("%s: line %d: %s%s", "%s : ligne %d : %s%s"), path, deck.line,
             fault_in_words(deck.fault), detail);
    if (*deck.counted_by != '\0')
        snprintf(detail, sizeof detail, TR(", counted by '%s'", ", d'après « %s »"),
                 deck.counted_by);
    notify(TR("%s: %zu %s%s", "%s : %zu %s%s"), path, deck.count,
           deck.count == 1 ? TR("card loaded", "carte chargée")
                           : TR("cards loaded", "cartes chargées"),
           detail);
    if (*deck.ignored != '\0')
        notify(TR("%s: ignored the numbers in column %s%s", "%s : nombres ignorés en colonne %s%s"),
               path, deck.ignored,
               *deck.counted_by != '\0'
                   ? ""
                   : TR("; if they count copies, name it 'count'",
                        " ; si ce sont des quantités, nommez-la « quantité »"));
    return deck;
}
