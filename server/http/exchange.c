#include "server/http/exchange.h"

#include "server/http/respond.h"
#include "server/http/running.h"

#include <inttypes.h>

enum {
    /* Many clients read no reply until they have sent their body, and take a close for a network
     * error. So a refused body is read and dropped, up to this much past the limit. */
    DRAIN_BYTES = 64 << 20,
    /* The largest upload that may use the memory reserve. It covers any contest's file. */
    SMALL_BODY_BYTES = 24 << 10,
};

static const Limits *limits_of(const Exchange *exchange) {
    return exchange->client->shared->api.limits;
}

static void *resize(void *context, void *block, size_t old_bytes, size_t new_bytes) {
    Exchange *exchange = context;
    MemoryAccount *account = &exchange->account;
    bool was_crowded_out = account->crowded_out;
    void *resized = memory_resize(account, block, old_bytes, new_bytes);
    if (resized == NULL && new_bytes > 0 && account->urgent) {
        exchange_reclaim_reserve(exchange->client->shared, exchange);
        account->crowded_out = was_crowded_out;
        resized = memory_resize(account, block, old_bytes, new_bytes);
    }
    return resized;
}

static bool is_refused(const Exchange *exchange) {
    return exchange->call.problem.code != PROBLEM_NONE;
}

static bool has_method(const Exchange *exchange, const char *method) {
    return strcmp(exchange->record.method, method) == 0;
}

void exchange_begin(Exchange *exchange, const char *target) {
    Connection *client = exchange->client;
    Shared *shared = client->shared;
    *exchange = (Exchange){
        .client = client,
        .stage = EXCHANGE_READING_HEAD,
        .began = clock_now(),
        .record = {.method = log_method_name("")},
        .account = {.pool = &shared->memory},
        .budget = {.resize = resize, .should_stop = running_should_stop, .context = exchange},
        .body = VECTOR_OF(char, &exchange->budget),
    };
    call_open(&exchange->call, &shared->api, &exchange->budget, &exchange->account.crowded_out);
    shared->exchange_count++;
    if (client->reused) {
        /* The pause between two requests is no part of the second. */
        connection_wait(client, exchange->began);
    }
    if (strstr(target, "%00") != NULL) {
        /* 0.9.75 decodes it, which silently cuts the path or a value short. 1.0.10 refuses it. */
        refuse(&exchange->call, PROBLEM_BAD_REQUEST, "Remove the %%00 from the URL.");
    }
}

static bool send_reply(Exchange *exchange) {
    Connection *client = exchange->client;
    Shared *shared = client->shared;
    bool then_close = exchange->stage == EXCHANGE_READING_HEAD || shared->draining;
    if (!then_close && shared->close_quota > 0) {
        shared->close_quota--;
        then_close = true;
    }
    exchange->stage = EXCHANGE_SENDING;
    vector_release(&exchange->body);
    connection_wait(client, clock_now());
    shared->bytes_since_audit += (int64_t)exchange->call.reply.length;
    if (exchange->account.held > 0 && memory_reserve_is_low(&shared->memory) &&
        connection_is_backed_up(client)) {
        /* It has not read the last reply, so it would sit on the reserve with this one. */
        connection_drop(client);
        return false;
    }
    return respond(client->handle, &exchange->head, &exchange->call, &shared->settings->cors_origin,
                   then_close);
}

static void write_problem(Exchange *exchange) {
    exchange->account.urgent = true;
    call_reply_with_problem(&exchange->call);
}

static bool send_problem(Exchange *exchange) {
    write_problem(exchange);
    return send_reply(exchange);
}

static bool can_drain(const Exchange *exchange, int64_t bytes) {
    return bytes <= limits_of(exchange)->max_body_bytes + DRAIN_BYTES;
}

bool exchange_on_head(Exchange *exchange, const char *method, const char *target,
                      const char *version) {
    Call *call = &exchange->call;
    struct MHD_Connection *handle = exchange->client->handle;
    call->path = head_path(target);
    exchange->record.method = log_method_name(method);
    exchange->record.route = call->route = route_find(call->path);
    if (!head_read(handle, version, &exchange->head, call)) {
        return send_problem(exchange);
    }
    int64_t length = exchange->head.content_length;
    bool accepted = !is_refused(exchange) &&
                    (has_method(exchange, "OPTIONS") ||
                     (route_check(call, method) && head_read_query(handle, call))) &&
                    call_allows_body(call, length);
    /* In every version a reply this early costs the connection, so it is only for a body that will
     * not be read. */
    if (!accepted && (exchange->head.awaits_continue || !can_drain(exchange, length))) {
        return send_problem(exchange);
    }
    exchange->stage = EXCHANGE_READING_BODY;
    return true;
}

/* Memory follows the bytes that have come, so that a bare Content-Length claims none. It does not
 * follow the pieces that they came in, so that a request always holds the same. */
static bool make_room_in_body(Exchange *exchange, size_t bytes) {
    Vector *body = &exchange->body;
    if (bytes <= body->capacity) {
        return true;
    }
    int64_t capacity = 1;
    while (capacity < (int64_t)bytes) {
        capacity *= 2;
    }
    int64_t announced = exchange->head.content_length;
    capacity = announced > 0 ? min64(capacity, announced) : capacity;
    return vector_grow_to(body, (size_t)capacity) || call_out_of_memory(&exchange->call);
}

