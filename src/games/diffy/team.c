#include "games/diffy/team.h"

#include <pthread.h>
#include <stdlib.h>

#include "games/diffy/sampler/sampler.h"

/* Draws in a portion: few enough that the threads end together. */
enum { PORTION = 1 << 22 };

struct team {
    struct diffy_range range;
    struct stream stream;
    atomic_uint_fast64_t next; /* the first draw that nobody has taken */
};

struct member {
    struct team *team;
    pthread_t thread;
    ps_count counts[PS_DIFFY_LENGTHS];
    bool failed;
    struct error error;
};

static void *play_portions(void *context) {
    struct member *member = context;
    struct team *team = member->team;
    struct sampler *sampler = sampler_new(team->range);
    struct task task = {.work = WORK_SAMPLE, .stream = team->stream};
    bool playing = sampler || FAIL_NO_MEMORY(&member->error);
    while (playing && (task.first = atomic_fetch_add(&team->next, PORTION)) < team->stream.size) {
        task.count = MIN(PORTION, team->stream.size - task.first);
        playing = sampler_play(sampler, &task, member->counts, &member->error);
    }
    member->failed = !playing;
    free(sampler);
    return NULL;
}

bool diffy_sample(struct diffy_range range, const struct stream *stream, unsigned jobs,
                  ps_count *counts, struct error *error) {
    size_t wanted = MIN(jobs, stream->size / PORTION + 1);
    struct member *members = calloc(wanted, sizeof *members);
    if (!members)
        return FAIL_NO_MEMORY(error);
    struct team team = {.range = range, .stream = *stream};
    for (size_t i = 0; i < wanted; i++)
        members[i].team = &team;

    /* This thread is the first member. If no more will start, fewer do the work. */
    size_t started = 1;
    while (started < wanted &&
           pthread_create(&members[started].thread, NULL, play_portions, &members[started]) == 0)
        started++;
    play_portions(&members[0]);

    bool played = true;
    for (size_t i = 0; i < started; i++) {
        if (i > 0)
            pthread_join(members[i].thread, NULL);
        for (int length = 0; length < PS_DIFFY_LENGTHS; length++)
            counts[length] += members[i].counts[length];
        if (members[i].failed) {
            *error = members[i].error;
            played = false;
        }
    }
    free(members);
    return played;
}
