/* JSON text as a tree, to the letter of RFC 8259. A byte order mark is skipped. */
#ifndef LIB_JSON_PARSE_H
#define LIB_JSON_PARSE_H

#include "text/span.h"

typedef enum games_json_type {
    GAMES_JSON_MISSING,
    GAMES_JSON_NULL,
    GAMES_JSON_BOOL,
    GAMES_JSON_NUMBER,
    GAMES_JSON_STRING,
    GAMES_JSON_ARRAY,
    GAMES_JSON_OBJECT
} games_json_type;

/* Nodes are in the order of the text, so a node's first child follows it. Places are offsets into
 * the text, and those of a string or a key are just after its opening quote. */
typedef struct games_json_node {
    games_json_type type;
    uint32_t key; /* 0 outside an object. */
    uint32_t start;
    uint32_t count; /* Of the children. */
    uint32_t parent;
    uint32_t next; /* The node after its last descendant. */
} games_json_node;

/* Node 0 stands for what is missing, and node 1 is the root. The tree borrows the text. */
typedef struct games_json_tree {
    const char *text;
    size_t size;
    games_json_node *nodes; /* For the caller to free. NULL after a failure. */
} games_json_tree;

games_status games_json_parse(games_json_tree *tree, const char *text, size_t size,
                              games_error *error);

/* The next character of a string or a key of a tree, and a step past it. -1 at its end. */
int32_t games_json_next_character(const char **at);

#endif
