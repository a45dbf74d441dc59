#include "server/http/workers.h"

#include "solvers/numbers.h"

#include <sys/eventfd.h>

/* Address space only, and too little for a huge page. Sanitized builds use most of it. */
enum {
    STACK_BYTES = 1 << 20
};

static void finish(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    TAILQ_INSERT_TAIL(&workers->finished, job, place);
    eventfd_write(workers->finished_signal, 1);
    pthread_mutex_unlock(&workers->lock);
}

static void *work(void *context) {
    Job *job = context;
    job->run(job->context);
    finish(job->workers, job);
    return NULL;
}

static void start(Workers *workers, Job *job) {
    job->ran = true;
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    if (pthread_create(&thread, &attributes, work, job) == 0) {
        workers->busy_count++;
    } else {
        job->ran = false;
        finish(workers, job);
    }
    pthread_attr_destroy(&attributes);
}

bool workers_open(Workers *workers, int64_t most_busy, int64_t most_held) {
    *workers = (Workers){.finished_signal = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
                         .most_busy = most_busy,
                         .most_held = most_held,
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&workers->waiting);
    TAILQ_INIT(&workers->finished);
    return workers->finished_signal >= 0;
}

bool workers_submit(Workers *workers, Job *job) {
    int64_t held = workers->waiting_count + workers->busy_count;
    if (held >= workers->most_held) {
        return false;
    }
    job->workers = workers;
    job->ran = false;
    /* A job that has a worker from the start always runs, however short its time. */
    if (held < workers->most_busy) {
        start(workers, job);
    } else {
        TAILQ_INSERT_TAIL(&workers->waiting, job, place);
        workers->waiting_count++;
    }
    return true;
}

static void stop_waiting(Workers *workers, Job *job) {
    TAILQ_REMOVE(&workers->waiting, job, place);
    workers->waiting_count--;
}

Micros workers_advance(Workers *workers, Micros now) {
    Micros next_due = NEVER;
    for (Job *job = TAILQ_FIRST(&workers->waiting), *next = NULL; job != NULL; job = next) {
        next = TAILQ_NEXT(job, place);
        if (atomic_load(&job->cancelled) || now >= job->deadline) {
            stop_waiting(workers, job);
            finish(workers, job);
        } else if (workers->busy_count < workers->most_busy) {
            stop_waiting(workers, job);
            start(workers, job);
        } else {
            next_due = min64(next_due, job->deadline);
        }
    }
    return next_due;
}

Job *workers_collect(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    Job *job = TAILQ_FIRST(&workers->finished);
    if (job != NULL) {
        TAILQ_REMOVE(&workers->finished, job, place);
        workers->busy_count -= job->ran;
    } else {
        eventfd_read(workers->finished_signal, &(eventfd_t){0});
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}
