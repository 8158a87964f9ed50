/* The m,n,k game, in French. */
#include "games/mnk/ops.h"

#include "marks/words.h"

const games_phrase mnk_fr_phrases[] = {
    {"title", "Quatre ou cinq en ligne"},
    {"help", "Alignez vos marques sur une grille de toute taille, avec ou sans gravité."},
    {"option.width.title", "Largeur"},
    {"option.width.help", "Le nombre de colonnes de la grille."},
    {"option.height.title", "Hauteur"},
    {"option.height.help", "Le nombre de lignes de la grille."},
    {"option.line.title", "Marques à aligner"},
    {"option.line.help", "Combien de marques alignées gagnent ; au plus le grand côté."},
    {"option.gravity.title", "Gravité"},
    {"option.gravity.help", "Une marque tombe dans la case libre la plus basse de sa colonne."},
    {"rules.put",
     "Deux joueurs marquent tour à tour une case libre d'une grille de {width} sur {height}."},
    {"rules.drop",
     "Deux joueurs lâchent tour à tour une marque dans une grille de {width} sur {height}.\n"
     "Elle tombe dans la case libre la plus basse de la colonne choisie."},
    {"rules.goal", "L'un a les X et commence ; l'autre a les O.\n"
                   "Le premier qui aligne au moins {line} marques côte à côte gagne,\n"
                   "que ce soit en ligne, en colonne ou en diagonale.\n"
                   "Si la grille se remplit sans alignement, la partie est nulle."},
    {"ask.put", "[who:À {who} de jouer.|À vous : mettez votre {mark} dans une case libre. "
                "Alignez-en {line}.]"},
    {"ask.drop",
     "[who:À {who} de jouer.|À vous : lâchez votre {mark} dans une colonne. Alignez-en {line}.]"},
    {"label.put", "Jouer ligne {row}, colonne {column}"},
    {"label.drop", "Jouer dans la colonne {column}"},
    {"story.put", "{Who} [who:joue|jouez] ligne {row}, colonne {column}."},
    {"story.drop", "{Who} [who:joue|jouez] dans la colonne {column}."},
    {"story.win", "{Who} [who:aligne|alignez] {line} marques, et [who:gagne|gagnez] !"},
    {"story.draw", "La grille est pleine : match nul."},
    {"verdict.row", "{Who} [who:gagne avec|avez] {line} marques sur une ligne."},
    {"verdict.column", "{Who} [who:gagne avec|avez] {line} marques sur une colonne."},
    {"verdict.diagonal", "{Who} [who:gagne avec|avez] {line} marques en diagonale."},
    {"verdict.draw", "Match nul : la grille est pleine, et personne n'a aligné {line} marques."},
    GAMES_MARKS_REASONS_FR,
    {"reason.guard", "Ce coup empêche une victoire en deux coups."},
    {"error.line",
     "« {option} » doit aller de 2 au grand côté de la grille de {width}x{height}, et non {found}"},
    {"error.mark",
     "« {found} » n'est pas une marque : écrivez X, O, ou l'un de « #._- » pour une case vide"},
    {"error.sides", "Une grille compte au plus {max} lignes, et autant de colonnes"},
    {"error.empty_row", "Il faut une ligne de cases ; écrivez # pour une case vide"},
    {"error.row",
     "Chaque ligne doit avoir autant de cases que la première : {width}, et non {found}"},
    {"error.size", "La grille du jeu fait {width}x{height}, et celle-ci {columns}x{rows}"},
    {"error.board_line", GAMES_MARKS_BOARD_LINE_FR},
    {NULL, NULL},
};
