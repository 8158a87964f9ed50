/* Hangman, in French. */
#include "games/hangman/ops.h"

const games_phrase hangman_fr_phrases[] = {
    {"title", "Pendu"},
    {"help", "Trouvez le mot caché avant d'épuiser vos essais."},
    {"option.lang.title", "Dictionnaire"},
    {"option.lang.help", "La langue du mot."},
    {"option.lang.value.en", "Anglais"},
    {"option.lang.value.fr", "Français"},
    {"option.difficulty.title", "Difficulté"},
    {"option.difficulty.help", "La longueur du mot : 6 lettres, 6 à 9, 8 à 12, ou 13 et plus."},
    {"option.difficulty.value.easy", "Facile"},
    {"option.difficulty.value.normal", "Normal"},
    {"option.difficulty.value.hard", "Difficile"},
    {"option.difficulty.value.master", "Maître"},
    {"option.tries.title", "Essais"},
    {"option.tries.help", "Le nombre de lettres fausses qui fait perdre."},
    {"option.word.title", "Un mot à faire deviner"},
    {"option.word.help", "Le mot à trouver, au lieu d'un mot du dictionnaire."},
    {"rules", "Un mot est caché, avec un blanc pour chacune de ses lettres.\n"
              "Proposez une lettre à la fois. La casse et les accents ne comptent pas.\n"
              "Une lettre du mot apparaît à toutes ses places, et ne coûte rien.\n"
              "Une lettre absente coûte un essai, et vous en avez {tries}.\n"
              "Vous gagnez en découvrant tout le mot, et perdez s'il ne reste aucun essai."},
    {"tried", "Lettres proposées : {letters}"},
    {"tried_none", "Lettres proposées : aucune"},
    {"tries_left", "Essais restants : {count}"},
    {"word", "Le mot est {word}."},
    {"ask", "[who:{Who} doit proposer|Proposez] une lettre.[count: Une lettre fausse de plus, et "
            "c'est perdu.|]"},
    {"label", "Proposer la lettre {letter}"},
    {"reason.certain", "Cette lettre figure dans tous les mots du dictionnaire qui conviennent."},
    {"reason.likeliest", "Cette lettre est la plus probable."},
    {"story.hit",
     "{Who} [who:propose|proposez] {letter}, qui figure [count:une|{count}] fois dans le mot."},
    {"story.miss", "{Who} [who:propose|proposez] {letter}, qui n'est pas dans le mot."},
    {"story.win", "{Who} [who:a|avez] trouvé le mot : {word} !"},
    {"story.loss", "{Who} [who:n'a|n'avez] plus d'essai : le mot était {word}."},
    {"verdict.won", "{Who} [who:a|avez] trouvé toutes les lettres du mot {word}, avec encore "
                    "{left} [left:essai|essais]."},
    {"verdict.lost", "{Who} [who:a|avez] épuisé [tries:le seul essai sur une lettre fausse|les "
                     "{tries} essais sur des lettres fausses]. Le mot était {word}."},
    {NULL, NULL},
};
