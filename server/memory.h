/* The memory of all requests together, held to a cap. Any thread may use the pool. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the service holds beside its pool, at most. */
enum {
    MEMORY_OVERHEAD_MB = 32
};

/* The default size of the pool where the process has so many megabytes. */
int64_t memory_default_mb(int64_t available_mb);

typedef struct {
    size_t cap;
    size_t shared_cap; /* what lies above is the reserve, which is kept for small requests */
    atomic_size_t used;
} MemoryPool;

/* One request's share. One thread uses it at a time. */
typedef struct {
    MemoryPool *pool;
    size_t held;
    bool urgent; /* may use the reserve */
    bool
        crowded_out; /* was refused memory that it would have had alone; only its owner clears it */
} MemoryAccount;

/* Also tunes the C library, so that what the pool counts as free is not resident. */
void memory_pool_init(MemoryPool *pool, int64_t megabytes);

/* The bytes that the kernel may hold beside the pool, of replies that their clients do not read. */
int64_t memory_for_unsent_replies(const MemoryPool *pool);

size_t memory_reserve_in_use(MemoryPool *pool);

/* Whether more than half of it is. */
bool memory_reserve_is_low(MemoryPool *pool);

/* Counts memory that is used without being allocated here. False if there is no room. */
bool memory_borrow(MemoryAccount *account, size_t bytes);
void memory_return(MemoryAccount *account, size_t bytes);

/* The contract is that of Budget.resize. */
void *memory_resize(MemoryAccount *account, void *block, size_t old_bytes, size_t new_bytes);

/* Gives the system back the free pages between small blocks. */
void memory_trim(void);
