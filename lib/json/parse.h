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

/* Nodes are in the order of the text, so a node's first child follows it. */
typedef struct games_json_node {
    games_json_type type;
    uint32_t key; /* An offset into the tree's text. 0 outside an object. */
    uint32_t key_length;
    uint32_t start;  /* Of the value, likewise. */
    uint32_t length; /* The bytes of a string or a number, or else the count of children. */
    uint32_t parent;
    uint32_t next; /* The node after its last descendant. */
} games_json_node;

/* Node 0 stands for what is missing, and node 1 is the root. */
typedef struct games_json_tree {
    games_json_node
        *nodes;       /* For the caller to free, which frees the text. NULL after a failure. */
    const char *text; /* A copy, in which each string and key is decoded, and ends in a NUL. */
} games_json_tree;

games_status games_json_parse(games_json_tree *tree, const char *text, size_t size,
                              games_error *error);

#endif
