#include "solvers/hunters/search/set_map.h"

#include <string.h>

enum {
    SMALLEST_CAPACITY = 32
};

typedef struct SetEntry {
    Bits set;
    int32_t value;
    bool used;
} SetEntry;

/* The set's entry, or the free one where it belongs. */
static SetEntry *entry_for(const SetMap *map, Bits set) {
    size_t at = (size_t)bits_hash(set, 0) & (map->capacity - 1);
    while (map->entries[at].used && map->entries[at].set != set) {
        at = (at + 1) & (map->capacity - 1);
    }
    return &map->entries[at];
}

static bool grow(SetMap *map) {
    SetMap old = *map;
    size_t capacity = old.capacity == 0 ? SMALLEST_CAPACITY : 2 * old.capacity;
    SetEntry *entries = budget_grow(map->budget, NULL, 0, capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    map->entries = memset(entries, 0, capacity * sizeof *entries);
    map->capacity = capacity;
    for (size_t at = 0; at < old.capacity; at++) {
        if (old.entries[at].used) {
            *entry_for(map, old.entries[at].set) = old.entries[at];
        }
    }
    set_map_release(&old);
    return true;
}

const int32_t *set_map_find(const SetMap *map, Bits set) {
    const SetEntry *entry = map->capacity > 0 ? entry_for(map, set) : NULL;
    return entry != NULL && entry->used ? &entry->value : NULL;
}

bool set_map_put(SetMap *map, Bits set, int32_t value) {
    if (3 * map->count >= 2 * map->capacity && !grow(map)) {
        return false;
    }
    SetEntry *entry = entry_for(map, set);
    map->count += !entry->used;
    *entry = (SetEntry){set, value, true};
    return true;
}

void set_map_release(SetMap *map) {
    budget_free(map->budget, map->entries, map->capacity * sizeof *map->entries);
    *map = (SetMap){.budget = map->budget};
}
