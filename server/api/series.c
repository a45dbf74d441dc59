#include "server/api/series.h"

enum {
    MOST_RETRIES = 4
};

Series series_open(Call *call) {
    const Arguments *asked = &call->arguments;
    return (Series){
        .call = call,
        .recipe = {.seed = asked->seed, .size = asked->size, .difficulty = asked->difficulty},
        .digests = VECTOR_OF(uint64_t, call->arena.budget),
    };
}

void series_close(Series *series) {
    vector_release(&series->digests);
}

/* FNV-1a of the judge's text, which unlike the specimen's bytes is the same on every machine. */
static bool find_digest(Call *call, const void *instance, uint64_t *digest) {
    Text text = text_create(call->arena.budget);
    call->route->puzzle->text->write_case(instance, &text);
    *digest = 0xcbf29ce484222325;
    for (Span left = text_span(&text); left.start < left.end; left.start++) {
        *digest = (*digest ^ (unsigned char)*left.start) * 0x100000001b3;
    }
    bool written = !text.failed;
    text_release(&text);
    return written || call_out_of_memory(call);
}

static bool has_digest(const Series *series, uint64_t digest) {
    const uint64_t *digests = series->digests.items;
    size_t at = 0;
    while (at < series->digests.count && digests[at] != digest) {
        at++;
    }
    return at < series->digests.count;
}

void *series_next(Series *series, void *specimen) {
    Call *call = series->call;
    const Generator *generator = call->route->puzzle->generator;
    Recipe recipe = series->recipe;
    void *instance = NULL;
    uint64_t digest = 0;
    do {
        arena_release(&call->arena);
        SolveStatus status = generator->generate(recipe, call->arena.budget, specimen);
        instance = call_finished(call, status) ? instance_from_specimen(call, specimen) : NULL;
        if (instance == NULL || !find_digest(call, instance, &digest)) {
            return NULL;
        }
    } while (has_digest(series, digest) && recipe.retry++ < MOST_RETRIES);
    uint64_t *slot = vector_push(&series->digests);
    if (slot == NULL) {
        call_out_of_memory(call);
        return NULL;
    }
    *slot = digest;
    series->recipe.index++;
    return instance;
}
