#include "server/http/service.h"

#include "server/http/daemon.h"
#include "server/http/log.h"
#include "server/http/loop.h"

#include <errno.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum {
    OTHER_DESCRIPTORS = 16,
    MEGABYTE = 1 << 20
};

/* Out of descriptors, clients would wait in the backlog unseen; at the limit, room is made. */
static void fit_connections_to_descriptors(Settings *settings) {
    rlim_t wanted = (rlim_t)settings->max_connections + OTHER_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
        settings->max_connections = max64(1, (int64_t)limit.rlim_cur - OTHER_DESCRIPTORS);
    }
}

/* Before any thread starts, so that all inherit the mask. A blocked signal reaches PID 1 too. */
static int catch_stop_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_NONBLOCK | SFD_CLOEXEC);
}

static void write_metrics(void *context, Text *text) {
    Shared *shared = context;
    WorkerLoad load = workers_load(&shared->workers);
    metrics_write_requests(&shared->metrics, text);
    metrics_write_gauge(text, "puzzled_queue_depth", "Requests that wait for a worker.",
                        load.waiting);
    metrics_write_gauge(text, "puzzled_workers_busy", "Workers that are at work.", load.busy);
    metrics_write_gauge(text, "puzzled_workers", "Workers in all.", shared->api.settings->workers);
    metrics_write_gauge(text, "puzzled_connections", "Open connections.", shared->connection_count);
    metrics_write_gauge(text, "puzzled_memory_used_bytes", "Memory that requests hold.",
                        (int64_t)atomic_load(&shared->memory.used));
    metrics_write_gauge(text, "puzzled_memory_limit_bytes", "Memory that requests may hold.",
                        (int64_t)shared->memory.cap);
}

static bool serve(const Settings *settings, int listener, int stop_signal) {
    Shared shared = {
        .api = {.settings = settings, .write_metrics = write_metrics, .context = &shared},
        .events = epoll_create1(EPOLL_CLOEXEC),
    };
    memory_pool_init(&shared.memory,
                     (size_t)min64(settings->max_memory_mb * MEGABYTE, PTRDIFF_MAX));
    TAILQ_INIT(&shared.deadlines);
    Loop loop = {.shared = &shared, .listener = listener, .stop_signal = stop_signal};
    if (workers_start(&shared.workers, settings->workers, settings->queue)) {
        loop.daemon = daemon_start(&shared, listener);
    }
    bool started = loop.daemon != NULL && loop_prepare(&loop);
    if (started) {
        log_listening(settings);
        loop_run(&loop);
    } else {
        perror("puzzled: cannot start");
    }
    if (loop.daemon != NULL) {
        MHD_stop_daemon(loop.daemon);
    }
    workers_stop(&shared.workers);
    close(shared.events);
    return started;
}

bool service_run(Settings *settings) {
    fit_connections_to_descriptors(settings);
    int stop_signal = catch_stop_signals();
    int listener = address_listen(&settings->address);
    if (listener < 0) {
        const char *cause = strerror(errno);
        char address[ADDRESS_TEXT_BYTES];
        address_format(&settings->address, address);
        fprintf(stderr, "puzzled: cannot listen on %s: %s; choose another --host or --port\n",
                address, cause);
    }
    bool served = listener >= 0 && serve(settings, listener, stop_signal);
    close(stop_signal);
    if (served) {
        close(listener);
        log_event("stopped");
    }
    return served;
}
