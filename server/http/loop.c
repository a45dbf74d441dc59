#include "server/http/loop.h"

#include "server/http/exchange.h"
#include "server/http/log.h"

#include <limits.h>
#include <poll.h>
#include <sys/epoll.h>

enum {
    EVENTS_PER_TURN = 64,
    BACKLOG_TURNS = 512
};

/* While no connection is free and a new client knocks, a wait this long loses its connection. */
static const Micros CROWDED_PATIENCE = 500 * MILLISECOND;
static const Micros CROWDED_RECHECK = 20 * MILLISECOND;
/* At shutdown, a client that has connected gets this long to begin its request. */
static const Micros LAST_CALL = 200 * MILLISECOND;
static const Micros TRIM_DELAY = 500 * MILLISECOND;

static bool watch(const Loop *loop, int descriptor, void *source) {
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = source};
    return epoll_ctl(loop->shared->events, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

bool loop_prepare(Loop *loop) {
    Workers *workers = &loop->shared->workers;
    loop->trim_due = NEVER;
    return watch(loop, MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                 loop->daemon) &&
           watch(loop, workers->finished_signal, workers) &&
           watch(loop, loop->stop_signal, &loop->stop_signal);
}

static bool someone_knocks(const Loop *loop) {
    return poll(&(struct pollfd){.fd = loop->listener, .events = POLLIN}, 1, 0) > 0;
}

static void begin_draining(Loop *loop) {
    Shared *shared = loop->shared;
    epoll_ctl(shared->events, EPOLL_CTL_DEL, loop->stop_signal, NULL);
    log_event("stopping");
    /* To a client in the backlog, its connection is accepted already. */
    int turns = 0;
    do {
        MHD_run(loop->daemon);
    } while (++turns < BACKLOG_TURNS && someone_knocks(loop));
    MHD_quiesce_daemon(loop->daemon);
    shutdown(loop->listener, SHUT_RDWR);
    shared->draining = true;
    loop->drain_began = clock_now();
}

static bool is_drained(const Loop *loop) {
    const Shared *shared = loop->shared;
    return shared->draining && shared->exchange_count == 0 &&
           (shared->connection_count == 0 || clock_now() >= loop->drain_began + LAST_CALL);
}

static Micros drop_slow_clients(const Loop *loop, Micros now) {
    Shared *shared = loop->shared;
    const Settings *settings = shared->api.settings;
    Micros due = deadlines_enforce(&shared->deadlines, now, settings->read_timeout_ms * MILLISECOND,
                                   INT64_MAX);
    if (shared->connection_count >= settings->max_connections && !shared->draining) {
        deadlines_enforce(&shared->deadlines, now, CROWDED_PATIENCE, someone_knocks(loop));
        due = min64(due, now + CROWDED_RECHECK);
    }
    return due;
}

/* Does what is due, and returns how many milliseconds the loop may sleep. */
static int keep_time(Loop *loop) {
    Micros now = clock_now();
    if (now >= loop->trim_due) {
        memory_trim();
        loop->trim_due = NEVER;
    }
    Micros due = min64(loop->trim_due, drop_slow_clients(loop, now));
    due = min64(due, workers_expire(&loop->shared->workers, now));
    if (loop->shared->draining && now < loop->drain_began + LAST_CALL) {
        due = min64(due, loop->drain_began + LAST_CALL);
    }
    /* The library stops listening when it is full, and starts again only at the start of a run. */
    bool owes_a_run = loop->shared->connection_closed;
    loop->shared->connection_closed = false;
    /* With no timeouts of its own, the library names one only when it has work left. */
    MHD_UNSIGNED_LONG_LONG ignored = 0;
    if (owes_a_run || MHD_get_timeout(loop->daemon, &ignored) == MHD_YES) {
        return 0;
    }
    return (int)min64((due - now) / MILLISECOND + 1, INT_MAX);
}

static void handle_events(Loop *loop, const struct epoll_event *events, int count) {
    Workers *workers = &loop->shared->workers;
    bool jobs_finished = false;
    bool stop = false;
    for (int i = 0; i < count; i++) {
        void *source = events[i].data.ptr;
        if (source == workers) {
            jobs_finished = true;
        } else if (source == &loop->stop_signal) {
            stop = true;
        } else if (source != loop->daemon) {
            exchange_on_hang_up(source);
        }
    }
    /* Only now, since these can end an exchange that one of the events points to. */
    for (Job *job = NULL; jobs_finished && (job = workers_collect(workers)) != NULL;) {
        exchange_resume(job->context);
    }
    if (stop) {
        begin_draining(loop);
    }
}

void loop_run(Loop *loop) {
    while (!is_drained(loop)) {
        log_flush();
        struct epoll_event events[EVENTS_PER_TURN];
        int count = epoll_wait(loop->shared->events, events, EVENTS_PER_TURN, keep_time(loop));
        handle_events(loop, events, count);
        MHD_run(loop->daemon);
        if (count > 0 && loop->trim_due == NEVER) {
            loop->trim_due = clock_now() + TRIM_DELAY;
        }
    }
}
