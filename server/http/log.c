#include "server/http/log.h"

#include "server/version.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    BUFFER_BYTES = 1 << 20,
    CLOSING_SECONDS = 1
};

struct Log {
    Text line; /* these three are the event loop's */
    Writer json;
    bool has_news;
    pthread_t thread;
    atomic_int_fast64_t dropped;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t news;
    bool closing;
    int filling; /* the other buffer is being written */
    size_t length;
    char buffers[2][BUFFER_BYTES];
};

/* In pieces of whole lines that a pipe takes at once, so that an exit tears none. */
static void write_lines(Log *log, const char *at, const char *end) {
    while (at < end) {
        const char *last = memrchr(at, '\n', (size_t)min64(end - at, PIPE_BUF));
        ssize_t written = write(STDOUT_FILENO, at, (size_t)(last + 1 - at));
        if (written >= 0) {
            at += written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else {
            for (; at < end; at++) {
                atomic_fetch_add(&log->dropped, *at == '\n');
            }
        }
    }
}

static void *write_until_closed(void *context) {
    Log *log = context;
    pthread_mutex_lock(&log->lock);
    while (log->length > 0 || !log->closing) {
        if (log->length == 0) {
            pthread_cond_wait(&log->news, &log->lock);
            continue;
        }
        const char *lines = log->buffers[log->filling];
        const char *end = lines + log->length;
        log->filling = 1 - log->filling;
        log->length = 0;
        pthread_mutex_unlock(&log->lock);
        write_lines(log, lines, end);
        pthread_mutex_lock(&log->lock);
    }
    pthread_mutex_unlock(&log->lock);
    return NULL;
}

Log *log_open(void) {
    /* Static, since a thread that is stuck in a write outlives log_close. */
    static Log log;
    log.line = text_create(&BUDGET_UNLIMITED);
    pthread_mutex_init(&log.lock, NULL);
    pthread_cond_init(&log.news, NULL);
    errno = pthread_create(&log.thread, NULL, write_until_closed, &log);
    return errno == 0 ? &log : NULL;
}

void log_close(Log *log) {
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_cond_signal(&log->news);
    pthread_mutex_unlock(&log->lock);
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += CLOSING_SECONDS;
    pthread_timedjoin_np(log->thread, NULL, &until);
    text_release(&log->line);
}

static Writer *begin_line(Log *log, const char *event) {
    struct timespec now;
    struct tm utc;
    char time[sizeof "2000-01-01T00:00:00.000Z"];
    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(time, sizeof time, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    snprintf(time + length, sizeof time - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
    log->line.chars.count = 0;
    log->json = (Writer){.text = &log->line};
    writer_object(&log->json, NULL);
    writer_string(&log->json, "time", time);
    writer_string(&log->json, "event", event);
    return &log->json;
}

static void end_line(Log *log) {
    writer_end(&log->json);
    Span line = text_span(&log->line);
    pthread_mutex_lock(&log->lock);
    if (log->line.failed || span_length(line) > BUFFER_BYTES - log->length) {
        atomic_fetch_add(&log->dropped, 1);
    } else {
        memcpy(log->buffers[log->filling] + log->length, line.start, span_length(line));
        log->length += span_length(line);
    }
    pthread_mutex_unlock(&log->lock);
    log->line.failed = false;
    log->has_news = true;
}

void log_listening(Log *log, const Settings *settings) {
    char url[sizeof "http://" + ADDRESS_TEXT_BYTES] = "http://";
    address_format(&settings->address, url + strlen(url));
    Writer *json = begin_line(log, "listening");
    writer_string(json, "url", url);
    writer_string(json, "version", PUZZLED_VERSION);
    writer_integer(json, "workers", settings->limits.workers);
    writer_integer(json, "max_connections", settings->limits.max_connections);
    writer_integer(json, "max_memory_mb", settings->limits.max_memory_mb);
    end_line(log);
}

void log_event(Log *log, const char *event) {
    begin_line(log, event);
    end_line(log);
}

void log_warning(Log *log, const char *message) {
    writer_string(begin_line(log, "warning"), "message", message);
    end_line(log);
}

void log_request(Log *log, const Record *record) {
    Writer *json = begin_line(log, "request");
    writer_string(json, "method", record->method);
    writer_string(json, "route", route_label(record->route));
    writer_integer(json, "status", record->status);
    if (record->code != PROBLEM_NONE) {
        writer_string(json, "code", problem_name(record->code));
    }
    if (record->reason != NULL) {
        writer_string(json, "reason", record->reason);
    }
    writer_thousandths(json, "duration_ms", record->duration);
    writer_integer(json, "request_bytes", record->request_bytes);
    writer_integer(json, "reply_bytes", record->reply_bytes);
    end_line(log);
}

void log_flush(Log *log) {
    if (log->has_news) {
        log->has_news = false;
        pthread_cond_signal(&log->news);
    }
}

int64_t log_dropped_lines(Log *log) {
    return atomic_load(&log->dropped);
}

const char *log_method_name(const char *method) {
    static const char *const STANDARD[] = {"POST", "GET",   "HEAD",  "OPTIONS",
                                           "PUT",  "PATCH", "DELETE"};
    for (size_t i = 0; i < sizeof STANDARD / sizeof *STANDARD; i++) {
        if (strcmp(method, STANDARD[i]) == 0) {
            return STANDARD[i];
        }
    }
    return "OTHER";
}
