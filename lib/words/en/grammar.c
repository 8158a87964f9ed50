/* English: its chapters and its plural. */
#include "words/chapters.h"

EACH_CHAPTER(DECLARE_CHAPTER, en)

static const games_chapter chapters[] = {EACH_CHAPTER(LIST_CHAPTER, en){NULL, NULL}};

static bool is_plural(long long number)
{
    return number != 1;
}

const games_phrasebook games_en = {"en", chapters, is_plural, NULL, NULL};
