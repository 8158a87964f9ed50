/* The files of page/, which embed.py builds into the program. */
#ifndef TABLE_PAGE_H
#define TABLE_PAGE_H

#include <stddef.h>

typedef struct page_file {
    const char *path; /* NULL ends the list. */
    const char *type;
    const unsigned char *bytes;
    size_t size;
} page_file;

extern const page_file page_files[];

#endif
