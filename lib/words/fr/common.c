/* What all games share, in French. */
#include "words/chapters.h"

const games_phrase games_fr_common[] = {
    {"you", "vous"},
    {"nobody", "personne"},
    {"player", "Joueur {number}"},
    {"comma", ", "},
    {"and", " et "},
    {"won", "Vous avez gagné !"},
    {"lost", "Vous avez perdu."},
    {"line", "ligne {line} : "},
    {"line_and_column", "ligne {line}, colonne {column} : "},

    /* The bots. */
    {"bot.random.title", "Robot aléatoire"},
    {"bot.random.help", "Joue au hasard n'importe quel coup permis."},
    {"bot.normal.title", "Robot normal"},
    {"bot.normal.help", "Joue vite et avec bon sens, mais se laisse battre."},
    {"bot.hard.title", "Robot fort"},
    {"bot.hard.help", "Anticipe, et ne se laisse pas battre facilement."},
    {"bot.hard.option.simulations.title", "Budget de recherche"},
    {"bot.hard.option.simulations.help",
     "Combien il cherche par coup, en nombre d'essais ; sinon, chaque jeu a son budget."},
    {NULL, NULL},
};
