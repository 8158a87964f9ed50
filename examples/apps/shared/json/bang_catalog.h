/* What the cards, the characters and the roles of Bang! are called, and what they do. */
#ifndef SHARED_JSON_BANG_CATALOG_H
#define SHARED_JSON_BANG_CATALOG_H

#include <jansson.h>

/* A new reference, or NULL if memory runs out. */
json_t *bang_catalog(const char *lang);

#endif
