/* A report's files: index.html, and in pages/ the data of each page. */
#ifndef ARENA_PAGES_FOLDER_H
#define ARENA_PAGES_FOLDER_H

#include <stdio.h>

typedef enum page_kind { STANDINGS_PAGE, BOT_PAGE, GAME_PAGE, PAGE_KINDS } page_kind;

/* Makes the folder a report's, before any game is played. It exits if the folder holds something
 * else, or if this build cannot write pages. */
void claim_folder(const char *folder);

/* Writes index.html anew, and removes the data of every old page. */
void clear_pages(const char *folder);

/* A page's data is a JSON value on each line, so that a browser parses only what it shows. */
typedef struct page {
    FILE *lines;
    char *text;
    size_t size;
} page;

void begin_page(page *self);

/* It frees the text, which is NULL if memory ran out. */
void add_line(page *self, char *json);

/* Saves the page as page/data.js loads it, and frees it. For any thread. */
void save_page(page *self, const char *folder, page_kind kind, size_t number);

#endif
