/* The names that a user gave to listed members. They belong to a definition, as no result depends
 * on them. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_LABELS_H
#define STORE_CATALOGUE_LABELS_H

#include "model/member.h"
#include "store/catalogue/definitions.h"

/* A definition that has been put is labelled anew by clearing it, and putting each label. */
bool store_clear_labels(struct store *store, const struct definition *definition,
                        struct error *error);
bool store_put_label(struct store *store, const struct definition *definition,
                     const struct labelled_member *member, struct error *error);

#endif
