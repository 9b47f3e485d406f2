/* Builds the tree from libyaml's events. Its own loader reads to the end before any limit can be
 * applied, and takes quadratic time on deep nesting. An alias shares its anchor's node. */
#include "config/yaml_tree.h"

#include <search.h>
#include <string.h>

#include "base/encoding.h"
#include "base/text.h"
#include "config/limits.h"
#include "config/yaml_syntax.h"

#define STANDARD_TAG "tag:yaml.org,2002:"

struct builder {
    struct config_reader *reader;
    const char *text; /* before masking */
    yaml_parser_t parser;
    yaml_event_t event; /* the next one to handle */
    void *anchors;      /* a tsearch tree of struct named */
    bool in_note;       /* under a top-level key that starts with x- */
    size_t prose_seen;  /* how many scalars and aliases there had several lines */
};

/* An anchor, or a key of the section being built. */
struct named {
    const char *name;
    struct node *node;
};

/* A list or section being built. */
struct collection {
    struct node *node;
    struct child **tail;
    void *keys; /* a tsearch tree of struct named */
};

static bool build_node(struct builder *builder, int depth, struct node **node);

static int compare_named(const void *a, const void *b) {
    return strcmp(((const struct named *)a)->name, ((const struct named *)b)->name);
}

static void keep_named(void *named) {
    (void)named; /* the scratch memory owns it */
}

/* The tree's record for `name`, with a NULL node if it is new. */
static struct named *record_name(struct builder *builder, void **tree, const char *name) {
    struct named *fresh = arena_take(&builder->reader->scratch, sizeof *fresh);
    fresh->name = name;
    struct named **found = must_have(tsearch(fresh, tree, compare_named));
    return *found;
}

static int current_line(const struct builder *builder) {
    return (int)builder->event.start_mark.line + 1;
}

static bool advance(struct builder *builder) {
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(&builder->parser, &builder->event))
        return true;
    syntax_explain(builder->reader, &builder->parser, builder->text);
    return false;
}

static bool spend(struct builder *builder, size_t bytes) {
    return reader_spend(builder->reader, current_line(builder), bytes);
}

static bool follow_alias(struct builder *builder, struct node **node) {
    const struct named wanted = {.name = (const char *)builder->event.data.alias.anchor};
    struct named **found = tfind(&wanted, &builder->anchors, compare_named);
    if (!found)
        return REFUSE(builder->reader, current_line(builder),
                      "the alias *%.80s has no anchor &%.80s above it", wanted.name, wanted.name);
    *node = (*found)->node;
    if ((*node)->bytes == 0)
        return REFUSE(builder->reader, current_line(builder),
                      "the alias *%.80s stands inside its own anchor", wanted.name);
    if ((*node)->is_prose && !builder->in_note)
        return REFUSE(builder->reader, current_line(builder),
                      "the alias *%.80s holds a control character or a line break", wanted.name);
    builder->prose_seen += (*node)->is_prose;
    (*node)->aliased = true;
    return spend(builder, (*node)->bytes);
}

/* Of YAML's own tags, only !!null and !!str change anything here. */
static bool label_node(struct builder *builder, struct node *node, const yaml_char_t *anchor,
                       const yaml_char_t *tag) {
    struct config_reader *reader = builder->reader;
    if (tag && !starts_with((const char *)tag, STANDARD_TAG))
        return REFUSE(reader, node->line,
                      "the YAML tag '%.80s' is not supported; put quotes around text that starts "
                      "with '!'",
                      (const char *)tag);
    if (!anchor)
        return true;
    char *name = arena_copy(&reader->scratch, (const char *)anchor, strlen((const char *)anchor));
    record_name(builder, &builder->anchors, name)->node = node;
    return true;
}

static bool build_scalar(struct builder *builder, struct node *node) {
    struct config_reader *reader = builder->reader;
    const char *value = (const char *)builder->event.data.scalar.value;
    size_t length = builder->event.data.scalar.length;
    while (length > 0 && value[length - 1] == '\n') /* as | and > leave it */
        length--;
    const char *tag = (const char *)builder->event.data.scalar.tag;
    if (tag && strcmp(tag, YAML_NULL_TAG) == 0) {
        node->text = "null";
        return true;
    }
    bool prose = has_control_character(value, length);
    builder->prose_seen += prose;
    if (prose && !builder->in_note)
        return REFUSE(reader, node->line, "'%.80s' holds a control character or a line break",
                      value);
    char *text = arena_copy(&reader->scratch, value, length);
    syntax_unmask(text);
    node->text = text;
    node->quoted = builder->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    if (!node->quoted)
        syntax_unquote(text);
    node->quoted |= tag && strcmp(tag, YAML_STR_TAG) == 0;
    return spend(builder, strlen(text));
}

static void append(struct builder *builder, struct collection *collection, struct child child) {
    struct child *copy = arena_take(&builder->reader->scratch, sizeof *copy);
    *copy = child;
    *collection->tail = copy;
    collection->tail = &copy->next;
    collection->node->count++;
}

static bool build_list(struct builder *builder, struct collection *list, int depth) {
    while (builder->event.type != YAML_SEQUENCE_END_EVENT) {
        struct node *item;
        if (!build_node(builder, depth, &item))
            return false;
        append(builder, list, (struct child){.value = item});
    }
    return true;
}

/* Adds the keys of `from` that the section lacks. */
static bool inherit(struct builder *builder, struct collection *section, const struct node *from,
                    int line) {
    if (from->kind != NODE_SECTION)
        return REFUSE(builder->reader, line, "<< needs the alias of a section, such as *defaults");
    for (const struct child *child = from->first; child; child = child->next) {
        struct named *named = record_name(builder, &section->keys, child->key->text);
        if (named->node)
            continue;
        named->node = section->node;
        append(builder, section, (struct child){child->key, child->value, true, NULL});
    }
    return true;
}

