/* Hangman, in English. */
#include "games/hangman/ops.h"

const games_phrase hangman_en_phrases[] = {
    {"title", "Hangman"},
    {"help", "Find the hidden word before your tries run out."},
    {"option.lang.title", "Dictionary"},
    {"option.lang.help", "The language of the word."},
    {"option.lang.value.en", "English"},
    {"option.lang.value.fr", "French"},
    {"option.difficulty.title", "Difficulty"},
    {"option.difficulty.help", "How long the word is: 6 letters, 6 to 9, 8 to 12, or 13 and more."},
    {"option.difficulty.value.easy", "Easy"},
    {"option.difficulty.value.normal", "Normal"},
    {"option.difficulty.value.hard", "Hard"},
    {"option.difficulty.value.master", "Master"},
    {"option.tries.title", "Tries"},
    {"option.tries.help", "How many wrong letters lose the game."},
    {"option.word.title", "A word for a friend to find"},
    {"option.word.help", "The word to find, in place of one from the dictionary."},
    {"rules", "A word is hidden, with a blank for each of its letters.\n"
              "Guess one letter at a time. Letter case and accents play no part.\n"
              "A letter that is in the word shows at all its places, and costs nothing.\n"
              "A letter that is not costs a try, and you have {tries}.\n"
              "You win by uncovering the whole word, and lose when no try is left."},
    {"tried", "Tried: {letters}"},
    {"tried_none", "Tried: none"},
    {"tries_left", "Tries left: {count}"},
    {"word", "The word is {word}."},
    {"ask",
     "[who:{Who} is to guess|Guess] a letter.[count: One more wrong letter loses the game.|]"},
    {"label", "Try the letter {letter}"},
    {"reason.certain", "That letter is in every word of the dictionary that fits."},
    {"reason.likeliest", "That letter is the likeliest."},
    {"story.hit",
     "{Who} [who:tries|try] {letter}, which is in the word [count:once|{count} times]."},
    {"story.miss", "{Who} [who:tries|try] {letter}, which is not in the word."},
    {"story.win", "{Who} [who:has|have] found the word: {word}!"},
    {"story.loss", "{Who} [who:is|are] out of tries: the word was {word}."},
    {"verdict.won", "{Who} found every letter of {word}, with {left} [left:try|tries] to spare."},
    {"verdict.lost", "{Who} used up [tries:the only try|all {tries} tries] on [tries:a wrong "
                     "letter|wrong letters]. The word was {word}."},
    {NULL, NULL},
};
