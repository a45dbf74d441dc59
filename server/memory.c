#include "server/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    OWN_MAPPING_BYTES = 20 << 10, /* blocks this large go back to the system when freed */
    SMALL_ACCOUNT_BYTES = 32 << 10,
    KEPT_FOR_SMALL = 16, /* one part in this many */
    BLOCK_OVERHEAD = 32,
    PAGE_BYTES = 4096,
    HUGE_PAGE_BYTES = 2 << 20,
};

void memory_pool_init(MemoryPool *pool, size_t cap) {
    pool->cap = cap;
    pool->shared_cap = cap - cap / KEPT_FOR_SMALL;
    atomic_init(&pool->used, 0);
#ifdef __GLIBC__
    /* Left alone, the threshold rises to 32 MiB and each thread keeps a heap of freed blocks. */
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_BYTES);
    mallopt(M_ARENA_MAX, 1);
#endif
}

void memory_trim(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

static bool charge_within(MemoryPool *pool, size_t bytes, size_t cap) {
    size_t used = atomic_load(&pool->used);
    do {
        if (used > cap || bytes > cap - used) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    return true;
}

bool memory_charge(MemoryPool *pool, size_t bytes) {
    return charge_within(pool, bytes, pool->shared_cap);
}

void memory_refund(MemoryPool *pool, size_t bytes) {
    atomic_fetch_sub(&pool->used, bytes);
}

static size_t footprint(size_t bytes) {
    if (bytes == 0) {
        return 0;
    }
    return bytes + (bytes + BLOCK_OVERHEAD < OWN_MAPPING_BYTES ? BLOCK_OVERHEAD : PAGE_BYTES);
}

static bool draw(MemoryAccount *account, size_t bytes) {
    size_t total = account->held + bytes;
    bool small = account->urgent || total <= SMALL_ACCOUNT_BYTES;
    size_t cap = small ? account->pool->cap : account->pool->shared_cap;
    if (!charge_within(account->pool, bytes, cap)) {
        account->too_large = total > cap;
        return false;
    }
    account->held = total;
    return true;
}

static void give_back(MemoryAccount *account, size_t bytes) {
    account->held -= bytes;
    memory_refund(account->pool, bytes);
}

/* Large graphs are read at random, and most of that time goes into translating addresses. The
 * advice covers whole pages, since a mapping that it split could no longer be remapped. */
static void ask_for_huge_pages(char *block, size_t bytes) {
    size_t into_page = (uintptr_t)block % (size_t)getpagesize();
    madvise(block - into_page, into_page + bytes, MADV_HUGEPAGE);
}

void *memory_resize(MemoryAccount *account, void *block, size_t old_bytes, size_t new_bytes) {
    if (new_bytes == 0) {
        free(block);
        give_back(account, footprint(old_bytes));
        return NULL;
    }
    /* Blocks only grow. A large one is remapped, not copied, so it is never resident twice. */
    size_t growth = footprint(new_bytes) - footprint(old_bytes);
    if (!draw(account, growth)) {
        return NULL;
    }
    void *resized = realloc(block, new_bytes);
    if (resized == NULL) {
        give_back(account, growth);
    } else if (new_bytes >= HUGE_PAGE_BYTES) {
        ask_for_huge_pages(resized, new_bytes);
    }
    return resized;
}