bool exchange_on_data(Exchange *exchange, const char *data, size_t length) {
    Vector *body = &exchange->body;
    int64_t so_far = exchange->record.request_bytes += (int64_t)length;
    exchange->account.urgent = max64(so_far, exchange->head.content_length) <= SMALL_BODY_BYTES;
    if (!is_refused(exchange) && call_allows_body(&exchange->call, so_far) &&
        make_room_in_body(exchange, (size_t)so_far)) {
        memcpy((char *)body->items + body->count, data, length);
        body->count += length;
        return true;
    }
    vector_release(body);
    return can_drain(exchange, so_far);
}

/* Frees the body so far. The rest is read and dropped, and the reply is a 503. */
static void shed_upload(Exchange *exchange) {
    exchange->account.crowded_out = true;
    call_out_of_memory(&exchange->call);
    vector_release(&exchange->body);
}

void exchange_reclaim_reserve(Shared *shared, const Exchange *spared) {
    size_t leaving = 0;
    Connection *client = TAILQ_FIRST(&shared->waiting);
    while (client != NULL && memory_reserve_in_use(&shared->memory) > leaving) {
        Connection *next = TAILQ_NEXT(client, place);
        Exchange *exchange = client->exchange;
        if (exchange != spared && exchange->account.held > 0) {
            if (exchange->stage == EXCHANGE_READING_BODY) {
                shed_upload(exchange);
            } else {
                /* A caller who needs the memory now cannot count on this. */
                leaving += spared == NULL ? exchange->account.held : 0;
                connection_drop(client);
            }
        }
        client = next;
    }
}

static bool hand_to_workers(Exchange *exchange) {
    Connection *client = exchange->client;
    exchange->account.urgent = false;
    if (memory_reserve_in_use(&client->shared->memory) > 0) {
        /* Its body would hold part of the reserve for as long as it waited. */
        shed_upload(exchange);
        return send_problem(exchange);
    }
    exchange->job.run = running_on_thread;
    exchange->job.context = exchange;
    exchange->job.wait_ends = clock_now() + exchange->call.arguments.time_limit_ms * MILLISECOND;
    if (!workers_submit(&client->shared->workers, &exchange->job)) {
        refuse_overloaded(&exchange->call, "queue_full",
                          "Every worker is busy, and the queue of %" PRId64
                          " is full. Try again shortly, or raise --workers or --queue.",
                          limits_of(exchange)->queue);
        return send_problem(exchange);
    }
    /* This thread also collects the job, so the resumption cannot come before the suspension. */
    exchange->stage = EXCHANGE_WITH_WORKERS;
    MHD_suspend_connection(client->handle);
    connection_stop_waiting(client);
    return true;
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
    if (exchange->body.count > 0 && verb_takes_body(call->route->verb)) {
        const char *start = exchange->body.items;
        call->body = (Span){start, start + exchange->body.count};
    }
    return running_on_loop(exchange) ? send_reply(exchange) : hand_to_workers(exchange);
}

void exchange_on_hang_up(Exchange *exchange, bool is_reset) {
    Connection *client = exchange->client;
    client->hung_up = true;
    if (exchange->stage != EXCHANGE_WITH_WORKERS) {
        if (exchange->stage != EXCHANGE_ANSWERED && exchange->stage != EXCHANGE_SENDING) {
            connection_nudge(client);
        }
    } else if (is_reset) {
        atomic_store(&exchange->job.cancelled, true);
    } else if (!exchange->head.is_old) {
        connection_suspect(client, clock_now());
    }
}

void exchange_resume(Exchange *exchange) {
    Call *call = &exchange->call;
    if (!exchange->job.is_done) {
        refuse_overloaded(call, "time_limit",
                          "No worker became free within the time limit of %" PRId64
                          " ms. Try again shortly, or raise --workers or --time-limit-ms.",
                          call->arguments.time_limit_ms);
    }
    if (call->reply.bytes == NULL) {
        write_problem(exchange);
    }
    exchange->stage = EXCHANGE_ANSWERED;
    connection_stop_waiting(exchange->client);
    MHD_resume_connection(exchange->client->handle);
}

void exchange_finish(Exchange *exchange, bool is_complete) {
    if (exchange->stage == EXCHANGE_IDLE) {
        return;
    }
    Connection *client = exchange->client;
    Shared *shared = client->shared;
    Record *record = &exchange->record;
    const Reply *reply = &exchange->call.reply;
    Micros now = clock_now();
    record->duration = now - exchange->began;
    if (is_complete && exchange->stage == EXCHANGE_SENDING &&
        !atomic_load(&exchange->job.cancelled)) {
        record->status = reply->status;
        record->code = exchange->call.problem.code;
        record->reason = exchange->call.problem.reason;
        record->reply_bytes = has_method(exchange, "HEAD") ? 0 : (int64_t)reply->length;
    } else {
        record->status = client->dropped ? STATUS_TIMED_OUT : STATUS_BROKEN_OFF;
    }
    metrics_count(&shared->metrics, record);
    if (!shared->settings->quiet) {
        log_request(shared->log, record);
    }
    vector_release(&exchange->body);
    call_close(&exchange->call);
    exchange->stage = EXCHANGE_IDLE;
    shared->exchange_count--;
    client->reused = true;
    if (client->hung_up) {
        connection_nudge(client);
    }
    connection_wait(client, now);
}
