/* Tic-tac-toe, in French. */
#include "games/ttt/ops.h"

#include "marks/words.h"

const games_phrase ttt_fr_phrases[] = {
    {"title", "Morpion"},
    {"help", "Alignez trois marques avant votre adversaire."},
    {"rules", "Deux joueurs marquent tour à tour une case libre d'une grille de 3 sur 3.\n"
              "L'un a les X et commence ; l'autre a les O.\n"
              "Le premier qui aligne trois marques, en ligne, colonne ou diagonale, gagne.\n"
              "Si la grille se remplit sans alignement, la partie est nulle."},
    {"ask", "[who:À {who} de jouer.|À vous de jouer : mettez votre {mark} dans une case libre.]"},
    {"label", "Jouer {cell}"},
    {"cell.0", "en haut à gauche"},
    {"cell.1", "en haut au milieu"},
    {"cell.2", "en haut à droite"},
    {"cell.3", "au milieu à gauche"},
    {"cell.4", "au centre"},
    {"cell.5", "au milieu à droite"},
    {"cell.6", "en bas à gauche"},
    {"cell.7", "en bas au milieu"},
    {"cell.8", "en bas à droite"},
    {"story.move", "{Who} [who:joue|jouez] {cell}."},
    {"story.win", "{Who} [who:aligne|alignez] trois marques, et [who:gagne|gagnez] !"},
    {"story.draw", "La grille est pleine : match nul."},
    {"verdict.row", "{Who} [who:gagne avec|avez] trois marques sur une ligne."},
    {"verdict.column", "{Who} [who:gagne avec|avez] trois marques sur une colonne."},
    {"verdict.diagonal", "{Who} [who:gagne avec|avez] trois marques en diagonale."},
    {"verdict.draw", "Match nul : la grille est pleine, et personne n'a aligné trois marques."},
    GAMES_MARKS_REASONS_FR,
    {"error.board_line", GAMES_MARKS_BOARD_LINE_FR},
    {NULL, NULL},
};
