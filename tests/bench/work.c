/* Times calls under a budget of work, on the service's allocator; tests/bench/work.py drives it.
 * It reads a line "TARGET WORK ROUNDS LENGTH" and a body of that length, and prints the least CPU
 * time of the rounds in nanoseconds, the work that was spent, and the status or 0. Then again. */
#include "server/api/routes.h"
#include "server/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static MemoryPool pool;

static void *resize(void *account, void *block, size_t old_bytes, size_t new_bytes) {
    return memory_resize(account, block, old_bytes, new_bytes);
}

static int64_t cpu_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

static void aim(Call *call, const char *target) {
    char copy[256];
    snprintf(copy, sizeof copy, "%s", target);
    char *query = copy;
    call->route = route_find(strsep(&query, "?"));
    for (char *value = NULL; (value = strsep(&query, "&")) != NULL;) {
        const char *name = strsep(&value, "=");
        if (!arguments_set(call, name, value)) {
            abort();
        }
    }
}

static void measure(const char *target, Span body, int64_t work, int64_t rounds) {
    static const Limits LIMITS = {.time_limit_ms = 5000, .max_nodes = 100000, .max_memory_mb = 512};
    static const Wording WORDING = {"body", "", "", "", "", false};
    static const Api API = {.limits = &LIMITS, .wording = &WORDING, .most_generated = 100};
    int64_t least = INT64_MAX;
    int64_t work_left = 0;
    unsigned status = 0;
    for (int64_t round = 0; round < rounds; round++) {
        MemoryAccount account = {.pool = &pool};
        Budget budget = {.resize = resize,
                         .should_stop = BUDGET_UNLIMITED.should_stop,
                         .context = &account,
                         .work_left = &work_left};
        Call call;
        work_left = work;
        call_open(&call, &API, &budget, &account.crowded_out);
        aim(&call, target);
        call.body = body;
        int64_t start = cpu_nanoseconds();
        status = call_run(&call) ? call.reply.status : 0;
        call_close(&call);
        least = min64(least, cpu_nanoseconds() - start);
    }
    printf("%" PRId64 " %" PRId64 " %u\n", least, work - max64(work_left, 0), status);
    fflush(stdout);
}

int main(void) {
    static char body[8 << 20];
    api_init();
    memory_pool_init(&pool, 512);
    for (char line[512]; fgets(line, sizeof line, stdin) != NULL;) {
        char *rest = line;
        const char *target = strsep(&rest, " ");
        int64_t work = strtoll(rest, &rest, 10);
        int64_t rounds = strtoll(rest, &rest, 10);
        size_t length = strtoull(rest, NULL, 10);
        if (length > sizeof body || fread(body, 1, length, stdin) != length) {
            return EXIT_FAILURE;
        }
        measure(target, (Span){body, body + length}, work, rounds);
    }
    return EXIT_SUCCESS;
}
