#include "server/api/series.h"

enum {
    MOST_RETRIES = 4,
    WORK_OF_A_BYTE = 60, /* of a case, which is made, hashed and written in several forms */
};

/* FNV-1a. A judge's text, unlike a specimen's bytes, is the same on every machine. */
static uint64_t digest_of(Span text) {
    uint64_t digest = 0xcbf29ce484222325;
    for (; text.start < text.end; text.start++) {
        digest = (digest ^ (unsigned char)*text.start) * 0x100000001b3;
    }
    return digest;
}

bool digests_have(const Digests *digests, Span text) {
    const uint64_t *known = digests->items;
    uint64_t digest = digest_of(text);
    size_t at = 0;
    while (at < digests->count && known[at] != digest) {
        at++;
    }
    return at < digests->count;
}

bool digests_add(Digests *digests, Call *call, Span text) {
    uint64_t *slot = vector_push(digests);
    if (slot != NULL) {
        *slot = digest_of(text);
    }
    return slot != NULL || call_out_of_memory(call);
}

Series series_open(Call *call) {
    const Arguments *asked = &call->arguments;
    Series series = {call,
                     {.seed = asked->seed, .size = asked->size, .difficulty = asked->difficulty},
                     digests_create(call),
                     {.budget = call->arena.budget},
                     NULL};
    series.specimen = arena_take(&series.arena, 1, call->route->puzzle->generator->specimen_bytes);
    return series;
}

void series_close(Series *series) {
    vector_release(&series->digests);
    arena_release(&series->arena);
}

void *series_next(Series *series) {
    Call *call = series->call;
    const Puzzle *puzzle = call->route->puzzle;
    Recipe recipe = series->recipe;
    Text text = text_create(call->arena.budget);
    void *specimen = series->specimen;
    void *instance = NULL;
    do {
        arena_release(&call->arena);
        text_release(&text);
        SolveStatus status =
            specimen == NULL ? SOLVE_OUT_OF_MEMORY
                             : puzzle->generator->generate(recipe, call->arena.budget, specimen);
        instance = call_finished(call, status) ? instance_from_specimen(call, specimen) : NULL;
        if (instance == NULL) {
            return NULL;
        }
        puzzle->text->write_case(instance, &text);
        text.failed |= !call_spend(call, WORK_OF_A_BYTE * (int64_t)text.chars.count);
    } while (!text.failed && digests_have(&series->digests, text_span(&text)) &&
             recipe.retry++ < MOST_RETRIES);
    bool kept = text.failed ? call_out_of_memory(call)
                            : digests_add(&series->digests, call, text_span(&text));
    text_release(&text);
    series->recipe.index++;
    return kept ? instance : NULL;
}
