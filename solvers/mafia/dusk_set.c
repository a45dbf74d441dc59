#include "solvers/mafia/dusk_set.h"

#include <string.h>

/* A bucket holds its newest key first. The largest set takes 64 MiB. */
enum {
    BUCKET = 4,
    SMALLEST_CAPACITY = 64,
    LARGEST_CAPACITY = 1 << 22
};

static DuskKey *bucket_of(const DuskSet *set, DuskKey key) {
    uint64_t hash = key.alive * 0x9e3779b97f4a7c15 + key.killed * 0xc2b2ae3d27d4eb4f;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93 >> 32;
    return &set->entries[hash * BUCKET & (set->capacity - 1)];
}

static void put(DuskSet *set, DuskKey key) {
    DuskKey *bucket = bucket_of(set, key);
    memmove(bucket + 1, bucket, (BUCKET - 1) * sizeof *bucket);
    bucket[0] = key;
}

/* Doubles in place: each key stays in its bucket or moves to that bucket's twin in the new half. */
static bool grow(DuskSet *set) {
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

void dusk_set_prefetch(const DuskSet *set, DuskKey key) {
    if (set->capacity > 0) {
        __builtin_prefetch(bucket_of(set, key));
        __builtin_prefetch(bucket_of(set, key) + BUCKET - 1);
    }
}

bool dusk_set_has(const DuskSet *set, DuskKey key) {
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

bool dusk_set_add(DuskSet *set, DuskKey key) {
    if (2 * set->added >= set->capacity && set->capacity < LARGEST_CAPACITY && !grow(set)) {
        return false;
    }
    set->added++;
    put(set, key);
    return true;
}

void dusk_set_release(DuskSet *set) {
    if (set->entries != NULL) {
        set->budget->resize(set->budget->context, set->entries,
                            set->capacity * sizeof *set->entries, 0);
    }
    *set = (DuskSet){.budget = set->budget};
}
