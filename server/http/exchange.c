#include "server/http/exchange.h"

#include "server/api/limits.h"
#include "server/http/log.h"
#include "server/http/respond.h"

#include <inttypes.h>

/* Many clients read no reply until they have sent their body, and take a close for a network error.
 * So a refused body is read and dropped, up to this much past the limit. */
enum {
    DRAIN_BYTES = 64 << 20
};

static const Settings *settings_of(const Exchange *exchange) {
    return exchange->link->shared->api.settings;
}

static void *resize(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    return memory_resize(&((Exchange *)context)->account, block, old_bytes, new_bytes);
}

static bool should_stop(void *context) {
    const Job *job = &((Exchange *)context)->job;
    return atomic_load(&job->cancelled) || clock_now() >= job->deadline;
}

static bool is_refused(const Exchange *exchange) {
    return exchange->call.problem.code != PROBLEM_NONE;
}

static bool has_method(const Exchange *exchange, const char *method) {
    return strcmp(exchange->record.method, method) == 0;
}

void exchange_begin(Exchange *exchange, const char *target) {
    Link *link = exchange->link;
    Shared *shared = link->shared;
    *exchange = (Exchange){
        .link = link,
        .stage = EXCHANGE_READING_HEAD,
        .began = clock_now(),
        .record = {.method = log_method_name("")},
        .account = {.pool = &shared->memory},
        .budget = {.resize = resize, .should_stop = should_stop, .context = exchange},
        .body = VECTOR_OF(char, &exchange->budget),
    };
    call_open(&exchange->call, &shared->api, &exchange->budget, &exchange->account.too_large);
    shared->exchange_count++;
    if (link->reused) {
        /* The pause between two requests is no part of the second. */
        deadlines_restart(&shared->deadlines, &link->wait, exchange->began);
    }
    if (link->reused && shared->draining) {
        refuse(&exchange->call.problem, PROBLEM_OVERLOADED,
               "The service is shutting down. Send the request again on a new connection.");
    } else if (strstr(target, "%00") != NULL) {
        /* Decoded, it would silently cut the path or a value short. */
        refuse(&exchange->call.problem, PROBLEM_BAD_REQUEST, "Remove the %%00 from the URL.");
    }
}

static bool send_reply(Exchange *exchange) {
    Link *link = exchange->link;
    bool cut_short = exchange->stage == EXCHANGE_READING_HEAD;
    exchange->stage = EXCHANGE_SENDING;
    vector_release(&exchange->body);
    deadlines_restart(&link->shared->deadlines, &link->wait, clock_now());
    if (!respond(link->handle, &exchange->head, &exchange->call,
                 cut_short || link->shared->draining)) {
        return false;
    }
    exchange->record.status = exchange->call.reply.status;
    exchange->record.reply_bytes =
        has_method(exchange, "HEAD") ? 0 : (int64_t)exchange->call.reply.length;
    return true;
}

static bool send_problem(Exchange *exchange) {
    call_reply_with_problem(&exchange->call);
    return send_reply(exchange);
}

static bool body_fits(Exchange *exchange, int64_t bytes) {
    int64_t most = settings_of(exchange)->max_body_bytes;
    if (bytes > most) {
        refuse(&exchange->call.problem, PROBLEM_BODY_TOO_LARGE,
               "The body is larger than the limit of %" PRId64
               " bytes. Send a smaller one, or raise --max-body-bytes.",
               most);
        exchange->call.problem.limit = most;
    }
    return bytes <= most;
}

static bool can_drain(const Exchange *exchange, int64_t bytes) {
    return bytes <= settings_of(exchange)->max_body_bytes + DRAIN_BYTES;
}

bool exchange_on_head(Exchange *exchange, const char *method, const char *path,
                      const char *version) {
    Call *call = &exchange->call;
    struct MHD_Connection *handle = exchange->link->handle;
    exchange->record.method = log_method_name(method);
    exchange->record.route = call->route = route_find(path);
    call->path = path;
    if (!head_read(handle, version, &exchange->head, &call->problem)) {
        return send_problem(exchange);
    }
    int64_t length = exchange->head.content_length;
    bool accepted = !is_refused(exchange) &&
                    (has_method(exchange, "OPTIONS") ||
                     (route_check(call, method) && head_read_time_limit(handle, call))) &&
                    body_fits(exchange, length);
    /* A reply this early costs the connection, so it is only for a body that will not be read. */
    if (!accepted && (exchange->head.awaits_continue || !can_drain(exchange, length))) {
        return send_problem(exchange);
    }
    exchange->stage = EXCHANGE_READING_BODY;
    return true;
}

