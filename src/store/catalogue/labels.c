#include "store/catalogue/labels.h"

#include "store/file/sql.h"

#define ID_OF_DEFINITION "(SELECT id FROM definitions WHERE config = ? AND name = ?)"

bool store_clear_labels(struct store *store, const struct definition *definition,
                        struct error *error) {
    sql_run(store, "DELETE FROM definition_labels WHERE definition = " ID_OF_DEFINITION,
            BIND(INT(definition->config), TEXT(definition->name)));
    return sql_check(store, error);
}

bool store_put_label(struct store *store, const struct definition *definition,
                     const struct labelled_member *member, struct error *error) {
    sql_run(store, "INSERT INTO definition_labels VALUES (" ID_OF_DEFINITION ", ?, ?, ?)",
            BIND(INT(definition->config), TEXT(definition->name), TEXT(member->text),
                 INT(member->index), TEXT(member->label)));
    return sql_check(store, error);
}
