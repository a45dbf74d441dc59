#include "server/http/running.h"

#include <inttypes.h>

/* What a thread holds at most, the mafia's search 32 nights deep. */
enum {
    THREAD_STACK_BYTES = 160 << 10
};

bool running_should_stop(void *context) {
    const Exchange *exchange = context;
    return atomic_load(&exchange->job.cancelled) ||
           (exchange->deadline != NEVER && clock_now() >= exchange->deadline);
}

static bool run(Exchange *exchange, int64_t work, Micros deadline) {
    exchange->deadline = deadline;
    exchange->account.crowded_out = false;
    exchange->budget.work_left = &work;
    bool answered = call_run(&exchange->call);
    exchange->budget.work_left = NULL;
    return answered;
}

/* Its work takes less than any time limit. A verb of the service itself has a cost that no client
 * chooses, and only this thread may read the metrics. */
bool running_on_loop(Exchange *exchange) {
    exchange->account.urgent = true;
    return run(exchange, exchange->call.route->puzzle != NULL ? SMALL_CALL_WORK : INT64_MAX, NEVER);
}

/* Whether our other threads left this one less than half of the CPU time that it would have had
 * alone. Its search then says nothing about the puzzle. */
static bool was_starved(Micros limit, Micros process_time_before) {
    Micros alone = min64(limit, clock_read(CLOCK_PROCESS_CPUTIME_ID) - process_time_before);
    return clock_read(CLOCK_THREAD_CPUTIME_ID) < alone / 2;
}

static bool run_within_time_limit(Exchange *exchange, int64_t work) {
    Call *call = &exchange->call;
    Micros limit = call->arguments.time_limit_ms * MILLISECOND;
    Micros process_time = clock_read(CLOCK_PROCESS_CPUTIME_ID);
    bool answered = run(exchange, work, clock_now() + limit);
    if (call->problem.code == PROBLEM_SEARCH_LIMIT && running_should_stop(exchange) &&
        was_starved(limit, process_time)) {
        refuse_overloaded(call, "time_limit",
                          "Other requests took most of the CPU time within the limit of %" PRId64
                          " ms. Try again shortly, or lower --workers.",
                          call->arguments.time_limit_ms);
        call_reply_with_problem(call);
    }
    return answered;
}

bool running_on_thread(void *context, int64_t work) {
    Exchange *exchange = context;
    bool answered = true;
    if (memory_borrow(&exchange->account, THREAD_STACK_BYTES)) {
        answered = run_within_time_limit(exchange, work);
        memory_return(&exchange->account, THREAD_STACK_BYTES);
    } else {
        call_out_of_memory(&exchange->call);
    }
    if (answered) {
        vector_release(&exchange->body);
    }
    return answered;
}
