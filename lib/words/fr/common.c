/* What all games share, in French. */
#include "words/phrasebook.h"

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

    /* A game that has no phrase of its own. */
    {"heading", "{Title} :"},
    {"hidden", "caché"},
    {"none", "rien"},
    {"mark", "{Who} [who:a|avez] {mark}."},
    {"prompt", "[who:C'est à {who} de jouer.|À vous de jouer.]"},
    {"label", "{move}"},
    {"story", "{Who} [who:joue|jouez] {move}."},
    {"secret_move", "{Who} [who:joue|jouez] un coup secret."},
    {"event", "{Type} : {value}."},
    {"seat_event", "{Type} pour {who} : {value}."},
    {"winners", "{who} [count:gagne|gagnent]."},
    {"also_won", "{who} [count:a|ont] gagné aussi."},
    {"no_winner", "Personne n'a gagné."},
    {"draw", "La partie est nulle."},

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
    {"bot.search.title", "Robot chercheur"},
    {"bot.search.help",
     "Ne connaît que les règles, et essaie de nombreuses parties avant de jouer."},
    {"bot.search.option.simulations.title", "Simulations"},
    {"bot.search.option.simulations.help",
     "Combien de parties il essaie par coup ; sinon, assez peu pour jouer vite."},
    {NULL, NULL},
};
