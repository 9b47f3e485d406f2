/* Diffy behind the game interface. A member is a ring's entries, and in a listed census step n is
 * the range's ring number n. Rings of four are played by four.c, and all others by rings/. */
#include "games/diffy/game.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "games/diffy/census/limits.h"
#include "games/diffy/commands/commands.h"
#include "games/diffy/rings/measures.h"
#include "games/diffy/sampler/sampler.h"
#include "model/bins.h"

extern const char embedded_diffy_starter_yaml[];

_Static_assert(sizeof(struct short_ring) <= MEMBER_BYTES, "a member holds a ring");

static struct workload workload(const struct population *population, const struct measure *measure,
                                enum work work) {
    (void)measure;
    struct ring_range range = ring_range_of(population);
    return range.size == 4 ? four_workload(range.entries, work) : rings_workload(range, work);
}

static void member_at(const struct population *population, uint64_t index, struct member *member) {
    struct short_ring ring = ring_range_at(ring_range_of(population), index);
    memcpy(member->bytes, &ring, sizeof ring);
}

static void draw(const struct population *population, const struct stream *stream, uint64_t first,
                 size_t count, struct member *members) {
    struct ring_range range = ring_range_of(population);
    uint64_t entries[RANGE_SIZE_LIMIT * MEMBER_BATCH];
    stream_draw(stream, first, count, range.size, range.entries.span, entries);
    struct short_ring ring = {{0}};
    for (size_t i = 0; i < count; i++) {
        for (unsigned place = 0; place < range.size; place++)
            ring.entry[place] = range.entries.min + entries[i * range.size + place];
        memcpy(members[i].bytes, &ring, sizeof ring);
    }
}

/* Only a Diffy is known by its numbers, which the view diffy_lengths shows. */
static struct member_name name_member(const struct population *population,
                                      const struct member *member, char text[MEMBER_TEXT]) {
    unsigned size = ring_range_of(population).size;
    struct short_ring ring;
    memcpy(&ring, member->bytes, sizeof ring);
    if (size != 4)
        return (struct member_name){.text = ring_name(&ring, size, text)};
    struct member_name name = {.text = "", .numbers = 4};
    for (int i = 0; i < 4; i++)
        name.number[i] = (int64_t)ring.entry[i];
    return name;
}

static void *scratch_new(const struct population *population, void *tables) {
    (void)tables;
    struct ring_range range = ring_range_of(population);
    if (range.size == 4)
        return sampler_new(range.entries);
    return ring_player_new(range);
}

static double limit_share(const struct population *population, int64_t low, int64_t high) {
    if (ring_range_of(population).size != 4)
        return NAN;
    return limit_share_between(low, high == BIN_OPEN ? INT64_MAX : high);
}

/* The assignment's bins, and the same revised so that none is empty. */
static const struct named_bins bins[] = {
    {"original", "0-5, 6-10, 11-15, 16-20, +20"}, {"revised", "0-3, 4, 5, 6, 7+"}, {0}};

static const struct command *const commands[] = {&diffy_chain_command,
                                                 &diffy_find_command,
                                                 &diffy_exact_command,
                                                 &diffy_sample_command,
                                                 &diffy_mark_command,
                                                 &diffy_limit_command,
                                                 NULL};

const struct game diffy_game = {
    .name = "diffy",
    .about = "A Diffy is a ring of numbers. Each turn replaces every number by its distance from "
             "the next. The length is the number of turns until all are 0.",
    .keys = {[DIFFY_KEY_MIN] = "min",
             [DIFFY_KEY_MAX] = "max",
             [DIFFY_KEY_RING] = "ring",
             [DIFFY_KEY_MAX_TURNS] = "max_turns"},
    .configure = diffy_configure,
    .canonical_settings = diffy_canonical_settings,
    .workload = workload,
    .member_at = member_at,
    .name_member = name_member,
    .draw = draw,
    .scratch_new = scratch_new,
    .scratch_free = free,
    .list_limit = 1 << 20,
    .row_bytes = 26,
    .bins = bins,
    .commands = commands,
    .starter = embedded_diffy_starter_yaml,
    .scale_key = "max",
    .scale_name = "values an entry can take",
    .shift_key = "min",
    .cap_key = "max_turns",
    .limit_share = limit_share,
    .findings = diffy_findings,
    .picture = diffy_picture,
};
