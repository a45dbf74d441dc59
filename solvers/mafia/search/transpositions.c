#include "solvers/mafia/search/transpositions.h"

#include <string.h>

/* A bucket holds its newest key first. The largest table takes 64 MiB. */
enum {
    BUCKET = 4,
    SMALLEST_CAPACITY = 64,
    LARGEST_CAPACITY = 1 << 22
};

static DuskKey *bucket_of(const TranspositionTable *table, DuskKey key) {
    return &table->entries[bits_hash(key.alive, key.killed) * BUCKET & (table->capacity - 1)];
}

static void put(TranspositionTable *table, DuskKey key) {
    DuskKey *bucket = bucket_of(table, key);
    memmove(bucket + 1, bucket, (BUCKET - 1) * sizeof *bucket);
    bucket[0] = key;
}

/* Doubles in place: each key stays in its bucket or moves to that bucket's twin in the new half. */
static bool grow(TranspositionTable *table) {
    size_t old = table->capacity;
    size_t capacity = old == 0 ? SMALLEST_CAPACITY : 2 * old;
    DuskKey *entries = budget_grow(table->budget, table->entries, old * sizeof *entries,
                                   capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    memset(entries + old, 0, (capacity - old) * sizeof *entries);
    table->entries = entries;
    table->capacity = capacity;
    for (DuskKey *bucket = entries; bucket < entries + old; bucket += BUCKET) {
        DuskKey keys[BUCKET];
        memcpy(keys, bucket, sizeof keys);
        memset(bucket, 0, sizeof keys);
        for (int i = BUCKET - 1; i >= 0; i--) {
            if (keys[i].killed != 0) {
                put(table, keys[i]);
            }
        }
    }
    return true;
}

bool transpositions_has(const TranspositionTable *table, DuskKey key) {
    if (table->capacity == 0) {
        return false;
    }
    const DuskKey *bucket = bucket_of(table, key);
    bool found = false;
    for (int i = 0; i < BUCKET; i++) {
        found |= (bucket[i].alive == key.alive) & (bucket[i].killed == key.killed);
    }
    return found;
}

bool transpositions_add(TranspositionTable *table, DuskKey key) {
    if (2 * table->added >= table->capacity && table->capacity < LARGEST_CAPACITY && !grow(table)) {
        return false;
    }
    table->added++;
    put(table, key);
    return true;
}

void transpositions_release(TranspositionTable *table) {
    budget_free(table->budget, table->entries, table->capacity * sizeof *table->entries);
    *table = (TranspositionTable){.budget = table->budget};
}
