#include "server/api/call.h"

#include "server/api/routes.h"

#include <inttypes.h>

void call_open(Call *call, const Api *api, const Budget *budget, const bool *too_large) {
    *call = (Call){
        .api = api,
        .time_limit_ms = api->settings->time_limit_ms,
        .too_large = too_large,
        .arena = {.budget = budget},
        .text = text_create(budget),
    };
}

void call_close(Call *call) {
    arena_release(&call->arena);
    text_release(&call->text);
}

static void reply_with_text(Call *call, unsigned status, const char *content_type) {
    const Vector *chars = &call->text.chars;
    call->reply = (Reply){status, content_type, chars->count > 0 ? chars->items : "", chars->count};
}

void call_reply_with_problem(Call *call) {
    static const char TYPE[] = "application/problem+json";
    text_release(&call->text);
    problem_write(&call->problem, &call->text);
    arena_release(&call->arena);
    reply_with_text(call, problem_status(call->problem.code), TYPE);
    if (call->text.failed) {
        text_release(&call->text);
        call->reply = (Reply){problem_status(PROBLEM_OVERLOADED), TYPE, PROBLEM_WITHOUT_MEMORY,
                              strlen(PROBLEM_WITHOUT_MEMORY)};
    }
}

bool call_run(Call *call) {
    call->deferred = false;
    call->reply.content_type = call->route->content_type;
    bool answered = call->route->handle(call) && (!call->text.failed || call_out_of_memory(call));
    if (call->deferred) {
        call_close(call);
        return false;
    }
    if (answered) {
        arena_release(&call->arena);
        reply_with_text(call, 200, call->reply.content_type);
        return true;
    }
    if (call->problem.code == PROBLEM_NONE) {
        refuse(&call->problem, PROBLEM_INTERNAL_ERROR,
               "The service failed without a cause. Please report the request that led to this.");
    }
    call_reply_with_problem(call);
    return true;
}

bool call_admit(Call *call, bool is_small) {
    call->deferred = call->small_only && !is_small;
    return !call->deferred;
}

bool call_out_of_memory(Call *call) {
    int64_t megabytes = call->api->settings->max_memory_mb;
    if (*call->too_large) {
        return refuse(&call->problem, PROBLEM_BODY_TOO_LARGE,
                      "This body needs more memory than the limit of %" PRId64
                      " MB allows. Send a smaller one, or raise --max-memory-mb.",
                      megabytes);
    }
    return refuse(&call->problem, PROBLEM_OVERLOADED,
                  "Other requests hold too much of the %" PRId64
                  " MB of memory. Try again shortly, or raise --max-memory-mb.",
                  megabytes);
}

static const char *time_setting(const Call *call) {
    bool lowered = call->time_limit_ms < call->api->settings->time_limit_ms;
    return lowered ? "the query's time_limit_ms" : "--time-limit-ms";
}

bool call_finished(Call *call, SolveStatus status) {
    if (status == SOLVE_STOPPED) {
        return refuse(&call->problem, PROBLEM_OVERLOADED,
                      "The time limit of %" PRId64
                      " ms ran out before the answer was ready. Try again, or raise %s.",
                      call->time_limit_ms, time_setting(call));
    }
    return status == SOLVE_DONE || call_out_of_memory(call);
}

bool call_proven(Call *call, SolveStatus status, const char *unit, Progress progress) {
    if (status == SOLVE_DONE) {
        return true;
    }
    bool late = status == SOLVE_STOPPED;
    refuse(&call->problem, PROBLEM_SEARCH_LIMIT,
           "The optimum is from %d to %d %s, and was not proven within the %s limit of %" PRId64
           " %s. Use the plan in \"%s\", which reaches %d, or raise %s.",
           progress.lower_bound, progress.upper_bound, unit, late ? "time" : "shared memory",
           late ? call->time_limit_ms : call->api->settings->max_memory_mb, late ? "ms" : "MB",
           progress.plan_name, progress.lower_bound, late ? time_setting(call) : "--max-memory-mb");
    call->problem.progress = progress;
    return false;
}
