#include "server/http/workers.h"

#include "solvers/numbers.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* jansson recurses 2048 deep before it refuses a body. Only the pages in use are resident. */
enum {
    STACK_BYTES = 2 << 20
};

/* A job that had a worker from the start always runs, however short its time. */
static bool is_abandoned(const Job *job, Micros now) {
    return atomic_load(&job->cancelled) || (job->queued && now >= job->deadline);
}

/* These two need the lock. */
static void leave_queue(Workers *workers, Job *job) {
    TAILQ_REMOVE(&workers->waiting, job, link);
    workers->waiting_count--;
}

static void finish(Workers *workers, Job *job) {
    TAILQ_INSERT_TAIL(&workers->finished, job, link);
    eventfd_write(workers->finished_signal, 1);
}

static void *work(void *context) {
    Workers *workers = context;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        Job *job = TAILQ_FIRST(&workers->waiting);
        if (job == NULL) {
            pthread_cond_wait(&workers->work_waits, &workers->lock);
            continue;
        }
        leave_queue(workers, job);
        job->ran = !is_abandoned(job, clock_now());
        if (job->ran) {
            workers->busy_count++;
            pthread_mutex_unlock(&workers->lock);
            job->run(job->context);
            pthread_mutex_lock(&workers->lock);
            workers->busy_count--;
        }
        finish(workers, job);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

bool workers_start(Workers *workers, int64_t thread_count, int64_t queue_length) {
    *workers = (Workers){
        .finished_signal = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
        .room = thread_count + queue_length,
        .threads = calloc((size_t)thread_count, sizeof(pthread_t)),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .work_waits = PTHREAD_COND_INITIALIZER,
    };
    TAILQ_INIT(&workers->waiting);
    TAILQ_INIT(&workers->finished);
    if (workers->finished_signal < 0 || workers->threads == NULL) {
        return false;
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    int error = pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (error == 0 && workers->thread_count < thread_count) {
        error =
            pthread_create(&workers->threads[workers->thread_count], &attributes, work, workers);
        workers->thread_count += error == 0;
    }
    pthread_attr_destroy(&attributes);
    errno = error;
    return error == 0;
}

void workers_stop(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->work_waits);
    pthread_mutex_unlock(&workers->lock);
    for (int64_t i = 0; i < workers->thread_count; i++) {
        pthread_join(workers->threads[i], NULL);
    }
    free(workers->threads);
    close(workers->finished_signal);
}

bool workers_submit(Workers *workers, Job *job) {
    pthread_mutex_lock(&workers->lock);
    int64_t ahead = workers->waiting_count + workers->busy_count;
    bool fits = ahead < workers->room;
    if (fits) {
        job->ran = false;
        job->queued = ahead >= workers->thread_count;
        TAILQ_INSERT_TAIL(&workers->waiting, job, link);
        workers->waiting_count++;
        pthread_cond_signal(&workers->work_waits);
    }
    pthread_mutex_unlock(&workers->lock);
    return fits;
}

Micros workers_expire(Workers *workers, Micros now) {
    Micros next_due = NEVER;
    pthread_mutex_lock(&workers->lock);
    for (Job *job = TAILQ_FIRST(&workers->waiting), *next = NULL; job != NULL; job = next) {
        next = TAILQ_NEXT(job, link);
        if (is_abandoned(job, now)) {
            leave_queue(workers, job);
            finish(workers, job);
        } else if (job->queued) {
            next_due = min64(next_due, job->deadline);
        }
    }
    pthread_mutex_unlock(&workers->lock);
    return next_due;
}

Job *workers_collect(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    Job *job = TAILQ_FIRST(&workers->finished);
    if (job != NULL) {
        TAILQ_REMOVE(&workers->finished, job, link);
    } else {
        eventfd_read(workers->finished_signal, &(eventfd_t){0});
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

WorkerLoad workers_load(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    WorkerLoad load = {.waiting = workers->waiting_count, .busy = workers->busy_count};
    pthread_mutex_unlock(&workers->lock);
    return load;
}
