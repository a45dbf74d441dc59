#include "server/http/workers.h"

#include "server/api/limits.h"
#include "solvers/numbers.h"

#include <sys/eventfd.h>

/* Address space only, and too little for a huge page. Sanitized builds use most of it. */
enum {
    STACK_BYTES = 1 << 20
};

static const int64_t ENDLESS_WORK = INT64_MAX;

static void finish(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    TAILQ_INSERT_TAIL(&workers->finished, job, among_finished);
    eventfd_write(workers->finished_signal, 1);
    pthread_mutex_unlock(&workers->lock);
}

static void *run_job(void *context) {
    Job *job = context;
    job->is_done = job->run(job->context, job->work);
    finish(job->workers, job);
    return NULL;
}

static void start(Workers *workers, Job *job, int64_t work) {
    job->work = work;
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    if (pthread_create(&thread, &attributes, run_job, job) != 0) {
        finish(workers, job);
    }
    pthread_attr_destroy(&attributes);
}

static void start_on_worker(Workers *workers, Job *job) {
    workers->busy_count++;
    start(workers, job, ENDLESS_WORK);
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
    job->work = 0;
    job->is_done = false;
    /* A job that has a worker from the start always runs, however short its time. */
    if (held < workers->most_busy) {
        start_on_worker(workers, job);
    } else {
        TAILQ_INSERT_TAIL(&workers->waiting, job, among_waiting);
        workers->waiting_count++;
    }
    return true;
}

static void stop_waiting(Workers *workers, Job *job) {
    TAILQ_REMOVE(&workers->waiting, job, among_waiting);
    workers->waiting_count--;
}

/* While trials succeed, the oldest job is next. After one that fails it is the newest, which would
 * otherwise wait for the trials of a whole queue of long jobs. */
static void start_a_trial(Workers *workers) {
    Job *job = NULL;
    TAILQ_FOREACH(job, &workers->waiting, among_waiting) {
        if (job->work == 0 && (workers->on_trial == NULL || workers->last_trial_failed)) {
            workers->on_trial = job;
        }
    }
    if (workers->on_trial != NULL) {
        start(workers, workers->on_trial, QUICK_CALL_WORK);
    }
}

Micros workers_advance(Workers *workers, Micros now) {
    Micros next_due = NEVER;
    int64_t free_count = workers->most_busy - workers->busy_count;
    for (Job *job = TAILQ_FIRST(&workers->waiting), *next = NULL; job != NULL; job = next) {
        next = TAILQ_NEXT(job, among_waiting);
        if (job == workers->on_trial) {
            free_count--; /* if its turn has come, the worker is kept for it */
        } else if (atomic_load(&job->cancelled) || now >= job->wait_ends) {
            stop_waiting(workers, job);
            finish(workers, job);
        } else if (free_count > 0) {
            free_count--;
            stop_waiting(workers, job);
            start_on_worker(workers, job);
        } else {
            next_due = min64(next_due, job->wait_ends);
        }
    }
    if (workers->on_trial == NULL) {
        start_a_trial(workers);
    }
    return next_due;
}

static Job *take_finished(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    Job *job = TAILQ_FIRST(&workers->finished);
    if (job != NULL) {
        TAILQ_REMOVE(&workers->finished, job, among_finished);
    } else {
        eventfd_read(workers->finished_signal, &(eventfd_t){0});
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

Job *workers_collect(Workers *workers) {
    Job *job = take_finished(workers);
    if (job != NULL && job == workers->on_trial) {
        workers->on_trial = NULL;
        workers->last_trial_failed = !job->is_done;
        if (job->is_done) {
            stop_waiting(workers, job);
            return job;
        }
        job = take_finished(workers);
    }
    if (job != NULL && job->work == ENDLESS_WORK) {
        workers->busy_count--;
    }
    return job;
}
