#include "store/results/sources.h"

#include <string.h>

#include "store/file/sql.h"

/* Even a quick census is cut up, so that threads and shards get equal shares. */
enum { CENSUS_PARTS = 64, SMALLEST_PART = 64 };

size_t experiment_size_count(const struct experiment *experiment) {
    return experiment->exact + experiment->size_count;
}

uint64_t experiment_size(const struct experiment *experiment, size_t index) {
    return experiment->exact && index == 0 ? CENSUS : experiment->sizes[index - experiment->exact];
}

uint64_t experiment_listed(const struct experiment *experiment, uint64_t size) {
    const struct population *population = &experiment->population;
    const struct listing *listing = population->game->listing;
    bool census_listed = listing && experiment->exact && population->members > 0 &&
                         population->members <= experiment->list_limit;
    if (size == CENSUS)
        return census_listed;
    if (!listing || !listing->lists_samples || census_listed)
        return 0;
    return MIN(experiment->list_limit / size, (uint64_t)REPLICATE_LIMIT);
}

static struct source source_of(const struct experiment *experiment, uint64_t size, bool listed,
                               uint64_t first, uint64_t last) {
    const struct population *population = &experiment->population;
    struct source source = {
        .game = population->game, .size = size, .listed = listed, .first = first, .last = last};
    memcpy(source.population, population->key, sizeof source.population);
    struct workload workload = source.game->workload(population, source_work(&source));
    source.steps = size == CENSUS ? workload.steps : size;
    source.parts = (source.steps + workload.grain - 1) / workload.grain;
    if (size == CENSUS) {
        source.parts = MAX(source.parts, MIN(source.steps / SMALLEST_PART, (uint64_t)CENSUS_PARTS));
    } else {
        source.rng = experiment->rng;
        source.seed = experiment->seed;
    }
    return source;
}

size_t experiment_sources(const struct experiment *experiment, uint64_t size,
                          struct source sources[SOURCES_OF_A_SIZE]) {
    uint64_t listed = experiment_listed(experiment, size);
    if (size == CENSUS) {
        sources[0] = source_of(experiment, CENSUS, listed > 0, CENSUS, CENSUS);
        return 1;
    }
    uint64_t replicates = experiment_replicates(experiment);
    size_t count = 0;
    if (listed > 0)
        sources[count++] = source_of(experiment, size, true, 1, MIN(listed, replicates));
    if (listed < replicates)
        sources[count++] = source_of(experiment, size, false, listed + 1, replicates);
    return count;
}

int source_compare(const struct source *a, const struct source *b) {
    int order = strcmp(a->game->name, b->game->name);
    if (order == 0)
        order = strcmp(a->population, b->population);
    const uint64_t left[] = {a->size, a->rng, a->seed, !a->listed};
    const uint64_t right[] = {b->size, b->rng, b->seed, !b->listed};
    for (size_t i = 0; order == 0 && i < COUNT_OF(left); i++)
        order = (left[i] > right[i]) - (left[i] < right[i]);
    return order;
}

enum work source_work(const struct source *source) {
    if (source->size != CENSUS)
        return WORK_SAMPLE;
    return source->listed ? WORK_LIST : WORK_COUNT;
}

static uint64_t first_step(const struct source *source, uint64_t part) {
    return (uint64_t)((ps_count)source->steps * part / source->parts);
}

struct task source_task(const struct source *source, uint64_t replicate, uint64_t part) {
    return (struct task){
        .work = source_work(source),
        .stream = {.rng = source->rng,
                   .seed = source->seed,
                   .size = source->size,
                   .replicate = replicate},
        .first = first_step(source, part),
        .count = first_step(source, part + 1) - first_step(source, part),
        .listed = source->listed,
    };
}

char *source_describe(const struct source *source, uint64_t replicate, char *text, size_t size) {
    if (source->size == CENSUS)
        return string_format(text, size, "the census of %s", source->population);
    return string_format(text, size, "replicate %s of size %s (%s seed %s) of %s",
                         DIGITS(replicate), DIGITS(source->size), rng_names[source->rng],
                         DIGITS(source->seed), source->population);
}

#define NAME_OF(source)                                                                            \
    TEXT((source)->game->name), TEXT((source)->population),                                        \
        TEXT((source)->size == CENSUS ? "" : rng_names[(source)->rng]),                            \
        TEXT(DIGITS((source)->seed)), INT((source)->size), INT((source)->listed)

static void read_cut(struct store *store, sqlite3_stmt *query, struct source *source) {
    source->id = sqlite3_column_int64(query, 0);
    source->steps = (uint64_t)sql_count(store, query, 1);
    source->parts = (uint64_t)sql_count(store, query, 2);
    if (source->parts == 0)
        sql_damage(store, "a source has no parts");
}

bool store_find_source(struct store *store, struct source *source, struct error *error) {
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT id, steps, parts FROM sources"
                                    " WHERE (game, population, rng, seed, size, listed)"
                                    " = (?, ?, ?, ?, ?, ?)",
                                    BIND(NAME_OF(source)));
    uint64_t steps = source->steps;
    source->id = 0;
    while (sql_row(store, query))
        read_cut(store, query, source);
    if (source->steps != steps)
        sql_damage(store, "source %s, %s, has %s steps, not %s", DIGITS(source->id),
                   source->population, DIGITS(source->steps), DIGITS(steps));
    return sql_check(store, error);
}

bool store_add_source(struct store *store, struct source *source, struct error *error) {
    sql_run(store,
            "INSERT INTO sources (game, population, rng, seed, size, listed, steps, parts)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            BIND(NAME_OF(source), INT(source->steps), INT(source->parts)));
    return store_find_source(store, source, error);
}

static void read_name(struct store *store, sqlite3_stmt *query, struct source *source) {
    const char *game = sql_text(store, query, 3);
    for (size_t i = 0; game_registry[i]; i++)
        if (strcmp(game_registry[i]->name, game) == 0)
            source->game = game_registry[i];
    if (!source->game)
        sql_damage(store, "it holds results of an unknown game, '%.40s'", game);
    sql_copy(store, query, 4, source->population, sizeof source->population);
    for (int rng = 0; rng < RNG_COUNT; rng++)
        if (strcmp(rng_names[rng], sql_text(store, query, 5)) == 0)
            source->rng = rng;
    source->seed = (uint64_t)sql_count(store, query, 6);
    source->size = (uint64_t)sql_count(store, query, 7);
    source->listed = sql_index(store, query, 8, 2) == 1;
    if (source->game && source->listed && !source->game->listing)
        sql_damage(store, "it lists members of %s, which has no listing", game);
}

bool store_next_source(struct store *store, struct source *source, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT id, steps, parts, game, population, rng, seed, size, listed"
                  " FROM sources WHERE id > ? ORDER BY id LIMIT 1",
                  BIND(INT(source->id)));
    *source = (struct source){0};
    while (sql_row(store, query)) {
        read_cut(store, query, source);
        read_name(store, query, source);
    }
    return sql_check(store, error);
}