bool exchange_on_data(Exchange *exchange, const char *data, size_t length) {
    Vector *body = &exchange->body;
    exchange->record.request_bytes += (int64_t)length;
    /* Memory follows the bytes that have come, so that a bare Content-Length claims none. */
    if (!is_refused(exchange) && body_fits(exchange, exchange->record.request_bytes) &&
        (vector_reserve(body, length) || call_out_of_memory(&exchange->call))) {
        memcpy((char *)body->items + body->count, data, length);
        body->count += length;
        return true;
    }
    vector_release(body);
    return can_drain(exchange, exchange->record.request_bytes);
}

static void run_on_worker(void *context) {
    Exchange *exchange = context;
    bool answered = call_run(&exchange->call);
    (void)answered; /* only a small_only call is ever deferred */
    vector_release(&exchange->body);
}

static bool hand_to_workers(Exchange *exchange) {
    Link *link = exchange->link;
    exchange->job.run = run_on_worker;
    exchange->job.context = exchange;
    if (!workers_submit(&link->shared->workers, &exchange->job)) {
        refuse(&exchange->call.problem, PROBLEM_OVERLOADED,
               "Every worker is busy, and the queue of %" PRId64
               " is full. Try again shortly, or raise --workers or --queue.",
               settings_of(exchange)->queue);
        return send_problem(exchange);
    }
    /* This thread also collects the job, so the resumption cannot come before the suspension. */
    exchange->stage = EXCHANGE_WITH_WORKERS;
    MHD_suspend_connection(link->handle);
    deadlines_cancel(&link->shared->deadlines, &link->wait);
    return true;
}

static bool run_if_small(Exchange *exchange) {
    Call *call = &exchange->call;
    if (route_takes_body(call->route) && call->body_length > SMALL_BODY_BYTES) {
        return false;
    }
    call->small_only = exchange->account.urgent = true;
    bool answered = call_run(call);
    call->small_only = exchange->account.urgent = false;
    return answered;
}

bool exchange_on_end(Exchange *exchange) {
    Call *call = &exchange->call;
    if (exchange->stage != EXCHANGE_READING_BODY) {
        return exchange->stage == EXCHANGE_ANSWERED && send_reply(exchange);
    }
    if (is_refused(exchange)) {
        return send_problem(exchange);
    }
    if (has_method(exchange, "OPTIONS")) {
        call->reply = (Reply){.status = MHD_HTTP_NO_CONTENT, .bytes = ""};
        return send_reply(exchange);
    }
    call->body = exchange->body.count > 0 ? exchange->body.items : "";
    call->body_length = exchange->body.count;
    exchange->job.deadline = clock_now() + call->time_limit_ms * MILLISECOND;
    return run_if_small(exchange) ? send_reply(exchange) : hand_to_workers(exchange);
}

void exchange_on_hang_up(Exchange *exchange) {
    exchange->link->hung_up = true;
    if (exchange->stage == EXCHANGE_WITH_WORKERS) {
        atomic_store(&exchange->job.cancelled, true);
    } else if (exchange->stage != EXCHANGE_ANSWERED && exchange->stage != EXCHANGE_SENDING) {
        link_nudge(exchange->link, exchange);
    }
}

void exchange_resume(Exchange *exchange) {
    Link *link = exchange->link;
    Call *call = &exchange->call;
    if (atomic_load(&exchange->job.cancelled) && call->reply.status != MHD_HTTP_OK) {
        /* A client that only closed its sending side is still there to read why. */
        refuse(&call->problem, PROBLEM_OVERLOADED,
               "The work was dropped because the client closed its side of the connection. "
               "Keep both sides open until the reply has come.");
        call_reply_with_problem(call);
    } else if (!exchange->job.ran) {
        refuse(&call->problem, PROBLEM_OVERLOADED,
               "The time limit of %" PRId64 " ms ran out before a worker was free. Try again "
               "shortly, or raise --workers or --time-limit-ms.",
               call->time_limit_ms);
        call_reply_with_problem(call);
    }
    exchange->stage = EXCHANGE_ANSWERED;
    MHD_resume_connection(link->handle);
}

void exchange_finish(Exchange *exchange) {
    if (exchange->stage == EXCHANGE_IDLE) {
        return;
    }
    Link *link = exchange->link;
    Shared *shared = link->shared;
    Record *record = &exchange->record;
    Micros now = clock_now();
    record->duration = now - exchange->began;
    if (record->status == 0 || atomic_load(&exchange->job.cancelled)) {
        record->status = link->wait.expired ? STATUS_TIMED_OUT : STATUS_BROKEN_OFF;
    }
    metrics_count(&shared->metrics, record);
    if (!settings_of(exchange)->quiet) {
        log_request(record);
    }
    vector_release(&exchange->body);
    call_close(&exchange->call);
    exchange->stage = EXCHANGE_IDLE;
    shared->exchange_count--;
    link->reused = true;
    if (link->hung_up) {
        link_nudge(link, exchange);
    }
    deadlines_restart(&shared->deadlines, &link->wait, now);
}
