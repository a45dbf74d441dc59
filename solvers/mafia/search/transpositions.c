#include "solvers/mafia/search/transpositions.h"

#include <string.h>

/* A bucket holds its newest key first. The largest set takes 64 MiB. */
enum {
    BUCKET = 4,
    SMALLEST_CAPACITY = 64,
    LARGEST_CAPACITY = 1 << 22
};

static DuskKey *bucket_of(const TranspositionTable *set, DuskKey key) {
    return &set->entries[bits_hash(key.alive, key.killed) * BUCKET & (set->capacity - 1)];
}

static void put(TranspositionTable *set, DuskKey key) {
    DuskKey *bucket = bucket_of(set, key);
    memmove(bucket + 1, bucket, (BUCKET - 1) * sizeof *bucket);
    bucket[0] = key;
}

/* Doubles in place: each key stays in its bucket or moves to that bucket's twin in the new half. */
static bool grow(TranspositionTable *set) {
    size_t old = set->capacity;
    size_t capacity = old == 0 ? SMALLEST_CAPACITY : 2 * old;
    DuskKey *entries = set->budget->resize(set->budget->context, set->entries,
                                           old * sizeof *entries, capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    memset(entries + old, 0, (capacity - old) * sizeof *entries);
    set->entries = entries;
    set->capacity = capacity;
    for (DuskKey *bucket = entries; bucket < entries + old; bucket += BUCKET) {
        DuskKey keys[BUCKET];
        memcpy(keys, bucket, sizeof keys);
        memset(bucket, 0, sizeof keys);
        for (int i = BUCKET - 1; i >= 0; i--) {
            if (keys[i].killed != 0) {
                put(set, keys[i]);
            }
        }
    }
    return true;
}

bool transpositions_has(const TranspositionTable *set, DuskKey key) {
    if (set->capacity == 0) {
        return false;
    }
    const DuskKey *bucket = bucket_of(set, key);
    bool found = false;
    for (int i = 0; i < BUCKET; i++) {
        found |= (bucket[i].alive == key.alive) & (bucket[i].killed == key.killed);
    }
    return found;
}

bool transpositions_add(TranspositionTable *set, DuskKey key) {
    if (2 * set->added >= set->capacity && set->capacity < LARGEST_CAPACITY && !grow(set)) {
        return false;
    }
    set->added++;
    put(set, key);
    return true;
}

void transpositions_release(TranspositionTable *set) {
    if (set->entries != NULL) {
        set->budget->resize(set->budget->context, set->entries,
                            set->capacity * sizeof *set->entries, 0);
    }
    *set = (TranspositionTable){.budget = set->budget};
}
