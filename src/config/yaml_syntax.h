/* The gap between YAML and what people write: some of it is bridged, and the rest explained. */
#ifndef CONFIG_YAML_SYNTAX_H
#define CONFIG_YAML_SYNTAX_H

#include <yaml.h>

#include "base/text.h"
#include "config/reader.h"

/* Copies `text` to `out` for libyaml, hiding the characters that it would take for syntax in
 * >20, in `bins: auto: 5` and in {confidence: 0,95}. Lines and columns stay as they are. */
bool syntax_mask(const struct config_reader *reader, const char *text, struct text *out);

/* Undoes that in one value, in place. */
void syntax_unmask(char *value);

/* Drops the curly quotes that a word processor put around a whole value, in place. */
void syntax_unquote(char *value);

/* Sets the error from a parser that failed on the masked `text`. */
void syntax_explain(const struct config_reader *reader, const yaml_parser_t *parser,
                    const char *text);

#endif