static bool merge(struct builder *builder, struct collection *section, struct child merged) {
    if (merged.value->kind != NODE_LIST)
        return inherit(builder, section, merged.value, merged.key->line);
    for (const struct child *item = merged.value->first; item; item = item->next)
        if (!inherit(builder, section, item->value, merged.key->line))
            return false;
    return true;
}

static bool build_key(struct builder *builder, struct collection *section, int depth,
                      struct node **key) {
    int line = current_line(builder);
    if (!build_node(builder, depth, key))
        return false;
    if ((*key)->kind != NODE_SCALAR)
        return REFUSE(builder->reader, line, "a key must be text, not a list or a section");
    struct named *named = record_name(builder, &section->keys, (*key)->text);
    if (named->node)
        return REFUSE(builder->reader, line, "'%.80s' is given twice, on lines %d and %d",
                      named->name, named->node->line, line);
    named->node = *key;
    return true;
}

static bool build_section(struct builder *builder, struct collection *section, int depth) {
    struct child merged = {0};
    while (builder->event.type != YAML_MAPPING_END_EVENT) {
        struct node *key;
        struct node *value;
        if (!build_key(builder, section, depth, &key))
            return false;
        bool starts_note = depth == 1 && starts_with(key->text, SPARE_PREFIX);
        builder->in_note |= starts_note;
        if (!build_node(builder, depth, &value))
            return false;
        builder->in_note &= !starts_note;
        struct child child = {.key = key, .value = value};
        if (!key->quoted && strcmp(key->text, "<<") == 0)
            merged = child;
        else
            append(builder, section, child);
    }
    return !merged.key || merge(builder, section, merged);
}

static bool build_collection(struct builder *builder, struct node *node, int depth) {
    if (depth == CONFIG_DEPTH_LIMIT)
        return REFUSE(builder->reader, node->line, "nested too deeply; the limit is %d levels",
                      CONFIG_DEPTH_LIMIT);
    struct collection collection = {.node = node, .tail = &node->first};
    bool built = advance(builder) &&
                 (node->kind == NODE_LIST ? build_list(builder, &collection, depth + 1)
                                          : build_section(builder, &collection, depth + 1));
    tdestroy(collection.keys, keep_named);
    return built;
}

static bool fill_node(struct builder *builder, struct node *node, int depth) {
    const yaml_event_t *event = &builder->event;
    if (event->type == YAML_SCALAR_EVENT)
        return label_node(builder, node, event->data.scalar.anchor, event->data.scalar.tag) &&
               build_scalar(builder, node);
    if (event->type == YAML_SEQUENCE_START_EVENT) {
        node->kind = NODE_LIST;
        return label_node(builder, node, event->data.sequence_start.anchor,
                          event->data.sequence_start.tag) &&
               build_collection(builder, node, depth);
    }
    node->kind = NODE_SECTION;
    return label_node(builder, node, event->data.mapping_start.anchor,
                      event->data.mapping_start.tag) &&
           build_collection(builder, node, depth);
}

/* Handles all the events of one node. */
static bool build_node(struct builder *builder, int depth, struct node **node) {
    if (builder->event.type == YAML_ALIAS_EVENT)
        return follow_alias(builder, node) && advance(builder);
    *node = arena_take(&builder->reader->scratch, sizeof **node);
    **node = (struct node){.kind = NODE_SCALAR, .line = current_line(builder), .text = ""};
    size_t before = builder->reader->bytes;
    size_t prose_before = builder->prose_seen;
    if (!spend(builder, CONFIG_NODE_BYTES) || !fill_node(builder, *node, depth))
        return false;
    (*node)->bytes = builder->reader->bytes - before;
    (*node)->is_prose = builder->prose_seen > prose_before;
    return advance(builder);
}

/* A stray --- before or after the config makes an empty document, which does no harm. */
static bool build_stream(struct builder *builder, const struct node **root) {
    if (!advance(builder))
        return false;
    while (advance(builder)) {
        if (builder->event.type != YAML_DOCUMENT_START_EVENT)
            return true;
        int line = current_line(builder);
        struct node *node;
        if (!advance(builder) || !build_node(builder, 0, &node))
            return false;
        if (node_is_blank(node))
            continue;
        if (*root)
            return REFUSE(builder->reader, line,
                          "a second YAML document starts here; a config is one document, so "
                          "remove the '---'");
        *root = node;
    }
    return false;
}

static bool parse_masked(struct builder *builder, const struct text *masked,
                         const struct node **root) {
    if (!yaml_parser_initialize(&builder->parser))
        out_of_memory();
    yaml_parser_set_input_string(&builder->parser, (const unsigned char *)text_string(masked),
                                 masked->length);
    bool built = build_stream(builder, root);
    tdestroy(builder->anchors, keep_named);
    yaml_event_delete(&builder->event);
    yaml_parser_delete(&builder->parser);
    return built;
}

bool document_parse(struct config_reader *reader, const char *text, const struct node **root) {
    struct builder builder = {.reader = reader, .text = text};
    struct text masked = {0};
    *root = NULL;
    bool parsed = syntax_mask(reader, text, &masked) && parse_masked(&builder, &masked, root);
    text_free(&masked);
    return parsed;
}

void node_write(const struct node *node, struct text *text) {
    text_puts(text, node->text);
    for (const struct child *child = node->first; child; child = child->next) {
        if (child != node->first)
            text_puts(text, " ");
        if (child->key)
            text_printf(text, "%s:", child->key->text);
        node_write(child->value, text);
    }
}
