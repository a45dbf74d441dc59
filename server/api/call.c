#include "server/api/call.h"

#include "server/api/routes.h"

#include <inttypes.h>

void call_open(Call *call, const Api *api, const Budget *budget, const bool *crowded_out) {
    *call = (Call){
        .api = api,
        .body = span_of(""),
        .arguments = arguments_preset(api->limits->time_limit_ms),
        .crowded_out = crowded_out,
        .arena = {.budget = budget},
        .text = text_create(budget),
        .json = {.text = &call->text},
    };
}

static void forget_text(Call *call) {
    text_release(&call->text);
    call->json = (Writer){.text = &call->text};
}

void call_close(Call *call) {
    arena_release(&call->arena);
    forget_text(call);
}

bool call_allows_body(Call *call, int64_t bytes) {
    int64_t most = call->api->limits->max_body_bytes;
    return bytes <= most || refuse_with(call, PROBLEM_BODY_TOO_LARGE, place_of(NULL), NULL, most,
                                        "The %s is larger than the limit of %" PRId64
                                        " bytes. Send a smaller one, or raise --max-body-bytes.",
                                        call->api->wording->input, most);
}

static void reply_with_text(Call *call, unsigned status, const char *content_type) {
    Span text = text_span(&call->text);
    call->reply = (Reply){status, content_type, text.start, span_length(text)};
}

static void write_problem(Call *call) {
    forget_text(call);
    problem_write(&call->problem, &call->json);
    arena_release(&call->arena);
}

void call_reply_with_problem(Call *call) {
    static const char TYPE[] = "application/problem+json";
    write_problem(call);
    if (call->text.failed) {
        call_out_of_memory(call);
        write_problem(call);
    }
    reply_with_text(call, problem_status(call->problem.code), TYPE);
    if (call->text.failed) {
        forget_text(call);
        refuse_overloaded(call, "memory", "%s", NO_MEMORY_FOR_A_REPLY);
        call->reply = (Reply){problem_status(PROBLEM_OVERLOADED), TYPE, PROBLEM_WITHOUT_MEMORY,
                              strlen(PROBLEM_WITHOUT_MEMORY)};
    }
}

static void answer(Call *call) {
    const Verb *verb = call->route->verb;
    bool handled = verb->handle(call);
    /* After a refusal a search may still end well, but by another way, and with another plan. */
    if (*call->crowded_out || (handled && call->text.failed)) {
        call_out_of_memory(call);
    } else if (handled) {
        if (call->reply.bytes == NULL) {
            reply_with_text(call, 200, verb->content_type);
        }
        return;
    } else if (call->problem.code == PROBLEM_NONE) {
        refuse(call, PROBLEM_INTERNAL_ERROR,
               "The service failed for an unknown reason. Please report this request.");
    }
    call_reply_with_problem(call);
}

bool call_run(Call *call) {
    answer(call);
    if (call->reply.length > SMALL_REPLY_BYTES) {
        budget_spend(call->arena.budget, SMALL_CALL_WORK);
    }
    arena_release(&call->arena);
    if (!budget_is_spent(call->arena.budget)) {
        return true;
    }
    forget_text(call);
    call->problem = (Problem){0};
    call->reply = (Reply){0};
    return false;
}

bool call_spend(Call *call, int64_t work) {
    return budget_spend(call->arena.budget, work);
}

bool call_out_of_memory(Call *call) {
    int64_t megabytes = call->api->limits->max_memory_mb;
    if (!*call->crowded_out) {
        return refuse(call, PROBLEM_BODY_TOO_LARGE,
                      "This %s needs more memory than the limit of %" PRId64
                      " MB allows. Send a smaller one, or raise --max-memory-mb.",
                      call->api->wording->input, megabytes);
    }
    return refuse_overloaded(call, "memory",
                             "Other requests hold too much of the %" PRId64
                             " MB of memory. Try again shortly, or raise --max-memory-mb.",
                             megabytes);
}

static const char *time_setting(const Call *call) {
    bool lowered = call->arguments.time_limit_ms < call->api->limits->time_limit_ms;
    return lowered ? "the query's time_limit_ms" : "--time-limit-ms";
}

bool call_finished(Call *call, SolveStatus status) {
    switch (status) {
    case SOLVE_DONE:
        return true;
    case SOLVE_STOPPED:
        return refuse_overloaded(call, "time_limit",
                                 "The time limit of %" PRId64
                                 " ms ran out before the answer was ready. Try again, or raise %s.",
                                 call->arguments.time_limit_ms, time_setting(call));
    case SOLVE_OUT_OF_MEMORY:
        return call_out_of_memory(call);
    case SOLVE_INVALID:
        break;
    }
    return refuse(call, PROBLEM_INTERNAL_ERROR,
                  "The answer failed our own check, so it is not sent. Please report the puzzle.");
}

bool call_proven(Call *call, SolveStatus status, const Progress *progress) {
    if (status == SOLVE_DONE || status == SOLVE_INVALID) {
        return call_finished(call, status);
    }
    Problem *problem = &call->problem;
    bool late = status == SOLVE_STOPPED;
    bool has_plan = progress != NULL && progress->upper_bound != NONE;
    if (has_plan) {
        refuse(call, PROBLEM_SEARCH_LIMIT, "The optimum is from %d to %d %s, but it",
               progress->lower_bound, progress->upper_bound, progress->unit);
    } else if (progress != NULL && progress->question != NULL) {
        refuse(call, PROBLEM_SEARCH_LIMIT, "It is not known whether %s. That", progress->question);
    } else if (progress != NULL) {
        refuse(call, PROBLEM_SEARCH_LIMIT, "The number of %s is at least %d, but the answer",
               progress->unit, progress->lower_bound);
    } else {
        refuse(call, PROBLEM_SEARCH_LIMIT, "The answer");
    }
    problem_add(problem, "was not proven within the %s limit of %" PRId64 " %s.",
                late ? "time" : "memory",
                late ? call->arguments.time_limit_ms : call->api->limits->max_memory_mb,
                late ? "ms" : "MB");
    if (has_plan) {
        problem_add(problem, "Use the plan in \"%s\", which reaches %d, or",
                    call->route->puzzle->plan_field, progress->plan_reaches);
    }
    problem_add(problem, "%s %s.", has_plan ? "raise" : "Raise",
                late ? time_setting(call) : "--max-memory-mb");
    problem->progress = progress != NULL ? *progress : (Progress){0};
    return false;
}
