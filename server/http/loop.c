#include "server/http/loop.h"

#include "server/http/exchange.h"

#include <limits.h>
#include <sys/epoll.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum {
    EVENTS_PER_TURN = 256
};

/* Most work is done by then, and its client never sees the probe. */
static const Micros HALF_CLOSED_CUTOFF = 200 * MILLISECOND;
static const Micros TRIM_DELAY = 500 * MILLISECOND;

static bool watch(const Loop *loop, int descriptor, uint32_t events, void *source) {
    struct epoll_event event = {.events = events, .data.ptr = source};
    return epoll_ctl(loop->shared->events, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

bool loop_prepare(Loop *loop) {
    Workers *workers = &loop->shared->workers;
    struct MHD_Daemon *daemon = loop->listener.daemon;
    loop->trim_due = loop->drain_ends = NEVER;
    return watch(loop, MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, EPOLLIN,
                 daemon) &&
           watch(loop, loop->listener.socket, EPOLLIN | EPOLLET, &loop->listener) &&
           watch(loop, workers->finished_signal, EPOLLIN, workers) &&
           watch(loop, loop->stop_signal, EPOLLIN, &loop->stop_signal);
}

static void on_stop_signal(Loop *loop) {
    Shared *shared = loop->shared;
    struct signalfd_siginfo signal;
    if (read(loop->stop_signal, &signal, sizeof signal) <= 0) {
        return;
    }
    loop->drain_ends = clock_now();
    if (!shared->draining) {
        loop->drain_ends += shared->settings->drain_ms * MILLISECOND;
        shared->draining = true;
        log_event(shared->log, "stopping");
        listener_stop(&loop->listener);
    }
}

static bool is_drained(const Loop *loop) {
    const Shared *shared = loop->shared;
    return loop->listener.socket < 0 && shared->exchange_count == 0 &&
           (shared->connection_count == 0 || clock_now() >= loop->drain_ends);
}

/* Does what is due, and returns how many milliseconds the loop may sleep. */
static int keep_time(Loop *loop) {
    Shared *shared = loop->shared;
    Micros now = clock_now();
    if (now >= loop->trim_due || connections_need_audit(shared)) {
        connections_audit(shared);
    }
    if (now >= loop->trim_due) {
        memory_trim();
        loop->trim_due = NEVER;
    }
    if (memory_reserve_is_low(&shared->memory)) {
        exchange_reclaim_reserve(shared, NULL);
    }
    Micros read_timeout = shared->api.limits->read_timeout_ms * MILLISECOND;
    Micros probe_after = shared->workers.waiting_count > 0 ? 0 : HALF_CLOSED_CUTOFF;
    Micros due = min64(loop->trim_due, now < loop->drain_ends ? loop->drain_ends : NEVER);
    due = min64(due, connections_drop_slow(shared, now, read_timeout, INT64_MAX));
    due = min64(due, connections_probe(shared, now, probe_after));
    due = min64(due, listener_make_room(&loop->listener, now));
    due = min64(due, workers_advance(&shared->workers, now));
    /* With no timeouts of its own, the library names one only when it has work left. */
    MHD_UNSIGNED_LONG_LONG ignored = 0;
    if (MHD_get_timeout(loop->listener.daemon, &ignored) == MHD_YES) {
        return 0;
    }
    return (int)min64((due - now) / MILLISECOND + 1, INT_MAX);
}

static void handle_events(Loop *loop, const struct epoll_event *events, int count) {
    Workers *workers = &loop->shared->workers;
    for (int i = 0; i < count; i++) {
        void *source = events[i].data.ptr;
        if (source == workers) {
            for (Job *job = NULL; (job = workers_collect(workers)) != NULL;) {
                exchange_resume(job->context);
            }
        } else if (source == &loop->listener) {
            loop->listener.has_pending_accept = true;
        } else if (source == &loop->stop_signal) {
            on_stop_signal(loop);
        } else if (source != loop->listener.daemon) {
            exchange_on_hang_up(source, (events[i].events & (EPOLLERR | EPOLLHUP)) != 0);
        }
    }
}

void loop_run(Loop *loop) {
    for (int sleep_ms = keep_time(loop); !is_drained(loop); sleep_ms = keep_time(loop)) {
        log_flush(loop->shared->log);
        struct epoll_event events[EVENTS_PER_TURN];
        int count = epoll_wait(loop->shared->events, events, EVENTS_PER_TURN, sleep_ms);
        handle_events(loop, events, count);
        listener_admit(&loop->listener);
        MHD_run(loop->listener.daemon);
        if (count > 0 && loop->trim_due == NEVER) {
            loop->trim_due = clock_now() + TRIM_DELAY;
        }
    }
}
