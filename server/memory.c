#include "server/memory.h"

#include "solvers/numbers.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    OWN_MAPPING_BYTES = 24 << 10, /* blocks this large go back to the system when freed */
    MEGABYTE = 1 << 20,
    LARGEST_DEFAULT_MB = 512,
    MOST_FOR_SOCKETS_MB = 96,
    KEPT_FOR_SMALL = 16, /* one part in this many */
    BLOCK_OVERHEAD = 32,
    PAGE_BYTES = 4096,
    HUGE_PAGE_BYTES = 2 << 20,
};

/* A cgroup also pays for the kernel's socket buffers, which hold uploads and replies on their way.
 * They get half of what the overhead leaves, up to MOST_FOR_SOCKETS_MB. */
int64_t memory_default_mb(int64_t available_mb) {
    int64_t left = available_mb - MEMORY_OVERHEAD_MB;
    int64_t pool = left - min64(left / 2, MOST_FOR_SOCKETS_MB);
    return max64(1, min64(max64(pool, available_mb / 4), LARGEST_DEFAULT_MB));
}

void memory_pool_init(MemoryPool *pool, int64_t megabytes) {
    pool->cap = (size_t)min64(megabytes * MEGABYTE, PTRDIFF_MAX);
    pool->shared_cap = pool->cap - pool->cap / KEPT_FOR_SMALL;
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

/* Half of what memory_default_mb leaves for sockets beside a pool of this size. */
int64_t memory_for_unsent_replies(const MemoryPool *pool) {
    return min64((int64_t)pool->cap, (int64_t)MOST_FOR_SOCKETS_MB * MEGABYTE) / 2;
}

size_t memory_reserve_in_use(MemoryPool *pool) {
    size_t used = atomic_load(&pool->used);
    return used > pool->shared_cap ? used - pool->shared_cap : 0;
}

bool memory_reserve_is_low(MemoryPool *pool) {
    return memory_reserve_in_use(pool) > (pool->cap - pool->shared_cap) / 2;
}

static size_t footprint(size_t bytes) {
    if (bytes == 0) {
        return 0;
    }
    return bytes + (bytes + BLOCK_OVERHEAD < OWN_MAPPING_BYTES ? BLOCK_OVERHEAD : PAGE_BYTES);
}

bool memory_borrow(MemoryAccount *account, size_t bytes) {
    MemoryPool *pool = account->pool;
    size_t cap = account->urgent ? pool->cap : pool->shared_cap;
    size_t used = atomic_load(&pool->used);
    do {
        if (used > cap || bytes > cap - used) {
            account->crowded_out |= account->held + bytes <= cap;
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pool->used, &used, used + bytes));
    account->held += bytes;
    return true;
}

void memory_return(MemoryAccount *account, size_t bytes) {
    account->held -= bytes;
    atomic_fetch_sub(&account->pool->used, bytes);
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
        memory_return(account, footprint(old_bytes));
        return NULL;
    }
    /* Blocks only grow. A large one is remapped, not copied, so it is never resident twice. */
    size_t growth = footprint(new_bytes) - footprint(old_bytes);
    if (!memory_borrow(account, growth)) {
        return NULL;
    }
    void *resized = realloc(block, new_bytes);
    if (resized == NULL) {
        memory_return(account, growth);
        account->crowded_out = true;
    } else if (new_bytes >= HUGE_PAGE_BYTES) {
        ask_for_huge_pages(resized, new_bytes);
    }
    return resized;
}
