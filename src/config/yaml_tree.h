/* A YAML file as a tree, with aliases and merges resolved. Every scalar stays text: YAML's own
 * guesses would turn the name `no` into false, 010 into eight and the bin +20 into twenty. */
#ifndef CONFIG_YAML_TREE_H
#define CONFIG_YAML_TREE_H

#include "base/text.h"
#include "config/reader.h"

/* A top-level key that starts so is ignored. It may hold anchors, or notes. */
#define SPARE_PREFIX "x-"

/* An item of a list, or a key of a section with its value. */
struct child {
    const struct node *key; /* a scalar; NULL in a list */
    const struct node *value;
    bool inherited; /* it came through <<, and stands after the section's own children */
    struct child *next;
};

struct node {
    enum node_kind { NODE_SCALAR, NODE_LIST, NODE_SECTION } kind;
    int line; /* where it starts, from 1 */
    const char
        *text; /* of a scalar, else ""; on one line, with no control characters, unless is_prose */
    bool quoted;         /* a scalar in quotes, or tagged !!str */
    bool is_prose;       /* it, or a part, has several lines, as only a value under x- may */
    bool aliased;        /* an alias refers to it */
    size_t count;        /* children */
    struct child *first; /* in the order of the file */
    size_t bytes;        /* its share of CONFIG_EXPANSION_LIMIT; 0 until it is complete */
};

/* Parses decoded `text` into the reader's scratch memory. *root is NULL if it holds nothing. */
bool document_parse(struct config_reader *reader, const char *text, const struct node **root);

/* Appends a value as it was typed, on one line, with spaces between the items of a list or section.
 */
void node_write(const struct node *node, struct text *text);

/* Nothing was written, as after `key:`. */
static inline bool node_is_blank(const struct node *node) {
    return node->kind == NODE_SCALAR && !node->quoted && node->text[0] == '\0';
}

#endif
