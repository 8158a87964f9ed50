/* Every report's index.html, with all its code, styles and drawings. bundle.py writes it. */
#ifndef ARENA_PAGES_INDEX_HTML_H
#define ARENA_PAGES_INDEX_HTML_H

extern const unsigned char index_html[]; /* It ends with a NUL. */

#endif
