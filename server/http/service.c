#include "server/http/service.h"

#include "server/http/connection.h"
#include "server/http/daemon.h"
#include "server/http/loop.h"
#include "server/machine.h"
#include "server/version.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum {
    OTHER_DESCRIPTORS = 16,
    FEWEST_FREE_DESCRIPTORS = 8, /* six of our own, one for the C library and one for a client */
    MOST_GENERATED = 100,
    KEPT_FOR_SMALL = 16, /* one connection in this many never waits for a worker */
};

static const Wording WORDING = {
    .input = "body",
    .if_empty = "Send the puzzle as the body, as with curl --data-binary \"@FILE\".",
    .if_one_line = "If this was a file, send it with curl --data-binary, since -d joins its lines.",
    .if_file_name = "To send a file with curl, write @ before its name: --data-binary \"@FILE\".",
    .argument = "The query's ",
};

/* Out of descriptors, clients would wait in the backlog unseen; at the limit, room is made. */
static void fit_connections_to_descriptors(Limits *limits) {
    rlim_t wanted = (rlim_t)limits->max_connections + OTHER_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
        limits->max_connections = max64(1, (int64_t)limit.rlim_cur - OTHER_DESCRIPTORS);
    }
}

/* The limit alone does not tell, since some may be open from the start. */
static bool has_enough_descriptors(void) {
    int opened[FEWEST_FREE_DESCRIPTORS];
    int count = 0;
    while (count < FEWEST_FREE_DESCRIPTORS && (opened[count] = eventfd(0, EFD_CLOEXEC)) >= 0) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        close(opened[i]);
    }
    return count == FEWEST_FREE_DESCRIPTORS;
}

static void warn_if_memory_cannot_fit(Log *log, const Limits *limits) {
    int64_t there = machine_megabytes();
    if (limits->max_memory_mb + MEMORY_OVERHEAD_MB > there) {
        char message[256];
        snprintf(message, sizeof message,
                 "--max-memory-mb is %" PRId64
                 ", and the service needs %d MB more, but it has only %" PRId64
                 " MB. The kernel may kill it. Lower the setting, or give it more memory.",
                 limits->max_memory_mb, MEMORY_OVERHEAD_MB, there);
        log_warning(log, message);
    }
}

/* Before any thread starts, so that all inherit the mask. A blocked signal reaches PID 1 too. */
static int catch_stop_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    /* nohup has us inherit it as ignored, and a blocked signal would arrive all the same. */
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaddset(&stops, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_NONBLOCK | SFD_CLOEXEC);
}

static void write_metrics(void *context, Text *text) {
    Shared *shared = context;
    const Sample samples[] = {
        {"puzzled_queue_depth", "Requests that wait for a worker.", shared->workers.waiting_count},
        {"puzzled_workers_busy", "Workers that are at work.", shared->workers.busy_count},
        {"puzzled_workers", "Workers in all.", shared->api.limits->workers},
        {"puzzled_connections", "Open connections.", shared->connection_count},
        {"puzzled_memory_used_bytes", "Memory that requests hold.",
         (int64_t)atomic_load(&shared->memory.used)},
        {"puzzled_memory_limit_bytes", "Memory that requests may hold.",
         (int64_t)shared->memory.cap},
        {"puzzled_build_info{version=\"" PUZZLED_VERSION "\"}", "The version that runs.", 1},
        {"puzzled_log_dropped_lines_total", "Log lines that standard output did not take.",
         log_dropped_lines(shared->log)},
    };
    metrics_write(&shared->metrics, samples, sizeof samples / sizeof *samples, text);
}

/* Requests that wait for a worker cannot be told to make room, so they must leave some. */
static int64_t most_jobs(const Limits *limits) {
    int64_t connections = limits->max_connections;
    return min64(limits->workers + limits->queue,
                 max64(1, connections - 1 - connections / KEPT_FOR_SMALL));
}

static bool serve(const Settings *settings, int listener, int stop_signal) {
    const Limits *limits = &settings->limits;
    /* Static, since a worker's thread may still be on its way out when this returns. */
    static Shared shared;
    shared = (Shared){
        .api = {limits, &WORDING, MOST_GENERATED, write_metrics, &shared},
        .settings = settings,
        .events = epoll_create1(EPOLL_CLOEXEC),
        .waiting = TAILQ_HEAD_INITIALIZER(shared.waiting),
        .half_closed = TAILQ_HEAD_INITIALIZER(shared.half_closed),
    };
    memory_pool_init(&shared.memory, limits->max_memory_mb);
    connections_limit_unsent(listener, limits);
    Loop loop = {
        .shared = &shared,
        .listener = {.shared = &shared, .socket = listener, .account = {.pool = &shared.memory}},
        .stop_signal = stop_signal};
    if (!workers_open(&shared.workers, limits->workers, most_jobs(limits)) ||
        (loop.listener.daemon = daemon_start(&shared)) == NULL || !loop_prepare(&loop) ||
        (shared.log = log_open()) == NULL) {
        perror("puzzled: cannot start");
        return false;
    }
    log_listening(shared.log, settings);
    warn_if_memory_cannot_fit(shared.log, limits);
    loop_run(&loop);
    MHD_stop_daemon(loop.listener.daemon);

    log_event(shared.log, "stopped");
    log_close(shared.log);
    return true;
}

bool service_run(Settings *settings) {
    fit_connections_to_descriptors(&settings->limits);
    if (!has_enough_descriptors()) {
        fprintf(stderr,
                "puzzled: cannot start with fewer than %d free file descriptors; raise the limit, "
                "as with ulimit -n\n",
                FEWEST_FREE_DESCRIPTORS);
        return false;
    }
    int stop_signal = catch_stop_signals();
    int listener = address_listen(&settings->address);
    if (listener < 0) {
        const char *cause = strerror(errno);
        char address[ADDRESS_TEXT_BYTES];
        address_format(&settings->address, address);
        fprintf(stderr, "puzzled: cannot listen on %s: %s; choose another --host or --port\n",
                address, cause);
    }
    return listener >= 0 && serve(settings, listener, stop_signal);
}
